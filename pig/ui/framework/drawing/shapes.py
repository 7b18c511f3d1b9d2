"""Panels, buttons, bars and marks: shapes that come in any size."""

from collections.abc import Callable
from itertools import pairwise

import pygame
from pygame import Surface

from pig.ui.framework import theme
from pig.ui.framework.drawing.cache import cached, cached_briefly
from pig.ui.framework.drawing.svg import gradient, mix, rect, render


def _in_pixels(markup: str, width: int, height: int, outline: float = 0) -> Surface:
    return render(markup, width, height, (0, 0, width, height), outline=outline)


def widened(markup: Callable[[int], str], width: int, height: int, end: int) -> Surface:
    """Rasterise only the two ends of a shape and stretch the column between them, which is far quicker."""
    narrow = 2 * end + 3
    if width <= narrow or height < 1:
        return _in_pixels(markup(width), width, height)
    ends = _in_pixels(markup(narrow), narrow, height)
    whole = pygame.transform.scale(ends.subsurface(end + 1, 0, 1, ends.height), (width, ends.height))
    for x, source in ((0, 0), (width - end - 1, end + 2)):
        whole.fill((0, 0, 0, 0), (x, 0, end + 1, height))
        whole.blit(ends, (x, 0), (source, 0, end + 1, height))
    return whole


@cached
def rounded(
    w: int, h: int, radius: int, fill: str | None, opacity: float, edge: str | None, line: int
) -> Surface:
    style = (
        f'fill="{fill or "none"}" fill-opacity="{opacity}" stroke="{edge or "none"}" stroke-width="{line}"'
    )
    half = line / 2 if edge else 0

    def markup(width: int) -> str:
        return rect(half, half, width - 2 * half, h - 2 * half, radius - half, style)

    return widened(markup, w, h, min(radius, h // 2) + line)


@cached
def key_cap(w: int, h: int, radius: int, colour: str, edge: str, line: int, lip: int, sunk: int) -> Surface:
    """A chunky button that stands `lip` pixels proud, less however far it is pressed in."""
    face_height = h - lip - 2 * line

    def markup(width: int) -> str:
        inner = width - 2 * line
        top = line + sunk
        gloss = min(face_height * 0.13, 3.5 * line)
        return (
            gradient("face", (0, top), (0, top + face_height), mix(colour, "#ffffff", 0.1), colour)
            + rect(0, sunk, width, h - sunk, radius, f'fill="{edge}" stroke="none"')
            + rect(line, top, inner, h - top - line, radius - line, _plain(mix(colour, theme.INK, 0.42)))
            + rect(line, top, inner, face_height, radius - line, _plain("url(#face)"))
            + rect(
                radius * 0.8,
                top + line,
                width - 1.6 * radius,
                gloss,
                gloss,
                _plain("#fff", opacity=_shine(colour)),
            )
        )

    return widened(markup, w, h, radius + 2 * line)


def _shine(colour: str) -> float:
    return 0.38 if pygame.Color(colour).grayscale().r > 128 else 0.08


def _plain(fill: str, opacity: float = 1) -> str:
    return f'fill="{fill}" fill-opacity="{opacity}" stroke="none"'


@cached
def bar(w: int, h: int, colour: str) -> Surface:
    """A glossy bar with round ends."""

    def markup(width: int) -> str:
        return (
            gradient("bar", (0, 0), (0, h), colour, colour, mix(colour, theme.INK, 0.25))
            + rect(0, 0, width, h, h / 2, _plain("url(#bar)"))
            + rect(h * 0.35, h * 0.16, width - h * 0.7, h * 0.2, h, _plain("#fff", opacity=0.45))
        )

    return widened(markup, w, h, h // 2 + 1)


@cached_briefly
def block(w: int, h: int, colour: str) -> Surface:
    """A piece of a chart's bar, quick enough to draw afresh in every frame."""
    whole = Surface((w, h))
    whole.fill(colour)
    whole.fill(mix(colour, "#ffffff", 0.3), (w // 6, 0, max(1, w // 6), h))
    return whole


@cached
def shadow(w: int, h: int) -> Surface:
    rings = "".join(f'<circle r="{radius}" {_plain(theme.GROOVE, opacity=0.22)}/>' for radius in (50, 44, 37))
    return render(rings, w, h, (-50, -50, 100, 100))


@cached
def dashes(w: int, h: int, colour: str) -> Surface:
    """A dashed line."""
    step = max(3, round(h * 0.62))
    plank = rounded(max(2, round(step * 0.66)), h, max(1, h // 6), colour, 1.0, None, 0)
    whole = Surface((max(1, w), max(1, h)), pygame.SRCALPHA)
    whole.blits([(plank, (x, 0)) for x in range(0, w, step)], doreturn=False)
    return whole


@cached
def polygon(w: int, h: int, corners: tuple[tuple[float, float], ...], fill: str) -> Surface:
    """A small shape whose corners are given as shares of its size."""
    points = " ".join(f"{x * w},{y * h}" for x, y in corners)
    return _in_pixels(f'<polygon points="{points}" fill="{fill}"/>', w, h)


@cached
def curve(w: int, h: int, heights: tuple[float, ...], colour: str, line: int) -> Surface:
    """A line through evenly spaced heights from 0 to 1, kept `line` pixels inside the edges."""
    step = (w - 2 * line) / max(1, len(heights) - 1)
    points = [(line + n * step, line + (1 - share) * (h - 2 * line)) for n, share in enumerate(heights)]
    whole = Surface((w, h), pygame.SRCALPHA)
    for start, end in pairwise(points):
        pygame.draw.aaline(whole, colour, start, end, line)
    for joint in points:
        pygame.draw.aacircle(whole, colour, joint, line // 2)
    return whole
