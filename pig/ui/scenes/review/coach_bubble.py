"""The coach on the review's first page, with a speech bubble that has a picture before each sentence."""

from collections.abc import Sequence
from typing import NamedTuple

from pig.ui.fair import sprites
from pig.ui.fair.speech_bubbles import draw_bubble
from pig.ui.framework import theme
from pig.ui.framework.drawing.canvas import LEFT
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page
from pig.ui.framework.text.fonts import BLACK
from pig.ui.framework.theme import Space, TextSize

DIE = "die"  # the one picture that is drawn, and not read from a file
_DIE_THROW = (5,)

_UPRIGHT_COACH_WIDTH = 62
_PICTURE_WIDTH = 32


class Line(NamedTuple):
    """One thing that the coach says."""

    picture: str
    words: str


def draw_coach_bubble(page: Page, box: Box, lines: Sequence[Line]) -> None:
    """Draw the coach saying these lines, with the first in heavier letters."""
    coach, bubble = box.cut_left(_UPRIGHT_COACH_WIDTH if page.is_upright else box.h, gap=Space.SNUG)
    page.picture("coach", coach.square())
    rows = draw_bubble(page, bubble, is_overhead=False).rows(len(lines))
    for line, row in zip(lines, rows, strict=True):
        picture, words = row.cut_left(_PICTURE_WIDTH, gap=Space.USUAL)
        if line.picture == DIE:
            sprites.faces(page, [_DIE_THROW], picture.square())
        else:
            page.picture(line.picture, picture.square(), tint=theme.RED)
        if line is lines[0]:
            page.paragraph(line.words, words, TextSize.LARGE, colour=theme.INK, align=LEFT, weight=BLACK)
        else:
            page.paragraph(line.words, words, TextSize.LABEL, colour=theme.INK, align=LEFT)
