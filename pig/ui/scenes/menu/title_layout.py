"""Where everything on the title goes."""

import math
from typing import NamedTuple

from pig.ui.fair.paddock import RAIL
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page
from pig.ui.framework.pages.widgets import TARGET
from pig.ui.framework.theme import Space

_WIDEST = 1040
_MARGIN = 10
_LIGHTS = 24  # hang above everything
_ROW = 66  # of tickets and buttons
_SKY = 0.39  # of the height
_UPRIGHT_SKY = 0.37
_BOOTH = (118, 124)
_CORNER = 2 * TARGET + Space.SNUG
_LOGO_OVER_FENCE = 8
_TICKETS_AND_START = (1, 1.22, 1.8)

_END_BUTTON = 74  # the width of Join in, and of Line-ups
_END_BUTTON_HEIGHT = 104
_WIDEST_PLACE = 186
_SCORE_BETWEEN_TWO = 104
_UPRIGHT_SCORE_BETWEEN_TWO = 84
_MOST_IN_UPRIGHT_ROW = 3


class TitleLayout(NamedTuple):
    """The parts of the title, from the top down."""

    logo: Box
    booths: list[Box]
    corner: list[Box]  # four small buttons
    horizon: float
    ground: Box
    rail: float
    tickets: list[Box]
    start: Box


class LineLayout(NamedTuple):
    """The starting line."""

    places: list[Box]
    between: Box | None  # the room between just two
    line_ups: Box
    join: Box


def title_layout(page: Page) -> TitleLayout:
    whole = page.area.at_most(_WIDEST, page.area.h).inset(_MARGIN, Space.USUAL)
    rows = 2 if page.is_upright else 1
    counter, rest = whole.cut_bottom(rows * (_ROW + Space.ROOMY) - Space.ROOMY, gap=_MARGIN + RAIL)
    horizon = page.area.h * (_UPRIGHT_SKY if page.is_upright else _SKY)
    sky, ground = rest.cut_top(horizon - rest.y)
    corner, sky_beside = sky.without_top(_LIGHTS).cut_right(_CORNER, gap=Space.USUAL)
    booth_width, booth_height = _BOOTH
    row_of_booths = 3 * booth_width + 2 * Space.USUAL
    if page.is_upright:
        booths = sky.bottom_strip(booth_height).at_most(row_of_booths + 4 * Space.WIDE, booth_height)
        logo = Box(sky_beside.x, sky.y + Space.USUAL, sky_beside.w, booths.y - sky.y - Space.USUAL)
        tickets, start = counter.rows(2, gap=Space.ROOMY)
        ticket_boxes = tickets.columns(2, gap=_MARGIN)
    else:
        booths, logo = sky_beside.cut_right(row_of_booths)
        booths = booths.bottom_strip(booth_height)
        logo = Box(logo.x, sky.y + Space.USUAL, logo.w, sky.h + _LOGO_OVER_FENCE - Space.USUAL)
        *ticket_boxes, start = counter.columns(_TICKETS_AND_START, gap=Space.ROOMY)
    return TitleLayout(
        logo=logo,
        booths=[cell.at_most(*_BOOTH) for cell in booths.columns(3, gap=Space.USUAL)],
        corner=corner.top_strip(_CORNER).grid(4, across=2, gap=Space.SNUG),
        horizon=horizon,
        ground=ground.without_top(Space.USUAL).without_bottom(Space.TIGHT),
        rail=ground.bottom,
        tickets=ticket_boxes,
        start=start,
    )


def line_layout(page: Page, ground: Box, *, seats: int, has_line_ups: bool, has_room: bool) -> LineLayout:
    """Lay out the line, with a button at each end. Upright, the buttons stand in a row behind the pigs."""
    if page.is_upright:
        ends, line = ground.cut_top(TARGET, gap=Space.TIGHT)
        line_ups, join = ends.columns(2, gap=6 * Space.WIDE)
    else:
        ends = ground.bottom_strip(_END_BUTTON_HEIGHT + Space.WIDE).top_strip(_END_BUTTON_HEIGHT)
        line_ups = ends.left_strip(_END_BUTTON)
        join = ends.right_strip(_END_BUTTON)
        is_short = seats * _WIDEST_PLACE < ground.w  # then it stays in the middle, whatever is at its ends
        line = ground.without_left(_END_BUTTON + Space.USUAL if has_line_ups or is_short else 0)
        line = line.without_right(_END_BUTTON + Space.USUAL if has_room else 0)
    if seats == 2:
        gap = _UPRIGHT_SCORE_BETWEEN_TWO if page.is_upright else _SCORE_BETWEEN_TWO
        first, second = line.at_most(2 * _WIDEST_PLACE + gap, line.h).columns(2, gap=gap)
        return LineLayout([first, second], Box(first.right, line.y, gap, line.h), line_ups, join)
    across = math.ceil(seats / 2) if page.is_upright and seats > _MOST_IN_UPRIGHT_ROW else seats
    places = line.at_most(across * _WIDEST_PLACE, line.h).grid(seats, across=across, gap=Space.SNUG)
    return LineLayout(places, None, line_ups, join)
