"""The spotlight, and turning the other lights down."""

import math

from pig.timeline.frame import Frame
from pig.ui.fair import sprites
from pig.ui.fair.art import spotlight
from pig.ui.framework.drawing.canvas import BOTTOM_MIDDLE, TOP_LEFT
from pig.ui.framework.easing import part
from pig.ui.framework.geometry import Point
from pig.ui.framework.pages.page import Page
from pig.ui.race.course import Course, stand
from pig.ui.race.layout import Layout

# In pig sizes.
_POOL_WIDTH = 1.5
_POOL_DEPTH = 0.3

_VEIL_TILES = 8  # each way; one small picture is quicker to paint from than a large one
_LIGHTS_DOWN = 0.2  # of the tumble


def shine_on(page: Page, course: Course, feet: Point, pig_size: float, *, has_beam: bool = True) -> None:
    """Draw a pool of light with a pig's shadow in it. Every lane shares the same two pictures."""
    width = page.px(pig_size * _POOL_WIDTH)
    if has_beam:
        length = page.px(course.box.bottom - course.ceiling)
        page.put(spotlight.beam(width, length), feet, anchor=BOTTOM_MIDDLE)
    page.put(spotlight.pool(width, page.px(pig_size * _POOL_DEPTH)), feet)
    sprites.shadow(page, stand(feet, pig_size))


def is_dimmed_for_suspense(page: Page, frame: Frame) -> bool:
    """Whether a drum roll has the lights down. With reduced motion it is so short that they would flicker."""
    return frame.suspense and not page.state.is_reduced


def dim_for_suspense(page: Page, layout: Layout, frame: Frame) -> None:
    dim(page, layout, part(frame.tray.progress, 0, _LIGHTS_DOWN))


def dim(page: Page, layout: Layout, progress: float) -> None:
    """Darken everything drawn so far above the counter.

    The dark comes down a row at a time, which spreads the repainting over several frames. After that it
    stands still, and costs something only where other things move.
    """
    width = math.ceil(page.area.w * page.scale / _VEIL_TILES)
    height = math.ceil(layout.rail.y * page.scale / _VEIL_TILES)
    tile = spotlight.veil(width, height)
    for row in range(math.ceil(_VEIL_TILES * progress)):
        for column in range(_VEIL_TILES):
            page.put(tile, (column * width / page.scale, row * height / page.scale), anchor=TOP_LEFT)
