"""The map of perfect play: scores across, turn totals up, and a slider for the rival's score."""

import math
from collections.abc import Sequence

from pig.i18n import _
from pig.match.setup import Seat
from pig.strategy.choice_map import Column, Spot, overhangs
from pig.ui.fair import colours, sprites
from pig.ui.framework import theme
from pig.ui.framework.drawing.canvas import LEFT, RIGHT
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page
from pig.ui.framework.theme import Space, TextSize
from pig.ui.scenes.school.odds import glass, map_art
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
_SCORE_TICKS_BELOW = 12
_TOTAL_TICK_WIDTH = 30
_TOTAL_TICKS_BESIDE = 5

# The axes' names, which are written on the map, clear of the finish line.
_AXIS_NAME_HEIGHT = 18
_AXIS_NAME_MARGIN = 3
_AXIS_ARROW_WIDTH = 14
_TOTAL_NAME_STARTS = 0.17  # of the way across
_SCORE_NAME_ENDS = 0.84
_SCORE_NAME_WIDTH = 130

# The rival's slider.
_GROOVE_HEIGHT = 10
_SLIDER_OUTLINE = 1.5
_KNOB_SIZE = 34
_KNOB_TO_TAG = 16  # from its middle
_TAG_HEIGHT = 18

# The marks for overhangs and for the spot.
_STAR_SIZE = 18
_STAR_LEFT = 14
_STAR_UP = 15
_RING_SIZE = 20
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


def draw_chart(page: Page, chart: ChartLayout, spot: Spot, columns: Sequence[Column], rival: Seat) -> None:
    """Draw the whole chart. `columns` are by score, and any not yet worked out are left as sky."""
    page.panel(chart.plot.inset(-_FRAME_WIDTH), fill=theme.INK, radius=_FRAME_RADIUS)
    _draw_ground(page, chart.plot, columns)
    _draw_ticks(page, chart, spot.goal)
    _draw_axis_names(page, chart)
    _draw_slider(page, chart, spot, rival)
    _draw_overhang_stars(page, chart, columns)
    _draw_spot(page, chart, spot)
    _draw_plate(page, chart, spot, columns, rolls=True)
    _draw_plate(page, chart, spot, columns, rolls=False)
    glass.draw_glass(page, chart.glass, spot, columns)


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


def _draw_axis_names(page: Page, chart: ChartLayout) -> None:
    plot = chart.plot
    left = plot.x + plot.w * _TOTAL_NAME_STARTS
    top_row = Box(left, plot.y + _AXIS_NAME_MARGIN, chart.glass.x - left, _AXIS_NAME_HEIGHT)
    arrow, words = top_row.cut_left(_AXIS_ARROW_WIDTH, gap=_ICON_GAP)
    page.picture("icons/up", arrow.square(), tint=theme.GOLD)
    page.text(_("Turn total"), words, TextSize.BODY, align=LEFT, outline=2)

    left = plot.x + plot.w * _SCORE_NAME_ENDS - _SCORE_NAME_WIDTH
    top = plot.bottom - (_AXIS_NAME_HEIGHT + _AXIS_NAME_MARGIN)
    bottom_row = Box(left, top, _SCORE_NAME_WIDTH, _AXIS_NAME_HEIGHT)
    arrow, words = bottom_row.cut_right(_AXIS_ARROW_WIDTH, gap=_ICON_GAP)
    page.picture("icons/right", arrow.square(), tint=theme.INK)
    page.text(_("Score"), words, TextSize.BODY, align=RIGHT, outline=2)


def _draw_slider(page: Page, chart: ChartLayout, spot: Spot, rival: Seat) -> None:
    """Draw a groove with the rival's portrait for a knob."""
    colour = colours.SEATS[rival.look]
    groove = chart.slider.at_most(chart.slider.w, _GROOVE_HEIGHT)
    page.panel(groove, fill=theme.GROOVE, radius=_GROOVE_HEIGHT / 2, edge=colour, line=_SLIDER_OUTLINE)
    score_x, _y = chart.middle_of(goal=spot.goal, score=spot.rival, turn_total=0)
    knob_x = min(groove.right, score_x)  # a rival who is at the goal is past the last cell
    middle_x, y = groove.centre

    # Without a tag, the slider would seem to belong to the axis above it. It goes where there is more room.
    name = _("Rival")
    width = page.width_of(name, TextSize.SMALL) + 2 * Space.SNUG
    aside = width / 2 + _KNOB_TO_TAG
    tag_x = knob_x + aside if knob_x < middle_x else knob_x - aside
    tag = Box.around((tag_x, y), width, _TAG_HEIGHT)
    page.panel(tag, fill=colour, radius=_TAG_HEIGHT / 2, edge=theme.INK, line=_SLIDER_OUTLINE)
    page.text(name, tag, TextSize.SMALL, colour=theme.INK)
    sprites.portrait(page, rival, Box.around((knob_x, y), _KNOB_SIZE, _KNOB_SIZE))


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
    """Ring the spot in red, edged in ink, and lead a dotted line from it to each axis."""
    x, y = chart.place_of(spot)
    leftwards = [(dot_x, y) for dot_x in range(round(x - _RING_SIZE), round(chart.plot.x), -_DOT_EVERY)]
    downwards = [(x, dot_y) for dot_y in range(round(y + _RING_SIZE), round(chart.plot.bottom), _DOT_EVERY)]
    for centre in (*leftwards, *downwards):
        page.dot(centre, _DOT_SIZE, theme.CREAM, edge=theme.INK)
    ring = Box.around((x, y), _RING_SIZE, _RING_SIZE)
    page.panel(ring.inset(-4.5), fill=None, radius=_RING_SIZE, edge=theme.INK, line=6)
    page.panel(ring.inset(-3), fill=None, radius=_RING_SIZE, edge=map_art.RED, line=3)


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
    glass.draw_token(page, token, spot, rolls=rolls)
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
