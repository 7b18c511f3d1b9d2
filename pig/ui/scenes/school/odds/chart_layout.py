"""Where the parts of the odds board's chart go, and which spot a tap on it asks for."""

import math
from typing import NamedTuple

from pig.strategy.choice_map import Spot
from pig.ui.framework.geometry import Box, Point
from pig.ui.framework.theme import Space

_LEFT_AXIS_WIDTH = 16  # its figures also use the margin
_BOTTOM_AXIS_HEIGHT = 28
_AXIS_NAME_HEIGHT = 18
_PLOT_REACH = -10  # a tap this far outside still counts


class ChartLayout(NamedTuple):
    """The boxes of the chart."""

    plot: Box  # the map, with scores across and turn totals up
    total_name: Box
    score_name: Box

    @staticmethod
    def filling(box: Box) -> "ChartLayout":
        total_name, rest = box.inset(Space.TIGHT, 0).cut_top(_AXIS_NAME_HEIGHT, gap=Space.ROOMY)
        inside = rest.inset(Space.USUAL, 0).without_left(_LEFT_AXIS_WIDTH)
        score_name, plot = inside.cut_bottom(_AXIS_NAME_HEIGHT, gap=_BOTTOM_AXIS_HEIGHT)
        return ChartLayout(plot, total_name, score_name)

    def middle_of(self, *, goal: int, score: float, turn_total: float) -> Point:
        """Return the middle of one cell of the map."""
        x = self.plot.x + (score + 0.5) / goal * self.plot.w
        y = self.plot.bottom - (turn_total + 0.5) / goal * self.plot.h
        return x, y

    def place_of(self, spot: Spot) -> Point:
        return self.middle_of(goal=spot.goal, score=spot.score, turn_total=spot.turn_total)

    def tapped(self, spot: Spot, point: Point) -> Spot | None:
        """Return where a tap would move the spot, even outside the rules. It is None off the chart."""
        x, y = point
        across = math.floor((x - self.plot.x) / self.plot.w * spot.goal)
        up = math.floor((self.plot.bottom - y) / self.plot.h * spot.goal)
        if self.plot.inset(_PLOT_REACH).contains(point):
            return spot._replace(score=across, turn_total=up)
        return None
