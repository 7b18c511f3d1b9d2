"""The middle of the race: the fence, the lanes and the near rail, and how large the pigs can be."""

from typing import NamedTuple

from pig.ui.framework.easing import blend
from pig.ui.framework.geometry import Box
from pig.ui.race.course import Course

_FENCE_HEIGHT = 19
_RAIL_HEIGHT = 13
_FENCE_GAP = 12  # behind the furthest lane
_TRAIL_ROOM = 30  # in front of the nearest lane, for the faces of the turn

_TALLEST_MOVER = 0.95  # of the track's depth
_CROWDED_MOVER = 0.76  # of its size in a duel
_HAT_TO_FEET = 0.88  # in pig sizes

# The margins at the two ends of the track.
_WAITING_ROOM = 0.05  # of its length, behind the start, for pigs with no points
_FURTHEST_FINISHER = 0.98  # of its length
_RUN_OUT = 0.66  # in pig sizes, beyond the tape


class _Proportions(NamedTuple):
    """What differs between a wide track and an upright one. "Crowded" values are for endlessly many seats."""

    depth: float  # of the height between the call-outs and the rail
    largest_mover: float
    watcher: float  # of the mover's size
    crowded_watcher: float
    crowded_waiting_room: float
    into_far_lane: float  # of a lane's depth: how far into it the furthest pig stands


_WIDE = _Proportions(
    depth=0.85,
    largest_mover=150,
    watcher=0.62,
    crowded_watcher=0.58,
    crowded_waiting_room=0.11,
    into_far_lane=0.4,
)
_UPRIGHT = _Proportions(
    depth=0.8,
    largest_mover=122,
    watcher=0.7,
    crowded_watcher=0.66,
    crowded_waiting_room=_WAITING_ROOM,
    into_far_lane=0.62,
)


class Track(NamedTuple):
    """Where the track goes, and the sky that it leaves above it."""

    sky: Box
    fence: Box
    course: Course
    rail: Box


def track_between(callouts: Box, counter: Box, *, seats: int, goal: int, is_upright: bool) -> Track:
    """Fit the track on top of the counter, so that no watching pig reaches the call-outs."""
    rail = Box(0, counter.y - _RAIL_HEIGHT, counter.w, _RAIL_HEIGHT)
    course = _course(callouts, rail, seats=seats, goal=goal, is_upright=is_upright)
    fence = Box(0, course.box.y - _FENCE_HEIGHT, counter.w, _FENCE_HEIGHT)
    sky = Box(0, 0, counter.w, fence.y)
    return Track(sky, fence, course, rail)


def _course(callouts: Box, rail: Box, *, seats: int, goal: int, is_upright: bool) -> Course:
    proportions = _UPRIGHT if is_upright else _WIDE
    depth = (rail.y - callouts.bottom) * proportions.depth
    box = Box(0, rail.y - depth, rail.w, depth)

    crowding = 1 - 2 / seats  # 0 for two seats, 0.75 for eight
    mover = min(proportions.largest_mover, depth * _TALLEST_MOVER) * blend(1, _CROWDED_MOVER, crowding)
    watcher = mover * blend(proportions.watcher, proportions.crowded_watcher, crowding)

    # Upright, there is no room for a call-out beside the mover, so it too stays below them.
    tallest = mover if is_upright else watcher
    in_far_lane = box.y + depth / seats * proportions.into_far_lane + _FENCE_GAP
    under_callouts = callouts.bottom + tallest * _HAT_TO_FEET
    waiting_room = box.w * blend(_WAITING_ROOM, proportions.crowded_waiting_room, crowding)
    return Course(
        box=box,
        goal=goal,
        lanes=seats,
        start=mover / 2 + waiting_room,
        finish=box.w * _FURTHEST_FINISHER - mover * _RUN_OUT,
        far_feet=max(in_far_lane, under_callouts),
        near_feet=box.bottom - _TRAIL_ROOM,
        mover_size=mover,
        watcher_size=watcher,
    )
