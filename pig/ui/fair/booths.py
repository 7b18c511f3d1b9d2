"""A booth with a striped roof, a window to look into and a name board."""

from collections.abc import Iterator
from contextlib import contextmanager

from pig.ui.fair.art import booth as art
from pig.ui.framework import theme
from pig.ui.framework.drawing.svg import View
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page

_NAME_HEIGHT = 0.82  # of its board's
_PADLOCK_MARGIN = 0.1  # of the window's height


@contextmanager
def booth(
    page: Page,
    box: Box,
    name: str,
    *,
    stripes: tuple[str, str],
    inside: tuple[str, ...],
    is_open: bool = True,
) -> Iterator[Box]:
    """Draw a booth round whatever the `with` block draws, and give that block the booth's window.

    `stripes` are the colours of its awning, and `inside` those of its back wall.
    """
    window = _part_of(box, art.WINDOW)
    wall = _part_of(box, art.WALL)
    page.fill(_part_of(box, art.SHADOW), art.shadow)
    if is_open:
        page.fill(wall, lambda w, h: art.wall(w, h, inside))
    yield window
    if not is_open:
        page.fill(wall, lambda w, h: art.curtains(w, h, stripes[0]))
    dark, pale = art.cloths(stripes, is_open=is_open)
    for post in art.POSTS:
        page.fill(_part_of(box, post), lambda w, h: art.post(w, h, pale))
    page.fill(_part_of(box, art.ROOF), lambda w, h: art.roof(w, h, (dark, pale), has_bulbs=is_open))
    page.fill(_part_of(box, art.COUNTER), lambda w, h: art.counter(w, h, dark, is_open=is_open))
    board = _part_of(box, art.NAME)
    page.text(name, board, board.h * _NAME_HEIGHT, colour=theme.INK if is_open else theme.CREAM)
    if not is_open:
        page.picture("tour/padlock", window.inset(0, window.h * _PADLOCK_MARGIN).square())


def _part_of(box: Box, part: View) -> Box:
    """Return where a part of the booth's picture falls when the whole picture fills this box."""
    picture_width, picture_height = art.GRID
    across = box.w / picture_width
    down = box.h / picture_height
    x, y, w, h = part
    return Box(box.x + x * across, box.y + y * down, w * across, h * down)
