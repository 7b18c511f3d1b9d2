"""The round's total and its faces, in the sky."""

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

_POP = 0.04  # of the box's height
_BURST = (2.4, 1.15)  # in the box's heights
_SMALLEST_FACE = 22
_LOST_SIZE = 0.68  # so that it fits on its burst


def draw_total(page: Page, box: Box, frame: RoundFrame) -> None:
    """Gold while it is at stake, green once it is kept, and on a red burst when it is lost."""
    shared, size = frame.shared, box.h
    words, colour = str(frame.total), theme.GOLD if frame.now.is_open else theme.GREEN
    if frame.is_total_hidden and frame.total:
        words, colour = "?", theme.CREAM
    elif shared.beat.act is Act.LOSS:
        words, colour, size = number(-frame.total), theme.CREAM, box.h * _LOST_SIZE
        burst = Box.around(box.centre, min(box.w + box.h, _BURST[0] * box.h), box.h * _BURST[1])
        page.fill(burst, lambda w, h: markers.jagged_burst(theme.RED, w, h))
    pop = _POP * box.h * arc(part(shared.travel, 0, 0.6)) if shared.beat.act is Act.SCORE else 0
    page.text(words, box.moved(0, -pop), size, colour=colour, outline=round(size / 14))


def draw_throws(page: Page, box: Box, throws: Sequence[Faces], align: float = CENTRE) -> None:
    """In as many rows as keep the faces largest, since pupils must be able to add up all of them."""
    if not throws:
        return
    pitch = len(throws[0]) * 1.15
    most_rows = max(1, int(box.h / _SMALLEST_FACE))

    def face_size(rows: int) -> float:
        return min(box.h / rows, box.w / (-(-len(throws) // rows) * pitch))

    rows = max(range(1, most_rows + 1), key=face_size)
    in_a_row, size = -(-len(throws) // rows), 2 * int(face_size(rows) / 2)
    for index, row in enumerate(box.stack(rows, max(_SMALLEST_FACE, size), 0)):
        sprites.faces(page, throws[index * in_a_row : (index + 1) * in_a_row], row, align=align)
