"""The fair's furniture: the Tour's map and booths, notice boards and tickets."""

from itertools import pairwise
from random import Random

import pygame
from pygame import Surface

from pig.ui.fair import colours
from pig.ui.fair.art.paint import disc, flat, halo, oval, path, stroke, wash
from pig.ui.framework import theme
from pig.ui.framework.drawing.cache import cached
from pig.ui.framework.drawing.shapes import widened
from pig.ui.framework.drawing.svg import gradient, mix, placed, rect, render
from pig.ui.framework.geometry import Point

BOOTH = (120, 120)  # the size that a booth is drawn at, which these are parts of
BOOTH_WINDOW = (14, 46, 92, 46)
BOOTH_BOARD = (5, 96, 110, 21)

_GRASS = ("#2a6f6a", "#27795f", "#1d6150")
_SAND, _SAND_EDGE = "#e2a968", "#8a5230"
_SWING = 104
_ROOF_STRIPES = 6
_WOOD = ("#6e4030", "#4d2a26")
_PLANK = 34
_BOARD_END = 16
_SOFT_PX = 128  # a glow is drawn this small and enlarged


@cached
def meadow(width: int, height: int) -> Surface:
    """Opaque grass."""
    return wash(width, height, *_GRASS)


@cached
def paths(width: int, height: int, scale: float, stops: tuple[Point, ...], lit: int, rows: range) -> Surface:
    """Flowers, and a sandy path through the stops, with stepping lights as far as stop `lit`.

    The whole is slow to draw, so it comes as a band of `rows` at a time.
    """
    across, down, chance = width / scale, height / scale, Random(4)
    markup = ""
    for _ in range(round(across * down / 2600)):
        x, y = chance.uniform(0, across), chance.uniform(10, down)
        markup += path(f"M{x:.0f} {y:.0f} l-3 -5 m3 5 v-7 m0 7 l3 -5", stroke("#49a878", 1.4, opacity=0.7))
        if chance.random() < 0.4:
            markup += disc((x, y - 8), 2, flat(chance.choice(colours.SEATS)))
    legs = [_leg(start, end, across / 2) for start, end in pairwise(stops)]
    markup += path("".join(legs), stroke(_SAND_EDGE, 36)) + path("".join(legs), stroke(_SAND, 31))
    for number, leg in enumerate(legs):
        style = stroke(theme.CREAM, 5) if number < lit else stroke(_SAND_EDGE, 3, opacity=0.5)
        markup += path(leg, style + ' stroke-dasharray="1 13"')
    return render(markup, width, len(rows), (0, rows.start / scale, across, len(rows) / scale))


def _leg(start: Point, end: Point, middle: float) -> str:
    """Along a row it waves, and from one row to the next it swings outwards."""
    (x, y), (to_x, to_y) = start, end
    if abs(to_y - y) < abs(to_x - x) / 4:
        third = (to_x - x) / 3
        return f"M{x} {y} C{x + third} {y + 14} {to_x - third} {to_y - 14} {to_x} {to_y}"
    bend = x + (_SWING if x > middle else -_SWING)
    return f"M{x} {y} C{bend} {y} {bend} {to_y} {to_x} {to_y}"


@cached
def glow(width: int, height: int) -> Surface:
    small = render(halo("#ffe98a", 50, 0.85, 0.6, 0.25, 0), _SOFT_PX, _SOFT_PX, (-50, -50, 100, 100))
    return pygame.transform.smoothscale(small, (width, height))


@cached
def booth_back(width: int, height: int, sky: tuple[str, ...]) -> Surface:
    """The inside of a booth, for its holder to stand in front of."""
    x, y, across, down = BOOTH_WINDOW
    markup = (
        oval((60, 116), 60, 4, flat(theme.GROOVE, opacity=0.4))
        + gradient("inside", (0, y - 10), (0, y + down), *sky)
        + rect(x - 2, y - 12, across + 4, down + 14, 0, flat("url(#inside)"))
    )
    return render(markup, width, height, (0, 0, *BOOTH))


@cached
def booth_front(width: int, height: int, stripes: tuple[str, str], is_open: bool) -> Surface:
    """Posts, a striped roof and a name board. A booth that is not open has its curtains drawn."""
    cloth = stripes if is_open else tuple(mix(colour, "#4a3d80", 0.5) for colour in stripes)
    markup = "" if is_open else _curtains(mix(stripes[0], theme.RAISED, 0.55))
    for x in (9, 105):
        markup += rect(x, 36, 6, 58, 1, f'fill="{cloth[1]}"')
    markup += path("M60 14 V2", "") + path("M60 2 l14 4 l-14 4Z", f'fill="{theme.GOLD}" stroke-width="1.4"')
    step = 116 / _ROOF_STRIPES
    for number in range(_ROOF_STRIPES):
        left, right = 2 + number * step, 2 + (number + 1) * step
        slopes = f"M60 12 Q{(left + 60) / 2} 27 {left} 34 v3 a{step / 2} 7 0 0 0 {step} 0 v-3"
        markup += path(
            f"{slopes} Q{(right + 60) / 2} 27 60 12Z", f'fill="{cloth[number % 2]}" stroke-width="1.4"'
        )
    for number in range(_ROOF_STRIPES if is_open else 0):
        markup += disc((2 + (number + 0.5) * step, 45), 2.3, 'fill="#fff3a0" stroke-width="0.9"')
    markup += rect(3, 93, 114, 25, 3, f'fill="{theme.CREAM if is_open else theme.RAISED}"')
    markup += rect(1, 90, 118, 6, 3, f'fill="{cloth[0]}"')
    return render(markup, width, height, (0, 0, *BOOTH), outline=1.8)


def _curtains(colour: str) -> str:
    folds = " ".join(f"M{x} 40 V92" for x in range(24, 100, 12))
    return rect(12, 34, 96, 58, 0, f'fill="{colour}"') + path(folds, stroke(theme.INK, 2.5, opacity=0.35))


@cached
def board(width: int, height: int, scale: float) -> Surface:
    """Dark planks in a frame, with a brass stud at each corner."""
    down = height / scale

    def markup(pixels_across: int) -> str:
        across = pixels_across / scale
        joints = " ".join(f"M7 {y} H{across - 7}" for y in range(_PLANK, round(down) - 10, _PLANK))
        wood = (
            gradient("planks", (0, 0), (0, down), *_WOOD)
            + rect(1, 1, across - 2, down - 2, 14, 'fill="#b9773f" stroke-width="2"')
            + rect(6, 6, across - 12, down - 12, 10, 'fill="url(#planks)" stroke-width="1.5"')
            + path(joints, stroke(theme.INK, 1.2, opacity=0.35))
        )
        corners = (8, 8), (across - 8, 8), (8, down - 8), (across - 8, down - 8)
        studs = (disc(corner, 3.2, f'fill="{theme.GOLD}" stroke-width="1.2"') for corner in corners)
        return placed(f"scale({scale})", wood, *studs)

    return widened(markup, width, height, round(_BOARD_END * scale))


@cached
def ticket(width: int, height: int, scale: float, colour: str, stub: float, card: str) -> Surface:
    """A card with a coloured stub, `stub` units wide, and a notch at each end of the perforation."""
    right, bottom, notch = width / scale - 1, height / scale - 1, 4
    left_end = f"M{stub - notch} 1 H7 Q1 1 1 7 V{bottom - 6} Q1 {bottom} 7 {bottom} H{stub - notch}"
    outline = (
        f"{left_end} a{notch} {notch} 0 0 1 {2 * notch} 0 H{right - 6} Q{right} {bottom} {right} {bottom - 6}"
        f" V7 Q{right} 1 {right - 6} 1 H{stub + notch} a{notch} {notch} 0 0 1 {-2 * notch} 0Z"
    )
    stub_end = f"{left_end} q0 {-notch} {notch} {-notch} V{1 + notch} q{-notch} 0 {-notch} {-notch}Z"
    markup = (
        path(outline, flat(card))
        + path(stub_end, flat(colour))
        + path(f"M{stub} 8 V{bottom - 7}", stroke(theme.INK, 1.2, opacity=0.6) + ' stroke-dasharray="2 4"')
        + path(outline, "")
    )
    return render(markup, width, height, (0, 0, right + 1, bottom + 1), outline=2)
