"""Speech bubbles for screens of words, and the coach who says most of them."""

from pig.ui.fair import sprites
from pig.ui.framework import theme
from pig.ui.framework.drawing import shapes
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page
from pig.ui.framework.theme import Space, TextSize

_RADIUS = 18
_OUTLINE = 2.5
_MARGINS = (10, 5)
_TAIL_LENGTH = 14
_TAIL_WIDTH = 22
_TAIL_TO_THE_LEFT = ((1.0, 0.0), (0.0, 0.6), (1.0, 1.0))
_TAIL_DOWNWARDS = ((0.0, 0.0), (0.6, 1.0), (1.0, 0.0))
_LARGEST_COACH = 112
_COACH_SHARE = 0.42  # of a tall box's height


def draw_bubble(page: Page, box: Box, *, is_overhead: bool) -> Box:
    """Draw a bubble for someone below it, or else on its left. Return the space in it, for words in ink."""
    page.panel(box, fill=theme.CREAM, radius=_RADIUS, edge=theme.INK, line=_OUTLINE)
    x, y = box.centre
    # The cream tail is the ink one moved inwards, which leaves an outline and opens the bubble's own.
    for colour, inwards in ((theme.INK, _OUTLINE / 2), (theme.CREAM, 2 * _OUTLINE)):
        if is_overhead:
            tail = Box(x - _TAIL_WIDTH / 2, box.bottom - inwards, _TAIL_WIDTH, _TAIL_LENGTH)
            corners = _TAIL_DOWNWARDS
        else:
            tail = Box(box.x - _TAIL_LENGTH + inwards, y - _TAIL_WIDTH / 2, _TAIL_LENGTH, _TAIL_WIDTH)
            corners = _TAIL_TO_THE_LEFT
        page.put(shapes.polygon(page.px(tail.w), page.px(tail.h), corners, colour), tail.centre)
    return box.inset(*_MARGINS)


def draw_coach_saying(page: Page, box: Box, words: str) -> None:
    """Draw the coach with a bubble: beside it in a wide box, and under it in a tall one."""
    is_tall = box.h > box.w
    if is_tall:
        coach, bubble = box.cut_bottom(min(_LARGEST_COACH, box.h * _COACH_SHARE), gap=Space.ROOMY)
    else:
        coach, bubble = box.cut_left(min(_LARGEST_COACH, box.h), gap=Space.ROOMY)
    sprites.shadow(page, coach.square())
    page.picture("coach", coach.square())
    page.paragraph(words, draw_bubble(page, bubble, is_overhead=is_tall), TextSize.LABEL, colour=theme.INK)
