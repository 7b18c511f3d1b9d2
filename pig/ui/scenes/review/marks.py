"""Luck as clovers and skill as stars, each out of five."""

from pig.strategy.review import MOST_MARKS, stars
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page

_MARK_WIDTH = 1.06  # of its height, which leaves a little air between marks
_SOCKET_COLOUR = "#a8957c"  # it shows on both a ticket and a board
_SOCKET_SIZE = 0.36  # of a mark's
_DASH_THICKNESS = 4


def draw_luck(page: Page, box: Box, clovers: int | None) -> None:
    """Draw a seat's `Review.clovers`."""
    _draw_row(page, box, "clover", count=clovers)


def draw_skill(page: Page, box: Box, skill: float | None) -> None:
    """Draw a seat's `Review.skill`."""
    _draw_row(page, box, "star", count=None if skill is None else stars(skill))


def _draw_row(page: Page, box: Box, picture: str, *, count: int | None) -> None:
    """Draw so many marks, and an empty socket for each of the rest.

    If there was nothing to judge it draws a dash, since an empty row would look like the lowest mark.
    """
    row = box.at_most(box.h * MOST_MARKS * _MARK_WIDTH, box.w / MOST_MARKS)
    if count is None:
        page.panel(row.at_most(row.h, _DASH_THICKNESS), fill=_SOCKET_COLOUR, radius=_DASH_THICKNESS / 2)
        return
    for number, cell in enumerate(row.columns(MOST_MARKS)):
        if number < count:
            page.picture(picture, cell.square())
        else:
            page.dot(cell.centre, cell.h * _SOCKET_SIZE, _SOCKET_COLOUR)
