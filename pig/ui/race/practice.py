"""The sign that marks a practice game, and the words for leaving one."""

from pig.i18n import _
from pig.match.setup import Setup
from pig.ui.framework import theme
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page
from pig.ui.framework.theme import Space, TextSize
from pig.ui.race.controls import HURRY
from pig.ui.race.layout import Layout

_WIDEST = 300
_HEIGHT = 25
_PADDING = (10, 3)


def practice_words() -> str:
    return _("Practice: nothing counts.")


def way_back(setup: Setup) -> str:
    """Label the button that leaves a practice game. One with a wind-up pig came from the workshop."""
    has_wind_up = any(seat.rule for seat in setup.seats)
    return _("Back to the workshop") if has_wind_up else _("Back to the review")


def draw_on_awning(page: Page, layout: Layout) -> None:
    """Draw the sign in the middle of the awning, or further right if the game's plaque is in the way."""
    past_plaque = layout.title.right + Space.TIGHT
    width = min(_WIDEST, page.area.right - past_plaque - Space.SNUG)
    left = max(past_plaque, page.area.centre[0] - width / 2)
    box = Box(left, 0, width, _HEIGHT)
    page.panel(box, fill=HURRY.face, radius=box.h / 2, edge=theme.INK)
    page.text(practice_words(), box.inset(*_PADDING), TextSize.LABEL, colour=theme.INK)
