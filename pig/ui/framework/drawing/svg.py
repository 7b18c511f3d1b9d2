"""Turns SVG files and markup into surfaces, at the size in pixels that they will be shown."""

from functools import cache
from io import BytesIO
from math import ceil

import pygame
from pygame import Color, Surface

from pig.shipped import ASSETS
from pig.ui.framework import theme
from pig.ui.framework.drawing.cache import cached
from pig.ui.framework.geometry import Point

View = tuple[float, float, float, float]  # the left, top, width and height of the part of a drawing to show

_FAST_FORMAT = Surface((1, 1), pygame.SRCALPHA, 32)


@cached
def picture(name: str, width: int, height: int, *, tint: str | None = None) -> Surface:
    """Draw the named file to fit inside the size, with its aspect kept. `tint` replaces its currentColor."""
    return fitted(name, width, height, tint=tint)


def fitted(name: str, width: int, height: int, *, tint: str | None = None) -> Surface:
    """Draw a `picture` that is needed only once, and so is not worth room in the cache."""
    document = _source(name).replace("currentColor", tint or theme.CREAM)
    return _rasterise(document, width, height)


def render(markup: str, width: int, height: int, box: View, *, outline: float = 4) -> Surface:
    """Draw shapes, with the part of them in `box` stretched to fill the size.

    Unless its own style says otherwise, a shape has no fill and is outlined in ink, `outline` thick.
    """
    width = max(1, width)
    height = max(1, height)
    left, top, across, down = box
    stretched = placed(f"scale({width / across} {height / down}) translate({-left} {-top})", markup)
    document = (
        f'<svg width="{width}" height="{height}" fill="none" stroke="{theme.INK}" stroke-width="{outline}"'
        f' stroke-linecap="round" stroke-linejoin="round">{stretched}</svg>'
    )
    return _rasterise(document, width, height)


def render_mirrored(markup: str, width: int, height: int, box: View, *, outline: float = 4) -> Surface:
    """Draw shapes whose right half mirrors their left, as `render` would but in half the time."""
    width = max(1, width)
    half = ceil(width / 2)
    left, top, across, down = box
    left_half = render(markup, half, height, (left, top, across * half / width, down), outline=outline)
    right_half = pygame.transform.flip(left_half, flip_x=True, flip_y=False)
    whole = Surface((width, left_half.height), pygame.SRCALPHA, depth=32)
    # Taking the larger of each channel copies a half exactly, even where the two share a column.
    whole.fblits([(left_half, (0, 0)), (right_half, (width - half, 0))], pygame.BLEND_RGBA_MAX)
    return whole


def shapes(name: str) -> str:
    """Return what is inside a file's <svg> element, for composing into a larger drawing."""
    source = _source(name)
    return source[source.index(">") + 1 : source.rindex("</svg>")]


def placed(transform: str, *markup: str) -> str:
    """Return the markup as one group, moved, turned or scaled by an SVG transform."""
    return f'<g transform="{transform}">{"".join(markup)}</g>'


def rect(x: float, y: float, width: float, height: float, *, radius: float, style: str) -> str:
    """Return the markup of a rectangle, with its corners as round as `radius` if there is room."""
    radius = max(0.0, min(radius, width / 2, height / 2))
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" {style}/>'


def gradient(name: str, start: Point, end: Point, *colours: str) -> str:
    """Return the markup of a linear gradient of evenly spaced colours. Later shapes use it as url(#name)."""
    last = len(colours) - 1
    stops = "".join(
        f'<stop offset="{number / last}" stop-color="{colour}"/>' for number, colour in enumerate(colours)
    )
    return (
        f'<linearGradient id="{name}" gradientUnits="userSpaceOnUse"'
        f' x1="{start[0]}" y1="{start[1]}" x2="{end[0]}" y2="{end[1]}">{stops}</linearGradient>'
    )


def mix(colour: str, other: str, amount: float) -> str:
    """Return the colour that lies this share of the way to the other."""
    mixed = Color(colour).lerp(other, amount)
    return f"#{mixed.r:02x}{mixed.g:02x}{mixed.b:02x}"


def quick_to_blit(drawn: Surface) -> Surface:
    """Return a copy in SDL's usual channel order. The rasteriser's and FreeType's blit ten times slower."""
    return drawn.convert(_FAST_FORMAT)


@cache
def _source(name: str) -> str:
    return (ASSETS / "art" / f"{name}.svg").read_text(encoding="utf-8")


def _rasterise(document: str, width: int, height: int) -> Surface:
    width = max(1, width)
    height = max(1, height)
    drawn = pygame.image.load_sized_svg(BytesIO(document.encode()), (width, height))
    if drawn.width > width or drawn.height > height:  # the rasteriser rounds its size up
        drawn = drawn.subsurface(drawn.get_rect().clip(0, 0, width, height))
    return quick_to_blit(drawn)
