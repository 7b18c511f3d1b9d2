"""A magnifying glass over the map, in which single turn totals can be seen and tapped.

It shows the cells round the spot. A cell is one turn total at one score.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pig.rules.position import is_second_chance
from pig.strategy.choice_map import Column, Spot, rolls_at
from pig.ui.fair.dice.icons import flat_face
from pig.ui.framework import theme
from pig.ui.framework.geometry import Box, Point
from pig.ui.framework.pages.page import Page
from pig.ui.framework.theme import TextSize
from pig.ui.scenes.school.odds import map_art

_OFFSETS = range(-3, 4)  # of the cells from the spot, each way
_CELLS_ACROSS = 6.0  # so half of each outermost cell shows
_IN_FULL_VIEW = 2.3  # cells from the middle; any farther out is cut by the rim, and is left bare
_UNDER_RIM = 4  # how much narrower the tiles are than the glass

_TOKEN_FACE = 5
_TOKEN_MARGIN = 0.16  # of a cell
_PALE_GRASS = "#9cf0b8"
_PALE_GOLD = "#fff0b8"
_DIE_RADIUS = 3
_TOTAL_MARGINS = (0, 3)


class Offset(NamedTuple):
    """How far a cell is from the spot."""

    score: int
    turn_total: int


def offset_at(glass: Box, point: Point) -> Offset | None:
    """Return the cell at this point, or None if the point is outside the glass."""
    if math.dist(point, glass.centre) > glass.w / 2:
        return None
    x, y = point
    middle_x, middle_y = glass.centre
    cell = glass.w / _CELLS_ACROSS
    return Offset(score=round((x - middle_x) / cell), turn_total=round((middle_y - y) / cell))


def draw_token(page: Page, box: Box, spot: Spot, *, rolls: bool) -> None:
    """Draw the picture that stands for rolling at this spot, or for stopping."""
    if rolls:
        page.put(flat_face(_TOKEN_FACE, page.px(min(box.w, box.h))), box.centre)
    else:
        page.picture("give-up" if is_second_chance(spot.state) else "bank", box)


def draw_glass(page: Page, box: Box, spot: Spot, columns: Sequence[Column]) -> None:
    """Draw the cells round the spot. Those at its own score show their turn totals, and the rest a token."""

    def rolls_near(across: int, up: int) -> bool | None:
        score = spot.score + across
        return rolls_at(columns[score], spot.turn_total + up) if 0 <= score < spot.goal else None

    cells = tuple(tuple(rolls_near(across, up) for across in _OFFSETS) for up in reversed(_OFFSETS))
    cell_px = page.px(box.w / _CELLS_ACROSS)
    page.put(map_art.magnified(cells, size=page.px(box.w - _UNDER_RIM), cell_size=cell_px), box.centre)

    x, y = box.centre
    cell = cell_px / page.scale
    for up, row in zip(reversed(_OFFSETS), cells, strict=True):
        for across, rolls in zip(_OFFSETS, row, strict=True):
            if rolls is None or math.hypot(across, up) > _IN_FULL_VIEW:
                continue
            tile = Box.around((x + across * cell, y - up * cell), cell, cell)
            if across:
                draw_token(page, tile.inset(cell * _TOKEN_MARGIN), spot, rolls=rolls)
            else:
                _draw_total(page, tile, spot.turn_total + up, rolls=rolls)
    _draw_frame(page, Box.around(box.centre, cell, cell))
    page.put(map_art.rim(page.px(box.w), page.scale), box.centre)


def _draw_total(page: Page, tile: Box, turn_total: int, *, rolls: bool) -> None:
    """Write a turn total on a die's square if perfect play rolls there, and on a coin's disc if it stops."""
    if rolls:
        page.panel(tile.inset(1), fill=_PALE_GRASS, radius=_DIE_RADIUS)
    else:
        page.panel(tile.inset(1), fill=_PALE_GOLD, radius=tile.w)
    page.text(str(turn_total), tile.inset(*_TOTAL_MARGINS), TextSize.BODY, colour=theme.INK)


def _draw_frame(page: Page, tile: Box) -> None:
    """Pick out the spot's own cell with a red line, edged in ink."""
    page.panel(tile.inset(-3), fill=None, radius=8, edge=theme.INK, line=5)
    page.panel(tile.inset(-2), fill=None, radius=7, edge=map_art.RED, line=3)
