"""Pictures for the Tour's map: the meadow, and the path across it."""

from itertools import pairwise
from random import Random

import pygame
from pygame import Surface, Vector2

from pig.ui.fair import colours
from pig.ui.fair.art.paint import disc, flat, path, stroke, wash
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

# In units.
_WAVE = 14  # how far the path strays from a straight line along a row
_SWING = 104  # and between rows
_PATH_WIDTH = 35
_EDGE_WIDTH = 2.5
_FOOTPRINT_SPACING = 14

_POINTS_A_LEG = 60
_END_STEP = 10  # degrees between the points of the path's round end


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
    for colour, reach in ((_SAND_EDGE, _PATH_WIDTH / 2), (_SAND, _PATH_WIDTH / 2 - _EDGE_WIDTH)):
        for leg in legs:
            easel.fill(_outline(leg, reach=reach), colour)
    easel.stamp(disc((0, 0), 2.7, flat(theme.CREAM)), _footprints(legs[:lit]))
    easel.stamp(disc((0, 0), 1.7, flat(_SAND_EDGE, opacity=0.5)), _footprints(legs[lit:]))
    return easel.picture


def _plant(easel: Easel, field: Box) -> None:
    """Paint scattered tufts of grass, some of them in flower."""
    chance = Random(_TUFT_SEED)
    count = round(field.w * field.h / _SQUARE_UNITS_PER_TUFT)
    spots = [(chance.uniform(0, field.w), chance.uniform(10, field.h)) for _ in range(count)]
    easel.stamp(path("M0 0 l-3 -5 m3 5 v-7 m0 7 l3 -5", stroke(_TUFT, 1.4, opacity=0.7)), spots)
    for x, y in spots[: round(count * _SHARE_IN_FLOWER)]:
        flower = disc((x, y - 8), 2, flat(chance.choice(colours.SEATS)))
        easel.paint(flower, within=Box.around((x, y - 8), 5, 5))


def _leg(start: Point, end: Point, *, middle: float) -> list[Vector2]:
    """Return points on the path between two stops. It waves along a row, and swings out to the next."""
    x, y = start
    to_x, to_y = end
    is_along_a_row = abs(to_y - y) < abs(to_x - x) / 4
    if is_along_a_row:
        third = (to_x - x) / 3
        pulls = (x + third, y + _WAVE), (to_x - third, to_y - _WAVE)
    else:
        bend = x + (_SWING if x > middle else -_SWING)
        pulls = (bend, y), (bend, to_y)
    guides = [Vector2(point) for point in (start, *pulls, end)]
    return [_on_curve(guides, number / _POINTS_A_LEG) for number in range(_POINTS_A_LEG + 1)]


def _on_curve(guides: list[Vector2], share: float) -> Vector2:
    """Return the point that lies this share of the way along a Bézier curve."""
    while len(guides) > 1:
        guides = [one.lerp(other, share) for one, other in pairwise(guides)]
    return guides[0]


def _outline(leg: list[Vector2], *, reach: float) -> list[Point]:
    """Return the points round a leg at this distance: up one side and round the end, and then back."""
    outline = []
    for points in (leg, leg[::-1]):
        sideways = [(ahead - point).normalize().rotate(-90) * reach for point, ahead in pairwise(points)]
        outline += [point + side for point, side in zip(points, sideways, strict=False)]
        outline += [points[-1] + sideways[-1].rotate(angle) for angle in range(0, 180, _END_STEP)]
    return [(point.x, point.y) for point in outline]


def _footprints(legs: list[list[Vector2]]) -> list[Point]:
    """Return evenly spaced spots along these legs."""
    spots = []
    to_next = 0.0
    for point, ahead in pairwise(point for leg in legs for point in leg):
        step = point.distance_to(ahead)
        while to_next < step:
            spot = point.move_towards(ahead, to_next)
            spots.append((spot.x, spot.y))
            to_next += _FOOTPRINT_SPACING
        to_next -= step
    return spots
