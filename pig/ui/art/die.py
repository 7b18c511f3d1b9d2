"""The dice as the scenes see them: thrown on to the felt with their shadows, or flat as small icons."""

import pygame
from pygame import SRCALPHA, Rect, Surface, Vector2

from pig.ui.art.cache import cached, cached_briefly
from pig.ui.art.cube import PIP_RED, PIPS, core_corners, cube, from_svg, hull, rounded
from pig.ui.art.throw import ROUNDING, Pose, poses, room
from pig.ui.basics import theme

Sprite = tuple[Surface, int, int]
Size = tuple[int, int]

_SHADOW = (4, 26, 38)
_SHADOW_EDGE_PX = 48  # a shadow is drawn this small, blurred and enlarged
_SHADOW_BLUR_PX = 2
_BLOT = ((0.75, 0.5), (1, 0))  # a round shadow's opacity, from the middle outwards
_ICON_SIDE = "#c9b5b4"
_ROOMY_ICON_PX = 30


def dice_on_felt(
    faces: tuple[int, ...], seed: int, progress: float, width: int, height: int, blank: bool = False
) -> list[Sprite]:
    """Shadows, then dice, each with its top left corner on the felt. `blank` dice lie still with no pips.

    Dice at rest are the same surfaces on every call.
    """
    felt = max(1, width), max(1, height)
    if blank:
        faces, progress = (1,) * len(faces), 1.0
    shadows, dice = [], []
    for pose in poses(faces, seed, progress, felt[0] / felt[1]):
        if progress >= 1:
            die, shadow = _resting_die(pose, felt, blank), _resting_shadow(pose, felt)
        else:
            die, shadow = (
                cube(pose.orientation, _edge(pose, felt), is_moving=True),
                _moving_shadow(pose, felt),
            )
        shadow_area = _shadow_area(pose, felt)
        shadows.append((shadow, max(0, shadow_area.left), max(0, shadow_area.top)))
        dice.append((die, *die.get_rect(center=round(_centre(pose, felt))).topleft))
    return shadows + dice


def _edge(pose: Pose, felt: Size) -> float:
    return max(4.0, pose.edge * felt[1])


def _centre(pose: Pose, felt: Size) -> Vector2:
    across, down = room(pose.edge, felt[0] / felt[1])
    return Vector2(felt) / 2 + Vector2(pose.x * across, pose.y * down) * felt[1]


def _moving_shadow(pose: Pose, felt: Size) -> Surface:
    """A round one serves until the die settles, and is drawn only once."""
    if pose.height == 0:
        return _shadow(pose, felt)
    area = _shadow_area(pose, felt)
    step = max(1, felt[1] // 16)
    return _on_felt(_blot(max(8, min(area.size) // step * step)), area, felt)


@cached
def _blot(size: int) -> Surface:
    colour = "#{:02x}{:02x}{:02x}".format(*_SHADOW)
    stops = "".join(
        f'<stop offset="{at}" stop-color="{colour}" stop-opacity="{shade}"/>' for at, shade in _BLOT
    )
    fade = f'<radialGradient id="fade" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="1">{stops}'
    fade += "</radialGradient>"
    return pygame.transform.scale(from_svg(f'{fade}<circle r="1" fill="url(#fade)"/>', 160), (size, size))


def _on_felt(shadow: Surface, area: Rect, felt: Size) -> Surface:
    return shadow.subsurface(shadow.get_rect().clip(-area.left, -area.top, *felt))


@cached_briefly
def _resting_die(pose: Pose, felt: Size, blank: bool) -> Surface:
    return cube(pose.orientation, _edge(pose, felt), is_moving=False, blank=blank)


@cached_briefly
def _resting_shadow(pose: Pose, felt: Size) -> Surface:
    return _shadow(pose, felt)


def _small_shadow_size(pose: Pose) -> Vector2:
    spread = [sum(abs(axis[along]) for axis in pose.orientation) for along in (0, 1)]
    half = (Vector2(spread) * (0.5 - ROUNDING) + (ROUNDING, ROUNDING)) * _SHADOW_EDGE_PX
    return 2 * round(half + Vector2(_SHADOW_BLUR_PX + 3))


def _shadow_area(pose: Pose, felt: Size) -> Rect:
    """The higher the die, the smaller its shadow and the further away."""
    edge = _edge(pose, felt)
    area = Rect((0, 0), _small_shadow_size(pose) * edge * (1 - 0.2 * pose.height) / _SHADOW_EDGE_PX)
    cast = Vector2(0.035 + 0.14 * pose.height, 0.06 + 0.3 * pose.height) * edge
    return area.move_to(center=_centre(pose, felt) + cast)


def _shadow(pose: Pose, felt: Size) -> Surface:
    """The die's own silhouette, softened, and cut off where the felt ends."""
    size = _small_shadow_size(pose)
    # Twice the size at first: a step of one pixel in the outline would be enlarged too.
    sharp = Surface(size * 2, SRCALPHA)
    sharp.fill((*_SHADOW, 0))
    rim = hull([corner.xy + size for corner in core_corners(pose.orientation, 2 * _SHADOW_EDGE_PX).values()])
    radius = 2 * ROUNDING * _SHADOW_EDGE_PX
    shade = (*_SHADOW, round(160 - 70 * pose.height))
    pygame.draw.polygon(sharp, shade, [corner + outward * radius for corner, outward in rounded(rim)])

    area = _shadow_area(pose, felt)
    soft = pygame.transform.box_blur(pygame.transform.smoothscale(sharp, size), _SHADOW_BLUR_PX)
    # Smoothing only part of the way is much quicker, and looks the same on something so blurred.
    soft = pygame.transform.smoothscale(soft, size * 3)
    return _on_felt(pygame.transform.scale(soft, area.size), area, felt)


@cached
def flat_face(face: int, size: int) -> Surface:
    """A square icon of one face. Its lines and pips sit on whole pixels, so it stays crisp when small."""
    size = max(8, size)
    line = max(1, round(size * 0.05))
    lip = max(1, round(size * 0.07))
    inside = size - 2 * line
    pip = round(size * (0.38 if face == 1 else 0.18))
    if face == 1 or size >= _ROOMY_ICON_PX:
        pip -= (size - pip) % 2  # so that it can be exactly central
    across, down = round(inside * 0.26), max(round((inside - lip) * 0.275), 0 if face == 1 else pip + 1)
    left, top = (size - pip) // 2, (size - lip - pip + 1) // 2
    corner = size * 0.23
    body = f'x="{line}" y="{line}" width="{inside}" rx="{corner - line}"'
    shapes = [
        f'<rect width="{size}" height="{size}" rx="{corner}" fill="{theme.INK}"/>',
        f'<rect {body} height="{inside}" fill="{_ICON_SIDE}"/>',
        f'<rect {body} height="{inside - lip}" fill="{theme.CREAM}"/>',
        *(
            f'<circle cx="{left + x * across + pip / 2}" cy="{top + y * down + pip / 2}" r="{pip / 2}"'
            f' fill="{PIP_RED if face == 1 else theme.INK}"/>'
            for x, y in PIPS[face]
        ),
    ]
    return from_svg(f'<g transform="translate(-1 -1) scale({2 / size:.8f})">{"".join(shapes)}</g>', size)
