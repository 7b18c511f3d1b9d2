"""Every pig and every flag must stay in view. This is how other things find a place beside them."""

import math
from collections.abc import Sequence
from functools import lru_cache

from pig.timeline.frame import Frame
from pig.ui.framework.geometry import Box, Point
from pig.ui.race import acting, lanes
from pig.ui.race.course import Course

_LANE_LOYALTY = 1.6  # how much worse it is to stray across the lanes than along them
_HAIR = 0.01  # a gap that rounding cannot close
_EMPTY_MARGIN = 0.04  # round a pig in its square, in pig sizes


def pigs_and_flags(course: Course, frame: Frame, *, has_mover: bool = True) -> tuple[Box, ...]:
    """Return where they all are once the beat's motion is over.

    Whatever keeps clear of these can stay in one place all through the beat.
    """
    runner = acting.final_runner(frame)
    seat = frame.position.seat
    boxes = (*_watchers(course, frame.position.scores, mover=seat), lanes.flag_box(course, runner.flag, seat))
    return (*boxes, _inked(course.pig_box(runner.place, seat, is_mover=True))) if has_mover else boxes


@lru_cache(maxsize=4)
def _watchers(course: Course, scores: tuple[int, ...], *, mover: int) -> tuple[Box, ...]:
    """Return what the waiting pigs and their flags take up, which is the same all through a turn."""
    boxes = []
    for seat, score in enumerate(scores):
        if seat != mover:
            boxes.append(_inked(course.pig_box(score, seat, is_mover=False)))
            boxes.append(lanes.flag_box(course, score, seat))
    return tuple(boxes)


def _inked(pig: Box) -> Box:
    return pig.inset(pig.w * _EMPTY_MARGIN)


def shared_area(first: Box, second: Box) -> float:
    """Return how much of one box the other covers."""
    across = min(first.right, second.right) - max(first.x, second.x)
    if across <= 0:
        return 0.0
    down = min(first.bottom, second.bottom) - max(first.y, second.y)
    return across * max(0.0, down)


def clearest(places: Sequence[Box], taken: Sequence[Box]) -> int:
    """Return the index of the first place that covers nothing, or else of the one that covers least."""
    covered = []
    for place in places:
        covered.append(sum(shared_area(place, box) for box in taken))
        if not covered[-1]:
            break
    return covered.index(min(covered))


@lru_cache(maxsize=8)
def nearest_clear(course: Course, wanted: Box, taken: tuple[Box, ...], *, near: Point) -> Box:
    """Return the wanted box if it covers nothing, and otherwise the clear place nearest to a point.

    That place must lie against the side of something, so only those are tried.
    """
    wanted = above_the_rail(course, wanted)
    if not any(shared_area(wanted, box) for box in taken):
        return wanted
    near_x = near[0] - wanted.w / 2
    near_y = near[1] - wanted.h / 2
    lefts = {near_x, *(x for box in taken for x in (box.right + _HAIR, box.x - wanted.w - _HAIR))}
    tops = {near_y, *(y for box in taken for y in (box.bottom + _HAIR, box.y - wanted.h - _HAIR))}

    def distance(place: Box) -> float:
        return math.hypot(place.x - near_x, _LANE_LOYALTY * (place.y - near_y))

    best: Box | None = None
    for top in sorted(tops, key=lambda top: abs(top - near_y)):
        row = above_the_rail(course, Box(0, top, course.box.w, wanted.h))
        if best and distance(row._replace(x=near_x)) >= distance(best):
            break
        in_the_row = [box for box in taken if shared_area(row, box)]
        for left in sorted(lefts, key=lambda left: abs(left - near_x)):
            place = above_the_rail(course, Box(left, row.y, wanted.w, wanted.h))
            if not any(shared_area(place, box) for box in in_the_row):
                best = min(best, place, key=distance) if best else place
                break
    return best or wanted


def above_the_rail(course: Course, box: Box) -> Box:
    """Return the box, moved as little as will bring it into the window, between ceiling and rail."""
    left = max(course.box.x, min(course.box.right - box.w, box.x))
    top = max(course.ceiling, min(course.box.bottom - box.h, box.y))
    return Box(left, top, box.w, box.h)
