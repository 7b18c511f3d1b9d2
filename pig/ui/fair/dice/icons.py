"""A die's face as a small flat icon."""

import pygame
from pygame import Surface

from pig.ui.fair.dice.cube import PIPS, pip_colour, square_picture
from pig.ui.framework import theme
from pig.ui.framework.drawing.cache import cached
from pig.ui.framework.drawing.svg import placed

_SIDE = "#c9b5b4"  # of the lip that shows under the face

_SMALLEST_PX = 8
_ROOMY_PX = 30  # a smaller icon cannot spare a pixel of its pips
_SMOOTH_PX = 80  # a smaller icon is turned at twice its size, to stay smooth
_PADDING_PX = 2  # an icon turned with no clear border has jagged edges

# These are shares of the icon's size.
_LINE = 0.05
_LIP = 0.07
_CORNER = 0.23
_PIP = 0.18
_LONE_PIP = 0.38


@cached
def flat_face(face: int, size: int) -> Surface:
    """Return a square icon of a face. Its lines and pips sit on whole pixels, so a small one stays crisp."""
    size = max(_SMALLEST_PX, size)
    line = max(1, round(size * _LINE))
    lip = max(1, round(size * _LIP))
    inside = size - 2 * line
    corner = size * _CORNER
    body = f'x="{line}" y="{line}" width="{inside}" rx="{corner - line}"'
    markup = placed(
        f"translate(-1 -1) scale({2 / size:.8f})",  # so that the shapes can be given in pixels
        f'<rect width="{size}" height="{size}" rx="{corner}" fill="{theme.INK}"/>',
        f'<rect {body} height="{inside}" fill="{_SIDE}"/>',
        f'<rect {body} height="{inside - lip}" fill="{theme.CREAM}"/>',
        _pips(face, size, inside=inside, lip=lip),
    )
    return square_picture(markup, size)


def _pips(face: int, size: int, *, inside: int, lip: int) -> str:
    """Return the markup of an icon's pips. `inside` is the width within its outline, in pixels."""
    diameter = round(size * (_LONE_PIP if face == 1 else _PIP))
    if face == 1 or size >= _ROOMY_PX:
        diameter -= (size - diameter) % 2  # so that it can be exactly central
    radius = diameter / 2
    middle_x = (size - diameter) // 2 + radius
    middle_y = (size - lip - diameter + 1) // 2 + radius
    across = round(inside * 0.26)
    down = max(round((inside - lip) * 0.275), diameter + 1)  # the rows of a 6 must not touch
    style = f'r="{radius}" fill="{pip_colour(face)}"'
    return "".join(
        f'<circle cx="{middle_x + x * across}" cy="{middle_y + y * down}" {style}/>' for x, y in PIPS[face]
    )


@cached
def dropped_face(face: int, size: int, *, tilt: int) -> Surface:
    """Return a face's icon, lying `tilt` degrees anticlockwise from square."""
    if size < _SMOOTH_PX:
        doubled = pygame.transform.rotozoom(flat_face(face, 2 * size), tilt, scale=1)
        return pygame.transform.smoothscale_by(doubled, 0.5)
    padded_size = size + 2 * _PADDING_PX
    padded = Surface((padded_size, padded_size), pygame.SRCALPHA, depth=32)
    padded.blit(flat_face(face, size), (_PADDING_PX, _PADDING_PX))
    return pygame.transform.rotozoom(padded, tilt, scale=1)
