"""A coin that spins through the air."""

from math import cos, pi, sin

from pygame import Surface

from pig.ui.fair.art.paint import ABOUT_ORIGIN, outlined, path
from pig.ui.framework.drawing.cache import cached
from pig.ui.framework.drawing.svg import placed, render, shapes

COIN_PHASES = 8

_DEEP_GOLD = "#d9821c"
_RADIUS = 45
_HALF_THICKNESS = 6
_EDGE_ON = 0.1  # the least share of its width that shows


@cached
def spinning_coin(size: int, phase: int) -> Surface:
    """Return one phase of half a turn, which loops because both sides are alike. Phase 0 is face on."""
    turn = pi * phase / COIN_PHASES
    squash = max(_EDGE_ON, abs(cos(turn)))
    depth = _HALF_THICKNESS * sin(turn)
    curve = f"A{_RADIUS * squash} {_RADIUS} 0 0 1"
    outline = (
        f"M{-depth} {-_RADIUS} H{depth} {curve} {depth} {_RADIUS} H{-depth} {curve} {-depth} {-_RADIUS}Z"
    )
    markup = path(outline, outlined(_DEEP_GOLD, line=6))
    if squash > _EDGE_ON:
        face_x = -depth if cos(turn) >= 0 else depth
        markup += placed(f"translate({face_x:.2f} 0) scale({squash:.3f} 1)", shapes("coin"))
    return render(markup, size, size, ABOUT_ORIGIN)
