"""Rosettes and feats, and the things to wear that they win."""

from enum import StrEnum
from typing import NamedTuple


class Rosette(StrEnum):
    """One of the three ribbons to be won at each stall of the Tour."""

    RACE = "race"
    PUZZLES = "puzzles"
    HARD = "hard"


class Feat(StrEnum):
    """Something that wins a prize the first time a person does it. Saves hold these words."""

    WIN = "win"
    BEAT_GENTLE = "beat-gentle"
    BEAT_EASY = "beat-easy"
    BEAT_MEDIUM = "beat-medium"
    BEAT_HARD = "beat-hard"
    CUP = "cup"
    COMEBACK = "comeback"
    BIG_TURN = "big-turn"
    TOGETHER = "together"
    CROWD = "crowd"
    WIND_UP_EASY = "wind-up-easy"
    WIND_UP_MEDIUM = "wind-up-medium"
    WIND_UP_HARD = "wind-up-hard"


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
    LAUREL = "laurel"
    LADYBIRD = "ladybird"
    CHICK = "chick"
    CACTUS = "cactus"
    BULB = "bulb"
    TEACUP = "teacup"
    ROCKET = "rocket"
    GOLD = "gold"
    DIE = "die"
    BIG_TOP = "big-top"
    GOGGLES = "goggles"
    MOUSE = "mouse"
    ROBOT = "robot"


_PIGS = 8
_RIVALS_HATS = (Hat.FLOWER, Hat.CAP, Hat.COWBOY, Hat.SCHOLAR)
FREE_HATS = tuple(Hat)[:_PIGS]  # the rest are prizes
OWN_HATS = (*FREE_HATS, *_RIVALS_HATS)  # the one that each pig comes with, by look


class Outfit(NamedTuple):
    """What a player's pig wears."""

    hat: Hat | None = None  # None for the one that the pig comes with
    has_wings: bool = False
    has_key: bool = False  # a wind-up pig's, which nobody else can wear
    is_bareheaded: bool = False  # only in a picture that has no room for the hat

    def hat_on(self, look: int) -> Hat:
        """Return the hat that this pig wears in this outfit."""
        return self.hat or OWN_HATS[look]


USUAL_OUTFIT = Outfit()


class Prize(NamedTuple):
    """Something to wear, and how it is won: by a feat, or else by having so many rosettes."""

    hat: Hat | None  # None for the wings
    feat: Feat | None = None
    rosettes: int = 0

    def added_to(self, outfit: Outfit) -> Outfit:
        """Return the outfit with this prize on."""
        return outfit._replace(hat=self.hat) if self.hat else outfit._replace(has_wings=True)


# Each kind runs from the easiest to the hardest, which is the order in which they are suggested.
PRIZES = (
    Prize(Hat.LAUREL, feat=Feat.WIN),
    Prize(Hat.LADYBIRD, feat=Feat.BEAT_GENTLE),
    Prize(Hat.CHICK, feat=Feat.BEAT_EASY),
    Prize(Hat.DIE, feat=Feat.TOGETHER),
    Prize(Hat.BIG_TOP, feat=Feat.CROWD),
    Prize(Hat.CACTUS, feat=Feat.BEAT_MEDIUM),
    Prize(Hat.GOGGLES, feat=Feat.WIND_UP_EASY),
    Prize(Hat.TEACUP, feat=Feat.CUP),
    Prize(Hat.ROCKET, feat=Feat.COMEBACK),
    Prize(Hat.GOLD, feat=Feat.BIG_TURN),
    Prize(Hat.MOUSE, feat=Feat.WIND_UP_MEDIUM),
    Prize(Hat.BULB, feat=Feat.BEAT_HARD),
    Prize(Hat.ROBOT, feat=Feat.WIND_UP_HARD),
    Prize(Hat.PROPELLER, rosettes=1),
    Prize(Hat.CHEF, rosettes=3),
    Prize(Hat.PIRATE, rosettes=5),
    Prize(Hat.BOBBLE, rosettes=7),
    Prize(Hat.FIREFIGHTER, rosettes=9),
    Prize(Hat.WIZARD, rosettes=11),
    Prize(Hat.JESTER, rosettes=13),
    Prize(Hat.PINEAPPLE, rosettes=15),
    Prize(Hat.UNICORN, rosettes=17),
    Prize(Hat.SAUCER, rosettes=19),
    Prize(None, rosettes=21),
)
