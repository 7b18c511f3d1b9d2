"""Panels, buttons, bars and marks: shapes that come in any size. All lengths here are in pixels."""

from collections.abc import Callable
from itertools import pairwise

import pygame
from pygame import Surface

from pig.ui.framework import theme
from pig.ui.framework.drawing.cache import cached, cached_briefly
from pig.ui.framework.drawing.svg import gradient, mix, rect, render, render_mirrored
from pig.ui.framework.geometry import Point

_WHITE = "#ffffff"
_CLEAR = (0, 0, 0, 0)
_MID_GREY = 128
_SHADOW_RINGS = (50, 44, 37)  # radii; they overlap, so the middle is darkest

# Of a dashed line.
_DASH_PITCH = 0.62  # from one dash to the next, in the line's heights
_DASH_SHARE = 0.66  # of that pitch


def widened(
    markup: Callable[[int], str], width: int, height: int, end: int, *, left_end: int | None = None
) -> Surface:
    """Rasterise only the two ends of a shape and stretch the column between them, which is far quicker.

    `markup` gives the shape for any width. Every column must be the same but those within `end` of a side,
    or within `left_end` of the left one if that is given.
    """
    right = end + 1  # columns that are kept
    left = right if left_end is None else left_end + 1
    narrow = left + 1 + right
    if width <= narrow or height < 1:
        return _in_pixels(markup(width), width, height)
    small = _in_pixels(markup(narrow), narrow, height)
    middle_column = small.subsurface(left, 0, 1, small.height)
    whole = pygame.transform.scale(middle_column, (width, small.height))
    for x, x_in_small, kept in ((0, 0, left), (width - right, narrow - right, right)):
        whole.fill(_CLEAR, (x, 0, kept, height))
        whole.blit(small, (x, 0), (x_in_small, 0, kept, height))
    return whole


@cached
def rounded(
    w: int,
    h: int,
    *,
    radius: int,
    fill: str | None,
    opacity: float = 1.0,
    edge: str | None = None,
    line: int = 0,
) -> Surface:
    """Draw a rectangle with round corners, whose outline lies inside its size."""
    style = (
        f'fill="{fill or "none"}" fill-opacity="{opacity}" stroke="{edge or "none"}" stroke-width="{line}"'
    )
    inset = line / 2 if edge else 0

    def markup(width: int) -> str:
        return rect(inset, inset, width - 2 * inset, h - 2 * inset, radius=radius - inset, style=style)

    return widened(markup, w, h, end=min(radius, h // 2) + line)


@cached
def key_cap(
    w: int,
    h: int,
    *,
    radius: int,
    colour: str,
    edge: str,
    line: int,
    lip: int,
    sunk: int,
    is_shaded: bool = True,
) -> Surface:
    """Draw a chunky button that stands `lip` pixels proud, less however far it is `sunk`."""
    top = line + sunk
    face_height = h - lip - 2 * line
    inner_radius = radius - line
    gloss_inset = radius * 0.8
    gloss_height = min(face_height * 0.13, 3.5 * line)
    is_pale = pygame.Color(colour).grayscale().r > _MID_GREY
    side_style = _plain(mix(colour, theme.INK, 0.42))
    gloss_style = _plain(_WHITE, opacity=0.38 if is_pale else 0.08)
    top_colour = mix(colour, _WHITE, 0.1) if is_shaded else colour
    paint = gradient("face", (0, top), (0, top + face_height), top_colour, colour)

    def markup(width: int) -> str:
        inner_width = width - 2 * line
        gloss_width = width - 2 * gloss_inset
        outline = rect(0, sunk, width, h - sunk, radius=radius, style=_plain(edge))
        side = rect(line, top, inner_width, h - top - line, radius=inner_radius, style=side_style)
        face = rect(line, top, inner_width, face_height, radius=inner_radius, style=_plain("url(#face)"))
        gloss = rect(
            gloss_inset, top + line, gloss_width, gloss_height, radius=gloss_height, style=gloss_style
        )
        return paint + outline + side + face + gloss

    return widened(markup, w, h, end=radius + 2 * line)


@cached
def bar(w: int, h: int, colour: str) -> Surface:
    """Draw a glossy bar with round ends."""
    top_to_bottom = (colour, colour, mix(colour, theme.INK, 0.25))
    paint = gradient("bar", (0, 0), (0, h), *top_to_bottom)
    gloss_inset = h * 0.35
    gloss_style = _plain(_WHITE, opacity=0.45)

    def markup(width: int) -> str:
        body = rect(0, 0, width, h, radius=h / 2, style=_plain("url(#bar)"))
        gloss = rect(gloss_inset, h * 0.16, width - 2 * gloss_inset, h * 0.2, radius=h, style=gloss_style)
        return paint + body + gloss

    return widened(markup, w, h, end=h // 2 + 1)


@cached_briefly
def block(w: int, h: int, colour: str) -> Surface:
    """Draw a piece of a chart's bar. It is quick enough to draw afresh in every frame."""
    whole = Surface((w, h))
    whole.fill(colour)
    highlight = (w // 6, 0, max(1, w // 6), h)
    whole.fill(mix(colour, _WHITE, 0.3), highlight)
    return whole


@cached
def shadow(w: int, h: int) -> Surface:
    """Draw a soft dark oval."""
    style = _plain(theme.GROOVE, opacity=0.22)
    rings = "".join(f'<circle r="{radius}" {style}/>' for radius in _SHADOW_RINGS)
    return render_mirrored(rings, w, h, (-50, -50, 100, 100))


@cached
def dashes(w: int, h: int, colour: str) -> Surface:
    """Draw a dashed line from left to right."""
    pitch = max(3, round(h * _DASH_PITCH))
    dash = rounded(max(2, round(pitch * _DASH_SHARE)), h, radius=max(1, h // 6), fill=colour)
    whole = Surface((max(1, w), max(1, h)), pygame.SRCALPHA)
    whole.blits([(dash, (x, 0)) for x in range(0, w, pitch)], doreturn=False)
    return whole


@cached
def polygon(w: int, h: int, corners: tuple[Point, ...], fill: str) -> Surface:
    """Draw a small shape whose corners are given as shares of its size."""
    points = " ".join(f"{x * w},{y * h}" for x, y in corners)
    return _in_pixels(f'<polygon points="{points}" fill="{fill}"/>', w, h)


@cached
def curve(w: int, h: int, heights: tuple[float, ...], colour: str, line: int) -> Surface:
    """Draw a line through evenly spaced heights from 0 to 1, kept its own thickness inside the edges."""
    step = (w - 2 * line) / max(1, len(heights) - 1)
    span = h - 2 * line
    points = [(line + number * step, line + (1 - height) * span) for number, height in enumerate(heights)]
    whole = Surface((w, h), pygame.SRCALPHA)
    for start, end in pairwise(points):
        pygame.draw.aaline(whole, colour, start, end, line)
    for joint in points:
        pygame.draw.aacircle(whole, colour, joint, line // 2)
    return whole


def _in_pixels(markup: str, width: int, height: int) -> Surface:
    return render(markup, width, height, (0, 0, width, height), outline=0)


def _plain(fill: str, *, opacity: float = 1) -> str:
    """Return the style of a shape with no outline."""
    return f'fill="{fill}" fill-opacity="{opacity}" stroke="none"'
