"""What a stall is built from: its awning, rail and counter, and the signs, boards and tickets on it.

Each is drawn in layout units, at `scale` pixels to the unit, so a longer one has more stripes or planks.
"""

from itertools import product

import pygame
from pygame import Surface

from pig.ui.fair.art.paint import (
    WHITE,
    darker,
    dashed,
    disc,
    fade,
    flat,
    lighter,
    outlined,
    path,
    stroke,
    tiled,
    wash,
)
from pig.ui.fair.art.stalls import Stall
from pig.ui.framework import theme
from pig.ui.framework.drawing.cache import cached
from pig.ui.framework.drawing.plain import SURFACE, decorative
from pig.ui.framework.drawing.shapes import widened
from pig.ui.framework.drawing.svg import gradient, mix, placed, rect, render
from pig.ui.framework.easing import scatter

STRIPE = 40  # the width of one stripe of the awning
AWNING_HEIGHT = 32
SIGN_LIP = 4  # the thickness that shows under a sign

_RAIL_STRIPE = 16

_PLANK_DEPTH = 27
_GRAIN_SPACING = 40  # a plank has one streak of grain to this much of its length
_LAMPLIGHT = "#ffd8a0"
_BRASS = ("#fff0a8", theme.GOLD, "#c9761a")

_UNLIT_PAINT = ("#54302a", theme.WALNUT)
_SIGN_END = 14  # between its two ends, a sign is the same all the way along
_STUD_SPACING = 14
_STUD_MARGIN = 12

BOARD_FRAME = "#b9773f"
_BOARD_WOOD = ("#6e4030", "#4d2a26")
_BOARD_PLANK = 34
_BOARD_END = 16

_NOTCH = 4  # the radius of the bites out of a ticket
_TICKET_END = 8


@cached
@decorative
def awning(stall: Stall, width: int, scale: float) -> Surface:
    """Return a row of striped scallops, each with a stitched hem and a shadow."""
    shadow = flat(theme.INK, opacity=0.3) + ' transform="translate(0 5)"'
    markup = ""
    for number, colour in enumerate(stall.stripes):
        x = number * STRIPE
        cloth = (darker(colour, 0.3), colour, colour)  # it is in shadow at the top
        scallop = f"M{x} -4 V13 a{STRIPE / 2} 13 0 0 0 {STRIPE} 0 V-4Z"
        hem = f"M{x + 5} 14 a{STRIPE / 2 - 5} 8 0 0 0 {STRIPE - 10} 0"
        thread = stroke(stall.stripes[1 - number], 1, opacity=0.6)  # the other stripe's colour
        markup += gradient(f"cloth{number}", (0, 0), (0, 26), *cloth)
        markup += path(scallop, shadow)
        markup += path(scallop, outlined(f"url(#cloth{number})"))
        markup += path(hem, dashed(thread, dash=2, gap=3))
    across = 2 * STRIPE
    grid = (0, 0, across, AWNING_HEIGHT)
    pair = render(markup, round(across * scale), round(AWNING_HEIGHT * scale), grid, outline=1.8)
    return tiled(pair, width)


@cached
@decorative
def rail(stall: Stall, width: int, height: int, scale: float) -> Surface:
    """Return the opaque, striped rail between the track and the counter, which carries the distance posts."""
    dark, pale = stall.stripes
    across = 2 * _RAIL_STRIPE
    down = height / scale
    slant = down / 2
    stripes = "".join(
        path(f"M{x} {down} l{slant} {-down} h{_RAIL_STRIPE} l{-slant} {down}Z", flat(dark))
        for x in (-across, 0)
    )
    shading = fade("round", (0, 0), (0, down), theme.INK, opacities=(0.1, 0, 0.15, 0.5))
    shading += rect(0, 0, across, down, radius=0, style=flat("url(#round)"))
    shine = path(f"M-2 {down * 0.3} H{across + 2}", stroke(WHITE, 1.6, opacity=0.45))
    edges = path(f"M-2 0 H{across + 2} M-2 {down} H{across + 2}")
    tile = wash(round(across * scale), height, pale, pale)
    tile.blit(render(stripes + shading + shine + edges, *tile.size, (0, 0, across, down), outline=3.5))
    return tiled(tile, width)


@cached
@decorative
def counter_top(stall: Stall, width: int, height: int, scale: float) -> Surface:
    """Return opaque planks, streaked with grain."""
    wood = stall.wood
    shade = darker(wood, 0.6)
    grains = (mix(wood, _LAMPLIGHT, 0.16), darker(wood, 0.2))
    shades = (shade, wood, mix(wood, _LAMPLIGHT, 0.12), wood, wood)
    top = wash(width, height, *shades)
    line = max(1, round(scale))
    for plank, y in enumerate(range(0, height, round(_PLANK_DEPTH * scale))):
        top.fill(shade, (0, y, width, line))
        for streak in range(round(width / scale / _GRAIN_SPACING)):
            x = scatter(streak, plank) * width
            below_joint = (4 + 19 * scatter(streak, plank + 9)) * scale
            length = (20 + streak % 5 * 12) * scale
            top.fill(grains[streak % 2], (x, y + below_joint, length, line))
    return top


@cached
@decorative
def counter_front(stall: Stall, width: int, height: int, scale: float) -> Surface:
    """Return an opaque board under a brass edge, dark enough for the status line."""
    paint = mix(stall.wood, theme.PANEL, 0.8)
    shades = (theme.GROOVE, paint, paint, paint)
    front = wash(width, height, *shades)
    front.fill(theme.INK, (0, 0, width, round(5 * scale)))
    brass_edge = wash(width, round(3 * scale), *_BRASS)
    front.blit(brass_edge, (0, round(scale)))
    return front


@cached
def sign(
    width: int, height: int, scale: float, colour: str, *, is_lit: bool, is_plain: bool = False
) -> Surface:
    """Return a painted board in a frame.

    A lit sign is bright with its colour, in a studded brass frame. An unlit one is dark, and only its frame
    has the colour. One that `is_plain` has no shading.
    """
    down = height / scale - SIGN_LIP
    frame = theme.GOLD if is_lit else colour
    paint = (lighter(colour, 0.55), lighter(colour, 0.1)) if is_lit else _UNLIT_PAINT
    if is_plain:
        flat = lighter(colour, 0.1) if is_lit else SURFACE
        paint = (flat, flat)

    def markup(pixels_across: int) -> str:
        across = pixels_across / scale
        lip_style = outlined(darker(frame, 0.5), line=2)
        return placed(
            f"scale({scale})",
            gradient("paint", (0, 0), (0, down), *paint),
            rect(1, 1 + SIGN_LIP, across - 2, down - 2, radius=11, style=lip_style),
            rect(1, 1, across - 2, down - 2, radius=11, style=outlined(frame, line=2)),
            rect(4.5, 4.5, across - 9, down - 9, radius=8, style=outlined("url(#paint)", line=1.2)),
        )

    drawn = widened(markup, width, height, round(_SIGN_END * scale))
    if is_lit:
        _add_studs(drawn, width, scale, rows=(3, down - 3))
    return drawn


def _add_studs(drawn: Surface, width: int, scale: float, *, rows: tuple[float, ...]) -> None:
    """Space white studs evenly along a sign. `rows` says how far down each row is, in units."""
    bays = max(1, round(width / scale / _STUD_SPACING))
    first = _STUD_MARGIN * scale
    radius = max(1, round(0.9 * scale))
    for bay, y in product(range(bays + 1), rows):
        x = first + (width - 2 * first) * bay / bays
        pygame.draw.aacircle(drawn, WHITE, (x, y * scale), radius)


@cached
def board(width: int, height: int, scale: float) -> Surface:
    """Return a notice board: dark planks in a frame, with a brass stud at each corner."""
    down = height / scale

    def markup(pixels_across: int) -> str:
        across = pixels_across / scale
        joints = " ".join(
            f"M7 {y} H{across - 7}" for y in range(_BOARD_PLANK, round(down) - 10, _BOARD_PLANK)
        )
        wood = (
            gradient("planks", (0, 0), (0, down), *_BOARD_WOOD)
            + rect(1, 1, across - 2, down - 2, radius=14, style=outlined(BOARD_FRAME, line=2))
            + rect(6, 6, across - 12, down - 12, radius=10, style=outlined("url(#planks)", line=1.5))
            + path(joints, stroke(theme.INK, 1.2, opacity=0.35))
        )
        corners = [(x, y) for y in (8, down - 8) for x in (8, across - 8)]
        studs = [disc(corner, 3.2, outlined(theme.GOLD, line=1.2)) for corner in corners]
        return placed(f"scale({scale})", wood, *studs)

    return widened(markup, width, height, round(_BOARD_END * scale))


@cached
def ticket(width: int, height: int, scale: float, *, colour: str, stub: float, card: str) -> Surface:
    """Return a card with a coloured stub, `stub` units wide, and a notch at each end of the perforation."""
    bottom = height / scale - 1
    # The outline runs anticlockwise, from the top notch.
    left_end = f"M{stub - _NOTCH} 1 H7 Q1 1 1 7 V{bottom - 6} Q1 {bottom} 7 {bottom} H{stub - _NOTCH}"
    bottom_notch = f"a{_NOTCH} {_NOTCH} 0 0 1 {2 * _NOTCH} 0"
    top_notch = f"H{stub + _NOTCH} a{_NOTCH} {_NOTCH} 0 0 1 {-2 * _NOTCH} 0"
    torn_edge = f"q0 {-_NOTCH} {_NOTCH} {-_NOTCH} V{1 + _NOTCH} q{-_NOTCH} 0 {-_NOTCH} {-_NOTCH}"
    perforation = dashed(stroke(theme.INK, 1.2, opacity=0.6), dash=2, gap=4)

    def markup(pixels_across: int) -> str:
        right = pixels_across / scale - 1
        right_end = f"H{right - 6} Q{right} {bottom} {right} {bottom - 6} V7 Q{right} 1 {right - 6} 1"
        whole = f"{left_end} {bottom_notch} {right_end} {top_notch}Z"
        return placed(
            f"scale({scale})",
            path(whole, flat(card)),
            path(f"{left_end} {torn_edge}Z", flat(colour)),
            path(f"M{stub} 8 V{bottom - 7}", perforation),
            path(whole, stroke(theme.INK, 2)),
        )

    end = round(_TICKET_END * scale)
    return widened(markup, width, height, end, left_end=round(stub * scale) + end)
