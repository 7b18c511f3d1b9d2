"""The fairground from above: where the booths stand, and the ground that they stand on."""

from itertools import pairwise
from typing import NamedTuple

from pig.ui.fair.art import joinery, sky
from pig.ui.fair.furniture import BIG_TOP
from pig.ui.framework import theme
from pig.ui.framework.geometry import Box, Point
from pig.ui.framework.pages.page import Page
from pig.ui.framework.text.fonts import BOLD
from pig.ui.framework.theme import Space, TextSize
from pig.ui.scenes.tour import art


class _Ride(NamedTuple):
    """A picture on the skyline."""

    picture: str
    across: float  # of the window's width
    height: float  # of the sky's


_HEADING_HEIGHT = 64  # the awning and the signs
_CAPTION_HEIGHT = 48
_UPRIGHT_CAPTION_HEIGHT = 84
_CAPTION_MARGINS = (12, 2)
_LARGEST_MAP = (1000, 470)
_LARGEST_UPRIGHT_MAP = (480, 900)

_PLOTS_IN_A_ROW = 4
_PLOTS_IN_AN_UPRIGHT_ROW = 2
_ROW_GAP = 2
_FAR_AND_NEAR_ROWS = (0.46, 0.54)  # shares of the map's height
_FAR_ROW_MARGIN = 0.05  # of its width, so that it looks farther off
_WIDEST_PLOT = 0.8  # of its cell
_WIDEST_BOOTH = 1.16  # of its own height
_ROSETTES_HEIGHT = 0.2  # of the plot's
_HORIZON = 0.56  # of the way down the farthest plot

_TOP_LEFT = (0, 0)
_GATE_X = -20  # the path comes in from beyond the left edge
_TALLEST_SKYLINE = 190
_RIDES_BELOW_HORIZON = 3
_RIDES = (
    _Ride("fair/coaster", across=0.27, height=0.56),
    _Ride("fair/helter-skelter", across=0.04, height=0.62),
    _Ride("fair/carousel", across=0.5, height=0.42),
    _Ride("fair/wheel", across=0.74, height=0.86),
    _Ride("fair/big-top", across=0.98, height=0.5),
)
_PROPS = ("tour/tree", "tour/balloons", "tour/tree")  # between the booths, in turn
_PROP_SIZE = 62
_BUNTING_BELOW_ROOF = 28
_BUNTING_HEIGHT = 40


class Plot(NamedTuple):
    """The ground that one booth takes up: the booth, and a row for its rosettes in front."""

    whole: Box
    booth: Box
    rosettes: Box
    heads_left: bool  # which way the path runs past it

    @property
    def x(self) -> int:
        """How far across the path stops in front of the booth, in whole units."""
        return round(self.rosettes.x + self.rosettes.w / 2)

    @property
    def y(self) -> int:
        """How far down the path runs in front of the booth, in whole units."""
        return round(self.rosettes.y + self.rosettes.h / 2)


class MapLayout(NamedTuple):
    """Where everything on the map goes."""

    plots: list[Plot]  # in the order of the path, which winds from the front to the back
    horizon: float
    caption: Box


def map_layout(page: Page, *, booths: int) -> MapLayout:
    """Lay out a plot for each booth: in two rows, or two abreast if the window is upright."""
    caption_height = _UPRIGHT_CAPTION_HEIGHT if page.is_upright else _CAPTION_HEIGHT
    caption, rest = page.area.cut_bottom(caption_height, gap=Space.SNUG)
    ground = rest.without_top(_HEADING_HEIGHT).inset(Space.SNUG, 0)
    if page.is_upright:
        across = _PLOTS_IN_AN_UPRIGHT_ROW
        rows = ground.at_most(*_LARGEST_UPRIGHT_MAP).rows(booths // across, gap=_ROW_GAP)
    else:
        across = _PLOTS_IN_A_ROW
        far, near = ground.at_most(*_LARGEST_MAP).rows(_FAR_AND_NEAR_ROWS, gap=_ROW_GAP)
        rows = [far.inset(far.w * _FAR_ROW_MARGIN, 0), near]

    plots = []
    for number, row in enumerate(reversed(rows)):
        heads_left = number % 2 == 1
        cells = row.columns(across)
        if heads_left:
            cells.reverse()
        plots += [_plot_in(cell, heads_left=heads_left) for cell in cells]
    farthest = plots[-1].whole
    return MapLayout(plots, horizon=farthest.y + farthest.h * _HORIZON, caption=caption)


def _plot_in(cell: Box, *, heads_left: bool) -> Plot:
    booth_share = 1 - _ROSETTES_HEIGHT
    width = min(cell.w * _WIDEST_PLOT, cell.h * booth_share * _WIDEST_BOOTH)
    whole = cell.at_most(width, width / booth_share)
    rosettes, above = whole.cut_bottom(whole.h * _ROSETTES_HEIGHT)
    return Plot(whole, booth=above, rosettes=rosettes, heads_left=heads_left)


def draw_ground(page: Page, layout: MapLayout, *, lit_plots: int) -> None:
    """Draw all that lies behind the booths. The path is lit from the gate past the first `lit_plots`."""
    page.has_scenery = True
    horizon_px = page.px(layout.horizon)
    page.put(sky.sky(BIG_TOP, page.px(page.area.w), horizon_px, page.scale), _TOP_LEFT, anchor=_TOP_LEFT)
    _draw_meadow(page, layout, lit_plots=lit_plots)
    _draw_rides(page, layout.horizon)
    for number, (plot, following) in enumerate(pairwise(layout.plots)):
        is_same_row = plot.heads_left == following.heads_left
        if is_same_row and plot.booth.y > layout.horizon:
            _draw_between(page, plot, following, prop=_PROPS[number % len(_PROPS)])


def _draw_meadow(page: Page, layout: MapLayout, *, lit_plots: int) -> None:
    """Draw the grass and the path. They are measured in pixels, so that no seam shows below the sky."""
    top = page.px(layout.horizon)
    width = page.px(page.area.w)
    height = page.px(page.area.h) - top
    stops: list[Point] = [(plot.x, round(plot.y - layout.horizon)) for plot in layout.plots]
    _first_x, first_y = stops[0]
    gate = (_GATE_X, first_y)
    meadow = art.meadow(
        width, height, page.scale, stops=(gate, *stops), lit=lit_plots, is_plain=page.is_plain
    )
    page.put(meadow, (0, top / page.scale), anchor=_TOP_LEFT)


def _draw_rides(page: Page, horizon: float) -> None:
    if page.is_plain:
        return
    for ride in _RIDES:
        height = min(horizon, _TALLEST_SKYLINE) * ride.height
        centre = (page.area.w * ride.across, horizon + _RIDES_BELOW_HORIZON - height / 2)
        page.picture(ride.picture, Box.around(centre, 2 * height, height))


def _draw_between(page: Page, one: Plot, other: Plot, *, prop: str) -> None:
    """Stand a prop between two booths, and hang bunting from roof to roof."""
    if page.is_plain:
        return
    middle = (one.x + other.x) / 2
    _booth_x, booth_y = one.booth.centre
    page.picture(prop, Box.around((middle, booth_y + Space.SNUG), _PROP_SIZE, _PROP_SIZE))
    span = abs(one.x - other.x)
    page.picture(
        "fair/bunting", Box.around((middle, one.booth.y + _BUNTING_BELOW_ROOF), span, _BUNTING_HEIGHT)
    )


def draw_caption(page: Page, box: Box, words: str) -> None:
    """Write on the front of a counter along the bottom of the window."""
    # The counter is a shade too large, so that rounding leaves no gap at the window's edges.
    page.fill(box.inset(-1, 0), lambda w, h: joinery.counter_front(BIG_TOP, w, h + 1, page.scale))
    front = box.without_top(Space.SNUG).inset(*_CAPTION_MARGINS)
    page.paragraph(words, front, TextSize.LABEL, colour=theme.CREAM, weight=BOLD)
