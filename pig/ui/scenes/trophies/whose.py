"""The button with which the shelf and the past games are turned to someone else."""

from functools import partial

from pig.i18n import _
from pig.ui.framework.geometry import Box
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Page
from pig.ui.scenes.menu.routes import PickerRoute
from pig.ui.shell.roster import Roster


def draw_button(page: Page, box: Box, navigator: Navigator, roster: Roster) -> None:
    """Draw a button that opens the picker, whose answer becomes the roster's likeliest person."""
    if len(roster.people) > 1:
        ask = partial(_ask, navigator, roster)
        widgets.icon_button(page, "whose", box, _("Choose someone else"), ask, icon="people")


def _ask(navigator: Navigator, roster: Roster) -> None:
    picker = PickerRoute(
        _("Whose trophies?"),
        lambda seat: roster.turn_to(seat.person),
        current=roster.likeliest.seat,
        is_for_saved_people=True,
    )
    navigator.go(picker)
