"""The night fair, behind any screen that has no scenery of its own.

Lengths here are shares of the fair's own unit, which is about the window's shorter side. So the rides keep
their shape in any window, and spread out as it widens.
"""

from math import sin, tau
from random import Random
from typing import NamedTuple

import pygame
from pygame import Surface

from pig.ui.fair.art.curtain import curtain
from pig.ui.fair.art.paint import fill_below, wash_over
from pig.ui.fair.art.tent import tent
from pig.ui.fair.colours import SKY
from pig.ui.framework.drawing.cache import cached, make_room
from pig.ui.framework.drawing.scenery import Scenery
from pig.ui.framework.drawing.svg import fitted, mix

# These are shares of the window's height.
_HEADER = 0.12  # kept bare, for titles
_STARRY_DEPTH = 0.46  # below the header
_HORIZON = 0.755

_GROUND = ("#231549", "#150d31")  # far, and near
_FAR_HILLS = "#642e74"
_DUSK_STEPS = (0, 0.08, 0.3, 0.68, 1)  # from the sky's colour overhead to its colour at the horizon

_STAR_SEED = 6
_STAR_SIZES = (0.006, 0.009, 0.018)
_STAR_ODDS = (8, 4, 1)  # of each size
_STARS_TO_A_SQUARE_UNIT = 70
_MOST_STARS = 300
_CLOUD_WIDTH = 0.4
_CLOUDS = ((-0.04, 0.33), (0.42, 0.44), (0.8, 0.24))  # the top left of each, in shares of the window
_MOON_WIDTH = 0.22
_BUNTING_SPAN = 0.26

_GLOW_PX = 128  # the glow is soft, so it is drawn this small and stretched
_CREST_STEP_PX = 8


class _Piece(NamedTuple):
    """An art file that stands on the horizon, or floats above it."""

    name: str
    anchor: float  # a share of the window's width
    offset: float  # to the right of the anchor
    height: float
    rise: float = 0.0  # above the horizon


# Each list is drawn from back to front.
_SKYLINE = (
    _Piece("searchlights", anchor=0, offset=0.27, height=0.5, rise=0.04),
    _Piece("pink-firework", anchor=1, offset=-0.44, height=0.15, rise=0.4),
    _Piece("blue-firework", anchor=1, offset=-0.55, height=0.09, rise=0.36),
)
_FAR_RIDES = (_Piece("coaster", anchor=0.42, offset=0, height=0.23),)
_RIDES = (
    _Piece("wheel", anchor=1, offset=-0.21, height=0.43),
    _Piece("helter-skelter", anchor=0, offset=0.06, height=0.34),
    _Piece("tent", anchor=0.6, offset=0, height=0.11),
    _Piece("big-top", anchor=0, offset=0.28, height=0.27),
    _Piece("carousel", anchor=1, offset=-0.48, height=0.21),
    _Piece("tent", anchor=1, offset=-0.03, height=0.14),
)


@cached
def backdrop(width: int, height: int) -> Surface:
    """Return the whole fairground, opaque."""
    unit = _unit(width, height)
    horizon = round(height * _HORIZON)
    make_room(width, height)
    fair = Surface((width, height), depth=32)
    wash_over(fair.subsurface(0, 0, width, horizon), tuple(mix(*SKY, step) for step in _DUSK_STEPS))
    _draw_stars(fair, unit)
    _draw_clouds_and_moon(fair, unit)
    _draw_glow(fair, unit, horizon)
    _draw_pieces(fair, _SKYLINE, unit, horizon)
    wash_over(fair.subsurface(0, horizon, width, height - horizon), _GROUND)
    _draw_hills(fair, _FAR_HILLS, base=horizon, rise=unit * 0.09, wavelength=unit * 1.1)
    _draw_pieces(fair, _FAR_RIDES, unit, horizon)
    _draw_bunting(fair, unit, horizon)
    _draw_pieces(fair, _RIDES, unit, horizon)
    _draw_hills(fair, _GROUND[0], base=horizon + 1, rise=unit * 0.009, wavelength=unit * 0.7)
    return fair


def _unit(width: int, height: int) -> float:
    """Return the fair's own unit, in pixels."""
    return min(height, width * 0.95)


def _draw_stars(fair: Surface, unit: float) -> None:
    width, height = fair.size
    chance = Random(_STAR_SEED)
    sizes = [round(unit * share) for share in _STAR_SIZES]
    stars = [fitted("sparkle", size, size) for size in sizes]
    count = round(_STARS_TO_A_SQUARE_UNIT * width * height / max(1, unit) ** 2)
    for _ in range(min(_MOST_STARS, count)):
        (star,) = chance.choices(stars, weights=_STAR_ODDS)
        depth = chance.random()
        haze = 0.6 * depth  # the lower stars are lost in the fair's light
        star.set_alpha(round(chance.uniform(110, 230) * (1 - haze)))
        fair.blit(star, (chance.random() * width, height * (_HEADER + _STARRY_DEPTH * depth)))


def _draw_clouds_and_moon(fair: Surface, unit: float) -> None:
    width, height = fair.size
    cloud = fitted("fair/cloud", round(unit * _CLOUD_WIDTH), height)
    for across, down in _CLOUDS:
        fair.blit(cloud, (width * across, height * down))
    moon = fitted("fair/moon", round(unit * _MOON_WIDTH), height)
    fair.blit(moon, (width * 0.06, height * _HEADER + unit * 0.02))


def _draw_glow(fair: Surface, unit: float, horizon: int) -> None:
    """Draw the light that the big top and the wheel throw on the sky."""
    small = fitted("fair/glow", _GLOW_PX, _GLOW_PX)
    glow = pygame.transform.smoothscale(small, (round(unit), round(unit * 0.7)))
    behind_big_top = unit * 0.25
    behind_wheel = fair.width - unit * 0.27
    for x in (behind_big_top, behind_wheel):
        fair.blit(glow, glow.get_rect(center=(x, horizon - unit * 0.06)))


def _draw_hills(fair: Surface, colour: str, *, base: int, rise: float, wavelength: float) -> None:
    """Draw rolling ground that stands up to `rise` above `base`. All the lengths are in pixels."""

    def crest_at(x: int) -> float:
        swell = 0.28 * sin(tau * x / wavelength + 1)
        ripple = 0.12 * sin(2.3 * tau * x / wavelength)
        return base - rise * (0.6 + swell + ripple)

    crest = [(x, crest_at(x)) for x in range(0, fair.width + _CREST_STEP_PX, _CREST_STEP_PX)]
    fill_below(fair, crest, colour, base=base)


def _draw_bunting(fair: Surface, unit: float, horizon: int) -> None:
    span = fitted("fair/bunting", round(unit * _BUNTING_SPAN), fair.height)
    step = max(1, round(span.width * 0.98))  # each overlaps the last a little
    for x in range(0, fair.width, step):
        fair.blit(span, (x, horizon - span.height))


def _draw_pieces(fair: Surface, pieces: tuple[_Piece, ...], unit: float, horizon: int) -> None:
    for piece in pieces:
        drawn = fitted(f"fair/{piece.name}", fair.width, round(unit * piece.height))
        x = fair.width * piece.anchor + unit * piece.offset
        y = horizon - unit * piece.rise
        fair.blit(drawn, drawn.get_rect(midbottom=(x, y)))


FAIR = Scenery(backdrop=backdrop, dim_backdrop=tent, curtain=curtain)
