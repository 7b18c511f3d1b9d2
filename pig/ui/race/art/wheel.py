"""The big wheel that turns behind the crowd, in three parts: the wheel, its stand and its cars."""

import math

import pygame
from pygame import Surface

from pig.ui.fair.art.paint import darker, disc, flat, outlined, path, stroke, through
from pig.ui.fair.art.stalls import Stall
from pig.ui.framework.drawing.cache import cached
from pig.ui.framework.drawing.plain import decorative
from pig.ui.framework.drawing.svg import mix, render
from pig.ui.framework.geometry import Point

SPOKES = 16
PHASES = 9  # pictures of the turn from one spoke to the next

_LAMP = "#ffe0a0"
_STEEL = "#c8a8f0"

# These are radii, on a grid that reaches 100 each way from the hub.
_RIM = 96
_INNER_RING = 60


def on_spoke(spoke: float, radius: float) -> Point:
    """Return a point on a spoke, measured from the hub. A fraction is part of the way round to the next."""
    angle = math.tau * spoke / SPOKES
    return radius * math.cos(angle), radius * math.sin(angle)


@cached
@decorative
def wheel(stall: Stall, size: int, phase: int) -> Surface:
    """Return the rim, spokes and lamps, without the cars."""
    steel = mix(stall.sky[-1], _STEEL, 0.55)
    spokes = [number + phase / PHASES for number in range(SPOKES)]
    rods = " ".join(through((0, 0), on_spoke(spoke, _RIM)) for spoke in spokes)
    lamps = [on_spoke(spoke, radius) for spoke in spokes for radius in (_INNER_RING, _RIM)]
    markup = (
        path(rods, stroke(steel, 1.6, opacity=0.7))
        + disc((0, 0), _RIM, stroke(steel, 3.6))
        + disc((0, 0), _INNER_RING, stroke(steel, 2, opacity=0.8))
        + "".join(disc(lamp, 2.8, flat(_LAMP)) for lamp in lamps)
    )

    # Its four quarters are alike, and turning one is far quicker than drawing the rest.
    half = math.ceil(size / 2)
    quarter = render(markup, half, half, (-100, -100, 100, 100))
    whole = Surface((2 * half, 2 * half), pygame.SRCALPHA, depth=32)
    for turns, corner in enumerate(((0, 0), (0, half), (half, half), (half, 0))):
        whole.blit(pygame.transform.rotate(quarter, 90 * turns), corner)
    return whole


@cached
@decorative
def stand(stall: Stall, size: int) -> Surface:
    """Return the legs and the hub, `size` pixels high. The hub is in the middle of the top fifth."""
    legs = path("M-46 130 L0 0 L46 130 M-26 74 H26", stroke(darker(stall.sky[1], 0.3), 7))
    hub = disc((0, 0), 12, outlined(stall.stripes[0])) + disc((0, 0), 5, flat(_LAMP))
    return render(legs + hub, size * 2 // 3, size, (-50, -15, 100, 150), outline=2)


@cached
@decorative
def car(colour: str, size: int) -> Surface:
    """Return one car, which hangs from the middle of its picture's top edge."""
    window = path("M-7 6 H7 V14 H-7Z", flat(_LAMP))
    roof_and_tub = path("M-10 7 Q0 -5 10 7Z M-10 13 H10 Q10 21 0 21 Q-10 21 -10 13Z", outlined(colour))
    pole = path("M0 7 V13")
    return render(window + roof_and_tub + pole, size, size, (-11, 0, 22, 22), outline=1.2)
