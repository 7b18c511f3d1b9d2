"""Rosettes, and the things to wear that they win."""

from enum import StrEnum
from typing import NamedTuple


class Rosette(StrEnum):
    """The three to be won at each stall of the Tour."""

    RACE = "race"
    PUZZLES = "puzzles"
    HARD = "hard"


class Hat(StrEnum):
    """Saves hold these words, and each has a picture of the same name."""

    PARTY = "party"
    SCHOLAR = "scholar"
    CROWN = "crown"
    CAP = "cap"
    TOPPER = "topper"
    COWBOY = "cowboy"
    FLOWER = "flower"
    VIKING = "viking"
    PROPELLER = "propeller"
    CHEF = "chef"
    PIRATE = "pirate"
    BOBBLE = "bobble"
    FIREFIGHTER = "firefighter"
    WIZARD = "wizard"
    JESTER = "jester"
    PINEAPPLE = "pineapple"
    UNICORN = "unicorn"
    SAUCER = "saucer"


OWN_HATS = tuple(Hat)[:8]  # by look, and free to all
PRIZE_HATS = dict(zip(tuple(Hat)[8:], range(1, 20, 2), strict=True))  # and the rosettes that win each
ROSETTES_FOR_WINGS = 21


class Outfit(NamedTuple):
    hat: Hat | None = None  # None for the one that the pig comes with
    has_wings: bool = False

    def hat_on(self, look: int) -> Hat:
        return self.hat or OWN_HATS[look]


USUAL_OUTFIT = Outfit()
