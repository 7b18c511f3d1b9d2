"""A line for each player's chance of winning, with a marker above it for each key moment."""

import math
from collections.abc import Sequence
from functools import partial

from pig.i18n import _, percent
from pig.match.setup import Seat, Setup
from pig.rules.variant import Finish
from pig.strategy.review import Review, Step
from pig.strategy.story import Kind
from pig.timeline.cues import Mood
from pig.ui.fair import colours, sprites
from pig.ui.framework import theme
from pig.ui.framework.drawing.canvas import LEFT, RIGHT, SMALLEST_TEXT
from pig.ui.framework.drawing.svg import mix
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page
from pig.ui.framework.text.fonts import BOLD
from pig.ui.scenes.review.chance_lines import MARGIN, Pen, chance_line
from pig.ui.scenes.review.graph_layout import GraphLayout

_PAPER_RADIUS = 12
_RULED_CHANCES = (0, 0.5, 1)
_RULING_COLOUR = "#d9c7a8"
_RULING_WIDTH = 1.5
_CURSOR_WIDTH = 3

_MOST_POINTS = 160  # a longer game has more moves than the graph has room for
# Each seat's dashes and gaps, so that lines differ by more than colour. Round ends make the shortest a dot.
_DASHES = ("", "0.1 7", "9 9", "12 8 0.1 8")
# Among more lines, dashes would be a blur. The mover's is then bold, and the others are thin.
MOST_DASHED_LINES = len(_DASHES)
_STRING_PEN = Pen(theme.INK, width=0, outline=2)

_BADGES = {  # a picture, and the mood of the portrait beside it
    Kind.SLIP: ("slip", Mood.WINCING),
    Kind.LUCKY: ("clover", Mood.PROUD),
    Kind.UNLUCKY: ("rain", Mood.GASPING),
}
_CHOSEN_MARGINS = (-1, -2)
_CHOSEN_RADIUS = 13
_MARKER_MARGINS = (2, 1)
_MARKER_RADIUS = 10
_MARKER_OUTLINE = 1.5
_MARKER_PALENESS = 0.7
_MARKER_PADDING = 2
_PORTRAIT_ROOM = 27  # across
_PORTRAIT_SIZE = 31
_BADGE_SIZE = 20

_DOT_SIZE = 9
_RIDER_SIZE = 26
_RIDER_RISE = 2
_CLOSEST_RIDERS = 0.8 * _RIDER_SIZE


def draw_chance_graph(page: Page, graph: GraphLayout, review: Review, setup: Setup, *, cursor: int) -> None:
    """Draw the whole graph, with the step at `cursor` picked out."""
    step = review.steps[cursor]
    page.panel(graph.paper, fill=theme.CREAM, radius=_PAPER_RADIUS, edge=theme.INK)
    _draw_scale(page, graph)
    for moment, marker in graph.markers.items():
        _draw_string(page, graph.plot, marker, x=graph.x_after(moment.at))
    page.panel(_upright(graph.plot, x=graph.x_after(cursor), width=_CURSOR_WIDTH), fill=theme.RED, radius=1)
    _draw_title(page, graph.title, setup)

    mover_last = sorted(review.seats, key=lambda seat: seat == step.seat)
    for seat in mover_last:
        _draw_line(page, graph.plot, review.lines[seat], _pen_for(setup, seat, is_mover=seat == step.seat))
    for moment, marker in graph.markers.items():
        mover = setup.seats[review.steps[moment.at].seat]
        _draw_marker(page, marker, mover, moment.kind, is_chosen=moment.at == cursor)
    _draw_riders(page, graph, setup, step, x=graph.x_after(cursor))


def draw_sample(page: Page, box: Box, seat: int) -> None:
    """Draw a level piece of a seat's line in ink, as a key to the graph."""
    pen = Pen(theme.INK, width=3.5, outline=0, dashes=_DASHES[seat])
    page.fill(box, partial(chance_line, scale=page.scale, heights=(0.5, 0.5), pen=pen))


def _upright(plot: Box, *, x: float, width: float) -> Box:
    """Return a thin box from the top of the plot to the bottom."""
    return Box(x - width / 2, plot.y, width, plot.h)


def _draw_scale(page: Page, graph: GraphLayout) -> None:
    for chance in _RULED_CHANCES:
        y = graph.y_of(chance)
        ruling = Box(graph.plot.x, y - _RULING_WIDTH / 2, graph.plot.w, _RULING_WIDTH)
        page.panel(ruling, fill=_RULING_COLOUR, radius=0)
        label = Box(graph.axis.x, y - SMALLEST_TEXT / 2, graph.axis.w, SMALLEST_TEXT)
        page.text(percent(chance), label, SMALLEST_TEXT, colour=theme.INK, align=RIGHT, weight=BOLD)


def _draw_title(page: Page, box: Box, setup: Setup) -> None:
    if setup.variant.finish is Finish.ROUND:
        title = _("Chance of winning. A shared win is split.")
    else:
        title = _("Chance of winning")
    page.text(title, box, SMALLEST_TEXT, colour=theme.INK, align=LEFT, weight=BOLD)


def _pen_for(setup: Setup, seat: int, *, is_mover: bool) -> Pen:
    colour = colours.SEATS[setup.seats[seat].look]
    if len(setup.seats) <= MOST_DASHED_LINES:
        return Pen(colour, width=3, outline=2, dashes=_DASHES[seat])
    if is_mover:
        return Pen(colour, width=3, outline=2)
    darker = mix(colour, theme.INK, 0.25)  # so that it shows on the paper with no outline
    return Pen(darker, width=1.5, outline=0)


def _draw_line(page: Page, plot: Box, chances: Sequence[float], pen: Pen) -> None:
    """Draw one seat's chances. A long game's are thinned out, but the last is always kept."""
    stride = math.ceil(len(chances) / _MOST_POINTS)
    heights = (*chances[:-1:stride], chances[-1])
    page.fill(plot.inset(-MARGIN), partial(chance_line, scale=page.scale, heights=heights, pen=pen))


def _draw_string(page: Page, plot: Box, marker: Box, *, x: float) -> None:
    """Rule a line down the plot at a marker's move, and tie it to the marker, which may have moved aside."""
    page.panel(_upright(plot, x=x, width=_RULING_WIDTH), fill=_RULING_COLOUR, radius=0)
    marker_x, _y = marker.centre
    left, right = sorted((marker_x, x))
    span = Box(left, marker.bottom, right - left, plot.y - marker.bottom)
    heights = (1.0, 0.0) if marker_x < x else (0.0, 1.0)
    page.fill(span.inset(-MARGIN), partial(chance_line, scale=page.scale, heights=heights, pen=_STRING_PEN))


def _draw_marker(page: Page, box: Box, mover: Seat, kind: Kind, *, is_chosen: bool) -> None:
    if is_chosen:
        page.panel(box.inset(*_CHOSEN_MARGINS), fill=theme.RED, radius=_CHOSEN_RADIUS)
    pale = mix(colours.SEATS[mover.look], "#ffffff", _MARKER_PALENESS)
    page.panel(
        box.inset(*_MARKER_MARGINS), fill=pale, radius=_MARKER_RADIUS, edge=theme.INK, line=_MARKER_OUTLINE
    )
    portrait, badge = box.inset(_MARKER_PADDING).cut_left(_PORTRAIT_ROOM)
    picture, mood = _BADGES[kind]
    sprites.portrait(page, mover, Box.around(portrait.centre, _PORTRAIT_SIZE, _PORTRAIT_SIZE), mood=mood)
    page.picture(picture, Box.around(badge.centre, _BADGE_SIZE, _BADGE_SIZE).moved(-1, 0))


def _draw_riders(page: Page, graph: GraphLayout, setup: Setup, step: Step, *, x: float) -> None:
    """Sit each pig on its own line at the cursor. One that would cover another is only a dot."""

    def claim(seat: int) -> tuple[bool, float]:
        """Rank a seat for a portrait: the mover first, and then the likeliest to win."""
        return seat != step.seat, -step.after[seat]

    riders: dict[int, float] = {}  # each one's y, by seat
    for seat in sorted(range(len(setup.seats)), key=claim):
        y = graph.y_of(step.after[seat])
        page.dot((x, y), _DOT_SIZE, colours.SEATS[setup.seats[seat].look], edge=theme.INK)
        y = min(y, graph.title.y - _RIDER_SIZE / 2 + _RIDER_RISE)  # a portrait stays above the title
        if all(abs(y - other) >= _CLOSEST_RIDERS for other in riders.values()):
            riders[seat] = y
    for seat, y in riders.items():
        sprites.portrait(page, setup.seats[seat], Box.around((x, y - _RIDER_RISE), _RIDER_SIZE, _RIDER_SIZE))
