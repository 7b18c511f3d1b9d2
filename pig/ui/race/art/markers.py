"""What marks a pig's progress: its carpet, its flag, and the tape that it runs at."""

import math

from pygame import Surface

from pig.ui.fair import colours
from pig.ui.fair.art.paint import disc, flat, oval, path, stroke, through, tiled
from pig.ui.fair.pigs import pig_figure
from pig.ui.framework import theme
from pig.ui.framework.drawing.cache import cached
from pig.ui.framework.drawing.svg import mix, placed, rect, render
from pig.ui.framework.easing import scatter

FLAG_PHASES = 3
FLAG_FOOT = (0.86, 0.96)  # where the pole meets the ground, in its picture
TAPE_PHASES = 6
TAPE_MARGIN = 44  # units of room round the tape, for it to stretch and fly in

_TAPE = "#f0385a"
_SPIKES = 13


@cached
def carpet(colour: str, width: int, height: int) -> Surface:
    """As long as the whole track. Only as much as has been banked is shown."""
    pattern = mix(colour, theme.INK, 0.22)
    markup = (
        rect(-2, 1, 28, 21, 0, f'fill="{colour}"')
        + path("M-2 5 H26 M-2 18 H26", stroke(theme.CREAM, 1.4, opacity=0.9))
        + path("M6 11.5 L12 7.5 L18 11.5 L12 15.5Z", flat(pattern))
        + path("M-2 23.5 H26", stroke(theme.INK, 2, opacity=0.25))
    )
    return tiled(render(markup, round(height * 1.2), height, (0, 0, 24, 24), outline=2), width)


@cached
def carpet_roll(colour: str, height: int) -> Surface:
    """The end that is still rolled up."""
    markup = (
        rect(1.5, 1.5, 15, 29, 7.5, f'fill="{colour}"')
        + path("M6 6 V16", stroke("#ffffff", 2, opacity=0.6))
        + disc((9, 23), 7.5, f'fill="{mix(colour, theme.INK, 0.25)}"')
        + path("M9 23 a2 2 0 0 1 3 2 a4 4 0 0 1 -7 -3", 'stroke-width="1.3"')
    )
    return render(markup, round(height * 18 / 32), height, (0, 0, 18, 32), outline=2)


@cached
def skid(width: int, height: int) -> Surface:
    """The smear that a muddy pig leaves. Only as much as it has slid is shown."""
    smear = "M0 5 Q15 1 30 5 T60 5 V15 Q45 19 30 15 T0 15Z"
    markup = path(smear, flat("#6b3d22")) + path("M6 9 H26 M36 12 H52", stroke("#a06a40", 1.6))
    return tiled(render(markup, 3 * height, height, (0, 0, 60, 20)), width)


@cached
def jagged_burst(colour: str, width: int, height: int) -> Surface:
    """The spiky shape behind a number that hurts."""
    across, corners = 50 * width / height, []
    for corner in range(2 * _SPIKES):
        reach = 0.68 if corner % 2 else 0.96 - 0.1 * scatter(corner)
        angle = math.pi * corner / _SPIKES + 0.1
        corners.append((across * reach * math.cos(angle), 50 * reach * math.sin(angle)))
    steps = through(*corners) + "Z"
    markup = path(steps, f'fill="{theme.GOLD}"') + placed("scale(.86)", path(steps, flat(colour)))
    return render(markup, width, height, (-across, -50, 2 * across, 100), outline=3)


@cached
def start_mat(colour: str, width: int, height: int) -> Surface:
    markup = oval((0, 0), 47, 46, f'fill="{colour}"') + oval((0, 0), 36, 30, stroke(theme.CREAM, 4))
    return render(markup, width, height, (-50, -50, 100, 100), outline=5)


@cached
def flag(look: int, height: int, phase: int) -> Surface:
    """It flies back from its pole, and bears the same marking as the pig."""
    wave = 4 * math.sin(math.tau * phase / FLAG_PHASES)
    tip = 2.5 * math.cos(math.tau * phase / FLAG_PHASES)
    cloth = (
        f"M48 11 C34 {7 + wave} 20 {15 - wave} 3 {11 + tip} L11 {26 + tip} L3 {41 + tip}"
        f" C20 {45 - wave} 34 {37 + wave} 48 41Z"
    )
    markup = (
        oval((48, 96), 7.5, 3, flat(theme.INK, opacity=0.35))
        + path(cloth, f'fill="{colours.SEATS[look]}"')
        + placed(f"translate(51 {28 + tip / 2}) scale(.68)", pig_figure.mark(look))
        + rect(45.5, 7, 5, 89, 2.5, f'fill="{theme.CREAM}"')
        + disc((48, 6.5), 5, f'fill="{theme.GOLD}"')
    )
    return render(markup, round(height * 0.56), height, (0, 0, 56, 100), outline=2.4)


@cached
def finish_post(width: int, height: int) -> Surface:
    """A striped pole with a brass knob."""
    down = 10 * height / width
    stripes = " ".join(f"M2.4 {y + 4} l5.2 -3 v4 l-5.2 3Z" for y in range(7, int(down) - 8, 8))
    markup = (
        rect(2, 4, 6, down - 5, 2, f'fill="{theme.CREAM}"')
        + path(stripes, flat(_TAPE))
        + rect(2, 4, 6, down - 5, 2, "")
        + disc((5, 5), 4.2, f'fill="{theme.GOLD}"')
    )
    return render(markup, width, height, (0, 0, 10, down), outline=1.4)


@cached
def tape(across: float, down: float, scale: float, phase: int) -> Surface:
    """From the far post to the near one, `across` and `down` units away, with a margin all round.

    Phase 0 is whole. In later phases its two halves fly apart, and in the last they hang from the posts.
    """
    if phase == 0:
        steps = f"M0 0 Q{across / 2 - 10} {down / 2 + 10} {across} {down}"
    else:
        fallen = (phase - 1) / (TAPE_PHASES - 2)
        steps = _loose_end(0, 0, down * 0.4, fallen) + _loose_end(across, down, -down * 0.4, fallen)
    markup = path(steps, 'stroke-width="9"') + path(steps, stroke(_TAPE, 6))
    markup += path(steps, stroke("#ffffff", 1.4, opacity=0.85))
    if phase == 0:
        markup += placed(f"translate({across / 2 - 5} {down / 2 + 5})", _bow())
    box = (min(0, across) - TAPE_MARGIN, -TAPE_MARGIN, abs(across) + 2 * TAPE_MARGIN, down + 2 * TAPE_MARGIN)
    return render(markup, round(box[2] * scale), round(box[3] * scale), box, outline=1.6)


def _loose_end(x: float, y: float, reach: float, fallen: float) -> str:
    """Half of the tape, whipped forwards from its post. `reach` is how far down it began."""
    end_x, end_y = 36 - 10 * fallen, reach * (1 - fallen) ** 2 + 30 * fallen**2
    curl = 22 * math.cos(fallen * 2.5 * math.pi) + 8
    return f"M{x} {y} c{end_x * 0.5} {end_y * 0.3 + curl} {end_x * 0.4} {end_y - curl} {end_x} {end_y} "


def _bow() -> str:
    loops = "M0 0 C-8 -14 -20 -10 -17 0 C-18 9 -8 10 0 0 C8 -14 20 -10 17 0 C18 9 8 10 0 0Z"
    return path(loops, f'fill="{_TAPE}"') + disc((0, 0), 4, f'fill="{theme.GOLD}"')
