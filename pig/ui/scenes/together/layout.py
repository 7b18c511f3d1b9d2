"""Where things go in one die for all: the dice overhead, the lanes, and a Bank button for each lane."""

import math
from functools import lru_cache
from typing import NamedTuple

from pig.match.setup import Setup
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page
from pig.ui.framework.theme import Space
from pig.ui.race.layout import Layout, race_layout
from pig.ui.race.regions.counter import counter_scale
from pig.ui.race.rounds.track import abreast

# What hangs overhead, before it is scaled.
_TOP = 30
_TRAY_HEIGHT = 86
_TRAY_WIDTHS = {1: 190, 2: 226}  # by the number of dice
_DIE_EDGE = 64
_TOTAL = (112, 62)
_ROLL = (200, 54)
_LAMPS_HEIGHT = 24
_TALLEST_THROWS = 62
_CLEARANCE = 16  # the least between all that and the track
_UPRIGHT_CLEARANCE = 50  # since the prize stands under the lamps
_HATS_OVERLAP = 4  # a pig's square is empty at the top

# The counter.
_BUTTON_HEIGHT = 78
_UPRIGHT_BUTTON_HEIGHT = 92
_WIDEST_BUTTON = 330
_PERSON_TO_COMPUTER = 1.7  # how much wider a button is than a computer's sign
_CROWDED_PERSON_TO_COMPUTER = 1.25
_MOST_UNCROWDED = 6  # seats
_MARGINS = (9, 10)  # which leave room for the focus, and for a match's stars
_BETWEEN_ROWS = 14


class Places(NamedTuple):
    """The race's layout, whose signs are the Bank buttons, and what only this game has."""

    race: Layout
    throws: Box
    total: Box
    lamps: Box


class _Overhead(NamedTuple):
    """What hangs above the track."""

    tray: Box
    throws: Box
    total: Box
    roll: Box
    lamps: Box
    pause: Box


def together_places(page: Page, setup: Setup) -> Places:
    return _places(
        race_layout(page, setup),
        page.area,
        people=tuple(setup.people),
        is_upright=page.is_upright,
    )


@lru_cache(maxsize=4)
def _places(race: Layout, area: Box, *, people: tuple[int, ...], is_upright: bool) -> Places:
    above_front = area.top_strip(race.counter_front.y)
    seats = race.contest.seats
    dice = race.contest.dice
    if is_upright:
        scale = 1.0
        overhead = _upright_overhead(area, race.pause, dice)
        counter, buttons = _upright_buttons(above_front, seats)
    else:
        scale = counter_scale(area)
        overhead = _wide_overhead(area, race, dice=dice, scale=scale)
        counter, buttons = _wide_buttons(above_front, seats, people=people, scale=scale)

    ceiling = max(overhead.tray.bottom, overhead.lamps.bottom)
    race = race._replace(
        signs=tuple(buttons),
        callouts=Box(0, _TOP, area.w, ceiling - _TOP).inset(Space.USUAL, 0),
        counter=counter,
        tray=overhead.tray,
        die=overhead.tray,
        die_edge=_DIE_EDGE * scale,
        roll=overhead.roll,
        pause=overhead.pause,
    )
    clearance = _UPRIGHT_CLEARANCE if is_upright else _CLEARANCE * scale
    race = abreast(race, top=ceiling + clearance, ceiling=ceiling - _HATS_OVERLAP)
    return Places(race, throws=overhead.throws, total=overhead.total, lamps=overhead.lamps)


def _tray(area: Box, dice: int, scale: float) -> Box:
    width = _TRAY_WIDTHS[dice] * scale
    return Box(area.centre[0] - width / 2, _TOP, width, _TRAY_HEIGHT * scale)


def _wide_overhead(area: Box, race: Layout, *, dice: int, scale: float) -> _Overhead:
    """Put the throws and their total on the left of the tray, and Roll over its lamps on the right."""
    tray = _tray(area, dice, scale)
    left = Box(0, tray.y, tray.x, tray.h).inset(Space.USUAL, 0)
    total_width, total_height = _TOTAL
    total, throws = left.at_most(left.w, total_height * scale).cut_right(total_width * scale, gap=Space.USUAL)

    roll_width, roll_height = _ROLL
    roll_x = tray.right + Space.ROOMY
    short_of_the_prize = race.course.finish - Space.USUAL
    right = Box(roll_x, tray.y + Space.TIGHT, min(roll_width * scale, short_of_the_prize - roll_x), tray.h)
    roll, under_roll = right.cut_top(roll_height * scale, gap=Space.SNUG)
    lamps = under_roll.top_strip(_LAMPS_HEIGHT)
    return _Overhead(tray, throws=throws, total=total, roll=roll, lamps=lamps, pause=race.pause)


def _upright_overhead(area: Box, pause: Box, dice: int) -> _Overhead:
    """Put the total and Pause on either side of the tray, and the throws and Roll in a row beneath."""
    tray = _tray(area, dice, scale=1)
    beside = Box(0, tray.y, tray.x, tray.h)
    _roll_width, roll_height = _ROLL
    height = roll_height + Space.SNUG + _LAMPS_HEIGHT
    beneath = Box(0, tray.bottom + Space.WIDE, area.w, height).inset(Space.ROOMY, 0)
    throws, right = beneath.columns(2, gap=Space.WIDE)
    roll, lamps = right.cut_top(roll_height, gap=Space.SNUG)
    return _Overhead(
        tray,
        throws=throws.top_strip(_TALLEST_THROWS),
        total=beside.at_most(*_TOTAL),
        roll=roll,
        lamps=lamps,
        pause=beside.moved(tray.right, 0).at_most(pause.w, pause.h),
    )


def _wide_buttons(room: Box, seats: int, *, people: tuple[int, ...], scale: float) -> tuple[Box, list[Box]]:
    """Return the counter, and its one row of places. A computer's is narrower, since nobody presses it."""
    across, down = _MARGINS
    counter = room.bottom_strip(_BUTTON_HEIGHT * scale + 2 * down)
    person = _PERSON_TO_COMPUTER if seats <= _MOST_UNCROWDED else _CROWDED_PERSON_TO_COMPUTER
    shares = tuple(person if seat in people else 1.0 for seat in range(seats))
    row = counter.inset(across, down).at_most(_WIDEST_BUTTON * scale * seats, counter.h)
    return counter, row.columns(shares, gap=Space.SNUG)


def _upright_buttons(room: Box, seats: int) -> tuple[Box, list[Box]]:
    """Return the counter, and its places in reading order: two side by side, and more in two rows."""
    across, down = _MARGINS
    rows = 1 if seats == 2 else 2
    counter = room.bottom_strip(rows * (_UPRIGHT_BUTTON_HEIGHT + _BETWEEN_ROWS) - _BETWEEN_ROWS + 2 * down)
    cells = counter.inset(across, down).grid(seats, across=math.ceil(seats / rows), gap=_BETWEEN_ROWS)
    return counter, [cell.inset(-Space.TIGHT, 0) for cell in cells]
