"""Light and its absence: the spotlight, the dimmed house lights, glows and fireworks."""

import math

import pygame
from pygame import Color, Surface

from pig.ui.fair.art.paint import fade, flat, halo, oval, path, stroke, through
from pig.ui.framework import theme
from pig.ui.framework.drawing.cache import cached
from pig.ui.framework.drawing.svg import fitted, mix, render
from pig.ui.framework.easing import ease_out, scatter
from pig.ui.framework.geometry import Point

FIREWORK_PHASES = 8

_LIMELIGHT = "#fff4c0"
_VEIL_OPACITY = 150
_SOFT_PX = 96  # a glow is drawn this small and enlarged, which is quicker and looks the same
_FIREWORK_RINGS = ((1.0, 22, 0.0), (0.68, 14, 0.35), (0.38, 9, 0.7))  # reach, rays and whiteness
_DROOP = 6
_SHARPEST_LIGHT_PX = 340  # larger fireworks and rays are enlarged from this, which is several times quicker


@cached
def beam(width: int, height: int) -> Surface:
    """A cone of light, which is widest at the bottom."""
    markup = fade("beam", (0, 0), (0, 100), _LIMELIGHT, 0, 0.14, 0.15, 0.11)
    markup += path("M36 0 H64 L100 100 H0Z", flat("url(#beam)"))
    markup += path("M42 0 H58 L86 100 H14Z", flat("url(#beam)", opacity=0.7))
    small = render(markup, max(1, width // 3), max(1, height // 3), (0, 0, 100, 100))
    return pygame.transform.smoothscale(small, (width, height))


@cached
def pool(width: int, height: int) -> Surface:
    """Where the beam meets the ground."""
    markup = oval((0, 0), 50, 50, flat(_LIMELIGHT, opacity=0.34)) + oval(
        (0, 0), 43, 40, flat(_LIMELIGHT, opacity=0.34)
    )
    return render(markup, width, height, (-50, -50, 100, 100))


@cached
def veil(width: int, height: int) -> Surface:
    """One tile of darkness."""
    strip = Surface((width, height), pygame.SRCALPHA, 32)
    strip.fill((*Color(theme.GROOVE)[:3], _VEIL_OPACITY))
    return strip


@cached
def glow(colour: str, width: int, height: int) -> Surface:
    small = render(halo(colour, 50, 0.9, 0.8, 0.35, 0), _SOFT_PX, _SOFT_PX, (-50, -50, 100, 100))
    return pygame.transform.smoothscale(small, (width, height))


@cached
def rays(size: int) -> Surface:
    """A sunburst, for behind a winner."""
    drawn_at = min(size, _SHARPEST_LIGHT_PX)
    return pygame.transform.smoothscale(fitted("burst", drawn_at, drawn_at), (size, size))


@cached
def firework(colour: str, size: int, phase: int) -> Surface:
    """A burst that is `size` pixels across at its largest. The picture is only as large as this phase."""
    age = (phase + 1) / FIREWORK_PHASES
    reach, opacity = 44 * ease_out(age), min(1.0, 2.8 - 2.4 * age)
    markup = halo(colour, reach * 0.7, 0.7 * (1 - age), 0.25 * (1 - age), 0) if age < 0.6 else ""
    for ring, (share, count, whiteness) in enumerate(_FIREWORK_RINGS):
        streaks, sparks = "", ""
        for ray in range(count):
            angle = math.tau * (ray + ring / 2) / count
            length = reach * share * (0.86 + 0.14 * scatter(ray, ring))
            tail, head = (_spark(angle, length * along, age * along) for along in (0.15 + 0.7 * age**2, 1))
            side_x, side_y = -math.sin(angle) * 1.1, math.cos(angle) * 1.1
            streaks += through(
                tail, (head[0] + side_x, head[1] + side_y), (head[0] - side_x, head[1] - side_y)
            )
            sparks += f"{through(head)} h.1"
        markup += path(streaks, flat(mix(colour, "#ffffff", whiteness), opacity=opacity))
        markup += path(sparks, stroke(mix(colour, "#ffffff", 0.7), 2.6, opacity=opacity))
    half = reach + _DROOP
    pixels = round(size * half / 50)
    drawn_at = min(pixels, _SHARPEST_LIGHT_PX)
    burst = render(markup, drawn_at, drawn_at, (-half, -half, 2 * half, 2 * half))
    return pygame.transform.smoothscale(burst, (pixels, pixels))


def _spark(angle: float, distance: float, age: float) -> Point:
    return distance * math.cos(angle), distance * math.sin(angle) + (_DROOP - 1) * age**2
