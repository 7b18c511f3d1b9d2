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
from pig.ui.framework.theme import Space, TextSize

FAIR_SHARE = 1 / len(FACES)

_ENOUGH_FOR_PERCENTAGES = 100
_LOWEST_TOP = 0.24  # the share at the top of the chart, so that the line is never there
_LARGEST_DIE = 64
_WIDEST_BAR = 1.3  # in dice
_COLUMN_FILLED = 0.8  # the most of its column's width that a die or a bar takes
_BAR_OUTLINE = 2
_LINE_THICKNESS = 6
_TAG_WIDTH = 50
_TAG_HEIGHT = 32


def shares_of(counts: Sequence[int]) -> list[float]:
    """Return each count's share of them all. They are all 0 if nothing has been counted."""
    total = max(1, sum(counts))
    return [count / total for count in counts]


def draw_faces(page: Page, box: Box, counts: Sequence[int], *, heights: Sequence[float], top: float) -> None:
    """Draw a bar, a die and a figure for each face. The scale runs from a share of 0 to at least `top`.

    The bars stand at `heights`, which may still be on their way to the counts' own shares.
    """
    margin, chart = box.cut_right(_TAG_WIDTH)
    die_size = min(_LARGEST_DIE, chart.w / len(FACES) * _COLUMN_FILLED, box.h * 0.22)
    figures, chart = chart.cut_bottom(max(16, die_size * 0.48))
    dice, plot = chart.cut_bottom(die_size, gap=3)
    full_height = plot.h / max(top, _LOWEST_TOP)  # of a bar that had every roll
    total = sum(counts)
    places = zip(plot.columns(len(FACES)), dice.columns(len(FACES)), figures.columns(len(FACES)), strict=True)
    for face, count, height, (column, die, figure) in zip(FACES, counts, heights, places, strict=True):
        if height:
            width = min(_WIDEST_BAR * die_size, column.w * _COLUMN_FILLED)
            bar = column.at_most(width, column.h).bottom_strip(height * full_height)
            page.fill(bar.inset(-_BAR_OUTLINE), partial(shapes.block, colour=theme.INK))
            page.fill(bar, partial(shapes.block, colour=colours.SEATS[face - 1]))
        sprites.faces(page, [(face,)], die)
        amount = percent(count / total) if total >= _ENOUGH_FOR_PERCENTAGES else number(count)
        page.text(amount, figure, TextSize.HEADING)
    _draw_fair_share(page, plot, margin, y=plot.bottom - FAIR_SHARE * full_height)


def _draw_fair_share(page: Page, plot: Box, margin: Box, *, y: float) -> None:
    """Draw a line across the plot, which runs into a tag in the margin."""
    line = Box(plot.x, y - _LINE_THICKNESS / 2, plot.w + Space.TIGHT, _LINE_THICKNESS)
    page.panel(line, fill=theme.CREAM, radius=_LINE_THICKNESS / 2, edge=theme.INK, line=1.5)
    tag = Box.around((margin.centre[0], line.centre[1]), margin.w, _TAG_HEIGHT)
    page.panel(tag, fill=theme.CREAM, radius=9, edge=theme.INK)
    page.text(f"1/{len(FACES)}", tag.inset(Space.TIGHT), TextSize.LARGE, colour=theme.INK)
