"""A small view of the race track, as the background of a picture on a card."""

from pygame import Surface

from pig.ui.fair.art.paint import WHITE, disc, flat, path, stroke
from pig.ui.fair.art.stalls import STALLS
from pig.ui.framework import theme
from pig.ui.framework.drawing.cache import cached
from pig.ui.framework.drawing.svg import gradient, rect, render
from pig.ui.framework.easing import scatter

RADIUS = 10

_STALL = STALLS["classic"]
_GROUND_SHARE = 0.2  # of the height
_HILLS = 16  # how far they rise above the ground
_SQUARE_UNITS_PER_STAR = 1400
_SQUARE_UNITS_PER_CHIP = 260  # of sawdust


@cached
def vignette(width: int, height: int, scale: float) -> Surface:
    """Return a starry dusk over hills and sawdust, with round corners and an outline."""
    across = width / scale
    down = height / scale
    right = across - 1
    bottom = down - 1
    horizon = down * (1 - _GROUND_SHARE)
    frame = (1, 1, across - 2, down - 2)
    hills = (
        f"M1 {horizon} v{-_HILLS / 2} Q{across * 0.25} {horizon - 1.8 * _HILLS} {across * 0.5}"
        f" {horizon - _HILLS / 2} T{right} {horizon - _HILLS} V{horizon}Z"
    )
    ground = (
        f"M1 {horizon} H{right} V{bottom - RADIUS} Q{right} {bottom} {right - RADIUS} {bottom}"
        f" H{1 + RADIUS} Q1 {bottom} 1 {bottom - RADIUS}Z"
    )
    markup = (
        gradient("dusk", (0, 0), (0, horizon), *_STALL.sky[:3])
        + gradient("soil", (0, horizon), (0, down), *_STALL.soil)
        + rect(*frame, radius=RADIUS, style=flat("url(#dusk)"))
        + _stars(across, horizon - _HILLS)
        + path(hills, flat(_STALL.distance))
        + path(ground, flat("url(#soil)"))
        + _sawdust(across, top=horizon, depth=down - horizon)
        + path(f"M1 {horizon} H{right}", stroke(theme.INK, 1.5))
        + rect(*frame, radius=RADIUS, style=stroke(theme.INK, 2))
    )
    return render(markup, width, height, (0, 0, across, down))


def _stars(across: float, down: float) -> str:
    markup = ""
    for number in range(round(across * down / _SQUARE_UNITS_PER_STAR)):
        x = RADIUS + (across - 2 * RADIUS) * scatter(number, 1)
        y = RADIUS / 2 + (down - RADIUS) * scatter(number, 2)
        markup += disc((x, y), 0.7 + 0.7 * scatter(number, 3), flat(WHITE, opacity=0.55))
    return markup


def _sawdust(across: float, *, top: float, depth: float) -> str:
    chips = []
    for number in range(round(across * depth / _SQUARE_UNITS_PER_CHIP)):
        x = RADIUS + (across - 2 * RADIUS) * scatter(number, 4)
        y = top + depth * (0.15 + 0.7 * scatter(number, 5))
        chips.append(f"M{x:.1f} {y:.1f} l4 -1")
    return path(" ".join(chips), stroke(theme.CREAM, 1.2, opacity=0.5))
