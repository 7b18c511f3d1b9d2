"""The farm animals who watch from behind the fence. They stand in the dusk, so that the pigs stand out."""

from enum import Enum, auto

import pygame
from pygame import Surface

from pig.ui.fair.art.paint import disc, flat, oval, path, stroke, tiled
from pig.ui.fair.art.stalls import Stall
from pig.ui.framework import theme
from pig.ui.framework.drawing.cache import cached
from pig.ui.framework.drawing.svg import mix, placed, render, shapes
from pig.ui.framework.easing import scatter

ANIMALS = ("sheep", "cow", "hen", "rabbit", "dog")
ASPECT = 1.3  # the height of an animal's picture, in widths

_PAWS = {"sheep": "#e8cdb4", "cow": "#f0e8e0", "hen": "#f0c088", "rabbit": "#d8d0e8", "dog": "#d8a878"}
_MOUTH = "#6e1740"
_BACK_ROW_HEADS = 9  # before the pattern repeats


class Feeling(Enum):
    WATCHING = auto()
    LEANING = auto()
    GASPING = auto()
    CHEERING = auto()


@cached
def spectator(stall: Stall, animal: str, feeling: Feeling, gaze: int, width: int) -> Surface:
    """`gaze` is -1 to look left and 1 to look right."""
    figure = shapes(f"race/crowd/{animal}") + _face(feeling)
    paw = _PAWS[animal]
    if feeling is Feeling.CHEERING:
        arms = "M-22 44 L-41 8 M22 44 L41 8"
        figure = path(arms, 'stroke-width="17"') + path(arms, stroke(paw, 10.5)) + figure
    elif feeling is Feeling.GASPING:
        figure += "".join(oval((x, 20), 8, 11, f'fill="{paw}"') for x in (-23, 23))
    elif feeling is Feeling.LEANING:
        figure = placed("translate(-3 5) rotate(9 0 50)", figure)
    drawn = render(
        placed(f"scale({gaze} 1)", figure), width, round(width * ASPECT), (-50, -65, 100, 130), outline=3.5
    )
    drawn.fill(mix(stall.sky[1], "#dcc8e8", 0.72), special_flags=pygame.BLEND_RGB_MULT)
    return drawn


def _face(feeling: Feeling) -> str:
    """Looking to the right."""
    eyes = ((-10, -5), (12, -5))
    if feeling is Feeling.CHEERING:
        return path("M-17 -3 q6 -9 12 0 M5 -3 q6 -9 12 0", "") + path(
            "M-10 13 H10 Q0 34 -10 13Z", f'fill="{_MOUTH}"'
        )
    if feeling is Feeling.WATCHING:
        dots = "".join(oval((x + 2, y), 3.4, 4.4, flat(theme.INK)) for x, y in eyes)
        return dots + path("M-6 16 q7 6 14 0", 'stroke-width="3"')
    whites = "".join(oval(eye, 7.5, 9, 'fill="#ffffff" stroke-width="2.4"') for eye in eyes)
    pupils = "".join(disc((x + 2, y + 2), 3.4, flat(theme.INK)) for x, y in eyes)
    if feeling is Feeling.GASPING:
        return whites + pupils + oval((1, 20), 6.5, 8, flat(_MOUTH))
    return whites + pupils + path("M-4 19 h10", 'stroke-width="3"')


@cached
def back_row(stall: Stall, width: int, height: int) -> Surface:
    """The shadows of more heads, behind the front row."""
    shade = flat(mix(stall.distance, theme.INK, 0.62))
    markup = path(f"M0 74 H{_BACK_ROW_HEADS * 60} V100 H0Z", shade)
    for number in range(_BACK_ROW_HEADS):
        x, y = 30 + 60 * number, 48 + 16 * scatter(number, 3)
        ear = (6, 20) if number % 4 == 1 else (9, 9)
        markup += disc((x, y), 24, shade) + oval((x, y + 40), 30, 30, shade)
        markup += "".join(oval((x + side, y - 22), *ear, shade) for side in (-14, 14))
    across = _BACK_ROW_HEADS * 60
    return tiled(render(markup, round(height * across / 100), height, (0, 0, across, 100)), width)
