"""The tray on the counter and the dice in it, both seen from the same angle."""

import math
from typing import NamedTuple

import pygame
from pygame import Surface

from pig.ui.fair.art.paint import disc, flat, halo, path, stroke
from pig.ui.fair.art.stalls import Stall
from pig.ui.fair.dice.cube import cube
from pig.ui.fair.dice.die import flat_face
from pig.ui.fair.dice.rotation import Rotation, X, about, in_turn
from pig.ui.fair.dice.throw import CAMERA_TILT, RESTING_EDGE, poses, room
from pig.ui.framework import theme
from pig.ui.framework.drawing.cache import cached, cached_briefly
from pig.ui.framework.drawing.svg import gradient, mix, placed, rect, render
from pig.ui.framework.geometry import Point

_TILT = 14  # degrees from overhead
_BOUNCE = 1.05  # the height of a throw, in edges
_SHARPEST_TUMBLE_PX = 250
_SMOOTH_ICON_PX = 80
_DEPTH_USED = 0.6  # of the felt; any more and a corner would cross the near rim
_NARROWEST_FELT = 2.3  # the aspect below which a pair of dice would be shrunk to fit

# The tray, in hundredths of its height.
_TAPER = 11  # how much narrower each side is at the back
_RIM = 6
_FAR_WALL = 8  # the inside of the back wall
_NEAR_WALL = 8  # the outside of the front wall
FELT_MIDDLE = 0.525  # down the tray
FELT_INSET = 0.15  # from each side, in tray heights


class Die(NamedTuple):
    """Places are in edges, from the middle of the felt."""

    picture: Surface
    centre: Point
    shadow: Point
    height: float  # 0 on the felt, 1 at the top of the throw


def thrown(
    faces: tuple[int, ...], seed: int, progress: float, edge: int, felt: float, blank: bool
) -> list[Die]:
    """Dice of `edge` pixels, on a felt that is `felt` edges wide. `blank` dice lie still with no pips."""
    if blank:
        faces, progress = (1,) * len(faces), 1.0
    aspect = felt * RESTING_EDGE if len(faces) == 1 else max(_NARROWEST_FELT, felt * RESTING_EDGE)
    dice = []
    for pose in poses(faces, seed, progress, aspect):
        orientation = in_turn(pose.orientation, about(X, _TILT - CAMERA_TILT))
        size = pose.edge / RESTING_EDGE
        is_at_rest = progress >= 1
        picture = _resting(orientation, edge, blank) if is_at_rest else _tumbling(orientation, edge * size)
        across, down = room(pose.edge, aspect)
        x, y = pose.x * across / RESTING_EDGE, pose.y * down / RESTING_EDGE * _DEPTH_USED
        lift = size / 2 * math.sin(math.radians(_TILT)) + _BOUNCE * pose.height
        dice.append(Die(picture, (x, y - lift), (x, y), pose.height))
    return dice


def _tumbling(orientation: Rotation, edge: float) -> Surface:
    """It is drawn afresh every frame, so a very large one is drawn at half size and enlarged."""
    if edge <= _SHARPEST_TUMBLE_PX:
        return cube(orientation, max(4, edge), is_moving=True)
    return pygame.transform.scale_by(cube(orientation, edge / 2, is_moving=True), 2)


@cached_briefly
def _resting(orientation: Rotation, edge: int, blank: bool) -> Surface:
    return cube(orientation, max(4, edge), is_moving=False, blank=blank)


@cached
def dropped_face(face: int, size: int, tilt: int) -> Surface:
    """A face's icon, lying askew. A small one is turned at twice the size, to stay smooth."""
    if size >= _SMOOTH_ICON_PX:
        padded = Surface((size + 4, size + 4), pygame.SRCALPHA, 32)  # or its edges would be jagged
        padded.blit(flat_face(face, size), (2, 2))
        return pygame.transform.rotozoom(padded, tilt, 1)
    return pygame.transform.smoothscale_by(pygame.transform.rotozoom(flat_face(face, 2 * size), tilt, 1), 0.5)


@cached
def die_shadow(width: int, is_square: bool) -> Surface:
    """Square under a die that has settled, and round under one that is spinning."""
    rings = ""
    for half in (50, 47, 44, 41):
        corner = half - 22 if is_square else half
        rings += rect(-half, -half, 2 * half, 2 * half, corner, flat(theme.GROOVE, opacity=0.13))
    return render(rings, width, round(width * 0.9), (-50, -50, 100, 100))


def _outline(across: float, inset: float, top: float, bottom: float) -> str:
    """The steps round a tray-shaped level, which is narrower at the back and has round corners."""
    near, far, bend = inset, inset + _TAPER, 22 - inset
    return (
        f"M{far + bend} {top} H{across - far - bend} Q{across - far} {top} {across - far + 3} {top + bend}"
        f" L{across - near - 1} {bottom - bend} Q{across - near + 2} {bottom} {across - near - bend} {bottom}"
        f" H{near + bend} Q{near - 2} {bottom} {near + 1} {bottom - bend}"
        f" L{far - 3} {top + bend} Q{far} {top} {far + bend} {top}Z"
    )


@cached
def tray(stall: Stall, width: int, height: int) -> Surface:
    across, lip = 100 * width / height, 98.5 - _NEAR_WALL
    felt, inside = stall.felt, 2 + _RIM
    lamp = placed(
        f"translate({across / 2} 50) scale({across / 78} 1)", halo(mix(felt, "#fff4c0", 0.5), 30, 0.5, 0.3, 0)
    )
    markup = (
        gradient("brass", (0, 0), (0, lip), "#e09a2c", theme.GOLD, "#ffe48a")
        + gradient("felt", (0, inside), (0, lip), mix(felt, theme.INK, 0.4), felt, felt)
        + path(_outline(across, 2, 20, 98.5), f'fill="{mix(stall.stripes[0], theme.INK, 0.3)}"')
        + path(_outline(across, 2, 1.5, lip), 'fill="url(#brass)"')
        + path(_outline(across, inside, _RIM, lip - _RIM + 1), flat(mix(felt, theme.INK, 0.68)))
        + path(_outline(across, inside + 1, _RIM + _FAR_WALL, lip - _RIM + 1), flat("url(#felt)"))
        + lamp
        + path(
            _outline(across, inside + 7, _RIM + _FAR_WALL + 5, lip - _RIM - 4),
            stroke(theme.CREAM, 0.8, opacity=0.4) + ' stroke-dasharray="3 3"',
        )
        + path(_outline(across, inside, _RIM, lip - _RIM + 1), 'stroke-width="1.6"')
    )
    bays = round(across / 20)
    for bay in range(bays + 1):
        stud = 24 + (across - 48) * bay / bays, lip + _NEAR_WALL / 2
        markup += disc(stud, 1.8, 'fill="#fff4c0" stroke-width=".8"')
    return render(markup, width, height, (0, 0, across, 100), outline=2.2)
