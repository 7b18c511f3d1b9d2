"""A line for each player's chance of winning, with a marker above it for each key moment."""

import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pig.i18n import _, percent
from pig.match.setup import Setup
from pig.rules.variant import Finish
from pig.strategy.review import Review
from pig.strategy.story import Kind, Moment
from pig.timeline.cues import Mood
from pig.ui.fair import colours, sprites
from pig.ui.framework import theme
from pig.ui.framework.drawing.canvas import LEFT, RIGHT, SMALLEST_TEXT
from pig.ui.framework.drawing.svg import mix
from pig.ui.framework.geometry import Box, Point
from pig.ui.framework.pages.page import Page
from pig.ui.framework.text.fonts import BOLD
from pig.ui.scenes.review.chance_lines import MARGIN, chance_line

_MOST_POINTS = 160  # a longer game has more moves than the graph has room for
_MARKER = (50, 34)  # a portrait, and a badge beside it
_AXIS = 42
_RULING = "#d9c7a8"
_RIDER = 26
_MOST_BOLD_LINES = 4  # among more, only the mover's is
_BADGES = {
    Kind.SLIP: ("slip", Mood.WINCING),
    Kind.LUCKY: ("clover", Mood.PROUD),
    Kind.UNLUCKY: ("rain", Mood.GASPING),
}


class Graph(NamedTuple):
    """Where things were drawn, for a pointer."""

    plot: Box
    markers: dict[int, Box]  # by step
    steps: int

    def across(self, step: int) -> float:
        return self.plot.x + self.plot.w * (step + 1) / self.steps

    def step_at(self, point: Point) -> int | None:
        for step, marker in self.markers.items():
            if marker.inset(0, -5).contains(point):
                return step
        if not self.plot.inset(-8).contains(point):
            return None
        return min(self.steps - 1, max(0, round((point[0] - self.plot.x) / self.plot.w * self.steps) - 1))


def draw_chance_graph(
    page: Page, box: Box, review: Review, setup: Setup, moments: Sequence[Moment], cursor: int
) -> Graph:
    page.panel(box, fill=theme.CREAM, radius=12, edge=theme.INK)
    strip, rest = box.inset(6, 4).cut_top(_MARKER[1], gap=7)
    axis, plot = rest.without_bottom(6).without_right(12).cut_left(_AXIS, gap=6)
    graph = Graph(plot, {}, len(review.steps))
    centres = spread([graph.across(moment.at) for moment in moments], _MARKER[0], strip.x, strip.right)
    for moment, x in zip(moments, centres, strict=True):
        graph.markers[moment.at] = Box.around((x, strip.centre[1]), *_MARKER)

    for share in (0, 0.5, 1):
        y = plot.bottom - plot.h * share
        page.panel(Box(plot.x, y - 0.75, plot.w, 1.5), fill=_RULING, radius=0)
        label = Box(axis.x, y - 7, axis.w, SMALLEST_TEXT)
        page.text(percent(share), label, SMALLEST_TEXT, colour=theme.INK, align=RIGHT, weight=BOLD)
    for moment in moments:
        _draw_string(page, graph, moment.at)
    page.panel(Box(graph.across(cursor) - 1.5, plot.y, 3, plot.h), fill=theme.RED, radius=1)
    _draw_title(page, plot, setup)
    mover = review.steps[cursor].seat
    for seat in sorted(review.seats, key=lambda seat: seat == mover):
        is_bold = len(review.seats) <= _MOST_BOLD_LINES or seat == mover
        _draw_line(page, plot, review.lines[seat], colours.SEATS[setup.seats[seat].look], is_bold)
    for moment in moments:
        _draw_marker(page, graph.markers[moment.at], setup, review, moment, is_chosen=moment.at == cursor)
    _draw_riders(page, graph, review, setup, cursor)
    return graph


def spread(wanted: Sequence[float], width: float, left: float, right: float) -> list[float]:
    """Centres near the wanted ones and in their order, but `width` apart and within the edges."""
    centres: list[float] = []
    for x in wanted:
        centres.append(max(x, centres[-1] + width if centres else left + width / 2))
    for index in reversed(range(len(centres))):
        right = centres[index] = min(centres[index], right - width / 2)
        right -= width / 2
    return centres


def _draw_title(page: Page, plot: Box, setup: Setup) -> None:
    """At the top left, which no line reaches early in a fair game."""
    title = _("Chance of winning")
    if setup.variant.finish is Finish.ROUND:
        title = _("Chance of winning. A shared win is split.")
    line = plot.inset(4, 3).top_strip(SMALLEST_TEXT)
    line = line.left_strip(min(line.w, page.width_of(title, SMALLEST_TEXT, weight=BOLD) + 2))
    page.panel(line.inset(-1), fill=theme.CREAM, radius=2)
    page.text(title, line, SMALLEST_TEXT, colour=theme.INK, align=LEFT, weight=BOLD)


def _draw_line(page: Page, plot: Box, line: Sequence[float], colour: str, is_bold: bool) -> None:
    heights = (*line[: -1 : math.ceil(len(line) / _MOST_POINTS)], line[-1])
    ink = (colour, 3, 2) if is_bold else (mix(colour, theme.INK, 0.25), 1.5, 0)
    page.fill(plot.inset(-MARGIN), lambda w, h: chance_line(w, h, page.scale, heights, *ink))


def _draw_string(page: Page, graph: Graph, step: int) -> None:
    """From a marker, which may have had to move aside, to its move."""
    marker, x, plot = graph.markers[step], graph.across(step), graph.plot
    page.panel(Box(x - 0.75, plot.y, 1.5, plot.h), fill=_RULING, radius=0)
    left, right = sorted((marker.centre[0], x))
    box = Box(
        left - MARGIN, marker.bottom - MARGIN, right - left + 2 * MARGIN, plot.y - marker.bottom + 2 * MARGIN
    )
    heights = (1.0, 0.0) if marker.centre[0] < x else (0.0, 1.0)
    page.fill(box, partial(chance_line, scale=page.scale, heights=heights, colour=theme.INK, width=0))


def _draw_marker(page: Page, box: Box, setup: Setup, review: Review, moment: Moment, is_chosen: bool) -> None:
    seat = setup.seats[review.steps[moment.at].seat]
    colour = colours.SEATS[seat.look]
    if is_chosen:
        page.panel(box.inset(-1, -2), fill=theme.RED, radius=13)
    page.panel(box.inset(2, 1), fill=mix(colour, "#ffffff", 0.7), radius=10, edge=theme.INK, line=1.5)
    face, badge = box.inset(2).cut_left(27)
    picture, mood = _BADGES[moment.kind]
    sprites.portrait(page, seat, Box.around(face.centre, 31, 31), mood=mood)
    page.picture(picture, Box.around(badge.centre, 20, 20).moved(-1, 0))


def _draw_riders(page: Page, graph: Graph, review: Review, setup: Setup, cursor: int) -> None:
    """Each pig rides its own line, the mover first. One that would cover another is a dot."""
    step, x = review.steps[cursor], graph.across(cursor)
    riders: dict[int, float] = {}
    for seat in sorted(review.seats, key=lambda seat: (seat != step.seat, -step.after[seat])):
        y = graph.plot.bottom - graph.plot.h * step.after[seat]
        page.dot((x, y), 9, colours.SEATS[setup.seats[seat].look], edge=theme.INK)
        if all(abs(y - other) >= _RIDER * 0.8 for other in riders.values()):
            riders[seat] = y
    for seat, y in riders.items():
        sprites.portrait(page, setup.seats[seat], Box.around((x, y - 2), _RIDER, _RIDER))
