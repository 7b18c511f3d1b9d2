"""Pictures of the pigs, and of what they wear."""

from math import ceil

import pygame
from pygame import Surface

from pig.match.prizes import USUAL_OUTFIT, Hat, Outfit
from pig.strategy.levels import Level
from pig.timeline.cues import Mood
from pig.ui.fair.pigs import pig_figure
from pig.ui.fair.pigs.pig_figure import SQUARE
from pig.ui.framework.drawing.budget import is_rationed
from pig.ui.framework.drawing.cache import cached, cached_briefly, cached_until_joined
from pig.ui.framework.drawing.svg import placed, render

TURN_STEPS = 8  # pictures of a somersault

_BAND_PIXELS = 45_000  # the most that are drawn at one go

# These are on the grid that a pig is drawn on, measured from the centre of its head.
_PORTRAIT_WIDTH = 156
_PORTRAIT = (-_PORTRAIT_WIDTH / 2, -103, _PORTRAIT_WIDTH, _PORTRAIT_WIDTH)
_ROUND_ANY_HAT = (-100, -110, SQUARE, SQUARE)


@cached.in_parts
def pig(
    look: int,
    level: Level | None,
    mood: Mood,
    size: int,
    *,
    stride: int | None = None,
    faces_left: bool = False,
    outfit: Outfit = USUAL_OUTFIT,
) -> Surface:
    """Return a whole pig, with its feet on the bottom edge. It is clockwork if it has a level."""
    figure = pig_figure.whole(look, level, mood, stride=stride, outfit=outfit)
    if faces_left:
        figure = placed(f"translate({SQUARE} 0) scale(-1 1)", figure)
    markup = pig_figure.finished(figure, look, size)
    if is_rationed():
        return _in_bands(markup, max(1, size))
    return render(markup, size, size, (0, 0, SQUARE, SQUARE))


def _in_bands(markup: str, size: int) -> Surface:
    """Draw a pig a band at a time, which is slower, but can be spread over several frames."""
    count = ceil(size * size / _BAND_PIXELS)
    height = ceil(size / count)
    tops = range(0, size, height)
    bands = [_band(markup, size, top=top, height=min(height, size - top)) for top in tops]
    if len(bands) == 1:
        return bands[0]
    whole = Surface((size, size), pygame.SRCALPHA, depth=32)
    # Taking the larger of each channel copies a band exactly, where blending would alter its soft edges.
    whole.fblits([(band, (0, top)) for band, top in zip(bands, tops, strict=True)], pygame.BLEND_RGBA_MAX)
    return whole


@cached_until_joined
def _band(markup: str, size: int, *, top: int, height: int) -> Surface:
    return render(markup, size, height, (0, SQUARE * top / size, SQUARE, SQUARE * height / size))


@cached_briefly
def somersaulting(look: int, level: Level | None, size: int, *, step: int, outfit: Outfit) -> Surface:
    """Return a scared pig, turned backwards about its middle by so many steps of a somersault."""
    upright = pig(look, level, Mood.SCARED, size, stride=None, faces_left=False, outfit=outfit)
    degrees = 360 * step / TURN_STEPS
    if degrees % 90 == 0:  # a square turn needs no smoothing
        return pygame.transform.rotate(upright, degrees)
    return pygame.transform.rotozoom(upright, degrees, scale=1)


@cached
def portrait(look: int, level: Level | None, mood: Mood, size: int, outfit: Outfit = USUAL_OUTFIT) -> Surface:
    """Return a pig's head and hat alone."""
    whole_size = size * SQUARE / _PORTRAIT_WIDTH  # of a pig with a head this large
    bust = pig_figure.bust(look, level, mood, outfit=outfit)
    return render(pig_figure.finished(bust, look, whole_size), size, size, _PORTRAIT)


@cached
def hat(which: Hat, width: int, height: int) -> Surface:
    """Return a hat with no pig under it."""
    return _as_large_as_fits(pig_figure.hat(which), width, height)


@cached
def wings(width: int, height: int) -> Surface:
    """Return a pair of wings with no pig between them."""
    return _as_large_as_fits(pig_figure.wings(), width, height)


def _as_large_as_fits(markup: str, width: int, height: int) -> Surface:
    """Draw parts that lie about the origin. A first drawing, at a pixel to the step, finds their extent."""
    left, top, across, down = _ROUND_ANY_HAT
    trial = render(markup, across, down, _ROUND_ANY_HAT)
    inked = trial.get_bounding_rect().move(left, top).inflate(2, 2)
    scale = min(width / inked.w, height / inked.h)
    grid = (inked.x, inked.y, inked.w, inked.h)
    return render(markup, round(inked.w * scale), round(inked.h * scale), grid)
