"""Wind-up rules: a way to play that is written on a few cards, such as `hold-21+pace-8+dash-29`."""

import re
import sys
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from pig.rules.position import Move, Position
from pig.rules.risk import at_risk, score_at_risk

NO_LIMIT = sys.maxsize

# A simulation makes millions of moves, and Python 3.11 is slow to look up a member of an enum.
_ROLL = Move.ROLL
_GIVE_UP = Move.GIVE_UP

_BETWEEN_CARDS = re.compile(r"\+|(?<=\d)\s+(?=[a-z])")
_CARD = re.compile(r"(?P<name>[a-z]+)\s*[-_]?\s*(?P<number>\d{1,9})")


class Card(StrEnum):
    """A kind of card. Each card in a rule has one number written on it."""

    HOLD = "hold"  # bank when the turn total reaches the number
    ROLLS = "rolls"  # bank after that many scoring rolls
    PACE = "pace"  # hold for a point more for every so many points behind, and a point less when ahead
    DASH = "dash"  # never bank once anyone's score is that near to the goal

    @property
    def numbers(self) -> range:
        """The numbers that may be written on this card."""
        highest = {Card.HOLD: 200, Card.ROLLS: 20, Card.PACE: 50, Card.DASH: 200}[self]
        return range(1, highest + 1)


class Limits(NamedTuple):
    """How far one turn goes. It is banked at whichever limit comes first, and either may be `NO_LIMIT`."""

    turn_total: int
    rolls: int


@dataclass(frozen=True)
class Rule:
    """The cards of a wind-up pig, each with its number. A card that it does not have is None.

    Gentle, Easy, Medium, the class game's pace pigs and the rules that people write all play through `move`.
    `str` writes a rule down, and `Rule.parse` reads it back. Cards that make no rule are refused with a
    `ValueError` that says why, so every `Rule` can be played.
    """

    hold: int | None = None
    rolls: int | None = None
    pace: int | None = None
    dash: int | None = None

    def __post_init__(self) -> None:
        for card, number in self.cards.items():
            if number not in card.numbers:
                raise ValueError(f"{card} takes {card.numbers[0]} to {card.numbers[-1]}, not {number}")
        if self.pace is not None and self.hold is None:
            raise ValueError("pace needs a hold card to change, as in hold-20+pace-8")
        if self.hold is None and self.rolls is None:
            raise ValueError("a rule needs a hold or a rolls card, as in hold-20 or rolls-5")

    @staticmethod
    def parse(text: str) -> "Rule":
        """Read a rule in any order, spacing or letter case, or raise a `ValueError` that says why not."""
        numbers: dict[str, int] = {}
        for part in _BETWEEN_CARDS.split(text.casefold()):
            written = part.strip()
            found = _CARD.fullmatch(written)
            if not found or found["name"] not in tuple(Card):
                cards = ", ".join(f"{card}-{card.numbers[0]} to {card.numbers[-1]}" for card in Card)
                raise ValueError(f"{written!r} is not a card; the cards are {cards}")
            if found["name"] in numbers:
                raise ValueError(f"a rule can have only one {found['name']} card")
            numbers[found["name"]] = int(found["number"])
        return Rule(**numbers)

    def __str__(self) -> str:
        return "+".join(f"{card}-{number}" for card, number in self.cards.items())

    @property
    def cards(self) -> dict[Card, int]:
        """The number on each card that the rule has, in the order of `Card`."""
        numbers = {Card.HOLD: self.hold, Card.ROLLS: self.rolls, Card.PACE: self.pace, Card.DASH: self.dash}
        return {card: number for card, number in numbers.items() if number is not None}

    def with_card(self, card: Card, number: int | None) -> "Rule":
        """Return the rule with this number on this card, or without the card if the number is None."""
        return replace(self, **{card.value: number})

    def limits(self, *, score: int, rival: int, goal: int) -> Limits:
        """Return how far a turn goes from this score. `rival` is the best of the rivals' scores."""
        if self.dash is not None and max(score, rival) >= goal - self.dash:
            return Limits(turn_total=NO_LIMIT, rolls=NO_LIMIT)
        if self.pace is None:
            return self._usual_limits
        # This is the gap divided by the pace, rounded to the nearest whole number, and halves upwards.
        extra = (2 * (rival - score) + self.pace) // (2 * self.pace)
        usual = self._usual_limits
        return Limits(turn_total=max(1, usual.turn_total + extra), rolls=usual.rolls)

    @cached_property
    def _usual_limits(self) -> Limits:
        """The limits when the scores make no difference."""
        return Limits(turn_total=self.hold or NO_LIMIT, rolls=self.rolls or NO_LIMIT)

    def move(self, position: Position, rolls: int) -> Move:
        """Return the rule's move, when the turn total has come from this many scoring rolls.

        The cards say nothing of the variants, so all rules treat them alike. They reroll a 1 only with no
        score to lose, and never bank before a safe roll or once a rival has reached the goal.
        """
        stop = position.stop
        if stop is None:
            return _ROLL
        if stop is _GIVE_UP:
            return stop if score_at_risk(position) else _ROLL
        if self.pace is None and self.dash is None:
            limits = self._usual_limits  # finding the best rival would slow a simulation
        else:
            limits = self.limits(score=position.score, rival=position.rival_score, goal=position.goal)
        if position.turn_total < limits.turn_total and rolls < limits.rolls:
            return _ROLL
        return _ROLL if position.is_last_round or at_risk(position).is_safe else stop
