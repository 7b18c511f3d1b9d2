"""The round's total and its faces, in the sky."""

import math
from collections.abc import Sequence

from pig.i18n import number
from pig.rules.variant import Faces
from pig.timeline.beats import Act
from pig.timeline.rounds.frame import RoundFrame
from pig.ui.fair import sprites
from pig.ui.framework import theme
from pig.ui.framework.drawing.canvas import CENTRE
from pig.ui.framework.easing import arc, part
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page
from pig.ui.race.art import markers

# In the heights of the total's box.
_POP = 0.04
_WIDEST_BURST = 2.4
_BURST_HEIGHT = 1.15
_LOST_SIZE = 0.68  # so that it fits on its burst

_POP_LASTS = 0.6  # of the beat's travel
_SMALLEST_FACE = 22
_FACE_PITCH = 1.15  # in faces


def draw_total(page: Page, box: Box, frame: RoundFrame) -> None:
    """Draw the total: gold while it is at stake, green once it is kept, and on a red burst when lost.

    When scores are lost too, no one figure is true for everyone, so a skunk takes its place.
    """
    act = frame.shared.beat.act
    if act is Act.WIPE:
        _draw_burst(page, box)
        page.picture("skunk", box.square())
        return
    size = box.h
    if frame.is_total_hidden and frame.total:
        words = "?"
        colour = theme.CREAM
    elif act is Act.LOSS:
        words = number(-frame.total)
        colour = theme.CREAM
        size *= _LOST_SIZE
        _draw_burst(page, box)
    else:
        words = str(frame.total)
        colour = theme.GOLD if frame.now.is_open else theme.GREEN
    pop = _POP * box.h * arc(part(frame.shared.travel, 0, _POP_LASTS)) if act is Act.SCORE else 0
    page.text(words, box.moved(0, -pop), size, colour=colour, outline=round(size / 14))


def _draw_burst(page: Page, box: Box) -> None:
    burst = Box.around(box.centre, min(box.w + box.h, _WIDEST_BURST * box.h), box.h * _BURST_HEIGHT)
    page.fill(burst, lambda w, h: markers.jagged_burst(theme.RED, w, h))


def draw_throws(page: Page, box: Box, throws: Sequence[Faces], *, align: float = CENTRE) -> None:
    """Draw the throws in as many rows as keep the faces largest, since pupils must add up all of them."""
    if not throws:
        return
    pitch = len(throws[0]) * _FACE_PITCH

    def throws_in_a_row(rows: int) -> int:
        return math.ceil(len(throws) / rows)

    def face_size(rows: int) -> float:
        return min(box.h / rows, box.w / (throws_in_a_row(rows) * pitch))

    most_rows = max(1, int(box.h / _SMALLEST_FACE))
    rows = max(range(1, most_rows + 1), key=face_size)
    in_a_row = throws_in_a_row(rows)
    size = max(_SMALLEST_FACE, 2 * int(face_size(rows) / 2))  # even, so that there are fewer sizes to draw
    for index, row in enumerate(box.stack(rows, size, gap=0)):
        first = index * in_a_row
        sprites.faces(page, throws[first : first + in_a_row], row, align=align)
