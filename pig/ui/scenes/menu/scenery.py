"""The paddock behind the title and the picker: a sky, a fence, lamplit ground, a rail and a counter."""

from pygame import Surface

from pig.ui.fair import furniture
from pig.ui.fair.art import joinery, paint, sky, spotlight
from pig.ui.fair.art.fence import fence
from pig.ui.fair.art.stalls import Stall
from pig.ui.framework import theme
from pig.ui.framework.drawing.cache import cached
from pig.ui.framework.drawing.svg import mix, render
from pig.ui.framework.easing import scatter
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page

RAIL = 12

_FENCE = 20
_DUSK = "#5a2060"  # what the ground fades towards, away from the lamps
_SHADE = (0.55, 0.3, 0.12, 0.08)  # how far it has faded, from the fence to the rail
_TILE = 210  # the width of the pattern of straw and confetti
_SCRAPS = 26
_SCRAP_COLOURS = (theme.CREAM, theme.GOLD, "#ff8fb1", theme.CREAM, "#5cc8ff")
_SQUARE = 11  # of the chequered line
_POOL = (1.35, 0.2)  # the lamplight under a pig, in shares of its place's width


def draw_paddock(page: Page, stall: Stall, *, horizon: float, rail: float) -> None:
    """Fill the page with the scenery. The ground runs from `horizon` down to `rail`."""
    page.has_scenery = True
    width = page.px(page.area.w)
    skyline = page.px(horizon - _FENCE)
    ground = page.px(horizon)
    edge = page.px(rail)
    counter = page.px(rail + RAIL)
    bands = (
        (0, sky.sky(stall, width, skyline, page.scale)),
        (skyline, fence(stall, width, ground - skyline, page.scale)),
        (ground, _ground(stall, width, edge - ground, page.scale)),
        (edge, joinery.rail(stall, width, counter - edge, page.scale)),
    )
    for top, band in bands:
        page.put(band, (0, top / page.scale), anchor=(0, 0))
    furniture.floor(page, counter / page.scale, stall=stall)


def draw_lamplight(page: Page, place: Box, *, at: float) -> None:
    """Draw the pool of light that a pig stands in, with its middle at the height `at`."""
    across, down = _POOL
    x, _y = place.centre
    page.fill(Box.around((x, at), place.w * across, place.w * down), spotlight.pool)


@cached
def _ground(stall: Stall, width: int, height: int, scale: float) -> Surface:
    """Draw opaque ground in the stall's soil, strewn with scraps, with a chequered line along its front."""
    _far, near = stall.soil
    ground = paint.wash(width, height, *(mix(near, _DUSK, shade) for shade in _SHADE)).copy()
    depth = height / scale
    markup = "".join(_scrap(number, depth) for number in range(_SCRAPS)) + _chequers(depth)
    tile = render(markup, round(_TILE * scale), height, (0, 0, _TILE, depth))
    ground.blit(paint.tiled(tile, width), (0, 0))
    return ground


def _scrap(number: int, depth: float) -> str:
    x = 8 + (_TILE - 16) * scatter(number, 1)
    y = depth * scatter(number, 2)
    nearness = 0.5 + y / depth
    end = (x + 6 * nearness, y + 5 * (scatter(number, 3) - 0.5))
    colour = _SCRAP_COLOURS[number % len(_SCRAP_COLOURS)]
    return paint.path(paint.through((x, y), end), paint.stroke(colour, 1.6 * nearness, opacity=0.4))


def _chequers(depth: float) -> str:
    pairs = round(_TILE / _SQUARE / 2)
    side = _TILE / pairs / 2
    squares = []
    for row in range(2):
        y = depth - (row + 1) * side - side / 2
        for column in range(2 * pairs):
            colour = theme.CREAM if (row + column) % 2 else theme.INK
            squares.append(
                paint.path(f"M{column * side} {y}h{side}v{side}h{-side}z", paint.flat(colour, opacity=0.8))
            )
    return "".join(squares)
