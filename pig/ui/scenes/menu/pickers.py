"""The opponent, variant and goal controls of the menu and set-up screens."""

from collections.abc import Callable, Sequence

from pig.i18n import _, counted
from pig.match.setup import Seat, Setup
from pig.timeline.cues import Mood
from pig.timeline.wording import game_name
from pig.ui.fair import sprites
from pig.ui.framework import theme
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.text.fonts import BOLD


def opponent_name(seat: Seat) -> str:
    return seat.level.label if seat.level else _("Friend")


def opponent_chip(page: Page, box: Box, seat: Seat, is_chosen: bool, press: widgets.Action) -> None:
    name, style = opponent_name(seat), widgets.CHOSEN if is_chosen else widgets.PLAIN
    # Translators: spoken. {name} is the opponent's, and cannot change its ending.
    label = _("Against {name}, chosen") if is_chosen else _("Against {name}")
    control = Control(seat.level or "friend", box, label.format(name=name), press)
    words, picture = widgets.pressable(page, control, style=style).inset(3).cut_bottom(19)
    sprites.portrait(page, seat, picture, mood=Mood.KEEN if is_chosen else Mood.CALM)
    page.text(name, words, 16, colour=style.ink)


def _game_button(page: Page, box: Box, name: str, press: widgets.Action) -> None:
    """Once pointed at, it hints that more than the variants is behind it."""
    label = _("{game}. More ways to play.").format(game=name)
    face = widgets.pressable(page, Control("variant", box, label, press)).inset(6, 1)
    icon, words = face.cut_left(24, gap=4)
    page.picture("icons/dice", icon.square(), tint=theme.CREAM)
    if "variant" in (page.state.focus, page.state.hovered):
        below, words = words.cut_bottom(17)
        page.text(_("More ways to play"), below, 14, colour=theme.LILAC, weight=BOLD)
    page.text(name, words, 19)


def rules_pickers(
    page: Page,
    box: Box,
    setup: Setup,
    goals: Sequence[int],
    choose: Callable[[Setup], None],
    pick_variant: widgets.Action,
) -> None:
    variant_box, goal_box = box.columns((5, 4), gap=8)
    _game_button(page, variant_box, game_name(setup), pick_variant)
    widgets.picker(
        page,
        "goal",
        goal_box,
        _("Goal"),
        widgets.including([goal for goal in goals if goal > setup.longest_head_start], setup.goal),
        setup.goal,
        lambda goal: choose(setup.with_goal(goal)),
        # Translators: the goal in points, on a narrow button.
        word=lambda goal: counted("To {count}", goal),
    )
