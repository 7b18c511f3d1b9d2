"""The dice as the scenes see them: thrown on to the felt with their shadows, or flat as small icons."""

from itertools import pairwise

import pygame
from pygame import SRCALPHA, Surface, Vector2

from pig.ui import theme
from pig.ui.art.cache import cached
from pig.ui.art.cube import PIP_RED, PIPS, core_corners, cube, from_svg, hull
from pig.ui.art.throw import ROUNDING, Pose, poses, room

Sprite = tuple[Surface, int, int]

_SHADOW = (4, 26, 38)
_ICON_SIDE = "#c9b5b4"
_SHADOW_BLUR_PX = 2
_SHADOW_EDGE_PX = 48  # a shadow is drawn this small; enlarging it softens it


def dice_on_felt(
    faces: tuple[int, ...], seed: int, progress: float, width: int, height: int, blank: bool = False
) -> list[Sprite]:
    """Shadows, then dice, each with its top left corner on the felt. `blank` dice lie still with no pips."""
    width, height = max(1, width), max(1, height)
    if blank:
        faces, progress = (1,) * len(faces), 1.0
    shadows, dice = [], []
    for pose in poses(faces, seed, progress, width / height):
        edge = max(4.0, pose.edge * height)
        across, down = room(pose.edge, width / height)
        centre = Vector2(width / 2 + pose.x * across * height, height / 2 + pose.y * down * height)
        if progress >= 1:
            shadow, die = _resting_shadow(pose, edge), _resting_die(pose, edge, blank)
        else:
            shadow, die = _shadow(pose, edge), cube(pose.orientation, edge, band_px=max(3, edge / 50))
        cast = Vector2(0.035 + 0.08 * pose.height, 0.06 + 0.22 * pose.height) * edge
        shadows.append(_centred(shadow, centre + cast))
        dice.append(_centred(die, centre))
    return shadows + dice


def _centred(picture: Surface, centre: Vector2) -> Sprite:
    return picture, round(centre.x - picture.width / 2), round(centre.y - picture.height / 2)


@cached
def _resting_die(pose: Pose, edge: float, blank: bool) -> Surface:
    return cube(pose.orientation, edge, max(1.5, edge / 150), blank)


@cached
def _resting_shadow(pose: Pose, edge: float) -> Surface:
    return _shadow(pose, edge)


def _shadow(pose: Pose, edge: float) -> Surface:
    """The die's own silhouette, smaller and fainter the higher it flies."""
    corners = core_corners(pose.orientation, _SHADOW_EDGE_PX)
    rim = hull([corner.xy for corner in corners.values()])
    radius = ROUNDING * _SHADOW_EDGE_PX
    margin = round(radius) + _SHADOW_BLUR_PX + 2
    middle = Vector2(max(point.x for point in rim) + margin, max(point.y for point in rim) + margin)
    rim = [point + middle for point in rim]
    small = Surface(middle * 2, SRCALPHA)
    small.fill((*_SHADOW, 0))
    shade = (*_SHADOW, round(150 - 70 * pose.height))
    for point in rim:
        pygame.draw.circle(small, shade, point, radius)
    sides = [(start, end, (end - start).normalize().rotate(-90)) for start, end in pairwise([*rim, rim[0]])]
    outer = [point + outward * radius for *ends, outward in sides for point in ends]
    pygame.draw.polygon(small, shade, outer)
    soft = pygame.transform.box_blur(small, _SHADOW_BLUR_PX)
    size = Vector2(soft.size) * edge * (1 - 0.25 * pose.height) / _SHADOW_EDGE_PX
    return pygame.transform.scale(pygame.transform.smoothscale(soft, size / 2), size)


@cached
def flat_face(face: int, size: int) -> Surface:
    """A square icon of one face. Its lines and pips sit on whole pixels, so it stays crisp when small."""
    size = max(8, size)
    line = max(1, round(size * 0.05))
    lip = max(1, round(size * 0.07))
    inside = size - 2 * line
    pip = round(size * (0.38 if face == 1 else 0.18))
    pip += (size - pip) % 2 if size >= 30 or face == 1 else 0
    across, down = round(inside * 0.26), round((inside - lip) * 0.275)
    left, top = (size - pip) // 2, (size - lip - pip + 1) // 2
    corner = size * 0.23
    shapes = [
        f'<rect width="{size}" height="{size}" rx="{corner}" fill="{theme.INK}"/>',
        *(
            f'<rect x="{line}" y="{line}" width="{inside}" height="{tall}" rx="{corner - line}" fill="{fill}"/>'
            for tall, fill in ((inside, _ICON_SIDE), (inside - lip, theme.CREAM))
        ),
        *(
            f'<circle cx="{left + x * across + pip / 2}" cy="{top + y * down + pip / 2}" r="{pip / 2}"'
            f' fill="{PIP_RED if face == 1 else theme.INK}"/>'
            for x, y in PIPS[face]
        ),
    ]
    return from_svg(f'<g transform="translate(-1 -1) scale({2 / size:.8f})">{"".join(shapes)}</g>', size)
