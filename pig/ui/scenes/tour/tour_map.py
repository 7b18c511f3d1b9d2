"""The fairground from above: where the booths stand, and the ground that they stand on."""

import math
from itertools import pairwise
from typing import NamedTuple

from pig.ui.fair.art import booth, fairground, sky
from pig.ui.fair.art.stalls import Stall
from pig.ui.framework import theme
from pig.ui.framework.geometry import Box, Point
from pig.ui.framework.pages.page import Page
from pig.ui.framework.text.fonts import BOLD

_TOP = 64  # under the awning and the signs
_CAPTION, _UPRIGHT_CAPTION = 48, 84
_LARGEST_MAP = (1000, 470)
_LARGEST_UPRIGHT_MAP = (480, 900)
_ROSETTES = 0.2  # of a plot's height
_STOUTEST_BOOTH = 1.16
_HORIZON = 0.56  # of the way down the farthest plot
_PATH_BANDS = 6
_TREE = 62
_DEPTHS = (0.46, 0.54)  # of the far row and the near one
_FAR_INSET = 0.05
_TALLEST_RIDE = 190
_RIDES = (  # each with its place across the window, and its share of the sky's height
    ("fair/coaster", 0.27, 0.56),
    ("fair/helter-skelter", 0.04, 0.62),
    ("fair/carousel", 0.5, 0.42),
    ("fair/wheel", 0.74, 0.86),
    ("fair/big-top", 0.98, 0.5),
)


class Plot(NamedTuple):
    whole: Box
    booth: Box
    rosettes: Box
    heads_left: bool  # which way the path runs past it

    @property
    def stop(self) -> Point:
        """On the path, in front of the booth."""
        return round(self.rosettes.centre[0]), round(self.rosettes.centre[1])


class MapLayout(NamedTuple):
    plots: list[Plot]  # in the order of the path, which winds from the front to the back
    horizon: float
    caption: Box


def map_layout(page: Page, count: int) -> MapLayout:
    caption, ground = page.area.cut_bottom(_UPRIGHT_CAPTION if page.is_upright else _CAPTION, gap=6)
    ground = ground.without_top(_TOP).inset(6, 0)
    ground = ground.at_most(*(_LARGEST_UPRIGHT_MAP if page.is_upright else _LARGEST_MAP))
    across = 2 if page.is_upright else 4
    rows = ground.rows(count // across if page.is_upright else _DEPTHS, gap=2)
    plots = []
    for number, row in enumerate(reversed(rows)):
        heads_left = number % 2 == 1
        is_far = heads_left and not page.is_upright
        cells = row.inset(row.w * _FAR_INSET if is_far else 0, 0).columns(across)
        plots += [_plot(cell, heads_left) for cell in (reversed(cells) if heads_left else cells)]
    farthest = plots[-1].whole
    return MapLayout(plots, farthest.y + farthest.h * _HORIZON, caption)


def _plot(cell: Box, heads_left: bool) -> Plot:
    width = min(cell.w * 0.8, cell.h * (1 - _ROSETTES) * _STOUTEST_BOOTH)
    whole = cell.at_most(width, width / (1 - _ROSETTES))
    rosettes, hut = whole.cut_bottom(whole.h * _ROSETTES)
    return Plot(whole, hut, rosettes, heads_left)


def draw_ground(page: Page, layout: MapLayout, night: Stall, lit: int) -> None:
    """The path is lit as far as plot `lit`."""
    page.has_scenery = True
    width, horizon = page.px(page.area.w), page.px(layout.horizon)
    down, top = page.px(page.area.h) - horizon, (0, horizon / page.scale)
    page.put(sky.sky(night, width, horizon, page.scale), (0, 0), anchor=(0, 0))
    page.put(fairground.meadow(width, down), top, anchor=(0, 0))
    stops = [(x, round(y - layout.horizon)) for x, y in (plot.stop for plot in layout.plots)]
    gate = (-20, stops[0][1])
    step = math.ceil(down / _PATH_BANDS)
    for y in range(0, down, step):
        band = fairground.paths(
            width, down, page.scale, (gate, *stops), lit + 1, range(y, min(down, y + step))
        )
        page.put(band, (0, (horizon + y) / page.scale), anchor=(0, 0))
    _draw_rides(page, layout)
    for number, (plot, following) in enumerate(pairwise(layout.plots)):
        if plot.heads_left == following.heads_left and plot.booth.y > layout.horizon:
            _draw_between(page, plot, following, "tour/balloons" if number % 3 == 1 else "tour/tree")


def _draw_rides(page: Page, layout: MapLayout) -> None:
    for name, across, share in _RIDES:
        height = min(layout.horizon, _TALLEST_RIDE) * share
        page.picture(
            name, Box.around((page.area.w * across, layout.horizon + 3 - height / 2), 2 * height, height)
        )


def _draw_between(page: Page, one: Plot, other: Plot, prop: str) -> None:
    """Something to stand between two booths, and bunting from roof to roof."""
    middle = (one.stop[0] + other.stop[0]) / 2
    page.picture(prop, Box.around((middle, one.booth.centre[1] + 6), _TREE, _TREE))
    page.picture("fair/bunting", Box.around((middle, one.booth.y + 28), abs(one.stop[0] - other.stop[0]), 40))


def draw_caption(page: Page, box: Box, stall: Stall, words: str) -> None:
    page.fill(box.inset(-1, 0), lambda w, h: booth.counter_front(stall, w, h + 1, page.scale))
    page.paragraph(words, box.without_top(6).inset(12, 2), 19, colour=theme.CREAM, weight=BOLD)
