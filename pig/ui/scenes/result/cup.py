"""The cup that a match's champion is given on the podium, and the fireworks that follow it.

The whole show is worked out from the seconds since it began, so there is nothing to keep.
"""

from pig.ui.fair.art import lights
from pig.ui.framework import theme
from pig.ui.framework.easing import overshoot, part, scatter
from pig.ui.framework.geometry import Box, Point
from pig.ui.framework.pages.page import Page

# The show, in seconds since the screen opened.
LANDS = 1.1
_DROPS = LANDS - 0.5
_SETTLES = LANDS + 0.2
_STILL_FIREWORKS = LANDS + 1.2  # the moment that reduced motion shows

# These are shares of the champion's size.
_CUP_WIDTH = 0.52
_CUP_OVERLAP = 0.44

_FIREWORKS = 7
_FIREWORK_COLOURS = (theme.GOLD, "#ff6aa8", "#5cf0ff")
_FIREWORK_SIZE = 190
_FIREWORK_SECONDS = 1.0
_SECONDS_BETWEEN_FIREWORKS = 0.36
# Where they burst, in shares of the window.
_FIREWORKS_FROM_SIDE = 0.08
_FIREWORKS_FROM_TOP = 0.2
_FIREWORK_SPREAD = 0.2


def draw_cup(page: Page, age: float, *, champion: Box) -> None:
    """Draw the cup on its way down from above the window, or where it lands beside the champion."""
    size = champion.w * _CUP_WIDTH
    resting_place = Box(champion.right - champion.w * _CUP_OVERLAP, champion.bottom - size, size, size)
    fallen = 1.0 if page.state.is_reduced else overshoot(part(age, _DROPS, _SETTLES))
    height = abs(1 - fallen) * resting_place.bottom  # what overshoots becomes a bounce
    page.picture("trophy", resting_place.moved(0, -height))


def draw_fireworks(page: Page, age: float) -> None:
    """Draw whichever fireworks are bursting. They go off one after another once the cup has landed."""
    if page.state.is_reduced:
        age = _STILL_FIREWORKS
    for number in range(_FIREWORKS):
        progress = (age - LANDS - number * _SECONDS_BETWEEN_FIREWORKS) / _FIREWORK_SECONDS
        if 0 <= progress < 1:
            colour = _FIREWORK_COLOURS[number % len(_FIREWORK_COLOURS)]
            phase = int(progress * lights.FIREWORK_PHASES)
            page.put(lights.firework(colour, page.px(_FIREWORK_SIZE), phase), _firework_centre(page, number))


def _firework_centre(page: Page, number: int) -> Point:
    """Return where a firework bursts. They take turns on the right and the left, clear of the champion."""
    from_side = _FIREWORKS_FROM_SIDE + _FIREWORK_SPREAD * scatter(number, salt=1)
    down = _FIREWORKS_FROM_TOP + _FIREWORK_SPREAD * scatter(number, salt=2)
    across = from_side if number % 2 else 1 - from_side
    return page.area.w * across, page.area.h * down
