"""Where each part of the race goes."""

import math
from functools import lru_cache
from typing import NamedTuple

from pig.match.setup import Setup
from pig.ui.fair.art.stalls import Stall, stall_for
from pig.ui.framework.easing import blend
from pig.ui.framework.geometry import SHORT_SIDE, Box
from pig.ui.framework.pages.page import Page
from pig.ui.framework.pages.widgets import TARGET
from pig.ui.race.art.course import Course

_MARGIN = 8
_GAP = 6

_TITLE = Box(_MARGIN, 1, 230, 21)
_SIGNS_TOP = 25
_SIGN = (196, 60)
_LARGE_SIGN = (228, 74)
_MOST_SIGNS_BESIDE_TOOLS = 3  # with more, the two round buttons stand one above the other
_CALLOUT_HEIGHT = 57
_TALL_CALLOUT_HEIGHT = 108  # upright, where two can stand one above the other

_FENCE_HEIGHT = 19
_RAIL_HEIGHT = 13
_FENCE_GAP = 12  # behind the furthest lane
_TRAIL_ROOM = 30  # in front of the nearest lane, for the faces of the turn
_TRACK_SHARE = 0.85  # of the height between the call-outs and the rail
_UPRIGHT_TRACK_SHARE = 0.8
_LARGEST_MOVER = 150
_LARGEST_UPRIGHT_MOVER = 122

_DIE_EDGE = 85  # with its near side, the die is then a fifth of the window's height
_TRAY_HEIGHT = 114
_TRAY_WIDTHS = {1: 260, 2: 296}  # by the number of dice
_DIE_HEADROOM = 6  # a die stands taller than its tray
_LARGEST_COUNTER = 1.3  # times its usual size, in a window that is nearly square
_BUTTON = (290, 88)
_BRASS_EDGE = 5
_STATUS_HEIGHT = 39
_UPRIGHT_STATUS_HEIGHT = 58

CHANCE_TAG = 22
_DESK, _UPRIGHT_DESK = 156, 290
_HEADROOM = 26


class Layout(NamedTuple):
    stall: Stall
    title: Box
    signs: tuple[Box, ...]
    callouts: Box  # above the heads of the pigs who are watching
    sky: Box
    fence: Box
    course: Course
    rail: Box
    counter: Box
    counter_front: Box
    status: Box
    tray: Box
    die_edge: float
    # What can be pressed.
    roll: Box
    bank: Box
    die: Box
    coach: Box
    pause: Box
    call: Box  # for a banner, when Roll and Bank are absent


class _Counter(NamedTuple):
    top: Box
    front: Box
    tray: Box
    die_edge: float
    roll: Box
    bank: Box
    call: Box


def race_layout(page: Page, setup: Setup) -> Layout:
    variant = setup.variant
    return _layout(
        page.area, page.is_upright, stall_for(variant.id), len(setup.seats), variant.dice, setup.goal
    )


@lru_cache(maxsize=8)
def _layout(area: Box, is_upright: bool, stall: Stall, seats: int, dice: int, goal: int) -> Layout:
    if is_upright:
        counter = _upright_counter(area, dice)
        coach, pause = _tools_beside(counter.tray, area)
        signs, callouts = _upright_header(area, seats)
    else:
        counter = _wide_counter(area, dice)
        coach, pause = _tools_in_corner(area, seats)
        signs, callouts = _wide_header(area, seats, coach)
    rail = Box(0, counter.top.y - _RAIL_HEIGHT, area.w, _RAIL_HEIGHT)
    course = _course(callouts, rail, is_upright, seats, goal)
    fence = Box(0, course.box.y - _FENCE_HEIGHT, area.w, _FENCE_HEIGHT)
    return Layout(
        stall=stall,
        title=_TITLE,
        signs=tuple(signs),
        callouts=callouts,
        sky=area.top_strip(fence.y),
        fence=fence,
        course=course,
        rail=rail,
        counter=counter.top,
        counter_front=counter.front,
        status=counter.front.without_top(_BRASS_EDGE).inset(_MARGIN, 0),
        tray=counter.tray,
        die_edge=counter.die_edge,
        roll=counter.roll,
        bank=counter.bank,
        die=counter.tray,
        coach=coach,
        pause=pause,
        call=counter.call,
    )


def replay_layout(page: Page, setup: Setup) -> Layout:
    """For looking back: a deep counter for a graph, a tag under each sign, and no call-outs or dice."""
    return _replay_layout(page.area, page.is_upright, race_layout(page, setup), setup.goal)


@lru_cache(maxsize=4)
def _replay_layout(area: Box, is_upright: bool, race: Layout, goal: int) -> Layout:
    front = race.counter_front
    depth = _UPRIGHT_DESK if is_upright else _DESK * min(_LARGEST_COUNTER, area.h / SHORT_SIDE)
    counter = Box(0, front.y - depth, area.w, depth)
    signs = tuple(sign.moved(0, CHANCE_TAG * (sign.y > race.signs[0].y)) for sign in race.signs)
    headroom = race.callouts._replace(y=signs[-1].bottom + CHANCE_TAG + 2, h=_HEADROOM)
    rail = race.rail._replace(y=counter.y - _RAIL_HEIGHT)
    course = _course(headroom, rail, is_upright, len(signs), goal)
    fence = race.fence._replace(y=course.box.y - _FENCE_HEIGHT)
    sky = area.top_strip(fence.y)
    return race._replace(
        signs=signs, callouts=headroom, sky=sky, fence=fence, course=course, rail=rail, counter=counter
    )


def _tray(top: Box, dice: int, scale: float) -> Box:
    width = _TRAY_WIDTHS[dice] * scale
    return Box(top.centre[0] - width / 2, top.y + _DIE_HEADROOM * scale, width, _TRAY_HEIGHT * scale)


def _wide_counter(area: Box, dice: int) -> _Counter:
    """The tray between the two buttons. It grows with the window's height, as the die must."""
    scale = min(_LARGEST_COUNTER, area.h / SHORT_SIDE)
    front, rest = area.cut_bottom(_STATUS_HEIGHT)
    top = rest.bottom_strip((_DIE_HEADROOM + _TRAY_HEIGHT) * scale - 2)
    tray = _tray(top, dice, scale)
    left = Box(0, top.y + _GAP, tray.x, top.h - _GAP).inset(_MARGIN + 2, 0)
    roll = left.at_most(_BUTTON[0], _BUTTON[1] * scale)
    bank = roll._replace(x=area.w - roll.right)
    return _Counter(top, front, tray, _DIE_EDGE * scale, roll, bank, call=bank)


def _upright_counter(area: Box, dice: int) -> _Counter:
    """The tray above the two buttons, which are under the thumbs."""
    scale = 1.1
    front, rest = area.cut_bottom(_UPRIGHT_STATUS_HEIGHT)
    top = rest.bottom_strip((_DIE_HEADROOM + _TRAY_HEIGHT) * scale + _BUTTON[1] + 3 * _MARGIN)
    buttons = top.inset(_MARGIN + 4).bottom_strip(_BUTTON[1])
    roll, bank = buttons.columns(2, gap=2 * _MARGIN)
    return _Counter(top, front, _tray(top, dice, scale), _DIE_EDGE * scale, roll, bank, call=buttons)


def _tools_in_corner(area: Box, seats: int) -> tuple[Box, Box]:
    pause = Box(area.right - _MARGIN - TARGET, _SIGNS_TOP + _GAP, TARGET, TARGET)
    step = TARGET + _MARGIN
    return pause.moved(-step, 0) if seats <= _MOST_SIGNS_BESIDE_TOOLS else pause.moved(0, step), pause


def _tools_beside(tray: Box, area: Box) -> tuple[Box, Box]:
    coach = Box.around((tray.x / 2, tray.centre[1] - _MARGIN), TARGET + _GAP, TARGET + _GAP)
    return coach, coach._replace(x=area.w - coach.right)


def _wide_header(area: Box, seats: int, coach: Box) -> tuple[list[Box], Box]:
    """One row of signs, in the middle of the window if the round buttons allow."""
    width, height = _LARGE_SIGN if area.h >= 1.2 * SHORT_SIDE else _SIGN
    right = coach.x - _MARGIN
    length = min(seats * (width + _GAP), right - _GAP)
    row = Box(min(area.centre[0] - length / 2, right - length), _SIGNS_TOP, length, height)
    callouts_right = right if coach.bottom > row.bottom else area.right - _MARGIN
    callouts = Box(_MARGIN, row.bottom + _GAP, callouts_right - _MARGIN, _CALLOUT_HEIGHT * height / _SIGN[1])
    return row.columns(seats, gap=_GAP * 2 if seats == 2 else _GAP / 2), callouts


def _upright_header(area: Box, seats: int) -> tuple[list[Box], Box]:
    """One row of signs or two, from side to side."""
    rows = 1 if seats <= 3 else 2
    height = _LARGE_SIGN[1] if seats == 2 else _SIGN[1]
    block = Box(_MARGIN, _SIGNS_TOP, area.w - 2 * _MARGIN, rows * (height + _GAP) - _GAP)
    depth = _TALL_CALLOUT_HEIGHT if rows == 1 else _CALLOUT_HEIGHT + _GAP
    return block.grid(seats, math.ceil(seats / rows), _GAP), Box(block.x, block.bottom + _GAP, block.w, depth)


def _course(callouts: Box, rail: Box, is_upright: bool, seats: int, goal: int) -> Course:
    depth = (rail.y - callouts.bottom) * (_UPRIGHT_TRACK_SHARE if is_upright else _TRACK_SHARE)
    box = Box(0, rail.y - depth, rail.w, depth)
    crowding = 1 - 2 / seats  # 0 for two seats, 0.75 for eight
    largest = _LARGEST_UPRIGHT_MOVER if is_upright else _LARGEST_MOVER
    mover = min(largest, depth * 0.95) * blend(1, 0.76, crowding)
    watcher = mover * blend(*((0.7, 0.66) if is_upright else (0.62, 0.58)), crowding)
    # Upright, there is no room for a call-out beside the mover, so it too stays below them.
    tallest = mover if is_upright else watcher
    into_its_lane = 0.62 if is_upright else 0.4
    far_feet = max(box.y + depth / seats * into_its_lane + _FENCE_GAP, callouts.bottom + tallest * 0.88)
    waiting_room = box.w * blend(
        0.05, 0.05 if is_upright else 0.11, crowding
    )  # behind the start, for pigs with no points
    start, finish = mover * 0.5 + waiting_room, box.w * 0.98 - mover * 0.66
    return Course(box, goal, seats, start, finish, far_feet, box.bottom - _TRAIL_ROOM, mover, watcher)
