"""A stall's own sky, with its stars, its far hills or sea, and its landmarks.

These are drawn in layout units, at `scale` pixels to the unit.
"""

import math

from pygame import Surface

from pig.ui.fair.art.paint import flat, path, stroke, through, wash
from pig.ui.fair.art.stalls import Stall
from pig.ui.framework.drawing.cache import cached
from pig.ui.framework.drawing.plain import decorative
from pig.ui.framework.drawing.svg import fitted, picture, render
from pig.ui.framework.easing import scatter

_STAR_SIZES = (3, 3, 4, 4, 8)
_SQUARE_UNITS_PER_STAR = 1500
_STARRY_DEPTH = 0.62  # of the sky's height
_DISTANCE_HEIGHT = 60  # of the band that holds the hills or the sea
_CREST_STEP = 8
_GLINT_SPACING = 12


@cached
@decorative
def sky(stall: Stall, width: int, height: int, scale: float) -> Surface:
    """Return an opaque sky with no landmarks, and with the hills or the sea along its bottom edge."""
    return _bare_sky(stall, width, height, scale)


@cached
@decorative
def skyline(
    stall: Stall, width: int, height: int, scale: float, *, horizon: float, tallest: float
) -> Surface:
    """Return the sky with the stall's landmarks standing `horizon` units down it.

    A landmark whose height is 1 is `tallest` units high.
    """
    whole = _bare_sky(stall, width, height, scale)
    for mark in stall.landmarks:
        drawn = picture(mark.name, width, round(tallest * mark.height * scale))
        x = width * mark.across
        y = (horizon - tallest * mark.rise) * scale
        whole.blit(drawn, drawn.get_rect(midbottom=(x, y)))
    return whole


def _bare_sky(stall: Stall, width: int, height: int, scale: float) -> Surface:
    """Draw a new sky, which is not cached and so may be drawn on."""
    whole = wash(width, height, *stall.sky, stall.sky[-1])
    _draw_stars(whole, scale)
    across = width / scale
    markup = _sea(stall, across) if stall.has_sea else _hills(stall, across)
    distance = render(markup, width, round(_DISTANCE_HEIGHT * scale), (0, 0, across, _DISTANCE_HEIGHT))
    whole.blit(distance, (0, height - distance.height))
    return whole


def _draw_stars(whole: Surface, scale: float) -> None:
    width, height = whole.size
    stars = [fitted("sparkle", round(size * scale), round(size * scale)) for size in _STAR_SIZES]
    for number in range(round(width * height / scale**2 / _SQUARE_UNITS_PER_STAR)):
        star = stars[number % len(stars)]
        depth = scatter(number, 2)
        star.set_alpha(round(240 - 170 * depth))  # the lower stars are lost in the dusk
        whole.blit(star, (scatter(number, 1) * width, _STARRY_DEPTH * depth * height))


def _hills(stall: Stall, across: float) -> str:
    def crest_at(x: int) -> float:
        swell = 8 * math.sin(x / 70 + 1)
        ripple = 4 * math.sin(x / 31)
        return 18 + swell + ripple

    crest = [(x, crest_at(x)) for x in range(0, int(across) + _CREST_STEP + 1, _CREST_STEP)]
    return path(through((0, _DISTANCE_HEIGHT), *crest, (across, _DISTANCE_HEIGHT)), flat(stall.distance))


def _sea(stall: Stall, across: float) -> str:
    glints = []
    for number in range(round(across / _GLINT_SPACING)):
        x = scatter(number, 3) * across
        y = 3 + scatter(number, 4) * 26
        length = 6 + number % 4 * 5
        glints.append(f"M{x:.0f} {y:.0f} h{length}")
    water = path(f"M0 0 H{across} V{_DISTANCE_HEIGHT} H0Z", flat(stall.distance))
    return water + path(" ".join(glints), stroke(stall.sky[-1], 1.2, opacity=0.6))
