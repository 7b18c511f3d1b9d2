"""Luck as clovers and skill as stars, each out of five."""

from pig.strategy.review import MOST_MARKS, stars
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page

_SOCKET = "#a8957c"  # seen on both a ticket and a board


def draw_luck(page: Page, box: Box, clovers: int | None) -> None:
    """Draw `Review.clovers`."""
    _draw_row(page, box, "clover", clovers)


def draw_skill(page: Page, box: Box, skill: float | None) -> None:
    """Draw `Review.skill`, or a mean of several."""
    _draw_row(page, box, "star", None if skill is None else stars(skill))


def _draw_row(page: Page, box: Box, picture: str, count: int | None) -> None:
    """With nothing to judge there is a dash, since an empty row would look like the lowest mark."""
    row = box.at_most(box.h * MOST_MARKS * 1.06, box.w / MOST_MARKS)
    if count is None:
        page.panel(row.at_most(row.h, 4), fill=_SOCKET, radius=2)
        return
    for number, cell in enumerate(row.columns(MOST_MARKS)):
        if number < count:
            page.picture(picture, cell.square())
        else:
            page.dot(cell.centre, cell.h * 0.36, _SOCKET)
