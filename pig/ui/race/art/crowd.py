"""The farm animals who watch from behind the fence. They stand in the dusk, so that the pigs stand out."""

from enum import Enum, auto

import pygame
from pygame import Surface

from pig.ui.fair.art.paint import WHITE, darker, disc, flat, outlined, oval, path, stroke, tiled
from pig.ui.fair.art.stalls import Stall
from pig.ui.framework import theme
from pig.ui.framework.drawing.cache import cached
from pig.ui.framework.drawing.svg import mix, placed, render, shapes
from pig.ui.framework.easing import scatter

_PAWS = {"sheep": "#e8cdb4", "cow": "#f0e8e0", "hen": "#f0c088", "rabbit": "#d8d0e8", "dog": "#d8a878"}
ANIMALS = tuple(_PAWS)

_ASPECT = 1.3  # the height of an animal's picture, in widths
_VIEW = (-50, -65, 100, 130)  # about the middle of its face
_EYES = ((-10, -5), (12, -5))
_MOUTH = "#6e1740"
_DUSK = "#dcc8e8"

_BACK_ROW_HEADS = 9  # before the pattern repeats
_HEAD_PITCH = 60  # in a view that is 100 high


class Feeling(Enum):
    """What an animal makes of the race, which gives it its face and its pose."""

    WATCHING = auto()
    LEANING = auto()
    GASPING = auto()
    CHEERING = auto()


@cached
def spectator(stall: Stall, animal: str, feeling: Feeling, *, gaze: int, width: int) -> Surface:
    """Return an animal's head and shoulders. `gaze` is -1 to look left and 1 to look right."""
    figure = shapes(f"race/crowd/{animal}") + _face(feeling)
    paw = _PAWS[animal]
    if feeling is Feeling.CHEERING:
        raised_arms = "M-22 44 L-41 8 M22 44 L41 8"
        figure = path(raised_arms, 'stroke-width="17"') + path(raised_arms, stroke(paw, 10.5)) + figure
    elif feeling is Feeling.GASPING:
        paws_on_cheeks = "".join(oval((x, 20), 8, 11, outlined(paw)) for x in (-23, 23))
        figure += paws_on_cheeks
    elif feeling is Feeling.LEANING:
        figure = placed("translate(-3 5) rotate(9 0 50)", figure)
    drawn = render(placed(f"scale({gaze} 1)", figure), width, round(width * _ASPECT), _VIEW, outline=3.5)
    drawn.fill(mix(stall.sky[1], _DUSK, 0.72), special_flags=pygame.BLEND_RGB_MULT)
    return drawn


def _face(feeling: Feeling) -> str:
    """Return the markup of eyes and a mouth, looking to the right."""
    if feeling is Feeling.CHEERING:
        shut_eyes = path("M-17 -3 q6 -9 12 0 M5 -3 q6 -9 12 0")
        grin = path("M-10 13 H10 Q0 34 -10 13Z", outlined(_MOUTH))
        return shut_eyes + grin
    if feeling is Feeling.WATCHING:
        dots = "".join(oval((x + 2, y), 3.4, 4.4, flat(theme.INK)) for x, y in _EYES)
        smile = path("M-6 16 q7 6 14 0", 'stroke-width="3"')
        return dots + smile
    whites = "".join(oval(eye, 7.5, 9, outlined(WHITE, line=2.4)) for eye in _EYES)
    pupils = "".join(disc((x + 2, y + 2), 3.4, flat(theme.INK)) for x, y in _EYES)
    if feeling is Feeling.GASPING:
        mouth = oval((1, 20), 6.5, 8, flat(_MOUTH))
    else:
        mouth = path("M-4 19 h10", 'stroke-width="3"')
    return whites + pupils + mouth


@cached
def back_row(stall: Stall, width: int, height: int) -> Surface:
    """Return the shadows of more heads, to go behind the front row."""
    shade = flat(darker(stall.distance, 0.62))
    across = _BACK_ROW_HEADS * _HEAD_PITCH
    markup = path(f"M0 74 H{across} V100 H0Z", shade)
    for number in range(_BACK_ROW_HEADS):
        x = (number + 0.5) * _HEAD_PITCH
        y = 48 + 16 * scatter(number, 3)
        is_rabbit = number % 4 == 1
        ear = (6, 20) if is_rabbit else (9, 9)
        head = disc((x, y), 24, shade)
        shoulders = disc((x, y + 40), 30, shade)
        ears = "".join(oval((x + side, y - 22), *ear, shade) for side in (-14, 14))
        markup += head + shoulders + ears
    tile = render(markup, round(height * across / 100), height, (0, 0, across, 100))
    return tiled(tile, width)
