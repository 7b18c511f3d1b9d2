"""The lighting of the race: the spotlight, the dimmed house lights, and the glow round the prize."""

import pygame
from pygame import Color, Surface

from pig.ui.fair.art.paint import ABOUT_ORIGIN, fade, flat, halo, oval, path
from pig.ui.framework import theme
from pig.ui.framework.drawing.cache import cached
from pig.ui.framework.drawing.plain import decorative
from pig.ui.framework.drawing.svg import render, render_mirrored

_LIMELIGHT = "#fff4c0"
_PRIZE_LIGHT = "#ffd870"
_VEIL_ALPHA = 150

# Soft light is drawn small and enlarged, which is quicker and looks the same.
_BEAM_ENLARGEMENT = 3
_GLOW_PX = 96


@cached
@decorative
def beam(width: int, height: int) -> Surface:
    """Return a cone of light, which is widest at the bottom."""
    light = fade("beam", (0, 0), (0, 100), _LIMELIGHT, opacities=(0, 0.14, 0.15, 0.11))
    cone = path("M36 0 H64 L100 100 H0Z", flat("url(#beam)"))
    core = path("M42 0 H58 L86 100 H14Z", flat("url(#beam)", opacity=0.7))
    small_width = width // _BEAM_ENLARGEMENT
    small_height = height // _BEAM_ENLARGEMENT
    small = render(light + cone + core, small_width, small_height, (0, 0, 100, 100))
    return pygame.transform.smoothscale(small, (width, height))


@cached
def pool(width: int, height: int) -> Surface:
    """Return the oval of light where the beam meets the ground."""
    light = flat(_LIMELIGHT, opacity=0.34)
    markup = oval((0, 0), 50, 50, light) + oval((0, 0), 43, 40, light)
    return render_mirrored(markup, width, height, ABOUT_ORIGIN)


@cached
@decorative
def veil(width: int, height: int) -> Surface:
    """Return one tile of translucent darkness."""
    darkness = Color(theme.GROOVE)
    darkness.a = _VEIL_ALPHA
    tile = Surface((width, height), pygame.SRCALPHA, depth=32)
    tile.fill(darkness)
    return tile


@cached
@decorative
def prize_glow(width: int, height: int) -> Surface:
    """Return the golden light behind the prize at the finish."""
    markup = halo(_PRIZE_LIGHT, radius=50, opacities=(0.9, 0.8, 0.35, 0))
    small = render(markup, _GLOW_PX, _GLOW_PX, ABOUT_ORIGIN)
    return pygame.transform.smoothscale(small, (width, height))
