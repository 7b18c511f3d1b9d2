"""The workshop itself: a pegboard wall with a few tools on it, and the top of the bench."""

from pygame import Surface

from pig.ui.fair import furniture
from pig.ui.fair.art import lights, paint
from pig.ui.framework.drawing.cache import cached
from pig.ui.framework.drawing.canvas import TOP_LEFT
from pig.ui.framework.drawing.plain import decorative
from pig.ui.framework.drawing.svg import render
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page

_WALL = ("#142a4e", "#1c4c68", "#2a7080")  # from the top down
_HOLE = "#0c1830"
_HOLES_APART = 22
_HOLE_RADIUS = 1.8
_TOOLS = (170, 57)


def draw_room(page: Page, *, bench_top: float) -> None:
    """Fill the page with the wall, and with the bench from `bench_top` down."""
    page.has_scenery = True
    page.put(_pegboard(page.px(page.area.w), page.px(bench_top), page.scale), (0, 0), anchor=TOP_LEFT)
    furniture.floor(page, bench_top)


def draw_tools(page: Page, wall: Box) -> None:
    """Light up the wall behind the pig, and hang the tools on it."""
    if page.is_plain:
        return
    page.fill(wall, lights.glow)
    page.picture("workshop/tools", wall.top_strip(_TOOLS[1]).right_strip(_TOOLS[0]))


@cached
@decorative
def _pegboard(width: int, height: int, scale: float) -> Surface:
    wall = paint.wash(width, height, *_WALL)
    step = round(_HOLES_APART * scale)
    hole = paint.disc((_HOLES_APART / 2, _HOLES_APART / 2), _HOLE_RADIUS, paint.flat(_HOLE, opacity=0.55))
    row = paint.tiled(render(hole, step, step, (0, 0, _HOLES_APART, _HOLES_APART)), width)
    wall.fblits([(row, (0, top)) for top in range(0, height, step)])
    return wall
