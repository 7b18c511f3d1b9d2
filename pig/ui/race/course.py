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
    """Straight lanes of equal depth, one for each seat, along which the pigs run from left to right.

    It has no perspective. A score is the same x in every lane, and there a pig has its nose, its flag and the
    end of its carpet. So pigs that are level look level, and each can be read off against the posts.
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
    is_first_in_front: bool = True  # or else the seats read from the top down
    has_finish: bool = True

    @property
    def lane_depth(self) -> float:
        return self.box.h / self.lanes

    def lane(self, seat: int) -> Box:
        """Return the strip of ground that belongs to a seat."""
        lanes_behind = self.lanes - 1 - seat if self.is_first_in_front else seat
        return Box(self.box.x, self.box.y + lanes_behind * self.lane_depth, self.box.w, self.lane_depth)

    def feet(self, seat: int) -> float:
        """Return the y at which a seat's pig stands."""
        return self.lane(seat).y + self.lane_depth * FEET_IN_LANE

    @property
    def far_to_near(self) -> range:
        """The seats in the order that they are drawn in."""
        return range(self.lanes)[::-1] if self.is_first_in_front else range(self.lanes)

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
