"""The track's perspective: where a score lies along a lane, and how large a pig is there."""

from typing import NamedTuple

from pig.ui.framework.easing import blend, part
from pig.ui.framework.geometry import Box, Point

SNOUT = 0.42  # from the middle of a pig to its nose, in pig sizes

_FAR_SCALE = 0.86
_PAST_THE_LINE = 0.56  # how much further a pig runs for its last point, in pig sizes
_POST_STEPS = (1, 2, 5, 10, 20, 25, 50, 100, 200)
_POST_SPACING = 50


class Course(NamedTuple):
    """Lengths are in units. Those across the track are measured at its near edge."""

    box: Box
    goal: int
    lanes: int
    start: float  # the middle of a pig with no points
    finish: float  # the tape
    far_feet: float  # the height on the screen of the furthest lane
    near_feet: float
    mover_size: float
    watcher_size: float
    slant: float = 0.0  # how far right the far edge lies, so that pigs who run abreast do not hide each other
    has_finish: bool = True

    def feet(self, lane: int) -> float:
        """The first seat has the nearest lane."""
        return blend(self.near_feet, self.far_feet, lane / (self.lanes - 1))

    @property
    def lane_depth(self) -> float:
        return (self.near_feet - self.far_feet) / (self.lanes - 1)

    def scale(self, y: float) -> float:
        """How large things look at this height on the screen."""
        return blend(_FAR_SCALE, 1, (y - self.box.y) / self.box.h)

    def project(self, near_x: float, y: float) -> Point:
        """Follow a line across the track from its near edge."""
        middle = self.box.centre[0]
        return middle + (near_x - middle) * self.scale(y) + self.slant * (self.box.bottom - y) / self.box.h, y

    def along(self, points: float) -> float:
        """Where a score is marked. A pig there has its nose short of the line."""
        return blend(self.start, self.finish - SNOUT * self.mover_size, min(1.0, points / self.goal))

    def spot(self, points: float, lane: int) -> Point:
        """Where a pig stands. Only one that has reached the goal is over the line."""
        past = _PAST_THE_LINE * self.mover_size * part(points, self.goal - 1, self.goal)
        return self.project(self.along(points) + past, self.feet(lane))

    def pig_size(self, lane: int, is_mover: bool) -> float:
        """On a crowded track every mover is one size, so that they can share their coins, dust and mud."""
        if not is_mover:
            return self.watcher_size * self.scale(self.feet(lane))
        depth = self.feet(lane) if self.lanes == 2 else (self.far_feet + self.near_feet) / 2
        return self.mover_size * self.scale(depth)

    @property
    def posts(self) -> range:
        """The scores that have a distance post: round numbers, as close together as there is room for."""
        per_point = self.along(1) - self.along(0)
        step = next((step for step in _POST_STEPS if step * per_point >= _POST_SPACING), _POST_STEPS[-1])
        return range(0, self.goal, step)
