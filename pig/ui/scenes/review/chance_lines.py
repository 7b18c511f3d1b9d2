"""The picture of one line of the review's graph."""

from typing import NamedTuple

from pygame import Surface

from pig.ui.fair.art.paint import path, stroke, through
from pig.ui.framework import theme
from pig.ui.framework.drawing.cache import cached
from pig.ui.framework.drawing.svg import render

MARGIN = 4  # units that a line keeps from the picture's edges


class Pen(NamedTuple):
    """How a line is drawn, in units."""

    colour: str
    width: float
    outline: float  # the extra width of the ink behind it, which lets a pale line show on paper
    dashes: str = ""  # the lengths of its dashes and gaps in turn, or nothing for an unbroken line


@cached
def chance_line(w: int, h: int, *, scale: float, heights: tuple[float, ...], pen: Pen) -> Surface:
    """Draw a line through evenly spaced heights, which run from 0 at the bottom to 1 at the top."""
    across = w / scale - 2 * MARGIN
    down = h / scale - 2 * MARGIN
    last = len(heights) - 1
    points = [(across * index / last, down * (1 - height)) for index, height in enumerate(heights)]
    line = through(*points)
    pattern = f' stroke-dasharray="{pen.dashes}"' if pen.dashes else ""
    behind = path(line, stroke(theme.INK, pen.width + pen.outline) + pattern)
    in_front = path(line, stroke(pen.colour, pen.width) + pattern)
    return render(behind + in_front, w, h, (-MARGIN, -MARGIN, w / scale, h / scale))
