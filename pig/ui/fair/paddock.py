"""The paddock behind the title, the picker and the School: sky, fence, lamplit ground, rail and counter."""

from pygame import Surface

from pig.ui.fair import furniture
from pig.ui.fair.art import joinery, paint, sky, spotlight
from pig.ui.fair.art.fence import fence
from pig.ui.fair.art.stalls import Stall
from pig.ui.framework import theme
from pig.ui.framework.drawing.cache import cached
from pig.ui.framework.drawing.plain import decorative
from pig.ui.framework.drawing.svg import render
from pig.ui.framework.easing import scatter
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page

RAIL = 12

_FENCE = 20
_HIGHEST_HORIZON = 190  # beyond which the rides grow no taller
_GRASS = ("#1c4a58", "#1f6a5c", "#2a8a5c", "#35985c")  # from the fence to the rail
_TUFT = "#6cd08c"
_SKYLINE = 0.72  # the tallest ride, as a share of the sky
_TILE = 210  # the width of the pattern of tufts and confetti
_TUFTS = 16
_CONFETTI = (theme.GOLD, "#ff8fb1", theme.CREAM, "#5cc8ff")
_SQUARE = 11  # of the chequered line
_POOL = (1.1, 0.2)  # the lamplight under a pig, in shares of its place's width


def draw_paddock(page: Page, stall: Stall, *, horizon: float, rail: float, has_line: bool = False) -> None:
    """Fill the page with the scenery. The ground runs from `horizon` down to `rail`.

    With `has_line`, a chequered starting line runs along its front.
    """
    page.has_scenery = True
    width = page.px(page.area.w)
    skyline = page.px(horizon - _FENCE)
    ground = page.px(horizon)
    edge = page.px(rail)
    counter = page.px(rail + RAIL)
    tallest = min(horizon, _HIGHEST_HORIZON) * _SKYLINE
    bands = (
        (0, sky.skyline(stall, width, skyline, page.scale, horizon=horizon - _FENCE, tallest=tallest)),
        (skyline, fence(stall, width, ground - skyline, page.scale)),
        (ground, _ground(width, edge - ground, page.scale, has_line=has_line)),
        (edge, joinery.rail(stall, width, counter - edge, page.scale)),
    )
    for top, band in bands:
        page.put(band, (0, top / page.scale), anchor=(0, 0))
    furniture.floor(page, counter / page.scale, stall=stall)


def draw_lamplight(page: Page, place: Box, *, at: float) -> None:
    """Draw the beam that a pig stands in, and its pool of light, whose middle is at the height `at`."""
    across, down = _POOL
    x, _y = place.centre
    pool = Box.around((x, at), place.w * across, place.w * down)
    page.fill(Box(pool.x, place.y, pool.w, at - place.y), spotlight.beam)
    page.fill(pool, spotlight.pool)


@cached
@decorative
def _ground(width: int, height: int, scale: float, *, has_line: bool) -> Surface:
    """Draw opaque grass, strewn with confetti, with any chequered line along its front."""
    tile = paint.wash(round(_TILE * scale), height, *_GRASS)
    depth = height / scale
    markup = "".join(_tuft(number, depth) + _confetti(number, depth) for number in range(_TUFTS))
    if has_line:
        markup += _chequers(depth)
    tile.blit(render(markup, *tile.size, (0, 0, _TILE, depth)))
    return paint.tiled(tile, width)


def _spot(number: int, depth: float, *, salt: int) -> tuple[float, float, float]:
    """Return a place in the pattern, and how large things are there, which is larger nearer the front."""
    x = _TILE * (0.04 + 0.92 * scatter(number, salt))
    y = depth * scatter(number, salt + 1)
    return x, y, 0.5 + y / depth


def _tuft(number: int, depth: float) -> str:
    x, y, size = _spot(number, depth, salt=1)
    blades = " ".join(f"M{x + lean} {y} l{lean * size} {-4 * size}" for lean in (-2, 0, 2))
    return paint.path(blades, paint.stroke(_TUFT, size, opacity=0.45))


def _confetti(number: int, depth: float) -> str:
    x, y, size = _spot(number, depth, salt=3)
    return paint.oval((x, y), 1.8 * size, size, paint.flat(_CONFETTI[number % len(_CONFETTI)], opacity=0.7))


def _chequers(depth: float) -> str:
    pairs = round(_TILE / _SQUARE / 2)
    side = _TILE / pairs / 2
    squares = []
    for row in range(2):
        y = depth - (row + 1) * side - side / 2
        for column in range(2 * pairs):
            colour = theme.CREAM if (row + column) % 2 else theme.INK
            squares.append(
                paint.path(f"M{column * side} {y}h{side}v{side}h{-side}z", paint.flat(colour, opacity=0.9))
            )
    return "".join(squares)
