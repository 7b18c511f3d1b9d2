"""Draws a lit, rounded cube in any orientation.

A rounded cube is the shape a ball sweeps out as its centre visits every point of a smaller, sharp cube: the
core. So one picture of a lit ball does all the lighting. The corners are that ball, and every other part of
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
Spots = dict[Signs, Vector2]  # where each corner of the core is in the picture

# Where each face's pips are, in steps across and down from its middle.
PIPS = {
    1: ((0, 0),),
    2: ((-1, 1), (1, -1)),
    3: ((-1, 1), (0, 0), (1, -1)),
    4: ((-1, -1), (1, -1), (-1, 1), (1, 1)),
    5: ((-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)),
    6: ((-1, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (1, 1)),
}
_PIP_RED = "#e8304f"
_RED_HOLLOW = ("#a3173a", _PIP_RED)  # in shadow, and in the light
_DARK_HOLLOW = ("#150e28", "#2e2250")

# These are in edges.
_CORE = 0.5 - ROUNDING  # half the core's width
_OUTLINE = 0.02
_PIP_SPACING = 0.235
_PIP_RADIUS = 0.096
_LONE_PIP_RADIUS = 0.2

# These say how squarely a face looks at the viewer, from 0 when edge on to 1.
_PIPS_BEGIN_TO_SHOW = 0.27
_PIPS_SHOW_FULLY = 0.33
_IS_ON_TOP = 0.7

_SIDE_PIP_OPACITY = 0.16  # at rest the sides' pips are faint, so that a child counts only the top
_PAINTED_SHARE = 0.94  # of a pip's radius; the rest is its lip
_CIRCLE = [Vector2(1, 0).rotate(angle) for angle in range(0, 360, 24)]
_HALF_PIXEL = (0.5, 0.5)  # pygame rounds coordinates down
_ARC_STEP = 12  # degrees between the points of a rounded corner
_MOVING_ARC_STEP = 22

_FAR_FROM_LAMP = "#e6dcdc"
_FALLOFF_STEP_PX = 128  # a few sizes serve a whole throw
_LIGHT_MAP_PX = 128
_LIGHT = """
<radialGradient id="light" gradientUnits="userSpaceOnUse" cx="-.26" cy="-.46" r="1.55">
  <stop offset="0" stop-color="#fff"/><stop offset=".12" stop-color="#fffffc"/>
  <stop offset=".24" stop-color="#fff7e6"/><stop offset=".42" stop-color="#f9edd8"/>
  <stop offset=".62" stop-color="#e4d1c1"/><stop offset=".82" stop-color="#bda9b6"/>
  <stop offset="1" stop-color="#9590ad"/>
</radialGradient>"""


def cube(orientation: Rotation, edge: float, *, is_moving: bool, is_blank: bool = False) -> Surface:
    """Return a die `edge` pixels across, in the middle of its picture.

    A moving die is drawn every frame, so it leaves out the detail that nobody could see.
    """
    radius = max(2, round(edge * ROUNDING))
    outline = max(1, round(edge * _OUTLINE) - 1)
    corners = _core_corners(orientation, edge)
    margin = radius + outline + 2
    middle = Vector2(
        max(corner.x for corner in corners.values()) + margin,
        max(corner.y for corner in corners.values()) + margin,
    )
    picture = Surface(2 * middle, SRCALPHA)
    clear_ink = (*Color(theme.INK)[:3], 0)  # so that the outline's soft edge fades out in its own colour
    picture.fill(clear_ink)
    spots = {signs: middle + corner.xy for signs, corner in corners.items()}
    axes = [Vector3(axis) for axis in orientation]

    _hidden, *back_to_front = sorted(corners, key=lambda signs: corners[signs].z)
    _stamp(picture, _ball(radius), [spots[signs] for signs in back_to_front])
    band_px = max(3, edge / 13) if is_moving else max(1.3, edge / 110)
    _draw_edges(picture, axes, spots, radius=radius, band_px=band_px)
    _draw_faces(picture, axes, spots, radius=radius)
    _dim_away_from_lamp(picture)
    _draw_outline(picture, spots, radius=radius, thickness=outline, is_moving=is_moving)
    if not is_blank:
        for face in PIPS:
            _draw_pips(picture, face, orientation, edge, is_moving=is_moving)
    return picture


def pip_colour(face: int) -> str:
    """Return the colour of a face's pips. Only the 1 is red."""
    return _PIP_RED if face == 1 else theme.INK


def square_picture(markup: str, size: int) -> Surface:
    """Return a picture of shapes that lie between -1 and 1, and have no outline."""
    return render(markup, size, size, (-1, -1, 2, 2), outline=0)


def _core_corners(orientation: Rotation, edge: float) -> dict[Signs, Vector3]:
    """Return the corners of the core, on whole pixels so that balls and bands meet exactly."""
    return {
        (x, y, z): round(Vector3(turned((x, y, z), orientation)) * _CORE * edge)
        for x, y, z in product((-1, 1), repeat=3)
    }


def _stamp(picture: Surface, stamp: Surface, centres: list[Vector2]) -> None:
    picture.fblits([(stamp, centre - Vector2(stamp.size) // 2) for centre in centres])


# The light


@cached
def _ball(radius: int) -> Surface:
    return square_picture(f'{_LIGHT}<circle r="1" fill="url(#light)"/>', 2 * radius + 1)


@cached
def _light_map() -> Surface:
    """Return the ball's shading over a whole square, so that a spot on its very rim still has a colour."""
    square = '<rect x="-1" y="-1" width="2" height="2" fill="url(#light)"/>'
    return square_picture(_LIGHT + square, _LIGHT_MAP_PX)


def _lit_colour(light_map: Surface, normal: Vector2) -> Color:
    """Return the colour of a part of the die that faces this way."""
    half = (_LIGHT_MAP_PX - 1) / 2
    x = half + normal.x * half + 0.5
    y = half + normal.y * half + 0.5
    return light_map.get_at((x, y))


@cached
def _falloff(size: int) -> Surface:
    """Return a square that is white at the top left, and darkens a little towards the bottom right."""
    coarse = Surface((3, 3), SRCALPHA)
    for x, y in product(range(3), repeat=2):
        distance = max(0, x + 2 * y - 2) / 4
        coarse.set_at((x, y), Color("white").lerp(_FAR_FROM_LAMP, distance))
    return pygame.transform.smoothscale(coarse, (size, size))


def _dim_away_from_lamp(picture: Surface) -> None:
    """Shade the whole die from corner to corner. Its flat faces would otherwise look like paper."""
    falloff = _falloff(_FALLOFF_STEP_PX * math.ceil(max(picture.size) / _FALLOFF_STEP_PX))
    place = falloff.get_rect(center=picture.get_rect().center)
    picture.blit(falloff, place, special_flags=pygame.BLEND_RGB_MULT)


# The body


def _draw_edges(picture: Surface, axes: list[Vector3], spots: Spots, *, radius: int, band_px: float) -> None:
    """Draw each edge as a quarter of a cylinder, shaded in bands that run its length."""
    light_map = _light_map()
    for start, end in combinations(spots, 2):
        shared_faces = [axes[axis] * start[axis] for axis in range(3) if start[axis] == end[axis]]
        if len(shared_faces) != 2:  # these two corners are not the ends of an edge
            continue
        further, nearer = sorted(shared_faces, key=lambda normal: normal.z)
        if nearer.z <= 0:  # it is round the back
            continue
        head = spots[start] + _HALF_PIXEL
        tail = spots[end] + _HALF_PIXEL
        for one, other in pairwise(_normals_round_edge(nearer, further, radius=radius, band_px=band_px)):
            near = one * radius
            far = other * radius
            band = (head + near, tail + near, tail + far, head + far)
            pygame.draw.polygon(picture, _lit_colour(light_map, (one + other) / 2), band)


def _normals_round_edge(nearer: Vector3, further: Vector3, *, radius: int, band_px: float) -> list[Vector2]:
    """Return which way the surface faces at each side of each band, as it curves between two faces."""
    sweep = min(math.pi / 2, math.atan2(nearer.z, -further.z))  # stop where it curves out of sight
    first = nearer.xy
    last = further.xy
    width_px = first.distance_to(first * math.cos(sweep) + last * math.sin(sweep)) * radius
    bands = max(1, math.ceil(width_px / band_px))
    angles = [sweep * band / bands for band in range(bands + 1)]
    return [first * math.cos(angle) + last * math.sin(angle) for angle in angles]


def _draw_faces(picture: Surface, axes: list[Vector3], spots: Spots, *, radius: int) -> None:
    """Draw the flat middle of the three faces that look towards the viewer."""
    for axis, direction in enumerate(axes):
        sign = 1 if direction.z > 0 else -1
        normal = direction.xy * sign
        first, second, third, opposite = (
            spot + normal * radius + _HALF_PIXEL for signs, spot in spots.items() if signs[axis] == sign
        )
        pygame.draw.polygon(picture, _lit_colour(_light_map(), normal), (first, second, opposite, third))


# The outline


def _draw_outline(picture: Surface, spots: Spots, *, radius: int, thickness: int, is_moving: bool) -> None:
    border = _walk_round(_hull(list(spots.values())), _MOVING_ARC_STEP if is_moving else _ARC_STEP)
    inner = radius - 0.4
    outer = radius + thickness

    def contour(distance: float, *, shift: tuple[float, float] = (0, 0)) -> list[Vector2]:
        return [corner + outward * distance + shift for corner, outward in border]

    # A polygon's edges are ragged, so it fills only the middle, and smooth lines do the rest.
    if thickness > 1:
        margin = 0.2 if is_moving else 0.85
        near = contour(inner + margin, shift=_HALF_PIXEL)
        far = contour(outer - margin, shift=_HALF_PIXEL)
        ring = [*near, near[0], far[0], *reversed(far)]
        pygame.draw.polygon(picture, theme.INK, ring)
    if is_moving:
        between = [] if thickness > 2 else [(inner + outer) / 2]
    else:
        between = [inner + 0.7, inner + 1.3, outer - 1.3, outer - 0.7]
    for distance in (inner, *between, outer):
        pygame.draw.aalines(picture, theme.INK, closed=True, points=contour(distance))


def _hull(points: list[Vector2]) -> list[Vector2]:
    """Return the points that a rubber band round them all would touch, clockwise on the screen."""
    ordered = sorted(points, key=tuple)
    band: list[Vector2] = []
    for sweep in (ordered, ordered[::-1]):
        half: list[Vector2] = []
        for point in sweep:
            # A point at which the band would not turn clockwise is inside it.
            while len(half) > 1 and (half[-1] - half[-2]).cross(point - half[-1]) <= 0:
                half.pop()
            half.append(point)
        band += half[:-1]
    return band


def _walk_round(hull: list[Vector2], arc_step: float) -> list[tuple[Vector2, Vector2]]:
    """Return a walk that rounds off a hull's corners. Each step is a corner and a direction out from it."""
    walk = []
    for index, corner in enumerate(hull):
        arriving = corner - hull[index - 1]
        leaving = hull[(index + 1) % len(hull)] - corner
        outward = arriving.normalize().rotate(-90)
        turn = arriving.angle_to(leaving) % 360
        steps = math.ceil(turn / arc_step)
        walk += [(corner, outward.rotate(turn * step / steps)) for step in range(steps + 1)]
    return walk


# The pips


def _draw_pips(picture: Surface, face: int, orientation: Rotation, edge: float, *, is_moving: bool) -> None:
    """Draw one face's pips, if it is in sight: as plain ovals on a moving die, and as hollows at rest."""
    normal = Vector3(turned(NORMALS[face], orientation))
    shown = pygame.math.invlerp(_PIPS_BEGIN_TO_SHOW, _PIPS_SHOW_FULLY, normal.z)
    if shown <= (1 if is_moving else 0):  # plain ovals cannot fade in
        return
    # The die's two axes that lie in this face give the steps from one pip to the next.
    across, down = (
        Vector2(axis[:2]) * _PIP_SPACING * edge
        for axis, along_normal in zip(orientation, NORMALS[face], strict=True)
        if not along_normal
    )
    face_middle = Vector2(picture.size) / 2 + normal.xy * edge / 2 + _HALF_PIXEL
    centres = [face_middle + across * x + down * y for x, y in PIPS[face]]
    if is_moving:
        reach = _PAINTED_SHARE * _pip_radius(face) / _PIP_SPACING
        oval = [(across * x + down * y) * reach for x, y in _CIRCLE]
        colour = pip_colour(face)
        for centre in centres:
            points = [centre + point for point in oval]
            pygame.draw.polygon(picture, colour, points)
            pygame.draw.aalines(picture, colour, closed=True, points=points)
    else:
        is_on_top = normal.z > _IS_ON_TOP
        hollow = _hollow(face, normal, edge, is_on_top=is_on_top)
        hollow.set_alpha(round(255 * min(1, shown) * (1 if is_on_top else _SIDE_PIP_OPACITY)))
        _stamp(picture, hollow, centres)


def _pip_radius(face: int) -> float:
    return _LONE_PIP_RADIUS if face == 1 else _PIP_RADIUS


def _hollow(face: int, normal: Vector3, edge: float, *, is_on_top: bool) -> Surface:
    """Return one painted pip: dark under its upper rim, with light on the far wall and the lower lip."""
    deep, lit = _RED_HOLLOW if face == 1 and is_on_top else _DARK_HOLLOW
    tilt = math.degrees(math.atan2(normal.y, normal.x))
    foreshortening = f"rotate({tilt:.2f}) scale({normal.z:.3f} 1) rotate({-tilt:.2f})"
    markup = f"""<g transform="{foreshortening}">
        <circle cx=".03" cy=".05" r=".93" fill="#fff" opacity=".85"/>
        <circle cx="-.02" cy="-.03" r=".93" fill="#b19db0" opacity=".5"/>
        <circle r=".88" fill="{deep}"/>
        <circle cx=".07" cy=".1" r=".73" fill="{lit}"/></g>"""
    return square_picture(markup, 2 * math.ceil(edge * _pip_radius(face) / _PAINTED_SHARE))
