"""Blank surfaces to draw letters on, and ways to thicken and outline what has been drawn."""

import math

from pygame import BLEND_RGBA_MAX, BLEND_RGBA_MIN, SRCALPHA, Color, Surface

from pig.ui.framework import theme

FINE_PX = 64  # smaller letters are drawn large and shrunk, so that they can stand between whole pixels
MOST_ENLARGEMENT = 4


def enlargement(px: int) -> int:
    """Return how many times too large to draw letters of this size."""
    return min(MOST_ENLARGEMENT, math.ceil(FINE_PX / px))


def blank(width: int, height: int, colour: str) -> Surface:
    """Return a transparent surface in the letters' colour, so that scaling it leaves no dark fringe."""
    unseen = Color(colour)
    unseen.a = 0
    surface = Surface((width, height), SRCALPHA)
    surface.fill(unseen)
    return surface


def outlined(line: Surface, radius: int) -> Surface:
    """Return the picture with this many pixels of ink all round its letters, and as much larger."""
    drawn = line.get_bounding_rect()
    silhouette = Surface(drawn.size, SRCALPHA)
    silhouette.fill(theme.INK)
    silhouette.blit(line, (0, 0), area=drawn, special_flags=BLEND_RGBA_MIN)

    picture = blank(line.width + 2 * radius, line.height + 2 * radius, theme.INK)
    picture.blit(grown(silhouette, radius), drawn, special_flags=BLEND_RGBA_MAX)
    picture.blit(line, drawn.move(radius, radius), area=drawn)
    return picture


def grown(shape: Surface, radius: int) -> Surface:
    """Return the shape grown by this many pixels in every direction.

    Smearing a shape along each side of a polygon in turn grows it by that polygon. This one has 16 sides,
    which is round enough. Opposite sides are alike, so eight smears do.
    """
    # How many steps each kind of side has. The factors bring the polygon closest to a circle.
    slanted = int(0.178 * radius + 0.2)
    diagonal = min(round(0.586 * radius) - 2 * slanted, radius - 3 * slanted - 1)
    straight = 2 * (radius - diagonal - 3 * slanted)
    steps_by_direction = {
        (1, 0): straight,
        (0, 1): straight,
        (1, 1): diagonal,
        (1, -1): diagonal,
        (2, 1): slanted,
        (2, -1): slanted,
        (1, 2): slanted,
        (1, -2): slanted,
    }
    leftmost_corner = (0, diagonal + 3 * slanted)

    picture = Surface((shape.width + 2 * radius, shape.height + 2 * radius), SRCALPHA)
    picture.blit(shape, leftmost_corner, special_flags=BLEND_RGBA_MAX)
    for direction, steps in steps_by_direction.items():
        _smear(picture, direction, steps)
    return picture


def _smear(picture: Surface, direction: tuple[int, int], steps: int) -> None:
    """Drag all that is in the picture this many steps, leaving a trail."""
    across, down = direction
    done = 0
    while done < steps:
        stride = min(done + 1, steps - done)  # each pass doubles the trail
        picture.blit(picture.copy(), (across * stride, down * stride), special_flags=BLEND_RGBA_MAX)
        done += stride
