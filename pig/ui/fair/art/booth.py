"""The stall's joinery: the awning, the fence, the rail, the counter, and the signs that hang over them.

Each is drawn in units, at `scale` pixels to the unit.
"""

from itertools import product

import pygame
from pygame import Surface

from pig.ui.fair.art.paint import fade, flat, path, stroke, tiled, wash
from pig.ui.fair.art.stalls import Stall
from pig.ui.framework import theme
from pig.ui.framework.drawing.cache import cached
from pig.ui.framework.drawing.shapes import widened
from pig.ui.framework.drawing.svg import gradient, mix, placed, rect, render
from pig.ui.framework.easing import scatter

STRIPE = 40  # the width of one stripe of the awning
AWNING_HEIGHT = 32
SIGN_LIP = 4  # the thickness that shows under a sign

_BRASS = ("#fff0a8", theme.GOLD, "#c9761a")
_PLANK_DEPTH = 27
_FENCE_BAY = 64
_SIGN_END = 14


@cached
def awning(stall: Stall, width: int, scale: float) -> Surface:
    markup = ""
    for number, colour in enumerate(stall.stripes):
        x = number * STRIPE
        scallop = f"M{x} -4 V13 a{STRIPE / 2} 13 0 0 0 {STRIPE} 0 V-4Z"
        markup += gradient(f"cloth{number}", (0, 0), (0, 26), mix(colour, theme.INK, 0.3), colour, colour)
        markup += path(scallop, flat(theme.INK, opacity=0.3) + ' transform="translate(0 5)"')
        markup += path(scallop, f'fill="url(#cloth{number})"')
        hem = f"M{x + 5} 14 a{STRIPE / 2 - 5} 8 0 0 0 {STRIPE - 10} 0"
        markup += path(hem, stroke(stall.stripes[1 - number], 1, opacity=0.6) + ' stroke-dasharray="2 3"')
    size = round(2 * STRIPE * scale), round(AWNING_HEIGHT * scale)
    return tiled(render(markup, *size, (0, 0, 2 * STRIPE, AWNING_HEIGHT), outline=1.8), width)


@cached
def fence(stall: Stall, width: int, height: int, scale: float) -> Surface:
    """Opaque boards, hung with fans of bunting."""
    down = height / scale
    board = mix(theme.CREAM, stall.sky[2], 0.3)
    markup = path(
        " ".join(f"M{x} 0 V{down}" for x in range(0, _FENCE_BAY + 1, 8)), stroke(theme.INK, 0.8, opacity=0.2)
    )
    for x, colour in ((16, stall.stripes[0]), (48, stall.accent)):
        for radius, cloth in ((14, colour), (9.5, theme.CREAM), (5.5, colour)):
            fan = f"M{x - radius} 4 a{radius} {radius * 0.8} 0 0 0 {2 * radius} 0Z"
            markup += path(fan, f'fill="{cloth}"' if radius == 14 else flat(cloth))
    markup += rect(-4, 0.5, _FENCE_BAY + 8, 4.5, 0, f'fill="{theme.CREAM}" stroke-width="1.5"')
    markup += path(f"M0 {down} H{_FENCE_BAY}", 'stroke-width="2.5"')
    bay = wash(round(_FENCE_BAY * scale), height, board, mix(board, theme.INK, 0.25))
    bay.blit(render(markup, *bay.size, (0, 0, _FENCE_BAY, down), outline=1))
    bay.fill(mix(stall.sky[2], "#ffffff", 0.7), special_flags=pygame.BLEND_RGB_MULT)  # it stands in the dusk
    return tiled(bay, width)


@cached
def rail(stall: Stall, width: int, height: int, scale: float) -> Surface:
    """The opaque, striped rail between the track and the counter, which carries the distance posts."""
    down, stripe = height / scale, 16
    markup = (
        "".join(
            path(f"M{x} {down} l{down / 2} {-down} h{stripe} l{-down / 2} {down}Z", flat(stall.stripes[0]))
            for x in (-2 * stripe, 0)
        )
        + fade("round", (0, 0), (0, down), theme.INK, 0.1, 0, 0.15, 0.5)
        + rect(0, 0, 2 * stripe, down, 0, flat("url(#round)"))
        + path(f"M-2 {down * 0.3} H{2 * stripe + 2}", stroke("#ffffff", 1.6, opacity=0.45))
        + path(f"M-2 0 H{2 * stripe + 2} M-2 {down} H{2 * stripe + 2}", "")
    )
    tile = wash(round(2 * stripe * scale), height, stall.stripes[1], stall.stripes[1])
    tile.blit(render(markup, *tile.size, (0, 0, 2 * stripe, down), outline=3.5))
    return tiled(tile, width)


@cached
def counter_top(stall: Stall, width: int, height: int, scale: float) -> Surface:
    """Opaque planks."""
    wood, dark = stall.wood, mix(stall.wood, theme.INK, 0.6)
    top = wash(width, height, dark, wood, mix(wood, "#ffd8a0", 0.12), wood, wood)
    line = max(1, round(scale))
    for plank, y in enumerate(range(0, height, round(_PLANK_DEPTH * scale))):
        top.fill(dark, (0, y, width, line))
        for number in range(round(width / scale / 40)):
            x, down = scatter(number, plank) * width, (4 + 19 * scatter(number, plank + 9)) * scale
            grain = mix(wood, theme.INK, 0.2) if number % 2 else mix(wood, "#ffd8a0", 0.16)
            top.fill(grain, (x, y + down, (20 + number % 5 * 12) * scale, line))
    return top


@cached
def counter_front(stall: Stall, width: int, height: int, scale: float) -> Surface:
    """An opaque board under a brass edge, dark enough for the status line."""
    paint = mix(stall.wood, theme.PANEL, 0.8)
    front = wash(width, height, theme.GROOVE, paint, paint, paint)
    front.fill(theme.INK, (0, 0, width, round(5 * scale)))
    front.blit(wash(width, round(3 * scale), *_BRASS), (0, round(scale)))
    return front


@cached
def sign(width: int, height: int, scale: float, colour: str, is_lit: bool) -> Surface:
    """A painted board in a frame. The mover's is lit: bright all over, in a brass frame with studs."""
    down = height / scale - SIGN_LIP
    frame = theme.GOLD if is_lit else colour
    paint = (mix(colour, "#ffffff", 0.55), mix(colour, "#ffffff", 0.1)) if is_lit else ("#3a2a73", "#251a52")

    def markup(pixels_across: int) -> str:
        across = pixels_across / scale
        edge = f'fill="{mix(frame, theme.INK, 0.5)}" stroke-width="2"'
        return placed(
            f"scale({scale})",
            gradient("paint", (0, 0), (0, down), *paint),
            rect(1, 1 + SIGN_LIP, across - 2, down - 2, 11, edge),
            rect(1, 1, across - 2, down - 2, 11, f'fill="{frame}" stroke-width="2"'),
            rect(4.5, 4.5, across - 9, down - 9, 8, 'fill="url(#paint)" stroke-width="1.2"'),
        )

    board = widened(markup, width, height, round(_SIGN_END * scale))
    if is_lit:
        bays = max(1, round(width / scale / 14))
        for bay, y in product(range(bays + 1), (3, down - 3)):
            stud = 12 * scale + (width - 24 * scale) * bay / bays, y * scale
            pygame.draw.aacircle(board, "white", stud, max(1, round(0.9 * scale)))
    return board
