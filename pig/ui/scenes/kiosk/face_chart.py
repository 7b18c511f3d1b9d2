"""Each face's share of some rolls, as a bar over its die, against the line of one in six."""

from collections.abc import Sequence
from functools import partial

from pig.i18n import number, percent
from pig.rules.variant import FACES
from pig.ui.fair import colours, sprites
from pig.ui.framework import theme
from pig.ui.framework.drawing import shapes
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page

FAIR_SHARE = 1 / len(FACES)

_ENOUGH_FOR_PERCENTAGES = 100
_LOWEST_TOP = 0.24  # the share at the top of the chart, so that the line is never there
_MARK = 50


def shares_of(counts: Sequence[int]) -> list[float]:
    return [count / max(1, sum(counts)) for count in counts]


def draw_faces(page: Page, box: Box, counts: Sequence[int], heights: Sequence[float], top: float) -> None:
    """The bars stand at `heights`, which may be on their way to the counts' shares. They start from 0."""
    mark, chart = box.cut_right(_MARK)
    size = min(64, chart.w / len(FACES) * 0.8, box.h * 0.22)
    figures, chart = chart.cut_bottom(max(16, size * 0.48))
    dice, plot = chart.cut_bottom(size, gap=3)
    unit = plot.h / max(top, _LOWEST_TOP)
    places = zip(plot.columns(len(FACES)), dice.columns(len(FACES)), figures.columns(len(FACES)), strict=True)
    for face, count, height, (column, die, figure) in zip(FACES, counts, heights, places, strict=True):
        if height:
            bar = column.at_most(min(1.3 * size, column.w * 0.8), column.h).bottom_strip(height * unit)
            page.fill(bar.inset(-2), partial(shapes.block, colour=theme.INK))
            page.fill(bar, partial(shapes.block, colour=colours.SEATS[face - 1]))
        sprites.faces(page, [(face,)], die)
        is_many = sum(counts) >= _ENOUGH_FOR_PERCENTAGES
        page.text(percent(count / sum(counts)) if is_many else number(count), figure, 28)
    line = Box(plot.x, plot.bottom - FAIR_SHARE * unit - 3, plot.w + 4, 6)
    page.panel(line, fill=theme.CREAM, radius=3, edge=theme.INK, line=1.5)
    tag = Box.around((mark.centre[0], line.centre[1]), mark.w, 32)
    page.panel(tag, fill=theme.CREAM, radius=9, edge=theme.INK)
    page.text(f"1/{len(FACES)}", tag.inset(4), 24, colour=theme.INK)
