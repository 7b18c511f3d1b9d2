"""The lines of the review's graph."""

from pygame import Surface

from pig.ui.fair.art.paint import path, stroke, through
from pig.ui.framework import theme
from pig.ui.framework.drawing.cache import cached
from pig.ui.framework.drawing.svg import render

MARGIN = 4  # units that a line keeps from the picture's edges


@cached
def chance_line(
    w: int, h: int, scale: float, heights: tuple[float, ...], colour: str, width: float, edge: float = 2
) -> Surface:
    """Through evenly spaced heights from 0 to 1, and edged in ink so that a pale one shows on paper."""
    across, down = w / scale - 2 * MARGIN, h / scale - 2 * MARGIN
    points = [(across * n / (len(heights) - 1), down * (1 - height)) for n, height in enumerate(heights)]
    steps = through(*points)
    markup = path(steps, stroke(theme.INK, width + edge)) + path(steps, stroke(colour, width))
    return render(markup, w, h, (-MARGIN, -MARGIN, w / scale, h / scale))
