"""The sign that marks a practice game."""

from pig.i18n import _
from pig.ui.framework import theme
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page
from pig.ui.race.controls import HURRY
from pig.ui.race.layout import Layout

_HEIGHT = 25


def practice_words() -> str:
    return _("Practice: nothing counts.")


def draw_practice_sign(page: Page, box: Box) -> None:
    page.panel(box, fill=HURRY.face, radius=box.h / 2, edge=theme.INK)
    page.text(practice_words(), box.inset(10, 3), 22, colour=theme.INK)


def draw_on_awning(page: Page, layout: Layout) -> None:
    """In the middle, unless the variant's plaque is in the way."""
    left = layout.title.right + 4
    width = min(300, page.area.right - left - 6)
    draw_practice_sign(page, Box(max(left, page.area.centre[0] - width / 2), 0, width, _HEIGHT))
