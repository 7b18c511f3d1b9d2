"""Short ways to write the markup and the washes that the scenery is made of."""

import pygame
from pygame import Color, Surface

from pig.ui.framework.geometry import Point


def flat(colour: str, opacity: float = 1.0) -> str:
    """The style of a shape with no outline."""
    return f'fill="{colour}" fill-opacity="{opacity}" stroke="none"'


def stroke(colour: str, width: float, opacity: float = 1.0) -> str:
    return f'stroke="{colour}" stroke-width="{width:.2f}" stroke-opacity="{opacity}"'


def path(steps: str, style: str) -> str:
    return f'<path d="{steps}" {style}/>'


def through(*points: Point) -> str:
    """The steps of a path through these points."""
    return "M" + " L".join(f"{x:.1f} {y:.1f}" for x, y in points)


def oval(centre: Point, across: float, down: float, style: str) -> str:
    return f'<ellipse cx="{centre[0]:.1f}" cy="{centre[1]:.1f}" rx="{across:.2f}" ry="{down:.2f}" {style}/>'


def disc(centre: Point, radius: float, style: str) -> str:
    return oval(centre, radius, radius, style)


def fade(name: str, start: Point, end: Point, colour: str, *opacities: float) -> str:
    """A linear gradient of one colour at evenly spaced opacities, which later shapes use as url(#name)."""
    return (
        f'<linearGradient id="{name}" gradientUnits="userSpaceOnUse" x1="{start[0]}" y1="{start[1]}"'
        f' x2="{end[0]}" y2="{end[1]}">{_stops(colour, opacities)}</linearGradient>'
    )


def halo(colour: str, radius: float, *opacities: float) -> str:
    """A soft disc about the origin, with evenly spaced opacities from the middle outwards."""
    return (
        f'<radialGradient id="halo" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="{radius}">'
        f"{_stops(colour, opacities)}</radialGradient>{disc((0, 0), radius, flat('url(#halo)'))}"
    )


def _stops(colour: str, opacities: tuple[float, ...]) -> str:
    last = len(opacities) - 1
    return "".join(
        f'<stop offset="{number / last}" stop-color="{colour}" stop-opacity="{opacity}"/>'
        for number, opacity in enumerate(opacities)
    )


def wash(width: int, height: int, *colours: str) -> Surface:
    """An opaque vertical gradient. Filling rows is many times quicker than rasterising one."""
    surface = Surface((width, height), 0, 32)
    for row in range(height):
        step, amount = divmod(row / height * (len(colours) - 1), 1)
        surface.fill(Color(colours[int(step)]).lerp(colours[int(step) + 1], amount), (0, row, width, 1))
    return surface


def tiled(tile: Surface, width: int) -> Surface:
    """A row of copies, with a join in the very middle so that both ends match."""
    row = Surface((width, tile.height), tile.get_flags() & pygame.SRCALPHA, 32)
    first = width // 2 % tile.width - tile.width
    row.fblits([(tile, (x, 0)) for x in range(first, width, tile.width)])
    return row
