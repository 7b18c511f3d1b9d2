"""Things that shine: fairy lights, glows, sunbursts and fireworks."""

import math
from typing import NamedTuple

import pygame
from pygame import Surface

from pig.ui.fair.art.paint import ABOUT_ORIGIN, darker, flat, halo, lighter, path, stroke, through
from pig.ui.framework import theme
from pig.ui.framework.drawing.cache import cached
from pig.ui.framework.drawing.plain import decorative
from pig.ui.framework.drawing.svg import fitted, render
from pig.ui.framework.easing import ease_out, scatter
from pig.ui.framework.geometry import Point

FIREWORK_PHASES = 8

_WARM_LIGHT = "#ffe98a"
_SOFT_PX = 128  # a glow is drawn this small and enlarged, which is quicker and looks the same
_SHARPEST_LIGHT_PX = 340  # larger fireworks and rays are enlarged from this, which is several times quicker

# A firework is drawn on a grid that reaches 50 each way.
_FULL_REACH = 44
_DROOP = 6  # room for the sparks to fall in
_STREAK_SPREAD = 1.1  # half the width of a streak, at its head
_FLASH_ENDS = 0.6  # of its life


class _Ring(NamedTuple):
    """One circle of a firework's streaks."""

    reach: float  # a share of the whole firework's
    streaks: int
    whiteness: float


_RINGS = (
    _Ring(reach=1.0, streaks=22, whiteness=0.0),
    _Ring(reach=0.68, streaks=14, whiteness=0.35),
    _Ring(reach=0.38, streaks=9, whiteness=0.7),
)


@cached
def bulb(colour: str, size: int, *, is_lit: bool) -> Surface:
    """Return a fairy light in its socket. The glass is in the middle, and the glow fills the square."""
    if is_lit:
        shine = (
            '<radialGradient id="glow" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="50">'
            f'<stop offset=".25" stop-color="{colour}" stop-opacity=".65"/>'
            f'<stop offset=".6" stop-color="{colour}" stop-opacity=".18"/>'
            f'<stop offset="1" stop-color="{colour}" stop-opacity="0"/></radialGradient>'
            '<circle r="50" fill="url(#glow)" stroke="none"/>'
        )
        glass = colour
        core = lighter(colour, 0.8)
    else:
        shine = ""
        glass = darker(colour, 0.55)
        core = darker(colour, 0.35)
    lamp = (
        f'<rect x="-8" y="-30" width="16" height="16" rx="4" fill="{theme.EDGE}" stroke-width="3"/>'
        f'<circle r="19" fill="{glass}" stroke="none"/>'
        f'<circle cx="-2" cy="-2" r="11" fill="{core}" stroke="none"/>'
    )
    return render(shine + lamp, size, size, ABOUT_ORIGIN)


@cached
@decorative
def glow(width: int, height: int) -> Surface:
    """Return an oval of warm light, to go behind something that should catch the eye."""
    markup = halo(_WARM_LIGHT, radius=50, opacities=(0.85, 0.6, 0.25, 0))
    small = render(markup, _SOFT_PX, _SOFT_PX, ABOUT_ORIGIN)
    return pygame.transform.smoothscale(small, (width, height))


@cached
@decorative
def rays(size: int) -> Surface:
    """Return a sunburst, to go behind a winner."""
    drawn_at = min(size, _SHARPEST_LIGHT_PX)
    return pygame.transform.smoothscale(fitted("burst", drawn_at, drawn_at), (size, size))


@cached
@decorative
def firework(colour: str, size: int, phase: int) -> Surface:
    """Return one phase of a burst that grows to `size` pixels across. The picture grows with it."""
    age = (phase + 1) / FIREWORK_PHASES
    reach = _FULL_REACH * ease_out(age)
    markup = ""
    if age < _FLASH_ENDS:
        markup += halo(colour, radius=reach * 0.7, opacities=(0.7 * (1 - age), 0.25 * (1 - age), 0))
    for number in range(len(_RINGS)):
        markup += _ring(number, colour, reach=reach, age=age)
    half = reach + _DROOP
    pixels = round(size * half / 50)
    drawn_at = min(pixels, _SHARPEST_LIGHT_PX)
    burst = render(markup, drawn_at, drawn_at, (-half, -half, 2 * half, 2 * half))
    return pygame.transform.smoothscale(burst, (pixels, pixels))


def _ring(number: int, colour: str, *, reach: float, age: float) -> str:
    """Return the markup of one ring: thin wedges that point outwards, with a spark at the head of each."""
    ring = _RINGS[number]
    tail_share = 0.15 + 0.7 * age**2  # the tails catch up with the heads as it dies
    streaks = ""
    sparks = ""
    for streak in range(ring.streaks):
        angle = math.tau * (streak + number / 2) / ring.streaks
        length = reach * ring.reach * (0.86 + 0.14 * scatter(streak, number))
        tail = _spark_at(angle, distance=length * tail_share, age=age * tail_share)
        x, y = _spark_at(angle, distance=length, age=age)
        aside_x = -math.sin(angle) * _STREAK_SPREAD
        aside_y = math.cos(angle) * _STREAK_SPREAD
        streaks += through(tail, (x + aside_x, y + aside_y), (x - aside_x, y - aside_y))
        sparks += f"{through((x, y))} h.1"  # a very short line with round ends is a dot
    opacity = min(1.0, 2.8 - 2.4 * age)  # it fades in the last quarter of its life
    streak_style = flat(lighter(colour, ring.whiteness), opacity=opacity)
    spark_style = stroke(lighter(colour, 0.7), 2.6, opacity=opacity)
    return path(streaks, streak_style) + path(sparks, spark_style)


def _spark_at(angle: float, *, distance: float, age: float) -> Point:
    fall = (_DROOP - 1) * age**2
    return distance * math.cos(angle), distance * math.sin(angle) + fall
