"""The track's perspective: where a score lies along a lane, and how large a pig is there."""

from typing import NamedTuple

from pig.ui.framework.easing import blend, part
from pig.ui.framework.geometry import Box, Point

# In pig sizes.
_SNOUT = 0.42  # from the middle of a pig to its nose
_PAST_THE_LINE = 0.56  # how much further a pig runs for its last point

_FAR_SCALE = 0.86  # how large things look at the far edge
_POST_STEPS = (1, 2, 5, 10, 20, 25, 50, 100, 200)  # points from one distance post to the next
_LEAST_POST_SPACING = 50


class Course(NamedTuple):
    """The lanes, seen from the side and a little above. It turns a score and a lane into a place.

    The pigs run from left to right, and each seat has the lane of its own number. The far edge looks shorter
    than the near one. An x that belongs to no one lane, such as `finish`, is measured at the near edge.
    """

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
        """Return the y at which pigs stand in a lane. The first lane is the nearest."""
        return blend(self.near_feet, self.far_feet, lane / (self.lanes - 1))

    @property
    def lane_depth(self) -> float:
        return (self.near_feet - self.far_feet) / (self.lanes - 1)

    def scale(self, y: float) -> float:
        """Return how large things look at this height on the screen."""
        return blend(_FAR_SCALE, 1, (y - self.box.y) / self.box.h)

    def project(self, near_x: float, y: float) -> Point:
        """Follow a line across the track, from this x at its near edge to this y."""
        box = self.box
        middle = box.centre[0]
        narrowed = middle + (near_x - middle) * self.scale(y)
        return narrowed + self.slant * (box.bottom - y) / box.h, y

    def along(self, points: float) -> float:
        """Return the x at which a score is marked. A pig there has its nose short of the tape."""
        nose_at_tape = self.finish - _SNOUT * self.mover_size
        return blend(self.start, nose_at_tape, min(1.0, points / self.goal))

    def spot(self, points: float, lane: int) -> Point:
        """Return where a pig with these points stands. Only one at the goal is over the line."""
        past = _PAST_THE_LINE * self.mover_size * part(points, self.goal - 1, self.goal)
        return self.project(self.along(points) + past, self.feet(lane))

    def x_of(self, points: float, lane: int) -> float:
        """Return how far across the window a pig with these points stands."""
        x, _y = self.spot(points, lane)
        return x

    def tape_x(self, y: float) -> float:
        """Return where the tape crosses this height on the screen."""
        x, _y = self.project(self.finish, y)
        return x

    def pig_size(self, lane: int, *, is_mover: bool) -> float:
        """Return the side of the square that a pig fills in this lane.

        With three lanes or more every mover is one size, so that they can share their coins, dust and mud.
        """
        if not is_mover:
            return self.watcher_size * self.scale(self.feet(lane))
        y = self.feet(lane) if self.lanes == 2 else (self.far_feet + self.near_feet) / 2
        return self.mover_size * self.scale(y)

    @property
    def posts(self) -> range:
        """The scores that have a distance post: round numbers, as close together as there is room for."""
        one_point = self.along(1) - self.along(0)
        roomy_steps = (step for step in _POST_STEPS if step * one_point >= _LEAST_POST_SPACING)
        return range(0, self.goal, next(roomy_steps, _POST_STEPS[-1]))
