"""The tray on the counter and the dice in it, both seen from the same angle."""

import math
from typing import NamedTuple

import pygame
from pygame import Surface

from pig.ui.fair.art.paint import ABOUT_ORIGIN, darker, dashed, disc, flat, halo, outlined, path, stroke
from pig.ui.fair.art.stalls import Stall
from pig.ui.fair.dice.cube import cube
from pig.ui.fair.dice.rotation import Rotation, X, about, in_turn
from pig.ui.fair.dice.throw import CAMERA_TILT, RESTING_EDGE, poses, room
from pig.ui.framework import theme
from pig.ui.framework.drawing.cache import cached, cached_briefly
from pig.ui.framework.drawing.svg import gradient, mix, placed, rect, render_mirrored
from pig.ui.framework.geometry import Point

FELT_MIDDLE = 0.525  # down the tray
FELT_INSET = 0.15  # from each side, in tray heights

_TILT = 14  # degrees from overhead
_BOUNCE = 1.05  # the height of a throw, in edges
_DEPTH_USED = 0.6  # of the felt; any more and a corner would cross the near rim
_NARROWEST_FELT = 2.3  # the aspect below which a pair of dice would be shrunk to fit
_SMALLEST_DIE_PX = 4
_SHARPEST_TUMBLE_PX = 250

# The tray is drawn on a grid that is 100 high.
_TAPER = 11  # how much narrower each side is at the back
_RIM = 6
_FAR_WALL = 8  # the inside of the back wall
_NEAR_WALL = 8  # the outside of the front wall
_BASE = 98.5  # how far down the front wall ends
_LIP = _BASE - _NEAR_WALL  # and begins
_STUD_SPACING = 20
_STUD_MARGIN = 24
_BRASS = ("#e09a2c", theme.GOLD, "#ffe48a")
_LAMPLIGHT = "#fff4c0"


class Die(NamedTuple):
    """One die's picture, and where it and its shadow go. Places are in edges, from the middle of the felt."""

    picture: Surface
    centre: Point
    shadow: Point
    height: float  # 0 on the felt, 1 at the top of the throw


def thrown(
    faces: tuple[int, ...], *, seed: int, progress: float, edge: int, felt: float, is_blank: bool
) -> list[Die]:
    """Return dice of `edge` pixels, partway through their throw on a felt that is `felt` edges wide.

    Blank dice lie still and have no pips.
    """
    if is_blank:
        faces = (1,) * len(faces)
        progress = 1.0
    aspect = felt * RESTING_EDGE
    if len(faces) > 1:
        aspect = max(_NARROWEST_FELT, aspect)
    dice = []
    for pose in poses(faces, seed=seed, progress=progress, aspect=aspect):
        orientation = in_turn(pose.orientation, about(X, _TILT - CAMERA_TILT))
        size = pose.edge / RESTING_EDGE  # in edges
        if progress >= 1:
            picture = _resting(orientation, edge, is_blank=is_blank)
        else:
            picture = _tumbling(orientation, edge * size)
        across, down = room(pose.edge, aspect)
        x = pose.x * across / RESTING_EDGE
        y = pose.y * down / RESTING_EDGE * _DEPTH_USED
        lift_at_rest = size / 2 * math.sin(math.radians(_TILT))  # its centre is half a die above the felt
        lift = lift_at_rest + _BOUNCE * pose.height
        dice.append(Die(picture, centre=(x, y - lift), shadow=(x, y), height=pose.height))
    return dice


def _tumbling(orientation: Rotation, edge: float) -> Surface:
    """Draw a moving die. That happens every frame, so a very large one is drawn at half size and enlarged."""
    if edge <= _SHARPEST_TUMBLE_PX:
        return cube(orientation, max(_SMALLEST_DIE_PX, edge), is_moving=True)
    return pygame.transform.scale_by(cube(orientation, edge / 2, is_moving=True), 2)


@cached_briefly
def _resting(orientation: Rotation, edge: int, *, is_blank: bool) -> Surface:
    return cube(orientation, max(_SMALLEST_DIE_PX, edge), is_moving=False, is_blank=is_blank)


@cached
def die_shadow(width: int, *, is_square: bool) -> Surface:
    """Return a soft shadow: square for a die that has settled, and round for one that is spinning."""
    shade = flat(theme.GROOVE, opacity=0.13)
    rings = ""
    for half in (50, 47, 44, 41):
        corner = half - 22 if is_square else half
        rings += rect(-half, -half, 2 * half, 2 * half, radius=corner, style=shade)
    return render_mirrored(rings, width, round(width * 0.9), ABOUT_ORIGIN)


@cached
def tray(stall: Stall, width: int, height: int) -> Surface:
    """Return the empty tray: a studded wall, a brass rim, and stitched felt under a lamp."""
    across = 100 * width / height
    felt = stall.felt
    felt_shades = (darker(felt, 0.4), felt, felt)
    inside = 2 + _RIM
    felt_top = _RIM + _FAR_WALL
    felt_bottom = _LIP - _RIM + 1

    wall = _level(across, inset=2, top=20, bottom=_BASE)
    rim = _level(across, inset=2, top=1.5, bottom=_LIP)
    hollow = _level(across, inset=inside, top=_RIM, bottom=felt_bottom)
    bed = _level(across, inset=inside + 1, top=felt_top, bottom=felt_bottom)
    seam = _level(across, inset=inside + 7, top=felt_top + 5, bottom=felt_bottom - 5)
    lamplight = halo(mix(felt, _LAMPLIGHT, 0.5), radius=30, opacities=(0.5, 0.3, 0))
    markup = (
        gradient("brass", (0, 0), (0, _LIP), *_BRASS)
        + gradient("felt", (0, inside), (0, _LIP), *felt_shades)
        + path(wall, outlined(darker(stall.stripes[0], 0.3)))
        + path(rim, outlined("url(#brass)"))
        + path(hollow, flat(darker(felt, 0.68)))
        + path(bed, flat("url(#felt)"))
        + placed(f"translate({across / 2} 50) scale({across / 78} 1)", lamplight)
        + path(seam, dashed(stroke(theme.CREAM, 0.8, opacity=0.4), dash=3, gap=3))
        + path(hollow, stroke(theme.INK, 1.6))
        + _studs(across)
    )
    return render_mirrored(markup, width, height, (0, 0, across, 100), outline=2.2)


def _level(across: float, *, inset: float, top: float, bottom: float) -> str:
    """Return the steps round one level of the tray, which is narrower at the back and has round corners."""
    near = inset
    far = inset + _TAPER
    bend = 22 - inset
    return (
        f"M{far + bend} {top} H{across - far - bend} Q{across - far} {top} {across - far + 3} {top + bend}"
        f" L{across - near - 1} {bottom - bend} Q{across - near + 2} {bottom} {across - near - bend} {bottom}"
        f" H{near + bend} Q{near - 2} {bottom} {near + 1} {bottom - bend}"
        f" L{far - 3} {top + bend} Q{far} {top} {far + bend} {top}Z"
    )


def _studs(across: float) -> str:
    """Return the markup of the studs along the tray's front wall."""
    bays = round(across / _STUD_SPACING)
    markup = ""
    for bay in range(bays + 1):
        x = _STUD_MARGIN + (across - 2 * _STUD_MARGIN) * bay / bays
        markup += disc((x, _LIP + _NEAR_WALL / 2), 1.8, outlined(_LAMPLIGHT, line=0.8))
    return markup
