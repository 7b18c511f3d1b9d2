"""Speech bubbles: the coach's remark and a rival's quip."""

from typing import NamedTuple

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
from pig.ui.framework.theme import Space, TextSize

_PADDING = 9
_SLACK = 2  # added to a measured width, since a box is rounded to whole pixels
_HEADING_SIZE = TextSize.BODY
_SENTENCE_SIZE = TextSize.BODY

TALLEST_REMARK = 66
_WIDEST_REMARK = 440
_COACH_ROOM = 50  # beside the bubble
_LARGEST_COACH = 60
_CUP = 18
_TAIL_LEFT = ((1.0, 0.0), (0.0, 0.6), (1.0, 1.0))

_QUIP_HEIGHT = 44
_LONGEST_QUIP_LINE = 190
_SPEAKER = 40
_TAIL_UP = ((0.0, 1.0), (0.5, 0.0), (1.0, 1.0))
_TAIL_UP_SIZE = (18, 13)
_TAIL_UP_RISE = 10  # above the bubble
_TAIL_FROM_CORNER = 20


class Widths(NamedTuple):
    """The least width that a bubble can be shown in, and what it would like."""

    least: float
    wanted: float


def _one_line_width(page: Page, words: str, size: float) -> float:
    return page.width_of(words, size, weight=BOLD) + _SLACK


def _two_line_width(page: Page, words: str, size: float) -> float:
    """Return the least width that holds these words on two lines. Only the two evenest breaks are tried."""

    def unevenness(lines: tuple[str, str]) -> int:
        first, second = lines
        return abs(len(first) - len(second))

    def width(lines: tuple[str, str]) -> float:
        return max(_one_line_width(page, line, size) for line in lines)

    unbreakable = pieces(words)
    splits = [
        ("".join(unbreakable[:count]).rstrip(), "".join(unbreakable[count:]))
        for count in range(len(unbreakable) + 1)
    ]
    return min(width(lines) for lines in sorted(splits, key=unevenness)[:2])


# A remark: a heading with any figures beside it, over a sentence.


def remark_widths(page: Page, remark: Remark) -> Widths:
    cramped = max(
        _top_line_width(page, remark, SMALLEST_TEXT),
        _two_line_width(page, remark.sentence, SMALLEST_TEXT),
    )
    roomy = max(
        _top_line_width(page, remark, _HEADING_SIZE) + _CUP,
        _one_line_width(page, remark.sentence, _SENTENCE_SIZE),
    )
    coach_room = _COACH_ROOM if remark.is_coach else 0
    least = cramped + 2 * _PADDING
    wanted = min(_WIDEST_REMARK, roomy + 2 * _PADDING + coach_room)
    return Widths(least, max(least, wanted))


def _top_line_width(page: Page, remark: Remark, heading_size: float) -> float:
    figures = page.width_of(remark.figures, SMALLEST_TEXT) + _PADDING if remark.figures else 0
    return page.width_of(remark.heading, heading_size) + figures + _SLACK


def draw_remark(page: Page, box: Box, remark: Remark) -> None:
    """Draw a remark in a bubble. The coach stands beside one of its own, if there is room."""
    shows_coach = remark.is_coach and box.w - _COACH_ROOM >= remark_widths(page, remark).least
    box = box.top_strip(min(box.h, TALLEST_REMARK))
    beside, bubble = box.cut_left(_COACH_ROOM if shows_coach else 0)
    page.panel(bubble, fill=theme.CREAM, radius=14, edge=theme.INK)
    if shows_coach:
        side = min(box.h, _LARGEST_COACH)
        page.picture("coach", Box.around(beside.centre, side, side).moved(-3, 0))
        tail = Box(bubble.x - 6, bubble.centre[1] - 8, 9, 12)
        page.fill(tail, lambda w, h: shapes.polygon(w, h, _TAIL_LEFT, theme.CREAM))
    _write_remark(page, bubble.inset(_PADDING, 2), remark, heading_size=_HEADING_SIZE)


def draw_remark_as_status(page: Page, box: Box, remark: Remark) -> None:
    """Draw a remark along the front of the counter, for when the sky has no room for it."""
    page.panel(box, fill=theme.CREAM, radius=10)
    words = box.inset(_PADDING, 0)
    if remark.is_coach and not page.is_upright:
        coach, words = words.cut_left(box.h, gap=_PADDING)
        page.picture("coach", coach)
    _write_remark(page, words, remark, heading_size=TextSize.BODY)


def _write_remark(page: Page, box: Box, remark: Remark, *, heading_size: float) -> None:
    heading, sentence = box.cut_top(heading_size)
    heading = heading.moved(0, 1)
    if remark.figures:
        # The plain look enlarges the figures, but only into room that the heading can spare.
        spare = heading.w - _PADDING - page.least_width_of(remark.heading)
        wanted = page.width_of(remark.figures, SMALLEST_TEXT)
        figures_width = max(page.least_width_of(remark.figures), min(wanted, spare)) + 1
        figures, heading = heading.cut_right(figures_width, gap=_PADDING / 2)
        page.text(remark.figures, figures, SMALLEST_TEXT, colour=theme.RED, align=RIGHT)
        has_room_for_cup = heading.w > page.width_of(remark.heading, heading_size) + _CUP
        if has_room_for_cup:  # it says what the figures are chances of
            cup, heading = heading.cut_right(_CUP)
            page.picture("trophy", cup.square().moved(2, 0))
    page.text(remark.heading, heading, heading_size, colour=theme.INK, align=LEFT)
    page.paragraph(remark.sentence, sentence, _SENTENCE_SIZE, colour=theme.INK, align=LEFT)


# A quip: the speaker's face, beside a line or two.


def quip_widths(page: Page, line: str) -> Widths:
    cramped = _two_line_width(page, line, SMALLEST_TEXT)
    roomy = _one_line_width(page, line, _SENTENCE_SIZE)
    if roomy > _LONGEST_QUIP_LINE:
        roomy = _two_line_width(page, line, _SENTENCE_SIZE)
    around_words = _SPEAKER + 2 * _PADDING
    return Widths(least=cramped + around_words, wanted=roomy + around_words)


def draw_quip(page: Page, box: Box, speaker: Seat, line: str, sign: Box, *, mood: Mood = Mood.KEEN) -> None:
    """Draw a quip in a bubble, with a tail that points up at the speaker's sign if that is overhead."""
    bubble = box.at_most(box.w, _QUIP_HEIGHT)
    page.panel(bubble, fill=theme.CREAM, radius=16, edge=theme.INK)
    left = max(bubble.x + _TAIL_FROM_CORNER, sign.x + Space.USUAL)
    right = min(bubble.right - _TAIL_FROM_CORNER, sign.right - Space.USUAL)
    if left < right:
        width, height = _TAIL_UP_SIZE
        tail = Box((left + right) / 2 - width / 2, bubble.y - _TAIL_UP_RISE, width, height)
        page.fill(tail, lambda w, h: shapes.polygon(w, h, _TAIL_UP, theme.CREAM))
    face, words = bubble.inset(Space.SNUG, 2).cut_left(_SPEAKER, gap=2)
    sprites.portrait(page, speaker, face.moved(0, -2), mood=mood)
    page.paragraph(line, words, _SENTENCE_SIZE, colour=theme.INK)
