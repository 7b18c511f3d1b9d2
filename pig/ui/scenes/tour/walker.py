"""The visitor's pig, which trots from booth to booth on the map."""

from collections.abc import Sequence

from pig.match.setup import Seat
from pig.timeline.cues import Mood
from pig.ui.fair import sprites
from pig.ui.fair.pigs import pig_figure
from pig.ui.framework.easing import blend
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page
from pig.ui.scenes.tour.grounds import Plot

_SLOWEST_PLOTS_A_SECOND = 2.6
_STRIDES_A_SECOND = 12
_PIG_SIZE = 0.4  # of a plot's height
_DOORSTEP = 0.69  # of a plot's width, from its middle


class Walker:
    """Where the pig is on the path, and where it is going.

    Both are counted in plots from the first, so 1.5 is halfway between the second and the third. That holds
    whatever the window's size, and becomes a place on the page only when the pig is drawn.
    """

    def __init__(self, *, arriving_at: int) -> None:
        self.destination = arriving_at
        self._along = float(max(0, arriving_at - 1))

    @property
    def is_walking(self) -> bool:
        return self._along != self.destination

    def walk(self, dt: float) -> None:
        """Go some of the way. The farther there is to go, the faster the pig trots."""
        to_go = self.destination - self._along
        distance = dt * _SLOWEST_PLOTS_A_SECOND * max(1, abs(to_go))
        if abs(to_go) <= distance:
            self.arrive()
        else:
            self._along += distance if to_go > 0 else -distance

    def arrive(self) -> None:
        self._along = self.destination

    def draw(self, page: Page, plots: Sequence[Plot], seat: Seat, *, time: float) -> None:
        """Draw this seat's pig on the path. `time` is in seconds, and moves its legs."""
        passed, share = divmod(self._along, 1)
        behind = plots[int(passed)]
        ahead = plots[min(int(passed) + 1, len(plots) - 1)]
        x = blend(_doorstep_x(page, behind), _doorstep_x(page, ahead), share)
        ground = blend(behind.whole.bottom, ahead.whole.bottom, share)
        size = behind.whole.h * _PIG_SIZE
        box = Box(x - size / 2, ground - size, size, size)

        if self.is_walking:
            is_going_back = self.destination < self._along
            faces_left = behind.heads_left != is_going_back
            stride = int(time * _STRIDES_A_SECOND) % pig_figure.STRIDES
        else:
            faces_left = behind.x < x  # towards its booth
            stride = None
        sprites.shadow(page, box)
        sprites.pig(page, seat, Mood.KEEN, box, stride=stride, faces_left=faces_left)


def _doorstep_x(page: Page, plot: Plot) -> float:
    """Return where a pig stands to look at a booth: beside it, on the side nearer the middle of the map."""
    aside = plot.whole.w * _DOORSTEP
    middle, _y = page.area.centre
    return plot.x + aside if plot.x < middle else plot.x - aside
