"""The spotlight, and turning the other lights down."""

import math

from pig.ui.fair import sprites
from pig.ui.fair.art import spotlight
from pig.ui.framework.geometry import Point
from pig.ui.framework.pages.page import Page
from pig.ui.race.lanes import stand
from pig.ui.race.layout import Layout

_POOL = (1.5, 0.3)  # in pig sizes
_VEIL_TILES = 8  # each way; one small picture is quicker to paint from than a large one


def shine_on(page: Page, layout: Layout, feet: Point, pig_size: float, has_beam: bool = True) -> None:
    """Draw a pool of light with a pig's shadow in it. Every lane shares the same two pictures."""
    course = layout.course
    width = page.px(course.mover_size * _POOL[0])
    if has_beam:
        page.put(
            spotlight.beam(width, page.px(course.near_feet - layout.signs[0].bottom)), feet, anchor=(0.5, 1)
        )
    page.put(spotlight.pool(width, page.px(course.mover_size * _POOL[1])), feet)
    sprites.shadow(page, stand(feet, pig_size))


def dim(page: Page, layout: Layout, progress: float) -> None:
    """Darken everything drawn so far above the counter.

    The dark comes down a row at a time, which spreads the repainting over several frames. After that it
    stands still, and costs something only where other things move.
    """
    size = (math.ceil(length * page.scale / _VEIL_TILES) for length in (page.area.w, layout.rail.y))
    tile = spotlight.veil(*size)
    for row in range(math.ceil(_VEIL_TILES * progress)):
        for column in range(_VEIL_TILES):
            page.put(tile, (column * tile.width / page.scale, row * tile.height / page.scale), anchor=(0, 0))
