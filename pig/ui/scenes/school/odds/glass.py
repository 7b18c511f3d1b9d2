"""A magnifying glass over the map, in which single turn totals can be seen and tapped."""

import math
from collections.abc import Sequence

from pig.rules.position import is_second_chance
from pig.strategy.choice_map import Column, Spot, rolls_at
from pig.ui.fair.dice.icons import flat_face
from pig.ui.framework import theme
from pig.ui.framework.geometry import Box, Point
from pig.ui.framework.pages.page import Page
from pig.ui.scenes.school.odds import odds_map

_STEPS = range(-3, 4)  # from the spot, each way
_CELLS_ACROSS = 6.0
_IN_FULL_VIEW = 2.3  # cells from the middle


def tapped(box: Box, at: Point) -> tuple[int, int] | None:
    """How far the tapped cell is from the spot, in score and in turn total."""
    (x, y), cell = box.centre, box.w / _CELLS_ACROSS
    if math.dist(at, box.centre) > box.w / 2:
        return None
    return round((at[0] - x) / cell), round((y - at[1]) / cell)


def draw_token(page: Page, box: Box, spot: Spot, rolls: bool) -> None:
    """The picture that stands for a move."""
    if rolls:
        page.put(flat_face(5, page.px(min(box.w, box.h))), box.centre)
    else:
        page.picture("give-up" if is_second_chance(spot.state) else "bank", box)


def draw_glass(page: Page, box: Box, spot: Spot, columns: Sequence[Column]) -> None:
    def rolls(across: int, up: int) -> bool | None:
        score = spot.score + across
        return rolls_at(columns[score], spot.turn_total + up) if 0 <= score < spot.goal else None

    cells = tuple(tuple(rolls(across, up) for across in _STEPS) for up in reversed(_STEPS))
    cell_px = page.px(box.w / _CELLS_ACROSS)
    (x, y), cell = box.centre, cell_px / page.scale
    page.put(odds_map.magnified(page.px(box.w - 4), cell_px, cells), box.centre)
    for up, row in zip(reversed(_STEPS), cells, strict=True):
        for across, is_rolling in zip(_STEPS, row, strict=True):
            if is_rolling is None or math.hypot(across, up) > _IN_FULL_VIEW:
                continue
            tile = Box.around((x + across * cell, y - up * cell), cell, cell)
            if across:
                draw_token(page, tile.inset(cell * 0.16), spot, is_rolling)
            else:  # a die's square or a coin's disc, behind the turn total
                colour, radius = ("#9cf0b8", 3) if is_rolling else ("#fff0b8", cell)
                page.panel(tile.inset(1), fill=colour, radius=radius)
                page.text(str(spot.turn_total + up), tile.inset(0, 3), 17, colour=theme.INK)
    middle = Box.around(box.centre, cell, cell)
    page.panel(middle.inset(-3), fill=None, radius=8, edge=theme.INK, line=5)
    page.panel(middle.inset(-2), fill=None, radius=7, edge=odds_map.RED, line=3)
    page.put(odds_map.rim(page.px(box.w), page.scale), box.centre)
