"""Short ways to write the SVG markup and the washes that the scenery is made of.

A style is a run of SVG attributes. A shape is outlined in ink unless its style says otherwise.
"""

from collections.abc import Sequence

import pygame
from pygame import Surface

from pig.ui.framework import theme
from pig.ui.framework.drawing.svg import mix
from pig.ui.framework.geometry import Point

WHITE = "#ffffff"
ABOUT_ORIGIN = (-50, -50, 100, 100)  # the grid of a drawing that reaches 50 each way from its middle


# Colours


def lighter(colour: str, amount: float) -> str:
    """Return the colour with a share of white mixed in."""
    return mix(colour, WHITE, amount)


def darker(colour: str, amount: float) -> str:
    """Return the colour with a share of ink mixed in."""
    return mix(colour, theme.INK, amount)


# Styles


def flat(colour: str, *, opacity: float = 1.0) -> str:
    """Return the style of a filled shape with no outline."""
    return f'fill="{colour}" fill-opacity="{opacity}" stroke="none"'


def outlined(colour: str, *, line: float | None = None) -> str:
    """Return the style of a filled shape in an ink outline, which is the drawing's usual width or `line`."""
    return f'fill="{colour}"' if line is None else f'fill="{colour}" stroke-width="{line}"'


def stroke(colour: str, width: float, *, opacity: float = 1.0) -> str:
    """Return the style of a line."""
    return f'stroke="{colour}" stroke-width="{width:.2f}" stroke-opacity="{opacity}"'


def dashed(style: str, *, dash: float, gap: float) -> str:
    """Return a line's style, broken into dashes."""
    return f'{style} stroke-dasharray="{dash} {gap}"'


# Shapes


def path(steps: str, style: str = "") -> str:
    """Return a shape given by SVG path steps. One that has no style is a line of ink."""
    return f'<path d="{steps}" {style}/>'


def through(*points: Point) -> str:
    """Return the steps of a path that runs straight from each of these points to the next."""
    return "M" + " L".join(f"{x:.1f} {y:.1f}" for x, y in points)


def oval(centre: Point, across: float, down: float, style: str) -> str:
    """Return an ellipse that reaches `across` and `down` from its centre."""
    x, y = centre
    return f'<ellipse cx="{x:.1f}" cy="{y:.1f}" rx="{across:.2f}" ry="{down:.2f}" {style}/>'


def disc(centre: Point, radius: float, style: str) -> str:
    return oval(centre, radius, radius, style)


def fade(name: str, start: Point, end: Point, colour: str, *, opacities: tuple[float, ...]) -> str:
    """Define a gradient of one colour at evenly spaced opacities, which later shapes use as url(#name)."""
    return (
        f'<linearGradient id="{name}" gradientUnits="userSpaceOnUse" x1="{start[0]}" y1="{start[1]}"'
        f' x2="{end[0]}" y2="{end[1]}">{_stops(colour, opacities)}</linearGradient>'
    )


def halo(colour: str, *, radius: float, opacities: tuple[float, ...]) -> str:
    """Return a soft disc about the origin, with evenly spaced opacities from the middle outwards."""
    definition = (
        f'<radialGradient id="halo" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="{radius}">'
        f"{_stops(colour, opacities)}</radialGradient>"
    )
    return definition + disc((0, 0), radius, flat("url(#halo)"))


def _stops(colour: str, opacities: tuple[float, ...]) -> str:
    last = len(opacities) - 1
    return "".join(
        f'<stop offset="{number / last}" stop-color="{colour}" stop-opacity="{opacity}"/>'
        for number, opacity in enumerate(opacities)
    )


# Surfaces


def wash(width: int, height: int, *colours: str) -> Surface:
    """Return an opaque gradient through evenly spaced colours, from the top down."""
    surface = Surface((width, height), depth=32)
    wash_over(surface, colours)
    return surface


def wash_over(surface: Surface, colours: tuple[str, ...]) -> None:
    """Cover an opaque surface with a wash. Stretching its colours is far quicker than rasterising one."""
    stops = Surface((1, len(colours)), depth=32)
    for y, colour in enumerate(colours):
        stops.set_at((0, y), colour)
    column = pygame.transform.smoothscale(stops, (1, surface.height))
    pygame.transform.scale(column, surface.size, dest_surface=surface)


def fill_below(surface: Surface, crest: Sequence[Point], colour: str, *, base: float) -> None:
    """Paint hills, from a crest that runs from left to right down to `base`. All are in pixels."""
    # A polygon's edge is ragged, so it stops a pixel short, and a smooth line finishes it.
    under_crest = [(x, y + 1) for x, y in crest]
    pygame.draw.polygon(surface, colour, [(0, base), *under_crest, (surface.width, base)])
    pygame.draw.aalines(surface, colour, closed=False, points=crest)


def tiled(tile: Surface, width: int) -> Surface:
    """Return a row of copies, with a join in the very middle so that both ends match."""
    transparency = tile.get_flags() & pygame.SRCALPHA
    row = Surface((width, tile.height), transparency, depth=32)
    first = width // 2 % tile.width - tile.width
    row.fblits([(tile, (x, 0)) for x in range(first, width, tile.width)])
    return row
