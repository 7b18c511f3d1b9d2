"""A moment in a game, and the moves that can be made from it."""

from enum import StrEnum
from typing import NamedTuple

from pig.rules.variant import State, Variant

GOALS = range(10, 201)
SEAT_COUNTS = range(2, 9)


class Move(StrEnum):
    ROLL = "roll"
    BANK = "bank"
    GIVE_UP = "give-up"


# A simulation makes millions of moves, and Python 3.11 is slow to look up a member of an enum.
_PENDING, _BANK, _GIVE_UP = State.PENDING, Move.BANK, Move.GIVE_UP


def is_second_chance(state: State) -> bool:
    """Whether the mover must roll again or give up the turn total."""
    return state is _PENDING


class Position(NamedTuple):
    variant: Variant
    goal: int
    scores: tuple[int, ...]
    seat: int = 0
    turn_total: int = 0
    state: State = State.ORDINARY
    turns_played: int = 0
    winners: tuple[int, ...] = ()

    @property
    def score(self) -> int:
        """What the mover has banked."""
        return self.scores[self.seat]

    @property
    def needed(self) -> int:
        return self.goal - self.score - self.turn_total

    @property
    def stop(self) -> Move | None:
        """The alternative to rolling, if there is one."""
        if self.state is _PENDING:
            return _GIVE_UP
        return _BANK if self.turn_total else None

    @property
    def is_second_chance(self) -> bool:
        return is_second_chance(self.state)

    @property
    def round(self) -> int:
        return self.turns_played // len(self.scores) + 1

    @property
    def is_last_round(self) -> bool:
        """Someone has reached the goal, and the round is being played out."""
        return not self.winners and max(self.scores) >= self.goal

    @property
    def leading_rival(self) -> int:
        """The rival with the highest score; of equals, the one who plays soonest."""
        seats = len(self.scores)
        rivals = [(self.seat + ahead) % seats for ahead in range(1, seats)]
        return max(rivals, key=lambda rival: self.scores[rival])

    @property
    def rival_score(self) -> int:
        """The leading rival's."""
        return self.scores[self.leading_rival]

    def has_played_this_round(self, seat: int) -> bool:
        seats = len(self.scores)
        return 0 < (self.seat - seat) % seats <= self.turns_played % seats
