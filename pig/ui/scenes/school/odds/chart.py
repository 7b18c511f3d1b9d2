"""The map of perfect play: scores across, turn totals up, and a slider for the rival's score."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pig.i18n import _
from pig.match.setup import Seat
from pig.strategy.choice_map import Column, Spot, overhangs
from pig.timeline.odds_words import move_names
from pig.ui.fair import colours, sprites
from pig.ui.framework import theme
from pig.ui.framework.drawing.canvas import LEFT, RIGHT
from pig.ui.framework.geometry import Box, Point
from pig.ui.framework.pages.page import Page
from pig.ui.scenes.school.odds import glass, odds_map

_STRIPS = 20
_TICK_GAPS = (2, 5, 10, 20, 50)
_MOST_TICKS = 6
_NAME_HEIGHT = 24
_RING = 20


class Chart(NamedTuple):
    """Where its parts are."""

    plot: Box
    slider: Box
    glass: Box

    @staticmethod
    def filling(box: Box) -> "Chart":
        slider, rest = box.inset(12, 0).without_left(16).cut_bottom(28, gap=20)
        plot = rest.without_top(6)
        # The largest circle that fits over the finish line, less a margin.
        size = plot.w + plot.h - math.hypot(plot.w, plot.h) - 26
        return Chart(plot, slider, Box(plot.right - size - 4, plot.y + 4, size, size))

    def middle_of(self, goal: int, score: float, turn_total: float) -> Point:
        plot = self.plot
        return plot.x + (score + 0.5) / goal * plot.w, plot.bottom - (turn_total + 0.5) / goal * plot.h

    def tapped(self, spot: Spot, at: Point) -> Spot | None:
        """The spot that a tap asks for, if it was on the chart."""
        plot = self.plot
        score = math.floor((at[0] - plot.x) / plot.w * spot.goal)
        total = math.floor((plot.bottom - at[1]) / plot.h * spot.goal)
        if step := glass.tapped(self.glass, at):
            return spot._replace(score=spot.score + step[0], turn_total=spot.turn_total + step[1])
        if self.slider.inset(-14, -9).contains(at):
            return spot._replace(rival=score)
        return spot._replace(score=score, turn_total=total) if plot.inset(-10).contains(at) else None


def draw_chart(page: Page, chart: Chart, spot: Spot, columns: Sequence[Column], rival: Seat) -> None:
    page.panel(chart.plot.inset(-3), fill=theme.INK, radius=4)
    _draw_land(page, chart.plot, columns)
    _draw_axes(page, chart, spot.goal)
    _draw_slider(page, chart, spot, rival)
    _draw_marks(page, chart, spot, columns)
    for rolls, name in zip((True, False), move_names(spot), strict=True):
        _name_region(page, chart, spot, columns, rolls, name)
    glass.draw_glass(page, chart.glass, spot, columns)


def _draw_land(page: Page, plot: Box, columns: Sequence[Column]) -> None:
    size, goal = (page.px(plot.w), page.px(plot.h)), len(columns)
    left, top, width, height = page.put(odds_map.night(*size, page.scale), plot.centre).area
    for rolls in (True, False):  # with the screen's first art, before the solver has anything to show
        odds_map.cloth(width, height, page.scale, rolls)
    each = math.ceil(goal / _STRIPS)
    for first in range(0, goal, each):
        some = tuple(columns[first : first + each])
        if any(some):
            strip = odds_map.strip(size, page.scale, goal, first, some, columns[first - 1] if first else ())
            page.put(
                strip,
                ((left + width * first // goal) / page.scale, (top + height) / page.scale),
                anchor=(0, 1),
            )


def _draw_axes(page: Page, chart: Chart, goal: int) -> None:
    plot = chart.plot
    gap = next(gap for gap in _TICK_GAPS if goal / gap < _MOST_TICKS)
    for value in range(0, goal + 1, gap):
        x, y = chart.middle_of(goal, *(min(value, goal - 0.5),) * 2)
        page.text(str(value), Box.around((x, plot.bottom + 12), 34, 14), 14)
        if value:
            page.text(str(value), Box(plot.x - 35, y - 7, 30, 14), 14, align=RIGHT)
    words = Box(plot.x + plot.w * 0.17, plot.y + 3, chart.glass.x - plot.x - plot.w * 0.17, 18)
    page.picture("icons/up", words.left_strip(14).square(), tint=theme.GOLD)
    page.text(_("Turn total"), words.without_left(14, gap=2), 16, align=LEFT, outline=2)
    arrow, words = Box(plot.x + plot.w * 0.84 - 130, plot.bottom - 21, 130, 18).cut_right(14, gap=2)
    page.picture("icons/right", arrow.square(), tint=theme.INK)
    page.text(_("Score"), words, 16, align=RIGHT, outline=2)


def _draw_slider(page: Page, chart: Chart, spot: Spot, rival: Seat) -> None:
    groove, colour = chart.slider.at_most(chart.slider.w, 10), colours.SEATS[rival.look]
    x = min(groove.right, chart.middle_of(spot.goal, spot.rival, 0)[0])
    page.panel(groove, fill=theme.GROOVE, radius=5, edge=colour, line=1.5)
    name = _("Rival")  # or the slider would seem to belong to the axis above it
    width = page.width_of(name, 14) + 12
    plate = Box.around(
        (x + (width / 2 + 16) * (1 if x < groove.centre[0] else -1), groove.centre[1]), width, 18
    )
    page.panel(plate, fill=colour, radius=9, edge=theme.INK, line=1.5)
    page.text(name, plate, 14, colour=theme.INK)
    sprites.portrait(page, rival, Box.around((x, groove.centre[1]), 34, 34))


def _draw_marks(page: Page, chart: Chart, spot: Spot, columns: Sequence[Column]) -> None:
    """A star beside each group of overhangs, and a ring round the spot with a line to each axis."""
    plot, is_marked = chart.plot, False
    for score, column in enumerate(columns):
        found = overhangs(column)
        if found and not is_marked:
            x, y = chart.middle_of(spot.goal, score, found[0].totals[-1])
            page.picture("star", Box.around((max(plot.x + 8, x - 14), y - 15), 18, 18))
        is_marked = bool(found)
    x, y = chart.middle_of(spot.goal, spot.score, spot.turn_total)
    dots = [(across, y) for across in range(round(x - _RING), round(plot.x), -9)]
    for dot in (*dots, *((x, down) for down in range(round(y + _RING), round(plot.bottom), 9))):
        page.dot(dot, 5, theme.CREAM, edge=theme.INK)
    ring = Box.around((x, y), _RING, _RING)
    page.panel(ring.inset(-4.5), fill=None, radius=_RING, edge=theme.INK, line=6)
    page.panel(ring.inset(-3), fill=None, radius=_RING, edge=odds_map.RED, line=3)


def _name_region(
    page: Page, chart: Chart, spot: Spot, columns: Sequence[Column], rolls: bool, name: str
) -> None:
    """Write a move's name on its own ground, at the first place that has room for it."""
    plot, goal = chart.plot, spot.goal
    width = page.width_of(name, 18) + _NAME_HEIGHT + 16
    across, up = math.ceil(width / plot.w * goal), _NAME_HEIGHT / plot.h * goal
    for first in range(goal // 25, goal - across, max(1, goal // 8)):
        runs = [
            max((run.totals for run in column if run.rolls == rolls), key=len, default=range(0))
            for column in columns[first : first + across]
        ]
        low, high = max(run.start for run in runs), min(run.stop for run in runs)
        if high - low >= up:
            middle = chart.middle_of(goal, first + (across - 1) / 2, (low + high - 1) / 2)
            plate = Box.around(middle, width, _NAME_HEIGHT)
            if not plate.inset(-4).contains(chart.middle_of(goal, spot.score, spot.turn_total)):
                page.panel(plate, fill=theme.CREAM, radius=9, edge=theme.INK)
                picture, words = plate.inset(5, 3).cut_left(_NAME_HEIGHT - 6, gap=2)
                glass.draw_token(page, picture, spot, rolls)
                page.text(name, words, 18, colour=theme.INK)
            return
