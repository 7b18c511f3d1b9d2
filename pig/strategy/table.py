"""A solved game: the chance of winning from any position, when everyone plays to win."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from pig.rules.position import Position
from pig.rules.variant import Finish, State, Variant
from pig.strategy.best_turn import BestTurn
from pig.strategy.best_turn import Odds as Odds
from pig.strategy.turn import levels

if TYPE_CHECKING:  # these need numpy, which only the solver may import
    from pig.strategy._sweep import Array
    from pig.strategy.crowd import Crowd

Starts = Sequence[Sequence[Sequence[float]]]
"""The mover's chance as a turn starts, by [side][score][rival].

There are two sides (first and last in the round) where the round is played out, and otherwise one.
A score equal to the goal stands for anyone who has finished.
"""

_USUAL_MEMORY = 64  # worked-out turns


class TableKey(NamedTuple):
    """The game that a table solves."""

    variant: Variant
    goal: int


class Table:
    """The odds in every position of one variant at one goal.

    The solver makes it, and Hard, the coach, the review and the odds board read it. It stores only the
    two-player chance at the start of each turn. When asked about a position, it works out that whole turn
    from those chances and keeps it for a while, since the next question is usually about the same turn.

    Its answers are exact for two players. For more, `crowd` estimates what each ending of the turn is worth.
    """

    def __init__(self, variant: Variant, goal: int, starts: Starts, crowd: "Crowd") -> None:
        self.variant = variant
        self.goal = goal
        self.starts = starts
        self._states = variant.states
        self.crowd = crowd
        self._plays_out_round = variant.finish is Finish.ROUND
        self._levels = levels(variant, goal)
        self.remember(_USUAL_MEMORY)

    def remember(self, turns: int) -> None:
        """Set how many worked-out turns are kept. A long simulation gains from thousands."""
        self._turn = lru_cache(turns)(self._work_out_turn)
        self._crowded_turn = lru_cache(_USUAL_MEMORY)(self._work_out_crowded_turn)  # these seldom come again

    def odds(
        self, score: int, rival: int, turn_total: int, state: State = State.ORDINARY, last: bool = False
    ) -> Odds:
        """Return the mover's chance after each choice in a two-player game, or raise `ValueError`.

        `rival` is the rival's score. `last` says that the mover is last in the round, which counts only where
        the round is played out.
        """
        if score < 0 or rival < 0 or turn_total < 0:
            raise ValueError("scores and turn totals cannot be negative")
        if score + turn_total >= self.goal:
            raise ValueError(f"score plus turn total must be below the goal of {self.goal}")
        if state not in self._states:
            raise ValueError(f"{self.variant.name} has no state '{state}'")
        if rival >= self.goal:
            if not self._plays_out_round:
                raise ValueError(f"the rival's score must be below the goal of {self.goal}")
            rival = self.goal
            last = True  # a rival who has finished has had their turn in this round
        return self._turn(score, rival, last and self._plays_out_round).odds(turn_total, state)

    def odds_at(self, position: Position) -> Odds:
        """Return the mover's chance of winning after each choice. A shared win counts as its share.

        The first call in a turn works the whole turn out, which takes about a millisecond at worst. Later
        calls in that turn are look-ups.
        """
        self._check_game(position)
        _, _, scores, seat, turn_total, state, _, winners = position
        if winners:
            raise ValueError("the game is over")
        if len(scores) > 2:
            turn, _ = self._crowded_turn(*self._seating(position))
            return turn.odds(turn_total, state)
        last = self._plays_out_round and position.has_played_this_round(1 - seat)
        return self.odds(scores[seat], scores[1 - seat], turn_total, state, last)

    def chances_at(self, position: Position) -> tuple[float, ...]:
        """Return every seat's chance, in a finished game too. They add up to 1."""
        self._check_game(position)
        seats = range(len(position.scores))
        mover = position.seat
        if position.winners:
            share = 1 / len(position.winners)
            return tuple(share if seat in position.winners else 0.0 for seat in seats)
        own = self.odds_at(position).value
        if len(seats) == 2:
            return tuple(own if seat == mover else 1 - own for seat in seats)
        turn, outlook = self._crowded_turn(*self._seating(position))
        rivals = outlook[1:] @ turn.endings(position.turn_total, position.state)
        from_mover = [own, *rivals.tolist()]
        return tuple(from_mover[seat - mover] for seat in seats)

    def _check_game(self, position: Position) -> None:
        if position.variant is not self.variant or position.goal != self.goal:
            raise ValueError(f"this table is for {self.variant.name} to {self.goal}")

    def _seating(self, position: Position) -> tuple[tuple[int, ...], int]:
        """Return the scores in playing order from the mover, and how many turns the round has left.

        Where rounds do not matter, a whole round is always left, so that equal positions share a turn.
        """
        scores = position.scores
        seat = position.seat
        played = position.turns_played % len(scores) if self._plays_out_round else 0
        return scores[seat:] + scores[:seat], len(scores) - played

    def _work_out_turn(self, score: int, rival: int, last: bool) -> BestTurn:
        is_rival_last = self._plays_out_round and not last
        own = self.starts[1 if last else 0]
        theirs = self.starts[1 if is_rival_last else 0]
        ending_on = [1 - chance for chance in theirs[rival]]
        return BestTurn(self._levels, score, ending_on, restart=own[0][rival])

    def _work_out_crowded_turn(self, scores: tuple[int, ...], turns_left: int) -> tuple[BestTurn, "Array"]:
        """Return the mover's turn at a table of three or more, and everyone's chances after each ending."""
        outlook = self.crowd.outlook(scores, turns_left)
        *ending_on, restart = outlook[0].tolist()
        return BestTurn(self._levels, scores[0], ending_on, restart), outlook
