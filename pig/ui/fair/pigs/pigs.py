"""Pictures of the pigs, and of what they wear."""

from math import ceil

import pygame
from pygame import Surface

from pig.match.prizes import USUAL_OUTFIT, Hat, Outfit
from pig.strategy.levels import Level
from pig.timeline.cues import Mood
from pig.ui.fair.pigs import pig_figure
from pig.ui.framework.drawing.cache import cached, cached_briefly, cached_until_joined
from pig.ui.framework.drawing.svg import placed, render

TURN_STEPS = 8  # pictures of a somersault

_BAND_PIXELS = 45_000


@cached.in_parts
def pig(
    look: int,
    level: Level | None,
    mood: Mood,
    size: int,
    stride: int | None = None,
    faces_left: bool = False,
    outfit: Outfit = USUAL_OUTFIT,
) -> Surface:
    """A whole pig, with its feet on the bottom edge. A `level` makes it a clockwork one."""
    figure = pig_figure.whole(look, level, mood, stride, outfit)
    if faces_left:
        figure = placed("translate(200 0) scale(-1 1)", figure)
    return _in_bands(pig_figure.finished(figure, look, size), max(1, size))


def _in_bands(markup: str, size: int) -> Surface:
    """A large pig takes most of a frame to draw. In bands, it can be spread over several."""
    height = ceil(size / ceil(size * size / _BAND_PIXELS))
    bands = [(_band(markup, size, top, min(height, size - top)), (0, top)) for top in range(0, size, height)]
    if len(bands) == 1:
        return bands[0][0]
    whole = Surface((size, size), pygame.SRCALPHA, 32)
    whole.fblits(bands, pygame.BLEND_RGBA_MAX)
    return whole


@cached_until_joined
def _band(markup: str, size: int, top: int, height: int) -> Surface:
    return render(markup, size, height, (0, 200 * top / size, 200, 200 * height / size))


@cached_briefly
def somersaulting(look: int, level: Level | None, size: int, step: int, outfit: Outfit) -> Surface:
    """A scared pig, turned backwards about its middle."""
    upright, degrees = (
        pig(look, level, Mood.SCARED, size, stride=None, faces_left=False, outfit=outfit),
        360 * step / TURN_STEPS,
    )
    if degrees % 90 == 0:
        return pygame.transform.rotate(upright, degrees)
    return pygame.transform.rotozoom(upright, degrees, 1)


@cached
def portrait(look: int, level: Level | None, mood: Mood, size: int, outfit: Outfit = USUAL_OUTFIT) -> Surface:
    """The head and hat alone."""
    head = pig_figure.finished(pig_figure.bust(look, level, mood, outfit), look, size * 200 / 156)
    return render(head, size, size, (-78, -103, 156, 156))


@cached
def hat(which: Hat, width: int, height: int) -> Surface:
    """A hat with no pig under it."""
    return _filling(pig_figure.hat(which), width, height)


@cached
def wings(width: int, height: int) -> Surface:
    return _filling(pig_figure.wings(), width, height)


def _filling(markup: str, width: int, height: int) -> Surface:
    """Parts drawn about the origin, as large as will fit."""
    inked = (
        render(markup, 200, 200, (-100, -110, 200, 200)).get_bounding_rect().move(-100, -110).inflate(2, 2)
    )
    scale = min(width / inked.w, height / inked.h)
    return render(
        markup, round(inked.w * scale), round(inked.h * scale), (inked.x, inked.y, inked.w, inked.h)
    )
