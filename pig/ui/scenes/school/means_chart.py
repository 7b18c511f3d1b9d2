"""The chart of Why 20?: a bar for each sitting point's mean score, under the exact curve."""

from typing import NamedTuple

from pig.i18n import _
from pig.match.class_game import SITTING_POINTS, pace_pigs
from pig.match.experiment import POINTS, best_points
from pig.timeline.cues import Mood
from pig.ui.fair import sprites
from pig.ui.framework import theme
from pig.ui.framework.drawing import shapes
from pig.ui.framework.drawing.canvas import LEFT, RIGHT
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page

_TOPS = (10, 15, 20, 30, 50)  # of the scale; a few lucky rounds can take a mean far above the curve
_GRID_LINES = 5
_BAR, _BEST_BAR = "#4a8fe0", theme.GREEN
_CURVE_WIDTH = 4
_PIECE_PX = 32
_PIG = 48


class Bars(NamedTuple):
    means: tuple[float, ...]
    reach: float  # the mean that the scale must have room for
    best: list[int]  # the sitting points to pick out


def draw_means_chart(page: Page, box: Box, bars: Bars, exact: tuple[float, ...], fact: str) -> None:
    page.card(box)
    heading, rest = box.inset(12, 8).cut_top(50 if page.is_upright else 24, gap=12)
    title, key = heading.rows(2) if page.is_upright else heading.columns((2, 3), gap=8)
    page.text(_("Mean points a round"), title, 20, align=LEFT)
    page.text(fact, key, 20, colour=theme.GOLD, align=LEFT if page.is_upright else RIGHT)
    caption, rest = rest.cut_bottom(18)
    figures, rest = rest.cut_bottom(22, gap=3)
    scale, plot = rest.cut_left(26, gap=6)
    page.text(_("Sitting down at this total"), caption, 17, colour=theme.LILAC)

    top = next(top for top in _TOPS if top >= bars.reach)
    for line in range(_GRID_LINES + 1):
        y = plot.bottom - plot.h * line / _GRID_LINES
        page.panel(Box(plot.x, y - 1, plot.w, 2), fill=theme.RAISED, radius=1)
        page.text(
            str(top * line // _GRID_LINES),
            Box(scale.x, y - 9, scale.w, 18),
            18,
            colour=theme.LILAC,
            align=RIGHT,
        )
    columns = dict(zip(POINTS, plot.columns(len(POINTS)), strict=True))
    _draw_bars(page, columns, bars, top)
    _draw_curve(page, plot, columns, exact, top)
    for point, column in columns.items():
        if point % 5 == 0 or point == POINTS[0]:
            page.text(str(point), Box.around((column.centre[0], figures.centre[1]), 30, figures.h), 20)
    for point, seat in zip(SITTING_POINTS, pace_pigs().seats, strict=True):
        sprites.pig(
            page,
            seat,
            Mood.CLAPPING,
            Box.around((columns[point].centre[0], plot.bottom - _PIG / 2), _PIG, _PIG),
            is_still=True,
        )


def _draw_bars(page: Page, columns: dict[int, Box], bars: Bars, top: int) -> None:
    for (point, column), mean in zip(columns.items(), bars.means, strict=False):
        if mean:
            colour = _BEST_BAR if point in bars.best else _BAR
            _draw_bar(page, column, page.px(column.h * mean / top), colour)


def _draw_bar(page: Page, column: Box, height: int, colour: str) -> None:
    """In two pieces, so that a bar that has barely moved needs only its top repainting."""
    width, floor = page.px(column.w * 0.8), round(column.bottom * page.scale)
    base = (height - 1) // _PIECE_PX * _PIECE_PX
    for bottom, piece in ((floor, base), (floor - base, height - base)):
        if piece:
            page.put(
                shapes.block(width, piece, colour), (column.centre[0], bottom / page.scale), anchor=(0.5, 1)
            )


def _draw_curve(page: Page, plot: Box, columns: dict[int, Box], exact: tuple[float, ...], top: int) -> None:
    heights = tuple(mean / top for mean in exact)
    span = plot.inset(plot.w / len(POINTS) / 2, 0)  # from the middle of the first bar to that of the last
    for colour, width in ((theme.INK, _CURVE_WIDTH + 3), (theme.GOLD, _CURVE_WIDTH)):
        box = span.inset(-width)
        page.put(shapes.curve(page.px(box.w), page.px(box.h), heights, colour, page.px(width)), box.centre)
    for point in best_points(exact):
        page.dot(
            (columns[point].centre[0], plot.bottom - plot.h * max(heights)), 14, theme.GOLD, edge=theme.INK
        )
