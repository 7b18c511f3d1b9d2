"""Draws a lit, rounded cube in any orientation.

A rounded cube is the shape a ball sweeps out as its centre visits every point of a smaller, sharp cube.
So one picture of a lit ball does all the lighting: the corners are that ball, and every other part of
the surface takes the colour of the spot on the ball that faces the same way.
"""

import math
from itertools import combinations, pairwise, product

import pygame
from pygame import SRCALPHA, Color, Surface, Vector2, Vector3

from pig.ui.fair.dice.rotation import Rotation, turned
from pig.ui.fair.dice.throw import NORMALS, ROUNDING
from pig.ui.framework import theme
from pig.ui.framework.drawing.cache import cached
from pig.ui.framework.drawing.svg import render

Signs = tuple[int, ...]  # names a corner: -1 or 1 along each of the die's axes

PIPS = {
    1: ((0, 0),),
    2: ((-1, 1), (1, -1)),
    3: ((-1, 1), (0, 0), (1, -1)),
    4: ((-1, -1), (1, -1), (-1, 1), (1, 1)),
    5: ((-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)),
    6: ((-1, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (1, 1)),
}
PIP_RED = "#e8304f"

# In edges.
_CORE = 0.5 - ROUNDING  # half the sharp cube
_OUTLINE = 0.02
_PIP_SPACING = 0.235
_PIP_RADIUS = 0.096
_ONE_RADIUS = 0.2

# How squarely a side must face the viewer for its pips to begin, and fully, to show.
_PIPS_FADE = (0.27, 0.33)
# At rest the sides' pips are faint, so that a child counts only the top.
_TOP_FACES_VIEWER = 0.7
_SIDE_PIP_OPACITY = 0.16
_CIRCLE = [Vector2(1, 0).rotate(angle) for angle in range(0, 360, 24)]
_HALF_PIXEL = (0.5, 0.5)  # pygame rounds coordinates down
_FAR_FROM_LAMP = "#e6dcdc"
_FALLOFF_STEP_PX = 128  # a few sizes serve a whole throw
_ARC_STEP, _MOVING_ARC_STEP = 12, 22  # degrees
_LIGHT_MAP_PX = 128
_LIGHT = """
<radialGradient id="light" gradientUnits="userSpaceOnUse" cx="-.26" cy="-.46" r="1.55">
  <stop offset="0" stop-color="#fff"/><stop offset=".12" stop-color="#fffffc"/>
  <stop offset=".24" stop-color="#fff7e6"/><stop offset=".42" stop-color="#f9edd8"/>
  <stop offset=".62" stop-color="#e4d1c1"/><stop offset=".82" stop-color="#bda9b6"/>
  <stop offset="1" stop-color="#9590ad"/>
</radialGradient>"""


def cube(orientation: Rotation, edge: float, is_moving: bool, blank: bool = False) -> Surface:
    """A die `edge` pixels across, centred in its picture. A moving one leaves out what nobody could see."""
    band_px = max(3, edge / 13) if is_moving else max(1.3, edge / 110)
    radius = max(2, round(edge * ROUNDING))
    outline = max(1, round(edge * _OUTLINE) - 1)
    corners = core_corners(orientation, edge)
    middle = Vector2(
        [max(corner[axis] for corner in corners.values()) + radius + outline + 2 for axis in (0, 1)]
    )
    picture = Surface(2 * middle, SRCALPHA)
    picture.fill((*Color(theme.INK)[:3], 0))
    spots = {signs: middle + corner.xy for signs, corner in corners.items()}
    rim = hull(list(spots.values()))
    axes = [Vector3(axis) for axis in orientation]

    _stamp(picture, _ball(radius), [spots[signs] for signs in sorted(spots, key=lambda s: corners[s].z)[1:]])
    _draw_edges(picture, axes, spots, radius, band_px)
    _draw_faces(picture, axes, spots, radius)
    _dim_away_from_lamp(picture)
    _draw_outline(picture, rim, radius, outline, is_moving)
    if not blank:
        for face in PIPS:
            _draw_pips(picture, face, orientation, edge, is_moving)
    return picture


def core_corners(orientation: Rotation, edge: float) -> dict[Signs, Vector3]:
    """The corners of the sharp inner cube, on whole pixels so that balls and bands meet exactly."""
    return {
        (x, y, z): round(Vector3(turned((x, y, z), orientation)) * _CORE * edge)
        for x, y, z in product((-1, 1), repeat=3)
    }


def hull(points: list[Vector2]) -> list[Vector2]:
    """The points that a rubber band round them all would touch, clockwise on the screen."""
    ordered = sorted(points, key=tuple)
    band: list[Vector2] = []
    for sweep in (ordered, ordered[::-1]):
        half: list[Vector2] = []
        for point in sweep:
            while len(half) > 1 and (half[-1] - half[-2]).cross(point - half[-1]) <= 0:
                half.pop()
            half.append(point)
        band += half[:-1]
    return band


def rounded(rim: list[Vector2], arc_step: float) -> list[tuple[Vector2, Vector2]]:
    """A walk round a hull with rounded corners: each step is a corner and a direction out from it."""
    walk = []
    for before, corner, after in zip([rim[-1], *rim], rim, [*rim[1:], rim[0]], strict=False):
        outward = (corner - before).normalize().rotate(-90)
        turn = (corner - before).angle_to(after - corner) % 360
        steps = math.ceil(turn / arc_step)
        walk += [(corner, outward.rotate(turn * step / steps)) for step in range(steps + 1)]
    return walk


def from_svg(shapes: str, size: int) -> Surface:
    """Shapes that lie between -1 and 1, as a square picture."""
    return render(shapes, size, size, (-1, -1, 2, 2), outline=0)


def _stamp(picture: Surface, stamp: Surface, centres: list[Vector2]) -> None:
    picture.fblits([(stamp, centre - Vector2(stamp.size) // 2) for centre in centres])


@cached
def _ball(radius: int) -> Surface:
    return from_svg(f'{_LIGHT}<circle r="1" fill="url(#light)"/>', 2 * radius + 1)


@cached
def _light_map() -> Surface:
    return from_svg(f'{_LIGHT}<rect x="-1" y="-1" width="2" height="2" fill="url(#light)"/>', _LIGHT_MAP_PX)


@cached
def _falloff(size: int) -> Surface:
    corners = Surface((3, 3), SRCALPHA)
    for x, y in product(range(3), repeat=2):
        corners.set_at((x, y), Color("white").lerp(_FAR_FROM_LAMP, max(0, x + 2 * y - 2) / 4))
    return pygame.transform.smoothscale(corners, (size, size))


def _colour(light_map: Surface, normal: Vector2) -> Color:
    half = (_LIGHT_MAP_PX - 1) / 2
    return light_map.get_at((half + normal.x * half + 0.5, half + normal.y * half + 0.5))


def _draw_edges(
    picture: Surface, axes: list[Vector3], spots: dict[Signs, Vector2], radius: int, band_px: float
) -> None:
    """Each edge is a quarter of a cylinder, shaded in bands that run its length."""
    light_map = _light_map()
    for start, end in combinations(spots, 2):
        sides = [axes[axis] * start[axis] for axis in range(3) if start[axis] == end[axis]]
        if len(sides) != 2:
            continue
        hidden, seen = sorted(sides, key=lambda normal: normal.z)
        if seen.z <= 0:
            continue
        sweep = min(math.pi / 2, math.atan2(seen.z, -hidden.z))  # stop where it curves out of sight
        first, last = seen.xy, hidden.xy
        across = first.distance_to(first * math.cos(sweep) + last * math.sin(sweep)) * radius
        bands = max(1, math.ceil(across / band_px))
        angles = [sweep * band / bands for band in range(bands + 1)]
        normals = [first * math.cos(angle) + last * math.sin(angle) for angle in angles]
        head, tail = spots[start] + _HALF_PIXEL, spots[end] + _HALF_PIXEL
        for one, other in pairwise(normals):
            near, far = one * radius, other * radius
            band = (head + near, tail + near, tail + far, head + far)
            pygame.draw.polygon(picture, _colour(light_map, (one + other) / 2), band)


def _draw_faces(picture: Surface, axes: list[Vector3], spots: dict[Signs, Vector2], radius: int) -> None:
    for axis, direction in enumerate(axes):
        sign = 1 if direction.z > 0 else -1
        normal = direction.xy * sign
        a, b, d, c = (
            spot + normal * radius + _HALF_PIXEL for signs, spot in spots.items() if signs[axis] == sign
        )
        pygame.draw.polygon(picture, _colour(_light_map(), normal), (a, b, c, d))


def _dim_away_from_lamp(picture: Surface) -> None:
    """Without this the flat faces look like paper."""
    falloff = _falloff(_FALLOFF_STEP_PX * math.ceil(max(picture.size) / _FALLOFF_STEP_PX))
    place = falloff.get_rect(center=picture.get_rect().center)
    picture.blit(falloff, place, special_flags=pygame.BLEND_RGB_MULT)


def _draw_outline(picture: Surface, rim: list[Vector2], radius: int, outline: int, is_moving: bool) -> None:
    border = rounded(rim, _MOVING_ARC_STEP if is_moving else _ARC_STEP)
    inner, outer = radius - 0.4, radius + outline

    def contour(distance: float, shift: tuple[float, float] = (0, 0)) -> list[Vector2]:
        return [corner + outward * distance + shift for corner, outward in border]

    # A polygon's edges are ragged, so it fills only the middle, and smooth lines do the rest.
    if outline > 1:
        margin = 0.2 if is_moving else 0.85
        near, far = contour(inner + margin, _HALF_PIXEL), contour(outer - margin, _HALF_PIXEL)
        pygame.draw.polygon(picture, theme.INK, [*near, near[0], far[0], *reversed(far)])
    between = [inner + 0.7, inner + 1.3, outer - 1.3, outer - 0.7]
    if is_moving:
        between = [] if outline > 2 else [(inner + outer) / 2]
    for distance in (inner, *between, outer):
        pygame.draw.aalines(picture, theme.INK, True, contour(distance))


def _draw_pips(picture: Surface, face: int, orientation: Rotation, edge: float, is_moving: bool) -> None:
    normal = Vector3(turned(NORMALS[face], orientation))
    shown = pygame.math.invlerp(*_PIPS_FADE, normal.z)
    if shown <= (1 if is_moving else 0):
        return
    across, down = (
        Vector2(direction[:2]) * _PIP_SPACING * edge
        for direction, along_normal in zip(orientation, NORMALS[face], strict=True)
        if not along_normal
    )
    centre = Vector2(picture.size) / 2 + normal.xy * edge / 2 + _HALF_PIXEL
    centres = [centre + across * x + down * y for x, y in PIPS[face]]
    if is_moving:
        reach = 0.94 * (_ONE_RADIUS if face == 1 else _PIP_RADIUS) / _PIP_SPACING
        oval = [(across * x + down * y) * reach for x, y in _CIRCLE]
        for middle in centres:
            points = [middle + point for point in oval]
            pygame.draw.polygon(picture, PIP_RED if face == 1 else theme.INK, points)
            pygame.draw.aalines(picture, PIP_RED if face == 1 else theme.INK, True, points)
    else:
        is_on_top = normal.z > _TOP_FACES_VIEWER
        pip = _pip(face == 1, is_on_top, normal, edge)
        pip.set_alpha(round(255 * min(1, shown) * (1 if is_on_top else _SIDE_PIP_OPACITY)))
        _stamp(picture, pip, centres)


def _pip(is_one: bool, is_on_top: bool, normal: Vector3, edge: float) -> Surface:
    """A painted hollow: dark under its upper rim, with light on the far wall and the lower lip."""
    deep, lit = ("#a3173a", PIP_RED) if is_one and is_on_top else ("#150e28", "#2e2250")
    tilt = math.degrees(math.atan2(normal.y, normal.x))
    hollow = f"""<g transform="rotate({tilt:.2f}) scale({normal.z:.3f} 1) rotate({-tilt:.2f})">
        <circle cx=".03" cy=".05" r=".93" fill="#fff" opacity=".85"/>
        <circle cx="-.02" cy="-.03" r=".93" fill="#b19db0" opacity=".5"/>
        <circle r=".88" fill="{deep}"/>
        <circle cx=".07" cy=".1" r=".73" fill="{lit}"/></g>"""
    return from_svg(hollow, 2 * math.ceil(edge * (_ONE_RADIUS if is_one else _PIP_RADIUS) / 0.94))
