"""The workshop's puzzle: three marks for a wind-up pig to reach, and the card that each one brings.

A better number beats Easy. No number alone beats Medium, which takes the dash card. Nothing beats Hard, but
the pace card comes close. The rolls card is never needed, so it comes last, as an idea to test.
"""

from collections.abc import Collection
from typing import NamedTuple

from pig.match.prizes import PRIZES, Feat, Prize
from pig.strategy.levels import Level
from pig.strategy.wind_up import Card, Rule

GOAL = 100  # of every race that the workshop works out or plays, all of them in Classic
FIRST_RULE = Rule(hold=10)
HALF = 0.5

_TRUSTED_PLACES = 12  # of a chance. Beyond these, a pig that copies Easy would seem to beat it.


def settled(chance: float) -> float:
    """Return a chance without the last digits, which are only the rounding errors of its sums."""
    return round(chance, _TRUSTED_PLACES)


class Challenge(NamedTuple):
    """A chance to reach against one rival, and what is given for it."""

    rival: Level
    mark: float
    feat: Feat
    card: Card

    @property
    def is_to_beat(self) -> bool:
        """Whether the pig must win more than it loses, as opposed to coming close."""
        return self.mark == HALF

    @property
    def prize(self) -> Prize:
        return next(prize for prize in PRIZES if prize.feat is self.feat)

    def is_passed_by(self, chance: float) -> bool:
        return settled(chance) > self.mark if self.is_to_beat else settled(chance) >= self.mark


CHALLENGES = (
    Challenge(Level.EASY, mark=HALF, feat=Feat.WIND_UP_EASY, card=Card.DASH),
    Challenge(Level.MEDIUM, mark=HALF, feat=Feat.WIND_UP_MEDIUM, card=Card.PACE),
    Challenge(Level.HARD, mark=0.49, feat=Feat.WIND_UP_HARD, card=Card.ROLLS),
)
CARDS = (Card.HOLD, *(challenge.card for challenge in CHALLENGES))  # in the order in which they arrive


def challenge_against(rival: Level) -> Challenge | None:
    return next((challenge for challenge in CHALLENGES if challenge.rival is rival), None)


def next_challenge(feats: Collection[Feat]) -> Challenge | None:
    """Return the first challenge that someone with these feats has still to pass."""
    return next((challenge for challenge in CHALLENGES if challenge.feat not in feats), None)


def challenge_before(card: Card, feats: Collection[Feat]) -> Challenge | None:
    """Return the challenge that still stands between someone with these feats and a card."""
    return next((each for each in CHALLENGES if each.card is card and each.feat not in feats), None)
