"""The odds board's painted map: striped grass where perfect play rolls, and spotted gold where it stops.

Scores run across and turn totals up, so the goal is reached along the diagonal, and above that is only sky.
Sizes here are in pixels, and `scale` is the pixels in a layout unit.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from pig.strategy.choice_map import Column, Stretch
from pig.ui.fair.art.paint import disc, flat, path, stroke, wash
from pig.ui.framework import theme
from pig.ui.framework.drawing.cache import cached, cached_briefly
from pig.ui.framework.drawing.svg import render
from pig.ui.framework.easing import scatter

RED = "#e0405c"  # of all that marks the spot
_GRASS = "#2fae63"
_STRIPE_COLOUR = "#1f8f52"
_DOT_COLOUR = "#ffe79a"
_NIGHT = ("#1b1446", "#3c2072", "#6a2f7c")  # from the top down

_STARS = 70
# These are in units.
_CHEQUER = 6
_PATTERN_TILE = 14
_BORDER = 1.3


class Grid(NamedTuple):
    """A whole map, divided into cells on whole pixels so that its pieces meet."""

    width: int
    height: int
    scale: float
    goal: int

    def left_of(self, score: int) -> int:
        return self.width * score // self.goal

    def bottom_of(self, turn_total: int) -> int:
        return self.height * (self.goal - turn_total) // self.goal

    def cells(self, score: int, totals: range) -> Rect:
        """Return the pixels that these turn totals take up at one score."""
        left = self.left_of(score)
        top = self.bottom_of(totals.stop)
        return Rect(left, top, self.left_of(score + 1) - left, self.bottom_of(totals.start) - top)


def colour_of(rolls: bool) -> str:
    """Return the colour of the ground where perfect play rolls, or where it stops."""
    return _GRASS if rolls else theme.GOLD


@cached
def night(width: int, height: int, scale: float) -> Surface:
    """Paint an opaque, starry sky, with the finish line across it from corner to corner."""
    sky = wash(width, height, *_NIGHT)
    for star in range(_STARS):
        x = scatter(star, salt=1) * width
        y = scatter(star, salt=2) * height
        size = max(1, round(scale * (1 + scatter(star, salt=3))))
        sky.fill(theme.LILAC, (x, y, size, size))
    _paint_finish_line(sky, scale)
    return sky


def _paint_finish_line(sky: Surface, scale: float) -> None:
    """Paint three rows of chequers along the diagonal, running a little beyond both corners."""
    along = pygame.Vector2(sky.size).normalize() * _CHEQUER * scale
    outwards = along.rotate(-90)
    for step in range(-2, int(sky.width / along.x) + 2):
        for row in (-1, 0, 1):
            corner = along * step + outwards * row
            square = (corner, corner + along, corner + along + outwards, corner + outwards)
            colour = theme.CREAM if (step + row) % 2 else theme.INK
            pygame.draw.polygon(sky, colour, square)
            pygame.draw.aalines(sky, colour, closed=True, points=square)


@cached
def cloth(width: int, height: int, scale: float, *, rolls: bool) -> Surface:
    """Paint one kind of ground over a whole map. Each piece is cut from this, so its pattern runs on."""
    if rolls:
        pattern = path("M-7 7 L7 -7 M0 14 L14 0 M7 21 L21 7", stroke(_STRIPE_COLOUR, 4))
    else:
        pattern = disc((3.5, 3.5), 2.1, flat(_DOT_COLOUR)) + disc((10.5, 10.5), 2.1, flat(_DOT_COLOUR))
    side = round(_PATTERN_TILE * scale)
    tile = Surface((side, side), depth=32)
    tile.fill(colour_of(rolls))
    tile.blit(render(pattern, side, side, (0, 0, _PATTERN_TILE, _PATTERN_TILE)))
    whole = Surface((width, height), depth=32)
    whole.fblits([(tile, (x, y)) for x in range(0, width, side) for y in range(0, height, side)])
    return whole


@cached_briefly
def strip(grid: Grid, columns: tuple[Column, ...], *, first_score: int, column_before: Column) -> Surface:
    """Paint the ground for a few scores, from the bottom of the map up to the finish line.

    The map comes in strips so that only those which change need painting again.
    """
    left = grid.left_of(first_score)
    top = grid.bottom_of(grid.goal - first_score)
    size = (grid.left_of(first_score + len(columns)) - left, grid.height - top)
    piece = Surface(size, pygame.SRCALPHA, depth=32)
    borders: list[Rect] = []
    for score, (previous, column) in enumerate(pairwise((column_before, *columns)), start=first_score):
        for stretch in column:
            area = grid.cells(score, stretch.totals)
            ground = cloth(grid.width, grid.height, grid.scale, rolls=stretch.rolls)
            piece.blit(ground, (area.x - left, area.y - top), area)
            borders += _borders(grid, score, stretch, previous)
    for border in borders:  # last, or the next score's ground would cover them
        piece.fill(theme.INK, border.move(-left, -top))
    return piece


def _borders(grid: Grid, score: int, stretch: Stretch, previous: Column) -> Iterator[Rect]:
    """Yield a line along a stretch's top, and down its left wherever the score before has the other move."""
    thickness = max(1, round(_BORDER * grid.scale))
    area = grid.cells(score, stretch.totals)
    yield Rect(area.x, area.y, area.w, thickness)
    for other in previous:
        low = max(stretch.totals.start, other.totals.start)
        high = min(stretch.totals.stop, other.totals.stop)
        shared = range(low, high)
        if shared and other.rolls != stretch.rolls:
            side = grid.cells(score, shared)
            yield Rect(side.x, side.y, thickness, side.h + thickness)
