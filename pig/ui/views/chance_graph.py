"""The review's graph: the first seat's chance of winning, move by move."""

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
    """Returns the plotted area."""
    axis, rest = box.cut_left(30, 8)
    slips, plot = rest.inset(4, 0).cut_bottom(16, 6)
    plot = plot.cut_top(6)[1]
    page.panel(plot.inset(-6), theme.GROOVE, 10)
    page.panel(plot.at_most(plot.w, 2), theme.RAISED, 1)
    page.text("50%", Box(axis.x - 2, plot.centre[1] - 8, 33, 16), 14, theme.LILAC, weight=BOLD)
    sprites.portrait(page, setup.seats[0], Box(axis.x, plot.y - 6, 30, 30))
    sprites.portrait(page, setup.seats[1], Box(axis.x, plot.bottom - 24, 30, 30))

    def point(index: int) -> Point:
        return plot.x + plot.w * (index + 1) / len(review.steps), plot.bottom - plot.h * review.steps[
            index
        ].after

    page.panel(Box(point(cursor)[0] - 1, plot.y, 2, plot.h), theme.EDGE, 1)
    heights = (review.start, *(step.after for step in review.steps))
    colour = theme.SEATS[setup.seats[0].look]
    page.fill(plot.inset(-3), lambda w, h: shapes.curve(w, h, heights, colour, page.px(3)))
    size = 13 if len(review.steps) < 130 else 9
    for index, step in enumerate(review.steps):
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


def draw_legend(page: Page, box: Box) -> None:
    def entry(cell: Box, words: str, width: float = 16) -> Box:
        mark, text = cell.cut_left(width, 4)
        page.text(words, text, 14, theme.LILAC, LEFT, weight=BOLD)
        return mark

    bank, pig_out, turning, slips = box.at_most(436, box.h).columns((58, 76, 112, 190))
    page.picture("coin", entry(bank, "Bank").at_most(14, 14))
    sprites.faces(page, [(1,)], entry(pig_out, "Pig-out").at_most(14, 14))
    page.picture("sparkle", entry(turning, "Turning point").square())
    sizes = ", ".join(f"{100 * size:.0f}" for size in SLIP_SIZES)
    for slip, cell in enumerate(entry(slips, f"Slip: {sizes} points", 44).columns((3, 4, 5)), 1):
        _slip_mark(page, cell.centre, slip)
