"""Where the parts of the review's graph go, and which move a tap on it means."""

from collections.abc import Sequence
from typing import NamedTuple

from pig.strategy.story import Moment
from pig.ui.framework.drawing.canvas import SMALLEST_TEXT
from pig.ui.framework.geometry import Box, Point
from pig.ui.framework.theme import Space

_MARKER_WIDTH = 50  # a portrait, and a badge beside it
_MARKER_HEIGHT = 34
_BELOW_MARKERS = 7
_ABOVE_TITLE = 2
_AXIS_WIDTH = 42
# A tap this far outside still counts.
_MARKER_REACH = 5
_PLOT_REACH = 8


class GraphLayout(NamedTuple):
    """The boxes of the graph. A step is the index of a move."""

    paper: Box
    axis: Box  # the percentages, to the left of the plot
    plot: Box
    title: Box  # under the plot, where no line can reach it
    steps: int  # how many there are
    markers: dict[Moment, Box]

    def x_after(self, step: int) -> float:
        """Return how far across the lines have got after this step. The game starts at the left edge."""
        return self.plot.x + self.plot.w * (step + 1) / self.steps

    def y_of(self, chance: float) -> float:
        return self.plot.bottom - self.plot.h * chance

    def step_at(self, point: Point) -> int | None:
        """Return the step of the marker at this point, or the nearest step if it is on the plot."""
        for moment, marker in self.markers.items():
            if marker.inset(0, -_MARKER_REACH).contains(point):
                return moment.at
        if not self.plot.inset(-_PLOT_REACH).contains(point):
            return None
        x, _y = point
        moves_made = round((x - self.plot.x) / self.plot.w * self.steps)
        return min(self.steps - 1, max(0, moves_made - 1))


def graph_layout(paper: Box, moments: Sequence[Moment], *, steps: int) -> GraphLayout:
    """Lay out a plot, under a strip with a marker for each moment. Markers move aside rather than touch."""
    strip, rest = paper.inset(Space.SNUG, Space.TIGHT).cut_top(_MARKER_HEIGHT, gap=_BELOW_MARKERS)
    title, rest = rest.without_right(Space.ROOMY).cut_bottom(SMALLEST_TEXT, gap=_ABOVE_TITLE)
    axis, plot = rest.cut_left(_AXIS_WIDTH, gap=Space.SNUG)
    bare = GraphLayout(paper, axis, plot, title._replace(x=plot.x, w=plot.w), steps, markers={})

    centres = _spread_markers([bare.x_after(moment.at) for moment in moments], strip)
    _x, y = strip.centre
    boxes = [Box.around((x, y), _MARKER_WIDTH, _MARKER_HEIGHT) for x in centres]
    return bare._replace(markers=dict(zip(moments, boxes, strict=True)))


def _spread_markers(wanted: Sequence[float], strip: Box) -> list[float]:
    """Return centres near the wanted ones and in their order, but spaced apart and inside the strip."""
    # Push each to the right until it is clear of the one before.
    centres = []
    least = strip.x + _MARKER_WIDTH / 2
    for x in wanted:
        centres.append(max(x, least))
        least = centres[-1] + _MARKER_WIDTH
    # Then push back whichever that took over the edge.
    most = strip.right - _MARKER_WIDTH / 2
    for index in reversed(range(len(centres))):
        centres[index] = min(centres[index], most)
        most = centres[index] - _MARKER_WIDTH
    return centres
