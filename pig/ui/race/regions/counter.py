"""The bottom of the race: the counter with its tray and its buttons, and the status line on its front."""

from typing import NamedTuple

from pig.ui.framework.geometry import SHORT_SIDE, Box
from pig.ui.framework.theme import Space

# The tray and the dice, before they are scaled.
_DIE_EDGE = 85  # with its near side, the die is then a fifth of the window's height
_DIE_HEADROOM = 8  # a die stands taller than its tray
_TRAY_HEIGHT = 108
_TRAY_WIDTHS = {1: 260, 2: 296}  # by the number of dice
_TRAY_OVERHANG = 4  # over the counter's front edge

_LARGEST_SCALE = 1.3  # in a window that is nearly square
_UPRIGHT_SCALE = 1.1

_WIDEST_BUTTON = 290
_BUTTON_HEIGHT = 88
_BUTTON_MARGIN = 10
_FRONT_HEIGHT = 39
_UPRIGHT_FRONT_HEIGHT = 58


class Counter(NamedTuple):
    """Where the counter and the things on it go."""

    top: Box
    front: Box
    tray: Box
    die_edge: float
    roll: Box
    bank: Box
    call: Box


def counter_scale(area: Box) -> float:
    """Return how many times its usual size a wide counter is. It grows with the window, as the die must."""
    return min(_LARGEST_SCALE, area.h / SHORT_SIDE)


def wide_counter(area: Box, dice: int, *, scale: float = 1.0) -> Counter:
    """Put the tray between the two buttons."""
    scale *= counter_scale(area)
    front, rest = area.cut_bottom(_FRONT_HEIGHT)
    top = rest.bottom_strip((_DIE_HEADROOM + _TRAY_HEIGHT) * scale - _TRAY_OVERHANG)
    tray = _tray(top, dice, scale)
    left_of_tray = top.left_strip(tray.x).without_top(Space.SNUG)
    roll = left_of_tray.inset(_BUTTON_MARGIN, 0).at_most(_WIDEST_BUTTON, _BUTTON_HEIGHT * scale)
    bank = roll._replace(x=area.w - roll.right)
    return Counter(top, front, tray, die_edge=_DIE_EDGE * scale, roll=roll, bank=bank, call=bank)


def upright_counter(area: Box, dice: int) -> Counter:
    """Put the tray above the two buttons, which are under the thumbs."""
    scale = _UPRIGHT_SCALE
    front, rest = area.cut_bottom(_UPRIGHT_FRONT_HEIGHT)
    top = rest.bottom_strip((_DIE_HEADROOM + _TRAY_HEIGHT) * scale + _BUTTON_HEIGHT + 2 * Space.ROOMY)
    tray = _tray(top, dice, scale)
    buttons = top.inset(Space.ROOMY).bottom_strip(_BUTTON_HEIGHT)
    roll, bank = buttons.columns(2, gap=Space.WIDE)
    return Counter(top, front, tray, die_edge=_DIE_EDGE * scale, roll=roll, bank=bank, call=buttons)


def _tray(top: Box, dice: int, scale: float) -> Box:
    width = _TRAY_WIDTHS[dice] * scale
    return Box(top.centre[0] - width / 2, top.y + _DIE_HEADROOM * scale, width, _TRAY_HEIGHT * scale)
