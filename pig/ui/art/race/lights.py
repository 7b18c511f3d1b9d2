"""Light and its absence: the spotlight, the dimmed house lights, glows and fireworks."""

import math

import pygame
from pygame import Color, Surface

from pig.ui.art.cache import cached
from pig.ui.art.race.paint import fade, flat, halo, oval, path, stroke, through
from pig.ui.art.svg import mix, render
from pig.ui.basics import theme
from pig.ui.basics.easing import ease_out

FIREWORK_PHASES = 8

_LIMELIGHT = "#fff4c0"
_VEIL_OPACITY = 150
_SOFT_PX = 96  # a glow is drawn this small and enlarged, which is quicker and looks the same
_FIREWORK_RAYS = 16


@cached
def beam(width: int, height: int) -> Surface:
    """A cone of light, which is widest at the bottom."""
    markup = fade("beam", (0, 0), (0, 100), _LIMELIGHT, 0, 0.14, 0.15, 0.11)
    markup += path("M36 0 H64 L100 100 H0Z", flat("url(#beam)"))
    markup += path("M42 0 H58 L86 100 H14Z", flat("url(#beam)", 0.7))
    small = render(markup, max(1, width // 3), max(1, height // 3), (0, 0, 100, 100))
    return pygame.transform.smoothscale(small, (width, height))


@cached
def pool(width: int, height: int) -> Surface:
    """Where the beam meets the ground."""
    markup = oval((0, 0), 50, 50, flat(_LIMELIGHT, 0.34)) + oval((0, 0), 43, 40, flat(_LIMELIGHT, 0.34))
    return render(markup, width, height, (-50, -50, 100, 100))


@cached
def veil(width: int, height: int) -> Surface:
    """One strip of darkness."""
    strip = Surface((width, height), pygame.SRCALPHA, 32)
    strip.fill((*Color(theme.GROOVE)[:3], _VEIL_OPACITY))
    return strip


@cached
def glow(colour: str, width: int, height: int) -> Surface:
    small = render(halo(colour, 50, 0.9, 0.8, 0.35, 0), _SOFT_PX, _SOFT_PX, (-50, -50, 100, 100))
    return pygame.transform.smoothscale(small, (width, height))


@cached
def firework(colour: str, size: int, phase: int) -> Surface:
    """A burst that is `size` pixels across at its largest. The picture is only as large as this phase."""
    age = (phase + 1) / FIREWORK_PHASES
    reach = 46 * ease_out(age)
    tail, opacity = reach * (0.2 + 0.7 * age**2), min(1.0, 2.6 - 2.2 * age)
    markup = ""
    for share, turn, paint in ((1.0, 0.0, colour), (0.6, 0.5, mix(colour, "#ffffff", 0.6))):
        angles = [math.tau * (ray + turn) / _FIREWORK_RAYS for ray in range(_FIREWORK_RAYS)]
        ways = [(share * math.cos(angle), share * math.sin(angle)) for angle in angles]
        rays = " ".join(through((x * tail, y * tail), (x * reach, y * reach)) for x, y in ways)
        sparks = " ".join(f"M{x * reach:.1f} {y * reach:.1f} h.1" for x, y in ways)
        markup += path(rays, stroke(paint, 2.4, opacity)) + path(sparks, stroke("#ffffff", 3.6, opacity))
    half = reach + 4
    pixels = round(size * half / 50)
    return render(markup, pixels, pixels, (-half, -half, 2 * half, 2 * half))
