"""The top of the race: the signs, the sky under them where call-outs go, and the two round buttons."""

import math
from typing import NamedTuple

from pig.ui.framework.geometry import SHORT_SIDE, Box
from pig.ui.framework.pages.widgets import TARGET
from pig.ui.framework.theme import Space

_MARGIN = Space.USUAL
_GAP = Space.SNUG

_SIGNS_TOP = 25
_SIGN_WIDTH = 196
_SIGN_HEIGHT = 60
_LARGE_SIGN_WIDTH = 228
_LARGE_SIGN_HEIGHT = 74
_LARGE_SIGNS_FROM = 1.2 * SHORT_SIDE  # the height of a wide window
_MOST_SIGNS_BESIDE_BUTTONS = 3  # with more, the two round buttons stand one above the other
_MOST_UPRIGHT_SIGNS_IN_ONE_ROW = 3

_CALLOUT_HEIGHT = 57  # under signs of the usual height
_TALL_CALLOUT_HEIGHT = 108  # upright, where two can stand one above the other
_UPRIGHT_ROUND_BUTTON = TARGET + 6


class Header(NamedTuple):
    """Where the signs, the call-outs and the round buttons go."""

    signs: list[Box]
    callouts: Box
    coach: Box
    pause: Box


def wide_header(area: Box, seats: int) -> Header:
    """Put the round buttons in the corner, and the signs in one row, in the middle if the buttons allow."""
    pause = Box(area.right - _MARGIN - TARGET, _SIGNS_TOP + _GAP, TARGET, TARGET)
    step = TARGET + _MARGIN
    coach = pause.moved(-step, 0) if seats <= _MOST_SIGNS_BESIDE_BUTTONS else pause.moved(0, step)

    has_large_signs = area.h >= _LARGE_SIGNS_FROM
    width = _LARGE_SIGN_WIDTH if has_large_signs else _SIGN_WIDTH
    height = _LARGE_SIGN_HEIGHT if has_large_signs else _SIGN_HEIGHT
    right = coach.x - _MARGIN
    length = min(seats * (width + _GAP), right - _GAP)
    left = min(area.centre[0] - length / 2, right - length)
    row = Box(left, _SIGNS_TOP, length, height)
    signs = row.columns(seats, gap=_GAP * 2 if seats == 2 else _GAP / 2)

    callouts_right = right if coach.bottom > row.bottom else area.right - _MARGIN
    callouts_height = _CALLOUT_HEIGHT * height / _SIGN_HEIGHT
    callouts = Box(_MARGIN, row.bottom + _GAP, callouts_right - _MARGIN, callouts_height)
    return Header(signs, callouts, coach=coach, pause=pause)


def upright_header(area: Box, seats: int, tray: Box) -> Header:
    """Put the signs in one row or two from side to side. The round buttons go down beside the tray."""
    rows = 1 if seats <= _MOST_UPRIGHT_SIGNS_IN_ONE_ROW else 2
    height = _LARGE_SIGN_HEIGHT if seats == 2 else _SIGN_HEIGHT
    block = Box(_MARGIN, _SIGNS_TOP, area.w - 2 * _MARGIN, rows * (height + _GAP) - _GAP)
    signs = block.grid(seats, across=math.ceil(seats / rows), gap=_GAP)

    callouts_height = _TALL_CALLOUT_HEIGHT if rows == 1 else _CALLOUT_HEIGHT + _GAP
    callouts = Box(block.x, block.bottom + _GAP, block.w, callouts_height)

    left_of_tray = (tray.x / 2, tray.centre[1] - _MARGIN)
    coach = Box.around(left_of_tray, _UPRIGHT_ROUND_BUTTON, _UPRIGHT_ROUND_BUTTON)
    pause = coach._replace(x=area.w - coach.right)
    return Header(signs, callouts, coach=coach, pause=pause)
