"""The odds board's painted map: striped grass where perfect play rolls, and spotted gold where it stops."""

from itertools import pairwise

import pygame
from pygame import Rect, Surface

from pig.strategy.choice_map import Column
from pig.ui.fair.art.paint import disc, flat, path, stroke, wash
from pig.ui.framework import theme
from pig.ui.framework.drawing.cache import cached, cached_briefly
from pig.ui.framework.drawing.svg import render
from pig.ui.framework.easing import scatter

GRASS, GOLD, RED = "#2fae63", theme.GOLD, "#e0405c"
_NIGHT = ("#1b1446", "#3c2072", "#6a2f7c")
_TILE = 14
_CHEQUER = 6
_LINE = 1.3
_RIM = 6

Cells = tuple[tuple[bool | None, ...], ...]  # rows from the top: whether it rolls, or None off the map


@cached
def night(width: int, height: int, scale: float) -> Surface:
    """An opaque sky, with the finish line across it from corner to corner."""
    sky = wash(width, height, *_NIGHT)
    for star in range(70):
        size = max(1, round(scale * (1 + scatter(star, 3))))
        sky.fill(theme.LILAC, (scatter(star, 1) * width, scatter(star, 2) * height, size, size))
    along = pygame.Vector2(width, height).normalize() * _CHEQUER * scale
    outwards = along.rotate(-90)
    for step in range(-2, int(width / along.x) + 2):
        for row in (-1, 0, 1):
            corner = along * step + outwards * row
            square = corner, corner + along, corner + along + outwards, corner + outwards
            colour = theme.CREAM if (step + row) % 2 else theme.INK
            pygame.draw.polygon(sky, colour, square)
            pygame.draw.aalines(sky, colour, True, square)
    return sky


@cached
def cloth(width: int, height: int, scale: float, rolls: bool) -> Surface:
    """Opaque paint for the whole map, which each piece is cut from."""
    side = round(_TILE * scale)
    if rolls:
        markup = path("M-7 7 L7 -7 M0 14 L14 0 M7 21 L21 7", stroke("#1f8f52", 4))
    else:
        markup = "".join(disc(at, 2.1, flat("#ffe79a")) for at in ((3.5, 3.5), (10.5, 10.5)))
    tile = Surface((side, side), 0, 32)
    tile.fill(GRASS if rolls else GOLD)
    tile.blit(render(markup, side, side, (0, 0, _TILE, _TILE)))
    whole = Surface((width, height), 0, 32)
    whole.fblits([(tile, (x, y)) for x in range(0, width, side) for y in range(0, height, side)])
    return whole


@cached_briefly
def strip(
    size: tuple[int, int], scale: float, goal: int, first: int, columns: tuple[Column, ...], before: Column
) -> Surface:
    """A few scores of a map of this size, from `first` on. Only strips that change need drawing again."""
    width, height = size
    left, top = width * first // goal, height * first // goal
    line = max(1, round(_LINE * scale))
    piece = Surface((width * (first + len(columns)) // goal - left, height - top), pygame.SRCALPHA, 32)
    edges = []
    for score, (previous, column) in enumerate(pairwise((before, *columns)), first):
        x, right = width * score // goal, width * (score + 1) // goal
        for totals, rolls in column:
            y, bottom = height * (goal - totals.stop) // goal, height * (goal - totals.start) // goal
            piece.blit(cloth(width, height, scale, rolls), (x - left, y - top), (x, y, right - x, bottom - y))
            edges.append(Rect(x - left, y - top, right - x, line))
            for other in previous:
                low, high = max(totals.start, other.totals.start), min(totals.stop, other.totals.stop)
                if other.rolls != rolls and low < high:
                    y, bottom = height * (goal - high) // goal, height * (goal - low) // goal
                    edges.append(Rect(x - left, y - top, line, bottom - y + line))
    for edge in edges:
        piece.fill(theme.INK, edge)
    return piece


@cached_briefly
def magnified(size: int, cell: int, cells: Cells) -> Surface:
    """The cells round a spot, as tiles in a round glass."""
    glass = Surface((size, size), pygame.SRCALPHA, 32)
    glass.fill(theme.INK)
    start, gap = (size - cell * len(cells)) // 2, max(1, cell // 24)
    colours = {True: GRASS, False: GOLD, None: _NIGHT[1]}
    for row, line in enumerate(cells):
        for place, rolls in enumerate(line):
            tile = Rect(start + place * cell, start + row * cell, cell, cell).inflate(-gap, -gap)
            glass.fill(colours[rolls], tile.clip(glass.get_rect()))
    glass.blit(_round_mask(size), special_flags=pygame.BLEND_RGBA_MULT)
    return glass


@cached
def _round_mask(size: int) -> Surface:
    return render(disc((0, 0), 49, flat("#ffffff")), size, size, (-50, -50, 100, 100))


@cached
def rim(size: int, scale: float) -> Surface:
    """The glass's brass ring, with bulbs."""
    radius = size / scale / 2
    middle = radius - _RIM / 2 - 2
    markup = disc((0, 0), middle, stroke(theme.INK, _RIM + 4)) + disc((0, 0), middle, stroke(RED, _RIM))
    for angle in range(0, 360, 15):
        x, y = pygame.Vector2(middle, 0).rotate(angle)
        markup += disc((x, y), 1.9, flat("#fff3a0"))
    return render(markup, size, size, (-radius, -radius, 2 * radius, 2 * radius))
