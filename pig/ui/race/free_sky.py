"""Shares out the sky between the call-outs, leaving room for the mover and its tower."""

from pig.timeline.beats import Act
from pig.timeline.drama import Mishap
from pig.timeline.frame import Frame
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page
from pig.ui.race import acting, tower
from pig.ui.race.layout import Layout
from pig.ui.race.mover import movers_box

Span = tuple[float, float]  # from left to right

_GAP = 6
_HOP = 22  # the most that a pig or its number rises during a beat
_LYING_HEIGHT = 0.75  # in pig sizes, up to the hat that has come off
_UPRIGHT_REMARK_HEIGHT = 66
_SHORTEST_TWO_ROWS = 106


class FreeSky:
    """Places are chosen for how the beat ends, so that a call-out does not move about during it."""

    def __init__(self, page: Page, layout: Layout, frame: Frame, has_remark: bool) -> None:
        sky = layout.callouts
        self._boxes = [sky]
        self._passing: Span | None = None
        if page.is_upright:  # the mover stays below them
            if sky.h >= _SHORTEST_TWO_ROWS:
                self._boxes = list(sky.cut_top(_UPRIGHT_REMARK_HEIGHT, gap=2)) if has_remark else sky.rows(2)
        elif (size := acting.mishap(frame)) is not None:
            for span in _fall(layout, frame, size):
                self._boxes = [piece for box in self._boxes for piece in _either_side(box, span)]
        elif frame.beat.act is not Act.WIN:
            if ending := _movers_span(page, layout, frame._replace(age=frame.beat.motion), _HOP):
                self._boxes = _either_side(sky, ending)
            self._passing = _movers_span(page, layout, frame, 0)

    def has_room(self, width: float) -> bool:
        return any(box.w >= width for box in self._boxes)

    def take(self, least: float, wanted: float, near: float) -> Box | None:
        """A box between these widths, close to an x. None if there is none, or the mover is passing it."""
        options = [(_within(box, wanted, near), box) for box in self._boxes if box.w >= least]
        if not options:
            return None
        taken, box = min(options, key=lambda option: (-option[0].w, abs(option[0].centre[0] - near)))
        self._boxes.remove(box)
        self._boxes += _either_side(box, (taken.x, taken.right))
        if self._passing and self._passing[0] < taken.right and taken.x < self._passing[1]:
            return None
        return taken


def _movers_span(page: Page, layout: Layout, frame: Frame, headroom: float) -> Span | None:
    """What the mover and its turn total take up, if either reaches the call-outs."""
    pig = movers_box(layout, frame)
    total = tower.total_box(page, layout, frame, pig) or pig
    if min(pig.y, total.y) - headroom >= layout.callouts.bottom:
        return None
    return min(pig.x, total.x), max(pig.right, total.right)


def _fall(layout: Layout, frame: Frame, size: Mishap) -> list[Span]:
    """Where a slipping pig is thrown up and where it comes to rest, if it reaches the call-outs there."""
    course, seat = layout.course, frame.position.seat
    pig = course.pig_size(seat, is_mover=True)
    resting = _LYING_HEIGHT if size >= Mishap.FALL else 1
    spans = []
    for points, height in ((acting.furthest(frame), 1 + acting.LEAPS[size]), (frame.position.score, resting)):
        x, feet = course.spot(points, seat)
        if feet - pig * height < layout.callouts.bottom:
            spans.append((x - pig / 2, x + pig / 2))
    return spans


def _within(box: Box, width: float, near: float) -> Box:
    width = min(width, box.w)
    return box._replace(x=max(box.x, min(box.right - width, near - width / 2)), w=width)


def _either_side(box: Box, span: Span) -> list[Box]:
    before, after = min(box.right, span[0] - _GAP), max(box.x, span[1] + _GAP)
    return [box._replace(w=before - box.x), box._replace(x=after, w=box.right - after)]
