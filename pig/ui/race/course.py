"""The track's measure: where a score lies along it, and where each lane runs."""

from typing import NamedTuple

from pig.ui.framework.geometry import Box, Point

# In pig sizes.
NOSE = 0.41  # from the middle of a pig's square
FEET = 0.96  # how far down its square a pig meets the ground

FEET_IN_LANE = 0.82  # of a lane's depth, from its far side

_POST_STEPS = (1, 2, 5, 10, 20, 25, 50, 100, 200)  # points from one distance post to the next
_LEAST_POST_SPACING = 50


def stand(feet: Point, size: float) -> Box:
    """Return the square that a pig fills when it stands here."""
    x, y = feet
    return Box(x - size / 2, y - size * FEET, size, size)


class Course(NamedTuple):
    """Straight lanes, one for each seat from the top down, along which the pigs run from left to right.

    It has no perspective. A score is the same x in every lane, and there a pig has its nose, its flag and the
    end of its carpet. So pigs that are level look level, and each can be read off against the posts.

    Where there are so many lanes that every pig would be small, the mover's lane is deeper than the rest, and
    its pig larger by as much.
    """

    box: Box
    goal: int
    furthest_past: int  # the most points by which a throw can pass the goal
    lanes: int
    start: float  # the x of no points
    finish: float  # the x of the goal
    end: float  # the furthest that a nose can go
    ceiling: float  # the y that no hat, tower or number rises above
    mover_size: float
    watcher_size: float
    mover: int = 0
    movers_extra: float = 0.0  # how much deeper the mover's lane is
    has_finish: bool = True

    @property
    def lane_depth(self) -> float:
        return (self.box.h - self.movers_extra) / self.lanes

    @property
    def usual_size(self) -> float:
        """The size of a mover in a lane of the usual depth. Mats and flags are in proportion to it."""
        return self.mover_size - self.movers_extra

    def lane(self, seat: int) -> Box:
        """Return the strip of ground that belongs to a seat."""
        top = self.box.y + seat * self.lane_depth + (self.movers_extra if seat > self.mover else 0)
        depth = self.lane_depth + (self.movers_extra if seat == self.mover else 0)
        return Box(self.box.x, top, self.box.w, depth)

    def feet(self, seat: int) -> float:
        """Return the y at which a seat's pig stands."""
        return self.lane(seat).bottom - self.lane_depth * (1 - FEET_IN_LANE)

    def along(self, points: float) -> float:
        """Return the x of a score. Past the goal points may lie closer together, to stay in the window."""
        one_point = (self.finish - self.start) / self.goal
        if points <= self.goal:
            return self.start + points * one_point
        one_point_past = min(one_point, (self.end - self.finish) / self.furthest_past)
        return min(self.end, self.finish + (points - self.goal) * one_point_past)

    def spot(self, points: float, seat: int) -> Point:
        """Return the ground under the middle of a mover with these points."""
        return self.along(points) - NOSE * self.mover_size, self.feet(seat)

    def pig_box(self, points: float, seat: int, *, is_mover: bool) -> Box:
        """Return the square that a pig fills when it stands with its nose at these points."""
        size = self.mover_size if is_mover else self.watcher_size
        return stand((self.along(points) - NOSE * size, self.feet(seat)), size)

    @property
    def posts(self) -> range:
        """The scores that have a distance post: round numbers, as close together as there is room for.

        One that would touch the goal's own post is left out.
        """
        one_point = self.along(1) - self.along(0)
        roomy_steps = (step for step in _POST_STEPS if step * one_point >= _LEAST_POST_SPACING)
        last = int(self.goal - _LEAST_POST_SPACING / one_point)
        return range(0, last + 1, next(roomy_steps, _POST_STEPS[-1]))
