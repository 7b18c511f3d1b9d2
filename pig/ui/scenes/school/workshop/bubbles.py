"""The workshop's two speech bubbles: the pig's, and the coach's."""

from pig.ui.fair import stands
from pig.ui.framework import theme
from pig.ui.framework.drawing import shapes
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page
from pig.ui.framework.text.fonts import BLACK
from pig.ui.framework.theme import Space, TextSize

_RADIUS = 14
_COACH_WIDTH = 48
_TAIL_DOWN = Box(x=-16, y=-3, w=16, h=12)  # from the bubble's bottom edge, over the middle of the pig
_TAIL_DOWN_CORNERS = ((0.0, 0.0), (1.0, 0.0), (0.4, 1.0))
_TAIL_LEFT = Box(x=-8, y=-10, w=11, h=16)  # from the middle of its left side
_TAIL_LEFT_CORNERS = ((1.0, 0.0), (0.0, 0.6), (1.0, 1.0))


def draw_pigs_words(page: Page, box: Box, words: str, *, pig: Box) -> None:
    """Draw what the pig says, beside the sign that it can be wound up again."""
    again, bubble = box.cut_right(box.h, gap=Space.SNUG)
    stands.draw_badge(page, again, "again", theme.GOLD)
    page.panel(bubble, fill=theme.CREAM, radius=_RADIUS, edge=theme.INK)
    tail = _TAIL_DOWN.moved(min(pig.centre[0], bubble.right - _RADIUS), bubble.bottom)
    page.fill(tail, lambda w, h: shapes.polygon(w, h, _TAIL_DOWN_CORNERS, theme.CREAM))
    page.reuse_or_draw(_write_large, bubble.inset(Space.USUAL, 2), words, patience=3)


def _write_large(page: Page, box: Box, words: str) -> None:
    page.paragraph(words, box, TextSize.LABEL, colour=theme.INK, weight=BLACK)


def draw_coach(page: Page, box: Box, words: str) -> None:
    """Draw the coach, saying these words."""
    coach, bubble = box.cut_left(_COACH_WIDTH, gap=Space.SNUG)
    page.picture("coach", coach.inset(-Space.TIGHT, 0))
    page.panel(bubble, fill=theme.CREAM, radius=_RADIUS, edge=theme.INK)
    tail = _TAIL_LEFT.moved(bubble.x, bubble.centre[1])
    page.fill(tail, lambda w, h: shapes.polygon(w, h, _TAIL_LEFT_CORNERS, theme.CREAM))
    page.paragraph(words, bubble.inset(Space.USUAL, 2), TextSize.BODY, colour=theme.INK)
