"""Rosettes, and the things to wear that they win."""

from enum import StrEnum
from typing import NamedTuple


class Rosette(StrEnum):
    """One of the three prizes to be won at each stall of the Tour."""

    RACE = "race"
    PUZZLES = "puzzles"
    HARD = "hard"


class Hat(StrEnum):
    """A hat that a pig can wear. Saves hold these words, and each has a picture of the same name."""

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


_PIGS = 8
_RIVALS_HATS = (Hat.FLOWER, Hat.CAP, Hat.COWBOY, Hat.SCHOLAR)
OWN_HATS = (*tuple(Hat)[:_PIGS], *_RIVALS_HATS)  # the one that each pig comes with, by look; free to all
# The rest are prizes, each with the number of rosettes that wins it: 1, 3, 5 and so on.
PRIZE_HATS = dict(zip(tuple(Hat)[_PIGS:], range(1, 20, 2), strict=True))
ROSETTES_FOR_WINGS = 21


class Outfit(NamedTuple):
    """What a player's pig wears."""

    hat: Hat | None = None  # None for the one that the pig comes with
    has_wings: bool = False

    def hat_on(self, look: int) -> Hat:
        """Return the hat that this pig wears in this outfit."""
        return self.hat or OWN_HATS[look]


USUAL_OUTFIT = Outfit()
