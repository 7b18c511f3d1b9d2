"""The fence between the crowd and the track. It is drawn in layout units, at `scale` pixels to the unit."""

import pygame
from pygame import Surface

from pig.ui.fair.art.paint import darker, flat, lighter, outlined, path, stroke, tiled, wash
from pig.ui.fair.art.stalls import Stall
from pig.ui.framework import theme
from pig.ui.framework.drawing.cache import cached
from pig.ui.framework.drawing.plain import decorative
from pig.ui.framework.drawing.svg import mix, rect, render

_BAY = 64  # the length after which the pattern repeats
_BOARD_WIDTH = 8


@cached
@decorative
def fence(stall: Stall, width: int, height: int, scale: float) -> Surface:
    """Return opaque boards, hung with fans of bunting."""
    down = height / scale
    joints = " ".join(f"M{x} 0 V{down}" for x in range(0, _BAY + 1, _BOARD_WIDTH))
    top_rail = rect(-4, 0.5, _BAY + 8, 4.5, radius=0, style=outlined(theme.CREAM, line=1.5))
    foot = path(f"M0 {down} H{_BAY}", stroke(theme.INK, 2.5))
    markup = (
        path(joints, stroke(theme.INK, 0.8, opacity=0.2))
        + _fan(stall.stripes[0], middle=16)
        + _fan(stall.accent, middle=48)
        + top_rail
        + foot
    )
    dusk = stall.sky[2]
    wood = mix(theme.CREAM, dusk, 0.3)
    bay = wash(round(_BAY * scale), height, wood, darker(wood, 0.25))
    bay.blit(render(markup, *bay.size, (0, 0, _BAY, down), outline=1))
    bay.fill(lighter(dusk, 0.7), special_flags=pygame.BLEND_RGB_MULT)  # it stands outside the floodlights
    return tiled(bay, width)


def _fan(colour: str, *, middle: float) -> str:
    """Return the markup of three half ovals of cloth, one inside another."""

    def half_oval(radius: float, style: str) -> str:
        return path(f"M{middle - radius} 4 a{radius} {radius * 0.8} 0 0 0 {2 * radius} 0Z", style)

    return half_oval(14, outlined(colour)) + half_oval(9.5, flat(theme.CREAM)) + half_oval(5.5, flat(colour))
