"""What marks a pig's progress: its carpet, its flag, and the tape that it runs at."""

import math

from pygame import Surface

from pig.ui.fair import colours
from pig.ui.fair.art.paint import (
    ABOUT_ORIGIN,
    WHITE,
    darker,
    disc,
    flat,
    outlined,
    oval,
    path,
    stroke,
    through,
    tiled,
)
from pig.ui.fair.pigs import pig_figure
from pig.ui.framework import theme
from pig.ui.framework.drawing.cache import cached
from pig.ui.framework.drawing.svg import placed, rect, render
from pig.ui.framework.easing import scatter
from pig.ui.framework.geometry import Point

FLAG_PHASES = 3
FLAG_WIDTH = 0.8  # of its height
FLAG_FOOT = (0.1, 0.95)  # where the pole meets the ground, in its picture
ROLL_END = (0.92, 0.6)  # where a rolled carpet ends, in its picture
TAPE_PHASES = 6
TAPE_MARGIN = 44  # units of room round the tape, for it to stretch and fly in

_TAPE = "#f0385a"
_MUD = "#6b3d22"
_WET_MUD = "#a06a40"
_SPIKES = 13


@cached
def carpet(colour: str, width: int, height: int) -> Surface:
    """Return a carpet as long as the whole track. The caller shows only as much as has been banked."""
    cloth = rect(-2, 1, 28, 21, radius=0, style=outlined(colour))
    borders = path("M-2 5 H26 M-2 18 H26", stroke(theme.CREAM, 1.4, opacity=0.9))
    diamond = path("M6 11.5 L12 7.5 L18 11.5 L12 15.5Z", flat(darker(colour, 0.22)))
    shadow = path("M-2 23.5 H26", stroke(theme.INK, 2, opacity=0.25))
    tile = render(cloth + borders + diamond + shadow, round(height * 1.2), height, (0, 0, 24, 24), outline=2)
    return tiled(tile, width)


@cached
def carpet_roll(colour: str, height: int) -> Surface:
    """Return the end of a carpet that is still rolled up."""
    roll = rect(1.5, 1.5, 15, 29, radius=7.5, style=outlined(colour))
    shine = path("M6 6 V16", stroke(WHITE, 2, opacity=0.6))
    end = disc((9, 23), 7.5, outlined(darker(colour, 0.25)))
    spiral = path("M9 23 a2 2 0 0 1 3 2 a4 4 0 0 1 -7 -3", 'stroke-width="1.3"')
    return render(roll + shine + end + spiral, round(height * 18 / 32), height, (0, 0, 18, 32), outline=2)


@cached
def skid(width: int, height: int) -> Surface:
    """Return the smear that a muddy pig leaves. The caller shows only as much as it has slid."""
    smear = path("M0 5 Q15 1 30 5 T60 5 V15 Q45 19 30 15 T0 15Z", flat(_MUD))
    streaks = path("M6 9 H26 M36 12 H52", stroke(_WET_MUD, 1.6))
    tile = render(smear + streaks, 3 * height, height, (0, 0, 60, 20))
    return tiled(tile, width)


@cached
def jagged_burst(colour: str, width: int, height: int) -> Surface:
    """Return the spiky shape that goes behind a number that hurts."""
    half_width = 50 * width / height
    corners = []
    for corner in range(2 * _SPIKES):
        is_between_spikes = corner % 2
        reach = 0.68 if is_between_spikes else 0.96 - 0.1 * scatter(corner)
        angle = math.pi * corner / _SPIKES + 0.1
        corners.append((half_width * reach * math.cos(angle), 50 * reach * math.sin(angle)))
    steps = through(*corners) + "Z"
    rim = path(steps, outlined(theme.GOLD))
    middle = placed("scale(.86)", path(steps, flat(colour)))
    return render(rim + middle, width, height, (-half_width, -50, 2 * half_width, 100), outline=3)


@cached
def start_mat(colour: str, width: int, height: int) -> Surface:
    mat = oval((0, 0), 47, 46, outlined(colour))
    ring = oval((0, 0), 36, 30, stroke(theme.CREAM, 4))
    return render(mat + ring, width, height, ABOUT_ORIGIN, outline=5)


@cached
def flag(look: int, height: int, phase: int) -> Surface:
    """Return one phase of a waving flag. It flies forward from its pole, and bears the pig's own marking."""
    angle = math.tau * phase / FLAG_PHASES
    wave = 4 * math.sin(angle)
    tip = 2.5 * math.cos(angle)
    swallowtail = (
        f"M8 15 C30 {10 + wave} 52 {20 - wave} 76 {15 + tip} L64 {38 + tip} L76 {61 + tip}"
        f" C52 {66 - wave} 30 {56 + wave} 8 61Z"
    )
    shadow = oval((8, 96), 8, 3.5, flat(theme.INK, opacity=0.35))
    cloth = path(swallowtail, outlined(colours.SEATS[look]))
    marking = placed(f"translate(72 {41 + tip / 2}) scale(1.02)", pig_figure.mark(look))
    pole = rect(4.5, 9, 7, 87, radius=3.5, style=outlined(theme.CREAM))
    knob = disc((8, 8), 6, outlined(theme.GOLD))
    markup = shadow + cloth + marking + pole + knob
    return render(markup, round(height * FLAG_WIDTH), height, (0, 0, 100 * FLAG_WIDTH, 100), outline=3.6)


@cached
def finish_post(width: int, height: int) -> Surface:
    """Return a striped pole with a brass knob."""
    down = 10 * height / width
    slants = " ".join(f"M2.4 {y + 4} l5.2 -3 v4 l-5.2 3Z" for y in range(7, int(down) - 8, 8))
    pole = rect(2, 4, 6, down - 5, radius=2, style=outlined(theme.CREAM))
    stripes = path(slants, flat(_TAPE))
    outline = rect(2, 4, 6, down - 5, radius=2, style="")  # again, over the ends of the stripes
    knob = disc((5, 5), 4.2, outlined(theme.GOLD))
    return render(pole + stripes + outline + knob, width, height, (0, 0, 10, down), outline=1.4)


@cached
def tape(down: float, *, scale: float, phase: int) -> Surface:
    """Return the tape from the far post to the near one, `down` units below it, in a margin.

    Phase 0 is whole. In later phases its two halves fly apart, and in the last they hang from the posts.
    """
    if phase == 0:
        steps = f"M0 0 V{down}"
        bow = placed(f"translate(0 {down / 2})", _bow())
    else:
        fallen = (phase - 1) / (TAPE_PHASES - 2)
        far_half = _loose_end((0, 0), reach=down * 0.4, fallen=fallen)
        near_half = _loose_end((0, down), reach=-down * 0.4, fallen=fallen)
        steps = far_half + near_half
        bow = ""
    outline = path(steps, 'stroke-width="9"')
    ribbon = path(steps, stroke(_TAPE, 6))
    shine = path(steps, stroke(WHITE, 1.4, opacity=0.85))

    width = 2 * TAPE_MARGIN
    height = down + 2 * TAPE_MARGIN
    view = (-TAPE_MARGIN, -TAPE_MARGIN, width, height)
    markup = outline + ribbon + shine + bow
    return render(markup, round(width * scale), round(height * scale), view, outline=1.6)


def _loose_end(post: Point, *, reach: float, fallen: float) -> str:
    """Return the steps of half of the tape, whipped forwards from its post. It began `reach` further down."""
    x, y = post
    end_x = 36 - 10 * fallen
    end_y = reach * (1 - fallen) ** 2 + 30 * fallen**2
    curl = 22 * math.cos(fallen * 2.5 * math.pi) + 8
    return f"M{x} {y} c{end_x * 0.5} {end_y * 0.3 + curl} {end_x * 0.4} {end_y - curl} {end_x} {end_y} "


def _bow() -> str:
    loops = path(
        "M0 0 C-8 -14 -20 -10 -17 0 C-18 9 -8 10 0 0 C8 -14 20 -10 17 0 C18 9 8 10 0 0Z", outlined(_TAPE)
    )
    knot = disc((0, 0), 4, outlined(theme.GOLD))
    return loops + knot
