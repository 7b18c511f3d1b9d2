"""The chart of Why 20?: a bar for each sitting point's mean score, and in the end the exact curve."""

from typing import NamedTuple

from pig.i18n import _
from pig.match.experiment import POINTS, best_points
from pig.match.setup import Seat
from pig.timeline.cues import Mood
from pig.ui.fair import sprites
from pig.ui.framework import theme
from pig.ui.framework.drawing import shapes
from pig.ui.framework.drawing.canvas import RIGHT
from pig.ui.framework.geometry import Box, Point
from pig.ui.framework.pages.page import Page
from pig.ui.framework.theme import Space, TextSize

# The scale of means, up the side.
_SCALE_TOPS = (10, 15, 20, 30, 50)  # a few lucky rounds can take a mean far above the curve
_SCALE_STEPS = 5
_SCALE_WIDTH = 26
_SCALE_LABEL_HEIGHT = 18
_GRID_LINE = "#8a5a40"
_GRID_LINE_WIDTH = 2

# The sitting points, along the bottom.
_ABOVE_POINTS = 3
_POINTS_HEIGHT = 22
_POINT_LABEL_WIDTH = 30
_LABEL_EVERY = 5
_CAPTION_HEIGHT = 18

_BAR_COLOUR = "#4a8fe0"
_BEST_BAR_COLOUR = theme.GREEN
_BAR_WIDTH = 0.8  # of its column
_BAR_STEP_PX = 32
_CURVE_WIDTH = 4
_CURVE_OUTLINE = 3
_PEAK_DOT_SIZE = 14
_PIG_SIZE = 48
_LABEL_HEIGHT = 22
_STAR_SIZE = 20
_READ_BAR_MARGIN = 1.5


class Bars(NamedTuple):
    """What the experiment has found, as the chart should show it."""

    means: tuple[float, ...]  # for each sitting point
    reach: float  # the mean that the scale must have room for
    best: list[int]  # the sitting points to pick out


class Plot(NamedTuple):
    """The area that the bars stand in."""

    box: Box
    columns: dict[int, Box]  # by sitting point
    top: int  # the mean at the top of the scale

    def x_of(self, point: int) -> float:
        x, _y = self.columns[point].centre
        return x

    def point_at(self, place: Point) -> int | None:
        """Return the sitting point whose column holds this place, if any does."""
        return next((point for point, column in self.columns.items() if column.contains(place)), None)


def draw_means_chart(
    page: Page,
    box: Box,
    bars: Bars,
    *,
    exact: tuple[float, ...] | None,
    pigs: dict[int, Seat],
    guess: int,
    read: int,
) -> Plot:
    """Draw the chart, and return where its bars stand.

    `exact` has the true means, if they may be shown. `guess` is the sitting point that the player picked,
    and `read` the one whose bar is being read.
    """
    caption, rest = box.inset(Space.TIGHT, 0).cut_bottom(_CAPTION_HEIGHT)
    points, rest = rest.cut_bottom(_POINTS_HEIGHT, gap=_ABOVE_POINTS)
    scale, area = rest.cut_left(_SCALE_WIDTH, gap=Space.SNUG)
    plot = Plot(
        area,
        columns=dict(zip(POINTS, area.columns(len(POINTS)), strict=True)),
        top=next(top for top in _SCALE_TOPS if top >= bars.reach),
    )

    page.text(_("Sitting down at this total"), caption, TextSize.BODY)
    _draw_scale(page, scale, plot)
    _draw_bars(page, plot, bars)
    _draw_marks(page, plot, bars, read=read)
    if exact:
        _draw_curve(page, plot, exact)
    _draw_points(page, points, plot)
    _draw_pace_pigs(page, plot, pigs, guess=guess)
    return plot


def _draw_scale(page: Page, box: Box, plot: Plot) -> None:
    """Rule lines across the plot, each with its mean in the box beside it."""
    for step in range(_SCALE_STEPS + 1):
        y = plot.box.bottom - plot.box.h * step / _SCALE_STEPS
        line = Box(plot.box.x, y - _GRID_LINE_WIDTH / 2, plot.box.w, _GRID_LINE_WIDTH)
        page.panel(line, fill=_GRID_LINE, radius=_GRID_LINE_WIDTH / 2)
        label = Box(box.x, y - _SCALE_LABEL_HEIGHT / 2, box.w, _SCALE_LABEL_HEIGHT)
        page.text(str(plot.top * step // _SCALE_STEPS), label, TextSize.BODY, align=RIGHT)


def _draw_bars(page: Page, plot: Plot, bars: Bars) -> None:
    for (point, column), mean in zip(plot.columns.items(), bars.means, strict=True):
        if mean:
            colour = _BEST_BAR_COLOUR if point in bars.best else _BAR_COLOUR
            _draw_bar(page, column, colour, height_px=page.px(column.h * mean / plot.top))


def _draw_marks(page: Page, plot: Plot, bars: Bars, *, read: int) -> None:
    """Frame the column that is being read, and put a star on each of the best bars."""
    frame = plot.columns[read].inset(-_READ_BAR_MARGIN)
    page.panel(frame, fill=None, radius=4, edge=theme.CREAM, line=2.5)
    star_y = plot.box.bottom - plot.box.h * max(bars.means) / plot.top - _STAR_SIZE / 2
    for point in bars.best:
        page.picture("star", Box.around((plot.x_of(point), star_y), _STAR_SIZE, _STAR_SIZE))


def _draw_bar(page: Page, column: Box, colour: str, *, height_px: int) -> None:
    """Draw a bar as a base of whole steps and a tip, so that a small move repaints only the tip."""
    x, _y = column.centre
    width_px = page.px(column.w * _BAR_WIDTH)
    bottom_px = round(column.bottom * page.scale)
    base_px = (height_px - 1) // _BAR_STEP_PX * _BAR_STEP_PX
    for piece_px in (base_px, height_px - base_px):
        if piece_px:
            page.put(shapes.block(width_px, piece_px, colour), (x, bottom_px / page.scale), anchor=(0.5, 1))
            bottom_px -= piece_px


def _draw_curve(page: Page, plot: Plot, exact: tuple[float, ...]) -> None:
    """Draw the exact means as a line, with a dot at each peak."""
    heights = tuple(mean / plot.top for mean in exact)
    span = plot.box.inset(plot.box.w / len(POINTS) / 2, 0)  # from the middle of the first bar to the last's
    for colour, width in ((theme.INK, _CURVE_WIDTH + _CURVE_OUTLINE), (theme.GOLD, _CURVE_WIDTH)):
        box = span.inset(-width)
        page.put(shapes.curve(page.px(box.w), page.px(box.h), heights, colour, page.px(width)), box.centre)
    peak_y = plot.box.bottom - plot.box.h * max(heights)
    for point in best_points(exact):
        page.dot((plot.x_of(point), peak_y), _PEAK_DOT_SIZE, theme.GOLD, edge=theme.INK)


def _draw_points(page: Page, row: Box, plot: Plot) -> None:
    """Write some of the sitting points in the row under their bars."""
    _x, y = row.centre
    for point in POINTS:
        if point % _LABEL_EVERY == 0 or point == POINTS[0]:
            page.text(
                str(point), Box.around((plot.x_of(point), y), _POINT_LABEL_WIDTH, row.h), TextSize.LABEL
            )


def _draw_pace_pigs(page: Page, plot: Plot, pigs: dict[int, Seat], *, guess: int) -> None:
    """Stand each pace pig at the total where it sits down, and label the player's."""
    for point, seat in pigs.items():
        box = Box.around((plot.x_of(point), plot.box.bottom - _PIG_SIZE / 2), _PIG_SIZE, _PIG_SIZE)
        sprites.pig(page, seat, Mood.CLAPPING, box, is_still=True)
        if point == guess:
            # Translators: a small label on the pig that the player guessed would do best.
            words = _("Your pig")
            width = page.width_of(words, TextSize.SMALL) + Space.WIDE
            label = Box.around((plot.x_of(point), box.y - _LABEL_HEIGHT / 2), width, _LABEL_HEIGHT)
            page.panel(label, fill=theme.CREAM, radius=_LABEL_HEIGHT / 2, edge=theme.INK)
            page.text(words, label, TextSize.SMALL, colour=theme.INK)
