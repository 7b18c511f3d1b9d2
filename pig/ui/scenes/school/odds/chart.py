"""The map of perfect play: scores across, and turn totals up."""

import math
from collections.abc import Sequence

from pig.i18n import _
from pig.strategy.choice_map import Column, Spot, overhangs
from pig.ui.framework import theme
from pig.ui.framework.drawing.canvas import LEFT, RIGHT
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page
from pig.ui.framework.theme import Space, TextSize
from pig.ui.scenes.school.odds import map_art
from pig.ui.scenes.school.odds.chances import draw_token
from pig.ui.scenes.school.odds.chart_layout import ChartLayout
from pig.ui.scenes.school.odds.odds_words import move_name

_FRAME_WIDTH = 3
_FRAME_RADIUS = 4
_STRIPS = 20
_ICON_GAP = 2

# The figures along the axes.
_TICK_GAPS = (2, 5, 10, 20, 50)
_MOST_TICKS = 6
_TICK_HEIGHT = 14
_SCORE_TICK_WIDTH = 34
_SCORE_TICKS_BELOW = 16
_TOTAL_TICK_WIDTH = 30
_TOTAL_TICKS_BESIDE = 5

_FINISH_WORDS = (0.45, 0.3)  # shares of the map's width and height, in its top right corner

# The marks for overhangs and for the spot.
_STAR_SIZE = 18
_STAR_LEFT = 14
_STAR_UP = 15
_SPOT_SIZE = 16
_DOT_SIZE = 5
_DOT_EVERY = 9

# The plates that name the two kinds of ground.
_PLATE_HEIGHT = 24
_PLATE_RADIUS = 9
_PLATE_MARGINS = (5, 3)
_PLATE_TOKEN_WIDTH = 18
_ROOM_BESIDE_PLATE_WORDS = 40
_PLATE_TRIES = 8  # places, spread across the map
_FIRST_TRY_DIVISOR = 25  # the first is a twenty-fifth of the way across


def draw_chart(page: Page, chart: ChartLayout, spot: Spot, columns: Sequence[Column]) -> None:
    """Draw the whole chart. `columns` are by score, and any not yet worked out are left as sky."""
    page.panel(chart.plot.inset(-_FRAME_WIDTH), fill=theme.INK, radius=_FRAME_RADIUS)
    _draw_ground(page, chart.plot, columns)
    _draw_ticks(page, chart, spot.goal)
    _draw_names(page, chart)
    _draw_overhang_stars(page, chart, columns)
    _draw_spot(page, chart, spot)
    _draw_plate(page, chart, spot, columns, rolls=True)
    _draw_plate(page, chart, spot, columns, rolls=False)


def _draw_ground(page: Page, plot: Box, columns: Sequence[Column]) -> None:
    goal = len(columns)
    sky = page.put(map_art.night(page.px(plot.w), page.px(plot.h), page.scale), plot.centre)
    left_px, top_px, width_px, height_px = sky.area
    grid = map_art.Grid(width_px, height_px, page.scale, goal)
    for rolls in (True, False):  # cache these with the screen's first art, before the solver needs them
        map_art.cloth(width_px, height_px, page.scale, rolls=rolls)

    bottom = (top_px + height_px) / page.scale
    scores_a_strip = math.ceil(goal / _STRIPS)
    for first in range(0, goal, scores_a_strip):
        its_columns = tuple(columns[first : first + scores_a_strip])
        if any(its_columns):
            before = columns[first - 1] if first else ()
            strip = map_art.strip(grid, its_columns, first_score=first, column_before=before)
            page.put(strip, ((left_px + grid.left_of(first)) / page.scale, bottom), anchor=(0, 1))


def _draw_ticks(page: Page, chart: ChartLayout, goal: int) -> None:
    plot = chart.plot
    gap = next(gap for gap in _TICK_GAPS if goal / gap < _MOST_TICKS)
    height = page.enlarged(_TICK_HEIGHT)
    for value in range(0, goal + 1, gap):
        cell = min(value, goal - 0.5)  # the goal has no cell of its own, so it goes on the edge
        x, y = chart.middle_of(goal=goal, score=cell, turn_total=cell)
        below = Box.around((x, plot.bottom + _SCORE_TICKS_BELOW), _SCORE_TICK_WIDTH, height)
        page.text(str(value), below, TextSize.SMALL)
        if value:  # the two axes share their 0
            left = plot.x - (_TOTAL_TICK_WIDTH + _TOTAL_TICKS_BESIDE)
            beside = Box(left, y - height / 2, _TOTAL_TICK_WIDTH, height)
            page.text(str(value), beside, TextSize.SMALL, align=RIGHT)


def _draw_names(page: Page, chart: ChartLayout) -> None:
    """Name the two axes, and say why the map stops at the finish line."""
    page.text(_("Turn total"), chart.total_name, TextSize.BODY, colour=theme.GOLD, align=LEFT)
    page.text(_("Your score"), chart.score_name, TextSize.BODY, colour=theme.GOLD)
    across, down = _FINISH_WORDS
    sky = chart.plot.right_strip(chart.plot.w * across).top_strip(chart.plot.h * down)
    page.paragraph(_("Past this line, you have reached the goal."), sky.inset(Space.SNUG), TextSize.BODY)


def _draw_overhang_stars(page: Page, chart: ChartLayout, columns: Sequence[Column]) -> None:
    """Put a star by the first of each run of scores that have an overhang."""
    is_in_a_run = False
    for score, column in enumerate(columns):
        found = overhangs(column)
        if found and not is_in_a_run:
            x, y = chart.middle_of(goal=len(columns), score=score, turn_total=found[0].totals[-1])
            star_x = max(chart.plot.x + Space.USUAL, x - _STAR_LEFT)
            page.picture("star", Box.around((star_x, y - _STAR_UP), _STAR_SIZE, _STAR_SIZE))
        is_in_a_run = bool(found)


def _draw_spot(page: Page, chart: ChartLayout, spot: Spot) -> None:
    """Mark the spot in red, and lead a dotted line from it to each axis."""
    x, y = chart.place_of(spot)
    leftwards = [(dot_x, y) for dot_x in range(round(x - _SPOT_SIZE), round(chart.plot.x), -_DOT_EVERY)]
    downwards = [(x, dot_y) for dot_y in range(round(y + _SPOT_SIZE), round(chart.plot.bottom), _DOT_EVERY)]
    for centre in (*leftwards, *downwards):
        page.dot(centre, _DOT_SIZE, theme.CREAM, edge=theme.INK)
    page.dot((x, y), _SPOT_SIZE, map_art.RED, edge=theme.CREAM)


def _draw_plate(
    page: Page, chart: ChartLayout, spot: Spot, columns: Sequence[Column], *, rolls: bool
) -> None:
    """Write a move's name on its own ground, unless there is no room or it would hide the spot."""
    name = move_name(spot, rolls=rolls)
    width = page.width_of(name, TextSize.BODY) + _ROOM_BESIDE_PLATE_WORDS
    plate = _room_for_plate(chart, columns, width=width, rolls=rolls)
    if plate is None or plate.inset(-Space.TIGHT).contains(chart.place_of(spot)):
        return
    page.panel(plate, fill=theme.CREAM, radius=_PLATE_RADIUS, edge=theme.INK)
    token, words = plate.inset(*_PLATE_MARGINS).cut_left(_PLATE_TOKEN_WIDTH, gap=_ICON_GAP)
    draw_token(page, token, spot, rolls=rolls)
    page.text(name, words, TextSize.BODY, colour=theme.INK)


def _room_for_plate(
    chart: ChartLayout, columns: Sequence[Column], *, width: float, rolls: bool
) -> Box | None:
    """Try a few places from the left. Return the first where a plate lies wholly on this move's ground."""
    goal = len(columns)
    scores_covered = math.ceil(width / chart.plot.w * goal)
    totals_covered = _PLATE_HEIGHT / chart.plot.h * goal
    for first in range(goal // _FIRST_TRY_DIVISOR, goal - scores_covered, max(1, goal // _PLATE_TRIES)):
        under = [_longest_stretch(column, rolls=rolls) for column in columns[first : first + scores_covered]]
        low = max(totals.start for totals in under)
        high = min(totals.stop for totals in under)
        if high - low >= totals_covered:
            score = first + (scores_covered - 1) / 2
            middle = chart.middle_of(goal=goal, score=score, turn_total=(low + high - 1) / 2)
            return Box.around(middle, width, _PLATE_HEIGHT)
    return None


def _longest_stretch(column: Column, *, rolls: bool) -> range:
    """Return the most turn totals in a row at which this move is best. There may be none."""
    return max((stretch.totals for stretch in column if stretch.rolls == rolls), key=len, default=range(0))
