"""The inside of a tent, which is where every screen of words is set.

It is drawn in layout units. All of it is dark enough for cream words to be written straight on it.
"""

import math

import pygame
from pygame import Surface

from pig.ui.fair.art import joinery
from pig.ui.fair.art.paint import ABOUT_ORIGIN, darker, flat, halo, outlined, path, stroke, tiled, wash
from pig.ui.fair.art.stalls import STALLS
from pig.ui.framework import theme
from pig.ui.framework.drawing.cache import cached, make_room
from pig.ui.framework.drawing.svg import gradient, mix, render
from pig.ui.framework.geometry import pixels_per_unit

_CANVAS = ("#1b5670", "#123f58")  # its two stripes
_NIGHT = "#0b1430"
_SHADE = (0.75, 0.3, 0.05, 0, 0.1, 0.4)  # how much of the night is in the canvas, from the roof down
_SEAM = 1.2

_FLOOR_SHARE = 0.15  # of the window's height
_SKIRTING = 9
_SKIRTING_WOOD = ("#7a4428", "#4d2a26", theme.INK)

_SWAG_WIDTH = 200
_SWAG_TOP = 26
_SWAG_SAG = 34
_SWAG_DEPTH = 70
_PENNANTS = ("#b8405c", "#a8621c", "#2a70b0", "#237a58", "#7a50b8")

_DRAPE_WIDTH = 64
_VELVET = ("#5a1834", "#a83352", "#7c2444")  # across one fold
_FOLDS = 4
_TIE_DOWN = 62  # on a grid 100 tall
_TIE_WIDTH = 30  # on a grid 100 across

_LAMPLIGHT = "#ffd8a0"
_GLOW_PX = 96  # the glow is soft, so it is drawn this small and stretched
_GLOW = 380  # across


@cached
def tent(width: int, height: int) -> Surface:
    """Return striped canvas behind bunting and two drapes, on a floor of planks. It is opaque."""
    scale = pixels_per_unit((width, height))
    wall_height = round(height * (1 - _FLOOR_SHARE))
    stripes = _stripes(wall_height, scale)
    swag = _swag(scale)
    glow = _glow(round(_GLOW * scale))
    drape = _drape(round(_DRAPE_WIDTH * scale), wall_height + round(2 * _SKIRTING * scale))
    floor = joinery.counter_top(STALLS["classic"], width, height - wall_height, scale)

    make_room(width, height)
    whole = Surface((width, height), depth=32)
    first_stripe = width // 2 % stripes.width - stripes.width  # as the awning's are placed
    whole.fblits([(stripes, (x, 0)) for x in range(first_stripe, width, stripes.width)])
    for x in (width * 0.2, width * 0.8):
        whole.blit(glow, glow.get_rect(center=(x, wall_height * 0.45)))
    whole.blit(tiled(swag, width), (0, _SWAG_TOP * scale))
    whole.blit(floor, (0, wall_height))
    skirting = wash(width, round(_SKIRTING * scale), *_SKIRTING_WOOD)
    whole.blit(skirting, (0, wall_height - skirting.height))
    whole.blit(drape, (0, 0))
    whole.blit(pygame.transform.flip(drape, flip_x=True, flip_y=False), (width - drape.width, 0))
    return whole


def _stripes(height: int, scale: float) -> Surface:
    """Return one stripe of each colour, with a seam between them."""
    pair = Surface((round(2 * joinery.STRIPE * scale), height), depth=32)
    stripe_width = math.ceil(pair.width / 2)
    for number, colour in enumerate(_CANVAS):
        cloth = [mix(colour, _NIGHT, shade) for shade in _SHADE]
        seam = [darker(shade, 0.4) for shade in cloth]
        x = number * stripe_width
        pair.blit(wash(stripe_width, height, *cloth), (x, 0))
        pair.blit(wash(max(1, round(_SEAM * scale)), height, *seam), (x, 0))
    return pair


def _swag(scale: float) -> Surface:
    """Return one loop of bunting."""

    def sag_at(x: float) -> float:
        along = x / _SWAG_WIDTH
        return 4 * _SWAG_SAG * along * (1 - along)

    markup = path(f"M0 0 Q{_SWAG_WIDTH / 2} {2 * _SWAG_SAG} {_SWAG_WIDTH} 0", stroke(theme.INK, 2))
    pitch = _SWAG_WIDTH / (len(_PENNANTS) + 2)
    for number, colour in enumerate(_PENNANTS, start=1):
        left = (number + 0.08) * pitch
        right = (number + 0.92) * pitch
        middle = (left + right) / 2
        corners = f"M{left} {sag_at(left)} L{right} {sag_at(right)} L{middle} {sag_at(middle) + pitch}Z"
        markup += path(corners, outlined(darker(colour, 0.15), line=1.5))
    grid = (0, 0, _SWAG_WIDTH, _SWAG_DEPTH)
    return render(markup, round(_SWAG_WIDTH * scale), round(_SWAG_DEPTH * scale), grid)


def _glow(size: int) -> Surface:
    markup = halo(_LAMPLIGHT, radius=50, opacities=(0.14, 0.09, 0.03, 0))
    return pygame.transform.smoothscale(render(markup, _GLOW_PX, _GLOW_PX, ABOUT_ORIGIN), (size, size))


def _drape(width: int, height: int) -> Surface:
    """Return the left-hand velvet drape, tied back with a gold cord. It is drawn on a grid 100 each way."""
    markup = ""
    for fold in range(_FOLDS, 0, -1):  # each lies over the one nearer the middle
        share = fold / _FOLDS
        top = 96 * share
        waist = _TIE_WIDTH * share
        hem = 58 * share
        edge = f"M-9 -1 H{top} Q{top} 42 {waist} {_TIE_DOWN} Q{hem} 76 {hem} 99.5 H-9Z"
        markup += gradient(f"fold{fold}", (top - 96 / _FOLDS - 20, 0), (top, 0), *_VELVET)
        markup += path(edge, outlined(f"url(#fold{fold})", line=0.5))
    cord = f"M-2 {_TIE_DOWN - 2} L{_TIE_WIDTH + 4} {_TIE_DOWN - 0.8} v1.8 L-2 {_TIE_DOWN}Z"
    return render(markup + path(cord, flat("#c9861a")), width, height, (0, 0, 100, 100))
