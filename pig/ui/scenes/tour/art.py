"""Pictures for the Tour's map: the meadow, and the path across it."""

from itertools import pairwise
from random import Random
from typing import NamedTuple

import pygame
from pygame import Surface

from pig.ui.fair import colours
from pig.ui.fair.art.paint import dashed, disc, flat, path, stroke, wash
from pig.ui.framework import theme
from pig.ui.framework.drawing.cache import cached
from pig.ui.framework.drawing.easel import Easel
from pig.ui.framework.geometry import Box, Point

_GRASS = ("#2a6f6a", "#27795f", "#1d6150")
_TUFT = "#49a878"
_TUFT_SEED = 4
_SQUARE_UNITS_PER_TUFT = 2600
_SHARE_IN_FLOWER = 0.4
_SAND = "#e2a968"
_SAND_EDGE = "#8a5230"
_WAVE = 14  # how far the path strays from a straight line along a row, in units
_SWING = 104  # and between rows
_PATH_WIDTH = 36


class _Leg(NamedTuple):
    """The path from one stop to the next, and a box that holds all of it."""

    steps: str
    box: Box


@cached
def meadow(
    width: int, height: int, scale: float, *, stops: tuple[Point, ...], lit: int, is_plain: bool
) -> Surface:
    """Return grass and flowers, and a sandy path through the stops, with lights as far as stop `lit`.

    The stops are in layout units, at `scale` pixels to the unit. One that `is_plain` has only the path.
    """
    field = Box(0, 0, width / scale, height / scale)
    if is_plain:
        easel = Easel(Surface((width, height), pygame.SRCALPHA, depth=32), scale)
    else:
        easel = Easel(wash(width, height, *_GRASS), scale)
        _plant(easel, field)
    legs = [_leg(start, end, middle=field.w / 2) for start, end in pairwise(stops)]
    for number, leg in enumerate(legs):
        # With its neighbours, so that the joins are smooth.
        route = "".join(near.steps for near in legs[max(0, number - 1) : number + 2])
        sand = path(route, stroke(_SAND_EDGE, _PATH_WIDTH)) + path(route, stroke(_SAND, _PATH_WIDTH - 5))
        easel.paint(sand + _footprints(legs, lit=lit), within=leg.box)
    return easel.picture


def _footprints(legs: list[_Leg], *, lit: int) -> str:
    """Return the markup of the dots along the path, which are bright for the first `lit` legs."""
    bright = stroke(theme.CREAM, 5)
    dull = stroke(_SAND_EDGE, 3, opacity=0.5)
    return "".join(
        path(leg.steps, dashed(bright if number < lit else dull, dash=1, gap=13))
        for number, leg in enumerate(legs)
    )


def _plant(easel: Easel, field: Box) -> None:
    """Paint scattered tufts of grass, some of them in flower."""
    chance = Random(_TUFT_SEED)
    count = round(field.w * field.h / _SQUARE_UNITS_PER_TUFT)
    spots = [(chance.uniform(0, field.w), chance.uniform(10, field.h)) for _ in range(count)]
    easel.stamp(path("M0 0 l-3 -5 m3 5 v-7 m0 7 l3 -5", stroke(_TUFT, 1.4, opacity=0.7)), spots)
    for x, y in spots[: round(count * _SHARE_IN_FLOWER)]:
        flower = disc((x, y - 8), 2, flat(chance.choice(colours.SEATS)))
        easel.paint(flower, within=Box.around((x, y - 8), 5, 5))


def _leg(start: Point, end: Point, *, middle: float) -> _Leg:
    """Return the path between two stops. It waves along a row, and swings out to the next."""
    x, y = start
    to_x, to_y = end
    is_along_a_row = abs(to_y - y) < abs(to_x - x) / 4
    if is_along_a_row:
        third = (to_x - x) / 3
        steps = f"M{x} {y} C{x + third} {y + _WAVE} {to_x - third} {to_y - _WAVE} {to_x} {to_y}"
        furthest = [x, to_x]
    else:
        bend = x + (_SWING if x > middle else -_SWING)
        steps = f"M{x} {y} C{bend} {y} {bend} {to_y} {to_x} {to_y}"
        furthest = [x, to_x, bend]
    between = Box(min(furthest), min(y, to_y), max(furthest) - min(furthest), abs(to_y - y))
    return _Leg(steps, box=between.inset(-(_PATH_WIDTH + _WAVE) / 2))
