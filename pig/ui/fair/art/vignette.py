"""A small view of the race track, as the background of a picture on a card."""

from functools import partial

from pygame import Surface

from pig.ui.fair.art.paint import WHITE, disc, flat, path, stroke
from pig.ui.fair.art.stalls import STALLS
from pig.ui.framework import theme
from pig.ui.framework.drawing.cache import cached
from pig.ui.framework.drawing.easel import Easel
from pig.ui.framework.drawing.shapes import widened
from pig.ui.framework.drawing.svg import gradient, placed, rect
from pig.ui.framework.easing import scatter
from pig.ui.framework.geometry import Box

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
    horizon = down * (1 - _GROUND_SHARE)
    frame = widened(partial(_frame, down=down, scale=scale), width, height, round((RADIUS + 2) * scale))
    easel = Easel(frame, scale)
    _draw_stars(easel, across, horizon - _HILLS)
    right = across - 2
    hills = (
        f"M2 {horizon} v{-_HILLS / 2} Q{across * 0.25} {horizon - 1.8 * _HILLS} {across * 0.5}"
        f" {horizon - _HILLS / 2} T{right} {horizon - _HILLS} V{horizon}Z"
    )
    skyline = path(hills, flat(_STALL.distance)) + path(f"M1 {horizon} H{right}", stroke(theme.INK, 1.5))
    easel.paint(skyline, within=Box(0, horizon - 1.5 * _HILLS, across, 1.5 * _HILLS + 1))
    _draw_sawdust(easel, across, top=horizon, depth=down - horizon)
    return easel.picture


def _frame(pixels_across: int, *, down: float, scale: float) -> str:
    """Return the markup of the bare dusk and soil, in their outline."""
    across = pixels_across / scale
    right = across - 1
    bottom = down - 1
    horizon = down * (1 - _GROUND_SHARE)
    frame = (1, 1, across - 2, down - 2)
    ground = (
        f"M1 {horizon} H{right} V{bottom - RADIUS} Q{right} {bottom} {right - RADIUS} {bottom}"
        f" H{1 + RADIUS} Q1 {bottom} 1 {bottom - RADIUS}Z"
    )
    return placed(
        f"scale({scale})",
        gradient("dusk", (0, 0), (0, horizon), *_STALL.sky[:3]),
        gradient("soil", (0, horizon), (0, down), *_STALL.soil),
        rect(*frame, radius=RADIUS, style=flat("url(#dusk)")),
        path(ground, flat("url(#soil)")),
        rect(*frame, radius=RADIUS, style=stroke(theme.INK, 2)),
    )


def _draw_stars(easel: Easel, across: float, down: float) -> None:
    for number in range(round(across * down / _SQUARE_UNITS_PER_STAR)):
        x = RADIUS + (across - 2 * RADIUS) * scatter(number, 1)
        y = RADIUS / 2 + (down - RADIUS) * scatter(number, 2)
        star = disc((x, y), 0.7 + 0.7 * scatter(number, 3), flat(WHITE, opacity=0.55))
        easel.paint(star, within=Box.around((x, y), 3, 3))


def _draw_sawdust(easel: Easel, across: float, *, top: float, depth: float) -> None:
    spots = []
    for number in range(round(across * depth / _SQUARE_UNITS_PER_CHIP)):
        x = RADIUS + (across - 2 * RADIUS) * scatter(number, 4)
        y = top + depth * (0.15 + 0.7 * scatter(number, 5))
        spots.append((x, y))
    easel.stamp(path("M0 0 l4 -1", stroke(theme.CREAM, 1.2, opacity=0.5)), spots)
