"""Small things that come in any size: a pile of coins, a ribbon, a circus drum, a wire and confetti."""

from math import cos, sin, tau

import pygame
from pygame import Surface

from pig.ui.fair.art.paint import ABOUT_ORIGIN, WHITE, darker, flat, lighter, outlined, path, stroke
from pig.ui.framework import theme
from pig.ui.framework.drawing.cache import cached, cached_briefly
from pig.ui.framework.drawing.easel import Easel
from pig.ui.framework.drawing.shapes import widened
from pig.ui.framework.drawing.svg import gradient, mix, picture, placed, rect, render
from pig.ui.framework.geometry import Box

CONFETTI_PHASES = 8

# A pile of coins is drawn on a grid of its own.
_PILE_WIDTH = 120
_PILE_HEIGHT = 100
_COIN_WIDTH = 40
_COIN_THICKNESS = 5.4
_STACKS = ((43, 70), (78, 71), (23, 80), (97, 81), (60, 85))  # where each stands, from back to front
_LANDINGS = "4444222333000001111420001113230101420101"  # which stack each coin in turn lands on
_PLATE = (
    f'<ellipse cx="60" cy="84" rx="58" ry="14.5" fill="{theme.LILAC}" fill-opacity=".12"'
    f' stroke="{theme.LILAC}" stroke-opacity=".3"/>'
)

_RIBBON_SHADE = "#8e1a50"
_RIBBON_END = 92  # between its two ends, a ribbon is the same all the way along

_MEDALS = (theme.GOLD, "#ccd4ee", "#e0925a")  # gold, silver and bronze
_TARNISH = "#6a3450"
_DRUM_SHADES = ("#5e1238", "#941c42", "#8a1a42", "#72163c", "#480f32")  # from left to right
_DRUM_SCALLOPS = ("#3a8fe0", theme.CREAM)


@cached_briefly
def coin_pile(count: int, width: int, height: int) -> Surface:
    """Return stacks of up to 40 coins on a plate. One more coin never moves the others."""
    scale = min(width / _PILE_WIDTH, height / _PILE_HEIGHT)
    across = max(1, width) / max(scale, 0.01)
    down = max(1, height) / max(scale, 0.01)
    middle = _PILE_WIDTH / 2
    grid = (middle - across / 2, _PILE_HEIGHT - down, across, down)  # the pile is at its bottom middle
    pile = render(_PLATE, width, height, grid, outline=1.5)
    coin = picture("stacked-coin", round(_COIN_WIDTH * scale), height)
    landings = _LANDINGS[: max(0, count)]
    for stack, (x, y) in enumerate(_STACKS):
        for level in range(landings.count(str(stack))):
            untidiness = 1.4 * sin(level * 2.4 + stack)
            left = x - _COIN_WIDTH / 2 + untidiness
            top = y - 10 - _COIN_THICKNESS * level
            pile.blit(coin, (width / 2 + (left - middle) * scale, height + (top - _PILE_HEIGHT) * scale))
    return pile


@cached
def ribbon(width: int, height: int, colour: str) -> Surface:
    """Return a banner whose plain middle is the top 80% of the height, between two folded tails."""
    scale = max(1, height) / 100  # it is drawn on a grid that is 100 high
    swallowtail = path("M88 26 H4 L26 61 L4 96 H88Z", outlined(mix(colour, _RIBBON_SHADE, 0.3), line=5))
    fold = path("M56 80 L88 96 V80Z", outlined(darker(colour, 0.6), line=5))
    left_tail = swallowtail + fold

    def markup(pixels_across: int) -> str:
        across = pixels_across / scale
        right_tail = placed(f"translate({across} 0) scale(-1 1)", left_tail)
        middle = rect(54, 3, across - 108, 79, radius=9, style=outlined(colour, line=5))
        shine = path(f"M64 10 H{across - 64}", stroke(lighter(colour, 0.6), 4))
        shade = path(f"M60 77 H{across - 60}", stroke(mix(colour, _RIBBON_SHADE, 0.2), 5))
        return placed(f"scale({scale})", left_tail, right_tail, middle, shine, shade)

    return widened(markup, width, height, round(_RIBBON_END * scale))


def medal_colour(place: int) -> str:
    """Return gold, silver or bronze for the first three places, and lilac for the rest."""
    return _MEDALS[place - 1] if place <= len(_MEDALS) else theme.LILAC


@cached
def drum(width: int, height: int, *, place: int, band: int) -> Surface:
    """Return a circus drum for a pig to stand on.

    Its face is plain and dark enough for words. It lies between two bands, each `band` pixels high, in the
    metal of that place's medal.
    """
    metal = medal_colour(place)
    dull = mix(metal, _TARNISH, 0.45)
    metal_shades = (metal, lighter(metal, 0.65), metal, metal, dull)
    overhang = band * 0.45  # of the bands, at each side
    line = band * 0.2
    face_width = max(1.0, width - 2 * overhang)
    face = gradient("drum", (0, 0), (width, 0), *_DRUM_SHADES)
    face += rect(overhang, 0, face_width, height, radius=0, style=outlined("url(#drum)", line=line))
    markup = gradient("metal", (0, 0), (width, 0), *metal_shades)
    scallops = max(1, round(face_width / (1.4 * band)))
    step = face_width / scallops
    lefts = [overhang + step * number for number in range(scallops)]
    for number, x in enumerate(lefts):
        scallop = f"M{x} {band} a{step / 2} {band * 0.7} 0 0 0 {step} 0Z"
        markup += path(scallop, outlined(_DRUM_SCALLOPS[number % 2], line=line / 2))
    stud = f'r="{line}" fill="{WHITE}" stroke="{dull}" stroke-width="{line / 3}"'
    for y in (line / 2, height - band - line / 2):
        markup += rect(line / 2, y, width - line, band, radius=band / 2, style=outlined("url(#metal)"))
        markup += "".join(f'<circle cx="{x}" cy="{y + band / 2}" {stud}/>' for x in lefts[1:])

    whole = Box(0, 0, max(1, width), max(1, height))
    easel = Easel(Surface((whole.w, whole.h), pygame.SRCALPHA, depth=32), scale=1)
    easel.paint_columns(face, within=whole.inset(0, band / 2))
    for end in (whole.top_strip(2 * band), whole.bottom_strip(band + line)):
        easel.paint(markup, within=end, outline=line)
    return easel.picture


@cached
def wire(width: int, height: int, sags: tuple[float, ...]) -> Surface:
    """Return the flex that fairy lights hang from. It runs through evenly spaced depths from 0 to 1."""
    step = width / len(sags)
    points = " ".join(f"{(number + 0.5) * step},{sag * height * 0.9}" for number, sag in enumerate(sags))
    line = f'<polyline points="0,0 {points} {width},0" stroke="{theme.RAISED}"/>'
    return render(line, width, height, (0, 0, width, height), outline=height / 10)


@cached
def confetti(colour: str, size: int, phase: int) -> Surface:
    """Return one phase of a tumbling scrap of paper, which is darker when its back is showing."""
    facing = cos(tau * phase / CONFETTI_PHASES)  # 1 from the front, and -1 from the back
    paper = colour if facing > -0.1 else darker(colour, 0.25)
    scrap = path("M-36 -16 Q0 -32 36 -16 V24 Q0 8 -36 24Z", flat(paper))
    degrees = 20 + 360 * phase / CONFETTI_PHASES
    squash = 0.35 + 0.65 * abs(facing)
    return render(placed(f"rotate({degrees}) scale(1 {squash:.3f})", scrap), size, size, ABOUT_ORIGIN)
