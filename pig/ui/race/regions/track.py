"""The middle of the contest: the fence, the lanes and the near rail, and how large the pigs can be."""

from typing import NamedTuple

from pig.match.setup import Setup
from pig.rules.variant import FACES
from pig.ui.framework.easing import blend, part
from pig.ui.framework.geometry import Box
from pig.ui.framework.theme import Space
from pig.ui.race.course import FEET, FEET_IN_LANE, NOSE, Course

_FENCE_HEIGHT = 19
_RAIL_HEIGHT = 13
_DEEPEST_LANE = 132  # a taller window shows more sky

# Each pair is for two seats, and for the most.
_SEATS = (2, 8)
# A pig is taller than its lane is deep, but only by so much that its hat hides no face in the lane behind.
_PIG_TO_LANE = (1.25, 1.72)
_WATCHER_TO_MOVER = (0.84, 1.0)
_INTO_CALLOUTS = (6, 28)  # how far a wide track reaches up behind them
_UNDER_CALLOUTS = (14, 26)  # how far below them an upright one begins
_CROWDING_CURVE = 0.5  # a power, by which the first few extra seats count for most

_LARGEST_PIG = 0.21  # of the track's length
_SMALLEST_MOVER = 0.34  # of the depth of all the lanes
_RUN_OUT = 0.12  # of the track's length, beyond the tape


class Contest(NamedTuple):
    """All that a track needs to know of a game."""

    seats: int
    goal: int
    dice: int
    mover: int | None = None  # a seat that may have a deeper lane

    @staticmethod
    def of(setup: Setup, *, mover: int | None = None) -> "Contest":
        return Contest(seats=len(setup.seats), goal=setup.goal, dice=setup.variant.dice, mover=mover)


class Track(NamedTuple):
    """Where the track goes, and the sky that it leaves above it."""

    sky: Box
    fence: Box
    course: Course
    rail: Box


def track_between(callouts: Box, counter: Box, *, contest: Contest, is_upright: bool) -> Track:
    """Fit the track for a game of turns between the call-outs and the counter.

    In a wide window the furthest pigs stand among the call-outs, which find room beside them. An upright one
    is too narrow for that, so its pigs stay below.
    """
    if is_upright:
        top = callouts.bottom + blend(*_UNDER_CALLOUTS, _crowding(contest.seats))
        ceiling = callouts.bottom
    else:
        top = callouts.bottom - blend(*_INTO_CALLOUTS, _crowding(contest.seats))
        ceiling = callouts.y
    return track_above(counter, top=top, ceiling=ceiling, contest=contest)


def track_above(counter: Box, *, top: float, ceiling: float, contest: Contest, left: float = 0) -> Track:
    """Fill the window from `top` down to the counter with lanes, for the largest pigs that they allow.

    They begin lower if the furthest pig would reach above the ceiling. A pig with no points stands wholly
    behind the start line, and to the right of `left`.
    """
    seats = contest.seats
    rail = Box(0, counter.y - _RAIL_HEIGHT, counter.w, _RAIL_HEIGHT)
    pig_to_lane = blend(*_PIG_TO_LANE, _crowding(seats))
    far_pig_overhang = pig_to_lane * FEET - FEET_IN_LANE  # in lanes
    lane_depth = min(_DEEPEST_LANE, (rail.y - top) / seats, (rail.y - ceiling) / (seats + far_pig_overhang))
    ground = Box(0, rail.y - lane_depth * seats, rail.w, lane_depth * seats)
    fence = Box(0, ground.y - _FENCE_HEIGHT, rail.w, _FENCE_HEIGHT)

    largest = (ground.w - left) * _LARGEST_PIG
    pig = min(lane_depth * pig_to_lane, largest)
    shortfall = 0.0 if contest.mover is None else max(0.0, min(ground.h * _SMALLEST_MOVER, largest) - pig)
    # What the mover's lane gains, all the lanes lose between them, and so their pigs shrink.
    extra = shortfall / (1 - pig_to_lane / seats)
    mover = pig + shortfall
    course = Course(
        box=ground,
        goal=contest.goal,
        furthest_past=contest.dice * max(FACES) - 1,
        lanes=seats,
        start=left + Space.ROOMY + mover * (0.5 + NOSE),
        finish=ground.w * (1 - _RUN_OUT),
        end=ground.w - mover * (0.5 - NOSE) - Space.TIGHT,
        ceiling=ceiling,
        mover_size=mover,
        watcher_size=(mover - extra) * blend(*_WATCHER_TO_MOVER, _crowding(seats)),
        mover=contest.mover or 0,
        movers_extra=extra,
    )
    return Track(sky=Box(0, 0, rail.w, fence.y), fence=fence, course=course, rail=rail)


def _crowding(seats: int) -> float:
    """Return 0 for two seats and 1 for the most."""
    return float(part(seats, *_SEATS) ** _CROWDING_CURVE)
