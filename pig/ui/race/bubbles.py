"""Speech bubbles: the coach's remark and a rival's quip."""

from pig.match.setup import Seat
from pig.timeline.advice import Remark
from pig.timeline.cues import Mood
from pig.ui.fair import sprites
from pig.ui.framework import theme
from pig.ui.framework.drawing import shapes
from pig.ui.framework.drawing.canvas import LEFT, RIGHT, SMALLEST_TEXT
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page
from pig.ui.framework.text.breaking import pieces
from pig.ui.framework.text.fonts import BOLD

_PADDING = 9
_OWL = 50
_CUP = 18
_HEADING_SIZE = 18
_SENTENCE_SIZE = 16
_WIDEST_REMARK = 440
_TALLEST_REMARK = 66
_QUIP_HEIGHT = 44
_LONGEST_QUIP_LINE = 190
_SPEAKER = 40
_TAIL_UP = ((0.0, 1.0), (0.5, 0.0), (1.0, 1.0))
_TAIL_LEFT = ((1.0, 0.0), (0.0, 0.6), (1.0, 1.0))


def _two_line_width(page: Page, words: str, size: float) -> float:
    """The least width that holds these words on two lines."""
    each = pieces(words)
    splits = [("".join(each[:count]).rstrip(), "".join(each[count:])) for count in range(len(each) + 1)]
    near_the_middle = sorted(splits, key=lambda lines: abs(len(lines[0]) - len(lines[1])))[:2]
    return 2 + min(max(page.width_of(line, size, weight=BOLD) for line in lines) for lines in near_the_middle)


def _top_line_width(page: Page, remark: Remark, heading_size: float) -> float:
    figures = page.width_of(remark.figures, SMALLEST_TEXT) + _PADDING if remark.figures else 0
    return page.width_of(remark.heading, heading_size) + figures + 2


def remark_widths(page: Page, remark: Remark) -> tuple[float, float]:
    """The least that it can be shown in, and what it would like."""
    top_line, sentence = _top_line_width(page, remark, SMALLEST_TEXT), remark.sentence
    least = max(top_line, _two_line_width(page, sentence, SMALLEST_TEXT)) + 2 * _PADDING
    words = max(
        _top_line_width(page, remark, _HEADING_SIZE) + _CUP,
        page.width_of(sentence, _SENTENCE_SIZE, weight=BOLD) + 2,
    )
    wanted = min(_WIDEST_REMARK, words + 2 * _PADDING + _OWL * remark.is_coach)
    return least, max(least, wanted)


def draw_remark(page: Page, box: Box, remark: Remark) -> None:
    """The coach stands beside its bubble if there is room."""
    has_owl = remark.is_coach and box.w - _OWL >= remark_widths(page, remark)[0]
    box = box.top_strip(min(box.h, _TALLEST_REMARK))
    owl, bubble = box.cut_left(_OWL * has_owl)
    page.panel(bubble, fill=theme.CREAM, radius=14, edge=theme.INK)
    if has_owl:
        tail = Box(bubble.x - 6, bubble.centre[1] - 8, 9, 12)
        page.picture("coach", Box.around((owl.centre[0] - 3, owl.centre[1]), box.h, box.h).at_most(60, 60))
        page.fill(tail, lambda w, h: shapes.polygon(w, h, _TAIL_LEFT, theme.CREAM))

    _write_remark(page, bubble.inset(_PADDING, 2), remark, _HEADING_SIZE)


def draw_remark_as_status(page: Page, box: Box, remark: Remark) -> None:
    page.panel(box, fill=theme.CREAM, radius=10)
    words = box.inset(_PADDING, 0)
    if remark.is_coach and not page.is_upright:
        owl, words = words.cut_left(box.h, gap=_PADDING)
        page.picture("coach", owl)
    _write_remark(page, words, remark, SMALLEST_TEXT + 2)


def _write_remark(page: Page, box: Box, remark: Remark, heading_size: float) -> None:
    heading, sentence = box.cut_top(heading_size)
    heading = heading.moved(0, 1)
    if remark.figures:
        figures, heading = heading.cut_right(
            page.width_of(remark.figures, SMALLEST_TEXT) + 1, gap=_PADDING / 2
        )
        page.text(remark.figures, figures, SMALLEST_TEXT, colour=theme.RED, align=RIGHT)
        if heading.w > page.width_of(remark.heading, heading_size) + _CUP:  # it says what they are chances of
            cup, heading = heading.cut_right(_CUP)
            page.picture("trophy", cup.square().moved(2, 0))
    page.text(remark.heading, heading, heading_size, colour=theme.INK, align=LEFT)
    page.paragraph(remark.sentence, sentence, _SENTENCE_SIZE, colour=theme.INK, align=LEFT)


def quip_widths(page: Page, line: str) -> tuple[float, float]:
    """The least that it can be shown in, and what it would like."""
    extra = _SPEAKER + 2 * _PADDING
    one_line = page.width_of(line, _SENTENCE_SIZE, weight=BOLD) + 2
    wanted = one_line if one_line <= _LONGEST_QUIP_LINE else _two_line_width(page, line, _SENTENCE_SIZE)
    return _two_line_width(page, line, SMALLEST_TEXT) + extra, wanted + extra


def draw_quip(page: Page, box: Box, speaker: Seat, line: str, sign: Box) -> None:
    """The speaker's face is in the bubble, and a tail points up at its sign when that is overhead."""
    bubble = box.at_most(box.w, _QUIP_HEIGHT)
    page.panel(bubble, fill=theme.CREAM, radius=16, edge=theme.INK)
    left, right = max(bubble.x + 20, sign.x + 8), min(bubble.right - 20, sign.right - 8)
    if left < right:
        tail = Box((left + right) / 2 - 9, bubble.y - 10, 18, 13)
        page.fill(tail, lambda w, h: shapes.polygon(w, h, _TAIL_UP, theme.CREAM))
    face, words = bubble.inset(_PADDING - 3, 2).cut_left(_SPEAKER, gap=2)
    sprites.portrait(page, speaker, face.moved(0, -2), mood=Mood.KEEN)
    page.paragraph(line, words, _SENTENCE_SIZE, colour=theme.INK)
