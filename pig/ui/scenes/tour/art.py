"""Pictures for the Tour's map: the meadow, the path across it, and the booths."""

from itertools import pairwise
from random import Random

from pygame import Surface

from pig.ui.fair import colours
from pig.ui.fair.art.paint import dashed, disc, flat, outlined, oval, path, stroke, wash
from pig.ui.framework import theme
from pig.ui.framework.drawing.cache import cached
from pig.ui.framework.drawing.svg import gradient, mix, rect, render
from pig.ui.framework.geometry import Point

BOOTH = (120, 120)  # the grid that a booth is drawn on, which the next two are parts of
BOOTH_WINDOW = (14, 46, 92, 46)
BOOTH_BOARD = (5, 96, 110, 21)

_GRASS = ("#2a6f6a", "#27795f", "#1d6150")
_TUFT = "#49a878"
_TUFT_SEED = 4
_SQUARE_UNITS_PER_TUFT = 2600
_SHARE_IN_FLOWER = 0.4
_SAND = "#e2a968"
_SAND_EDGE = "#8a5230"
_WAVE = 14  # how far the path strays from a straight line along a row, in units
_SWING = 104  # and between rows

_ROOF_STRIPES = 6
_SHUT_SHADE = "#4a3d80"
_BULB = "#fff3a0"


@cached
def meadow(width: int, height: int) -> Surface:
    """Return opaque grass."""
    return wash(width, height, *_GRASS)


@cached
def paths(
    width: int, height: int, scale: float, *, stops: tuple[Point, ...], lit: int, rows: range
) -> Surface:
    """Return flowers, and a sandy path through the stops, with stepping lights as far as stop `lit`.

    The whole is slow to draw, so each call returns only a band of it: these `rows` of pixels. The stops are
    in layout units, at `scale` pixels to the unit.
    """
    across = width / scale
    legs = [_leg(start, end, middle=across / 2) for start, end in pairwise(stops)]
    route = "".join(legs)
    markup = _tufts(across, height / scale)
    markup += path(route, stroke(_SAND_EDGE, 36))
    markup += path(route, stroke(_SAND, 31))
    for number, leg in enumerate(legs):
        steps = stroke(theme.CREAM, 5) if number < lit else stroke(_SAND_EDGE, 3, opacity=0.5)
        markup += path(leg, dashed(steps, dash=1, gap=13))
    return render(markup, width, len(rows), (0, rows.start / scale, across, len(rows) / scale))


def _tufts(across: float, down: float) -> str:
    """Return the markup of scattered tufts of grass, some of them in flower."""
    chance = Random(_TUFT_SEED)
    markup = ""
    for _ in range(round(across * down / _SQUARE_UNITS_PER_TUFT)):
        x = chance.uniform(0, across)
        y = chance.uniform(10, down)
        markup += path(f"M{x:.0f} {y:.0f} l-3 -5 m3 5 v-7 m0 7 l3 -5", stroke(_TUFT, 1.4, opacity=0.7))
        if chance.random() < _SHARE_IN_FLOWER:
            markup += disc((x, y - 8), 2, flat(chance.choice(colours.SEATS)))
    return markup


def _leg(start: Point, end: Point, *, middle: float) -> str:
    """Return the steps of the path between two stops. It waves along a row, and swings out to the next."""
    x, y = start
    to_x, to_y = end
    is_along_a_row = abs(to_y - y) < abs(to_x - x) / 4
    if is_along_a_row:
        third = (to_x - x) / 3
        return f"M{x} {y} C{x + third} {y + _WAVE} {to_x - third} {to_y - _WAVE} {to_x} {to_y}"
    bend = x + (_SWING if x > middle else -_SWING)
    return f"M{x} {y} C{bend} {y} {bend} {to_y} {to_x} {to_y}"


@cached
def booth_back(width: int, height: int, sky: tuple[str, ...]) -> Surface:
    """Return a booth's shadow and back wall, for its holder to stand in front of."""
    x, y, across, down = BOOTH_WINDOW
    shadow = oval((60, 116), 60, 4, flat(theme.GROOVE, opacity=0.4))
    wall = gradient("inside", (0, y - 10), (0, y + down), *sky)
    wall += rect(x - 2, y - 12, across + 4, down + 14, radius=0, style=flat("url(#inside)"))
    return render(shadow + wall, width, height, (0, 0, *BOOTH))


@cached
def booth_front(width: int, height: int, stripes: tuple[str, str], *, is_open: bool) -> Surface:
    """Return posts, a striped roof and a name board. A shut booth is dull, and has its curtains drawn."""
    cloths = [colour if is_open else mix(colour, _SHUT_SHADE, 0.5) for colour in stripes]
    curtains = "" if is_open else _curtains(mix(stripes[0], theme.RAISED, 0.55))
    posts = "".join(rect(x, 36, 6, 58, radius=1, style=outlined(cloths[1])) for x in (9, 105))
    pennant = path("M60 14 V2") + path("M60 2 l14 4 l-14 4Z", outlined(theme.GOLD, line=1.4))
    roof = _roof(cloths, has_bulbs=is_open)
    name_board = rect(3, 93, 114, 25, radius=3, style=outlined(theme.CREAM if is_open else theme.RAISED))
    sill = rect(1, 90, 118, 6, radius=3, style=outlined(cloths[0]))
    markup = curtains + posts + pennant + roof + name_board + sill
    return render(markup, width, height, (0, 0, *BOOTH), outline=1.8)


def _roof(cloths: list[str], *, has_bulbs: bool) -> str:
    """Return the markup of stripes that fall from the peak, each to a scallop."""
    step = 116 / _ROOF_STRIPES
    stripes = ""
    bulbs = ""
    for number in range(_ROOF_STRIPES):
        left = 2 + number * step
        right = 2 + (number + 1) * step
        down_left_side = f"M60 12 Q{(left + 60) / 2} 27 {left} 34"
        scallop = f"v3 a{step / 2} 7 0 0 0 {step} 0 v-3"
        up_right_side = f"Q{(right + 60) / 2} 27 60 12Z"
        stripes += path(f"{down_left_side} {scallop} {up_right_side}", outlined(cloths[number % 2], line=1.4))
        bulbs += disc((2 + (number + 0.5) * step, 45), 2.3, outlined(_BULB, line=0.9))
    return stripes + bulbs if has_bulbs else stripes


def _curtains(colour: str) -> str:
    cloth = rect(12, 34, 96, 58, radius=0, style=outlined(colour))
    folds = " ".join(f"M{x} 40 V92" for x in range(24, 100, 12))
    return cloth + path(folds, stroke(theme.INK, 2.5, opacity=0.35))
