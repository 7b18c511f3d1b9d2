"""Shares out the sky between the call-outs, leaving room for the mover and its tower."""

from typing import NamedTuple

from pig.timeline.beats import Act
from pig.timeline.drama import Mishap
from pig.timeline.frame import Frame
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page
from pig.ui.framework.theme import Space
from pig.ui.race import acting, tower
from pig.ui.race.bubbles import TALLEST_REMARK
from pig.ui.race.layout import Layout
from pig.ui.race.mover import movers_box

_HOP = 22  # the most that a pig or its number rises during a beat
_LYING_HEIGHT = 0.75  # in pig sizes, up to the hat that has come off
_SHORTEST_TWO_ROWS = 106


class _Span(NamedTuple):
    """A stretch across the window."""

    left: float
    right: float


class FreeSky:
    """The parts of the sky that are still free in one frame. Each call-out takes its place from here in turn.

    Places are chosen for how the beat ends, so that a call-out does not move about during it. If the mover
    runs through one on the way, that call-out is hidden until it has passed.
    """

    def __init__(self, page: Page, layout: Layout, frame: Frame, *, has_remark: bool) -> None:
        self._free = [layout.callouts]
        self._mover_now: _Span | None = None
        if page.is_upright:  # the mover stays below the call-outs
            self._free = _upright_rows(layout.callouts, has_remark=has_remark)
        elif (size := acting.mishap(frame)) is not None:
            for span in _spans_of_fall(layout, frame, size):
                self._keep_clear(span)
        elif frame.beat.act is not Act.WIN:
            if at_the_end := _movers_span(page, layout, acting.ending(frame), headroom=_HOP):
                self._keep_clear(at_the_end)
            self._mover_now = _movers_span(page, layout, frame, headroom=0)

    def has_room(self, width: float) -> bool:
        return any(box.w >= width for box in self._free)

    def take(self, least: float, wanted: float, *, near: float) -> Box | None:
        """Take a box between these two widths: as wide as can be, and then as near this x as can be.

        Return None if there is no such box, or if the mover is passing through it.
        """

        def drawbacks(free: Box) -> tuple[float, float]:
            place = _within(free, wanted, near=near)
            return -place.w, abs(place.centre[0] - near)

        wide_enough = [free for free in self._free if free.w >= least]
        if not wide_enough:
            return None
        best = min(wide_enough, key=drawbacks)
        taken = _within(best, wanted, near=near)
        self._free.remove(best)
        self._free += _either_side(best, _Span(taken.x, taken.right))

        mover = self._mover_now
        is_being_passed = mover and mover.left < taken.right and taken.x < mover.right
        return None if is_being_passed else taken

    def _keep_clear(self, span: _Span) -> None:
        self._free = [piece for free in self._free for piece in _either_side(free, span)]


def _upright_rows(sky: Box, *, has_remark: bool) -> list[Box]:
    """Return the sky as two rows if it is tall enough. A remark needs the larger share."""
    if sky.h < _SHORTEST_TWO_ROWS:
        return [sky]
    return list(sky.cut_top(TALLEST_REMARK, gap=2)) if has_remark else sky.rows(2)


def _movers_span(page: Page, layout: Layout, frame: Frame, *, headroom: float) -> _Span | None:
    """Return what the mover and its turn total take up, or None if both stay below the call-outs."""
    pig = movers_box(layout, frame)
    total = tower.total_box(page, layout, frame, pig) or pig
    if min(pig.y, total.y) - headroom >= layout.callouts.bottom:
        return None
    return _Span(min(pig.x, total.x), max(pig.right, total.right))


def _spans_of_fall(layout: Layout, frame: Frame, size: Mishap) -> list[_Span]:
    """Return where a slipping pig is thrown up and where it comes to rest, if it reaches the call-outs."""
    seat = frame.position.seat
    pig_size = layout.course.pig_size(seat, is_mover=True)
    thrown_up = (acting.furthest(frame), 1 + acting.LEAPS[size])
    at_rest = (frame.position.score, _LYING_HEIGHT if size >= Mishap.FALL else 1)
    spans = []
    for points, height in (thrown_up, at_rest):
        x, feet = layout.course.spot(points, seat)
        if feet - pig_size * height < layout.callouts.bottom:
            spans.append(_Span(x - pig_size / 2, x + pig_size / 2))
    return spans


def _within(box: Box, width: float, *, near: float) -> Box:
    """Return a piece of the box, no wider than this, with its middle as near this x as can be."""
    width = min(width, box.w)
    left = max(box.x, min(box.right - width, near - width / 2))
    return box._replace(x=left, w=width)


def _either_side(box: Box, span: _Span) -> list[Box]:
    """Return what is left of a box on each side of a span. A side with nothing left has no width, or less."""
    before = min(box.right, span.left - Space.SNUG)
    after = max(box.x, span.right + Space.SNUG)
    return [box._replace(w=before - box.x), box._replace(x=after, w=box.right - after)]
