"""A stall's own sky, with its stars, its far hills or sea, and its landmarks.

These are drawn in layout units, at `scale` pixels to the unit.
"""

import math
from collections.abc import Iterator

from pygame import Surface

from pig.ui.fair.art.paint import fill_below, wash
from pig.ui.fair.art.stalls import Stall
from pig.ui.framework.drawing.cache import cached
from pig.ui.framework.drawing.easel import Easel
from pig.ui.framework.drawing.plain import decorative
from pig.ui.framework.drawing.svg import fitted, picture
from pig.ui.framework.easing import scatter
from pig.ui.framework.geometry import Box, Point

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
    distance = Box(0, height / scale - _DISTANCE_HEIGHT, width / scale, _DISTANCE_HEIGHT)
    if stall.has_sea:
        _draw_sea(Easel(whole, scale), stall, distance)
    else:
        crest = [(x * scale, y * scale) for x, y in _crest(distance)]
        fill_below(whole, crest, stall.distance, base=height)
    return whole


def _draw_stars(whole: Surface, scale: float) -> None:
    width, height = whole.size
    stars = [fitted("sparkle", round(size * scale), round(size * scale)) for size in _STAR_SIZES]
    for number in range(round(width * height / scale**2 / _SQUARE_UNITS_PER_STAR)):
        star = stars[number % len(stars)]
        depth = scatter(number, 2)
        star.set_alpha(round(240 - 170 * depth))  # the lower stars are lost in the dusk
        whole.blit(star, (scatter(number, 1) * width, _STARRY_DEPTH * depth * height))


def _crest(hills: Box) -> Iterator[Point]:
    for x in range(0, int(hills.w) + _CREST_STEP + 1, _CREST_STEP):
        swell = 8 * math.sin(x / 70 + 1)
        ripple = 4 * math.sin(x / 31)
        yield x, hills.y + 18 + swell + ripple


def _draw_sea(easel: Easel, stall: Stall, sea: Box) -> None:
    easel.tint(sea, stall.distance, opacity=1)
    for number in range(round(sea.w / _GLINT_SPACING)):
        x = scatter(number, 3) * sea.w
        y = sea.y + 3 + scatter(number, 4) * 26
        length = 6 + number % 4 * 5
        easel.tint(Box(x, y, length, 1.2), stall.sky[-1], opacity=0.6)
