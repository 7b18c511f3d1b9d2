"""Where the parts of the odds board's chart go, and which spot a tap on it asks for."""

import math
from typing import NamedTuple

from pig.strategy.choice_map import Spot
from pig.ui.framework.geometry import Box, Point
from pig.ui.framework.theme import Space
from pig.ui.scenes.school.odds.glass import offset_at

_LEFT_AXIS_WIDTH = 16  # its figures also use the margin
_BOTTOM_AXIS_HEIGHT = 20
_SLIDER_HEIGHT = 28
_ROOM_ROUND_GLASS = 26
# A tap this far outside still counts.
_SLIDER_REACH = (-14, -9)
_PLOT_REACH = -10


class ChartLayout(NamedTuple):
    """The boxes of the chart."""

    plot: Box  # the map, with scores across and turn totals up
    slider: Box  # the rival's score, on the same scale as the mover's above it
    glass: Box

    @staticmethod
    def filling(box: Box) -> "ChartLayout":
        inside = box.inset(Space.ROOMY, 0).without_left(_LEFT_AXIS_WIDTH)
        slider, rest = inside.cut_bottom(_SLIDER_HEIGHT, gap=_BOTTOM_AXIS_HEIGHT)
        plot = rest.without_top(Space.SNUG)
        # The glass goes in the triangle of sky over the finish line, so it hides none of the map.
        widest_circle = plot.w + plot.h - math.hypot(plot.w, plot.h)
        size = widest_circle - _ROOM_ROUND_GLASS
        glass = Box(plot.right - size - Space.TIGHT, plot.y + Space.TIGHT, size, size)
        return ChartLayout(plot, slider, glass)

    def middle_of(self, *, goal: int, score: float, turn_total: float) -> Point:
        """Return the middle of one cell of the map."""
        x = self.plot.x + (score + 0.5) / goal * self.plot.w
        y = self.plot.bottom - (turn_total + 0.5) / goal * self.plot.h
        return x, y

    def place_of(self, spot: Spot) -> Point:
        return self.middle_of(goal=spot.goal, score=spot.score, turn_total=spot.turn_total)

    def tapped(self, spot: Spot, point: Point) -> Spot | None:
        """Return where a tap would move the spot, even outside the rules. It is None off the chart."""
        offset = offset_at(self.glass, point)
        if offset is not None:
            return spot._replace(
                score=spot.score + offset.score, turn_total=spot.turn_total + offset.turn_total
            )
        x, y = point
        across = math.floor((x - self.plot.x) / self.plot.w * spot.goal)
        up = math.floor((self.plot.bottom - y) / self.plot.h * spot.goal)
        if self.slider.inset(*_SLIDER_REACH).contains(point):
            return spot._replace(rival=across)
        if self.plot.inset(_PLOT_REACH).contains(point):
            return spot._replace(score=across, turn_total=up)
        return None
