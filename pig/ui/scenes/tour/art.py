"""Pictures for the Tour's map: the meadow, and the path across it."""

from itertools import pairwise
from random import Random

from pygame import Surface

from pig.ui.fair import colours
from pig.ui.fair.art.paint import dashed, disc, flat, path, stroke, wash
from pig.ui.framework import theme
from pig.ui.framework.drawing.cache import cached
from pig.ui.framework.drawing.svg import render
from pig.ui.framework.geometry import Point

_GRASS = ("#2a6f6a", "#27795f", "#1d6150")
_TUFT = "#49a878"
_TUFT_SEED = 4
_SQUARE_UNITS_PER_TUFT = 2600
_SHARE_IN_FLOWER = 0.4
_SAND = "#e2a968"
_SAND_EDGE = "#8a5230"
_WAVE = 14  # how far the path strays from a straight line along a row, in units
_SWING = 104  # and between rows


@cached
def meadow(
    width: int, height: int, scale: float, *, stops: tuple[Point, ...], lit: int, is_plain: bool
) -> Surface:
    """Return grass and flowers, and a sandy path through the stops, with lights as far as stop `lit`.

    The stops are in layout units, at `scale` pixels to the unit. One that `is_plain` has only the path.
    """
    across = width / scale
    down = height / scale
    markup = _paths(stops, lit=lit, middle=across / 2)
    if is_plain:
        return render(markup, width, height, (0, 0, across, down))
    growing = render(_tufts(across, down) + markup, width, height, (0, 0, across, down))
    grass = wash(width, height, *_GRASS)
    grass.blit(growing)
    return grass


def _paths(stops: tuple[Point, ...], *, lit: int, middle: float) -> str:
    legs = [_leg(start, end, middle=middle) for start, end in pairwise(stops)]
    route = "".join(legs)
    markup = path(route, stroke(_SAND_EDGE, 36))
    markup += path(route, stroke(_SAND, 31))
    for number, leg in enumerate(legs):
        steps = stroke(theme.CREAM, 5) if number < lit else stroke(_SAND_EDGE, 3, opacity=0.5)
        markup += path(leg, dashed(steps, dash=1, gap=13))
    return markup


def _tufts(across: float, down: float) -> str:
    """Return the markup of scattered tufts of grass, some of them in flower."""
    chance = Random(_TUFT_SEED)
    markup = ""
    for _ in range(round(across * down / _SQUARE_UNITS_PER_TUFT)):
        x = chance.uniform(0, across)
        y = chance.uniform(10, down)
        markup += path(f"M{x:.0f} {y:.0f} l-3 -5 m3 5 v-7 m0 7 l3 -5", stroke(_TUFT, 1.4, opacity=0.7))
        if chance.random() < _SHARE_IN_FLOWER:
            markup += disc((x, y - 8), 2, flat(chance.choice(colours.SEATS)))
    return markup


def _leg(start: Point, end: Point, *, middle: float) -> str:
    """Return the steps of the path between two stops. It waves along a row, and swings out to the next."""
    x, y = start
    to_x, to_y = end
    is_along_a_row = abs(to_y - y) < abs(to_x - x) / 4
    if is_along_a_row:
        third = (to_x - x) / 3
        return f"M{x} {y} C{x + third} {y + _WAVE} {to_x - third} {to_y - _WAVE} {to_x} {to_y}"
    bend = x + (_SWING if x > middle else -_SWING)
    return f"M{x} {y} C{bend} {y} {bend} {to_y} {to_x} {to_y}"
