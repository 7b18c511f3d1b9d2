"""A moment in a game, and the moves that can be made from it."""

from enum import StrEnum
from typing import NamedTuple

from pig.rules.variant import State, Variant

GOALS = range(10, 201)
SEAT_COUNTS = range(2, 9)


class Move(StrEnum):
    """What the mover can do: roll, or stop in the one way that the position allows."""

    ROLL = "roll"
    BANK = "bank"
    GIVE_UP = "give-up"  # decline a second chance, and lose the turn total


# A simulation makes millions of moves, and Python 3.11 is slow to look up a member of an enum.
_PENDING = State.PENDING
_BANK = Move.BANK
_GIVE_UP = Move.GIVE_UP


def is_second_chance(state: State) -> bool:
    """Whether the mover must roll again or give up the turn total."""
    return state is _PENDING


class Position(NamedTuple):
    """One moment in a game of turns, with all that the rules need to go on from it.

    The player whose turn it is is called the mover. A position never changes: `engine.opening` makes the
    first, and `engine.play` makes each from the one before. It says nothing of who the players are or how
    they got here, so the computer players, the coach and the pictures can all work from it alone.
    """

    variant: Variant
    goal: int
    scores: tuple[int, ...]  # banked points, by seat
    seat: int = 0  # the mover's
    turn_total: int = 0  # rolled in this turn, and not yet banked
    state: State = State.ORDINARY
    turns_played: int = 0  # finished turns, of all seats together
    winners: tuple[int, ...] = ()  # empty until the game is over

    @property
    def score(self) -> int:
        """What the mover has banked."""
        return self.scores[self.seat]

    @property
    def needed(self) -> int:
        """How many more points the mover must roll to reach the goal, counting the turn total."""
        return self.goal - self.score - self.turn_total

    @property
    def stop(self) -> Move | None:
        """The alternative to rolling. It is None when there is nothing to bank or give up."""
        if self.state is _PENDING:
            return _GIVE_UP
        return _BANK if self.turn_total else None

    @property
    def is_second_chance(self) -> bool:
        return is_second_chance(self.state)

    @property
    def round(self) -> int:
        """The number of the round, from 1. In a round each seat has one turn."""
        return self.turns_played // len(self.scores) + 1

    @property
    def is_last_round(self) -> bool:
        """Whether someone has reached the goal, and the round is being played out."""
        return not self.winners and max(self.scores) >= self.goal

    @property
    def leading_rival(self) -> int:
        """The seat of the rival with the highest score. Of equals, it is the one who plays soonest."""
        seats = len(self.scores)
        rivals = [(self.seat + ahead) % seats for ahead in range(1, seats)]
        return max(rivals, key=lambda rival: self.scores[rival])

    @property
    def rival_score(self) -> int:
        """The leading rival's score."""
        return self.scores[self.leading_rival]

    @property
    def is_won_by_a_nose(self) -> bool:
        """Whether the game is over, and a seat that reached the goal has lost, as it can in rounds."""
        return 0 < len(self.winners) < sum(score >= self.goal for score in self.scores)

    def has_played_this_round(self, seat: int) -> bool:
        """Whether this seat has finished its turn in the present round."""
        seats = len(self.scores)
        turns_ago = (self.seat - seat) % seats
        turns_this_round = self.turns_played % seats
        return 0 < turns_ago <= turns_this_round
