"""The review's graph: the first seat's chance of winning, move by move."""

import math

from pig.i18n import _, percent, pgettext
from pig.match.setup import Setup
from pig.rules.events import ends_turn
from pig.rules.position import Move
from pig.strategy.review import SLIP_SIZES, Review, Step, slip_size
from pig.ui.art import shapes
from pig.ui.basics import theme
from pig.ui.basics.geometry import Box, Point
from pig.ui.kit.page import Page
from pig.ui.render.canvas import LEFT
from pig.ui.text.fonts import BOLD
from pig.ui.views import sprites

_LEGEND_LINE = 20
_MOST_SHOWN = 400  # moves; a longer game has more of them than the graph has room for
_TRIANGLE = ((0.5, 0.0), (1.0, 1.0), (0.0, 1.0))


def _is_pig_out(step: Step) -> bool:
    before, after = step.event.before, step.event.after
    score = after.scores[step.seat]
    return score < before.score or (score == before.score and ends_turn(step.event))


def is_marked(review: Review, index: int) -> bool:
    """The turning point, each slip, and the end."""
    return index in (review.turning_point, len(review.steps) - 1) or bool(slip_size(review.steps[index].loss))


def step_at(plot: Box, review: Review, x: float) -> int:
    return min(len(review.steps) - 1, max(0, round((x - plot.x) / plot.w * len(review.steps)) - 1))


def draw_chance_graph(page: Page, box: Box, review: Review, setup: Setup, cursor: int) -> Box:
    """Draw the graph. Returns the plotted area."""
    axis, rest = box.cut_left(30, 8)
    slips, plot = rest.inset(4, 0).cut_bottom(16, 6)
    plot = plot.cut_top(6)[1]
    page.panel(plot.inset(-6), theme.GROOVE, 10)
    page.panel(plot.at_most(plot.w, 2), theme.RAISED, 1)
    page.text(percent(0.5), Box(axis.x - 2, plot.centre[1] - 8, 33, 16), 14, theme.LILAC, weight=BOLD)
    sprites.portrait(page, setup.seats[0], Box(axis.x, plot.y - 6, 30, 30))
    sprites.portrait(page, setup.seats[1], Box(axis.x, plot.bottom - 24, 30, 30))

    def point(index: int) -> Point:
        along = (index + 1) / len(review.steps)
        return plot.x + plot.w * along, plot.bottom - plot.h * review.steps[index].after

    page.panel(Box(point(cursor)[0] - 1, plot.y, 2, plot.h), theme.EDGE, 1)
    shown = range(0, len(review.steps), math.ceil(len(review.steps) / _MOST_SHOWN))
    heights = (review.start, *(review.steps[index].after for index in shown[:-1]), review.steps[-1].after)
    colour = theme.SEATS[setup.seats[0].look]
    page.fill(plot.inset(-3), lambda w, h: shapes.curve(w, h, heights, colour, page.px(3)))
    size = 13 if len(review.steps) < 130 else 9
    for index in shown:
        step = review.steps[index]
        if step.event.move is Move.BANK:
            page.picture("coin", Box.around(point(index), size, size))
        elif _is_pig_out(step):
            sprites.faces(page, [(1,)], Box.around(point(index), size, size))
        if slip := slip_size(step.loss):
            _slip_mark(page, (point(index)[0], slips.centre[1] + 2), slip)
    page.picture("sparkle", Box.around(point(review.turning_point), 26, 26))
    page.panel(Box.around(point(cursor), 22, 22), None, 11, edge=theme.CREAM, line=2.5)
    return plot


def _slip_mark(page: Page, centre: Point, slip: int) -> None:
    side = 4 + 4 * slip
    page.fill(Box.around(centre, side, side), lambda w, h: shapes.polygon(w, h, _TRIANGLE, theme.CORAL))


def draw_legend(page: Page, box: Box) -> Box:
    """Draw the legend along the bottom of the box. Returns the space above it."""
    sizes = ", ".join(f"{100 * size:.0f}" for size in SLIP_SIZES)
    entries = (  # words, and the width of their mark
        (pgettext("a move that was made", "Bank"), 16),
        (_("Pig-out"), 16),
        (_("Turning point"), 16),
        (_("Slip: {sizes} points").format(sizes=sizes), 44),
    )
    widths = tuple(mark + page.width_of(words, 14, BOLD) + 8 for words, mark in entries)
    if sum(widths) <= box.w:
        line, rest = box.cut_bottom(_LEGEND_LINE, 4)
        cells = line.at_most(sum(widths) + 24, line.h).columns(widths)
    else:
        lines, rest = box.cut_bottom(2 * _LEGEND_LINE, 4)
        upper, lower = lines.rows(2)
        cells = [*upper.columns(widths[:3]), lower]
    marks = []
    for (words, width), cell in zip(entries, cells, strict=True):
        mark, text = cell.cut_left(width, 3)
        page.text(words, text.cut_right(3)[1], 14, theme.LILAC, LEFT, weight=BOLD)
        marks.append(mark)

    bank, pig_out, turning, slips = marks
    page.picture("coin", bank.at_most(14, 14))
    sprites.faces(page, [(1,)], pig_out.at_most(14, 14))
    page.picture("sparkle", turning.square())
    for slip, cell in enumerate(slips.columns((3, 4, 5)), 1):
        _slip_mark(page, cell.centre, slip)
    return rest
