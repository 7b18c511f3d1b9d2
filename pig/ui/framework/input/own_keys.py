"""Shares one keyboard out among several people, so that each has a key and room for their hand.

Keys are chosen by their place, which is the same on every layout, and named by what the layout prints there.
"""

import math
from collections.abc import Mapping
from functools import lru_cache

import pygame

from pig.storage.settings import Settings
from pig.ui.framework.geometry import Point
from pig.ui.framework.input.bindings import MoveButton
from pig.ui.framework.input.intents import is_free

# The three rows of letters as a US keyboard has them, and how many keys' widths each is set in from the left.
_ROWS = (
    ("Q W E R T Y U I O P", 0.0),
    ("A S D F G H J K L SEMICOLON", 0.25),
    ("Z X C V B N M COMMA PERIOD SLASH", 0.75),
)
_CENTRES: dict[int, Point] = {
    getattr(pygame, f"KSCAN_{name}"): (indent + column, row)
    for row, (names, indent) in enumerate(_ROWS)
    for column, name in enumerate(names.split())
}
_TOUCHING = 1.3  # keys' widths between centres
# In the order that they are given out. No two touch, and the first are the furthest apart.
_FAVOURITES = (
    pygame.KSCAN_Q,
    pygame.KSCAN_P,
    pygame.KSCAN_C,
    pygame.KSCAN_U,
    pygame.KSCAN_Z,
    pygame.KSCAN_K,
    pygame.KSCAN_G,
    pygame.KSCAN_SLASH,
)


def spread_keys(layout: Mapping[int, str], settings: Settings) -> tuple[str, ...]:
    """Return the codes of eight keys that mean nothing else in a game. `layout` has each scancode's code.

    A key does not depend on how many are in use, so nobody's changes when someone joins.
    """
    return _spread(tuple(layout.items()), roll=settings.roll, bank=settings.bank)


@lru_cache(maxsize=2)
def _spread(
    layout: tuple[tuple[int, str], ...], *, roll: tuple[str, ...], bank: tuple[str, ...]
) -> tuple[str, ...]:
    """Choose the keys. They are asked for on every frame, and only these two settings bear on them."""
    settings = Settings(roll=roll, bank=bank)
    codes = {place: code for place, code in layout if place in _CENTRES}
    free = [place for place, code in codes.items() if is_free(code, settings)]
    move_keys = [button.key(settings) for button in MoveButton]
    in_use = [place for place, code in codes.items() if code in move_keys]
    in_use += [place for place in _FAVOURITES if place in free]

    chosen = []
    for favourite in _FAVOURITES:
        place = favourite if favourite in free else _substitute(favourite, free=free, in_use=in_use)
        in_use.append(place)
        chosen.append(codes[place])
    return tuple(chosen)


def _substitute(favourite: int, *, free: list[int], in_use: list[int]) -> int:
    """Return the free place nearest to one that is taken, but if possible touching no key that is in use."""

    def drawbacks(place: int) -> tuple[bool, float]:
        is_crowded = any(_distance(place, other) < _TOUCHING for other in in_use)
        return is_crowded, _distance(place, favourite)

    return min((place for place in free if place not in in_use), key=drawbacks)


def _distance(first: int, second: int) -> float:
    return math.dist(_CENTRES[first], _CENTRES[second])
