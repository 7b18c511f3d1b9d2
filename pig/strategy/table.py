"""A solved game: the chance of winning from any position, when both sides play perfectly."""

from array import array
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from pig.rules.position import Move, Position, is_second_chance
from pig.rules.variant import Effect, Finish, State, Variant
from pig.strategy.turn import equations

Starts = Sequence[Sequence[Sequence[float]]]
"""The mover's chance as a turn starts, by [side][score][rival].

There are two sides (first and last in the round) where the round is played out, and otherwise one.
A score equal to the goal stands for anyone who has finished.
"""

_USUAL_MEMORY = 64
_NOT_ALLOWED = -1.0  # worse than any chance


class TableKey(NamedTuple):
    """Which game a table solves."""

    variant: Variant
    goal: int


class Odds(NamedTuple):
    """The mover's chance of winning after each choice."""

    roll: float
    stop: float | None  # bank, or give up when a 1 is pending; None where that is not allowed

    @property
    def rolls(self) -> bool:
        """Whether rolling is best."""
        return self.stop is None or self.roll >= self.stop

    def best_move(self, position: Position) -> Move:
        stop = None if self.rolls else position.stop
        return stop or Move.ROLL

    @property
    def value(self) -> float:
        return self.roll if self.stop is None else max(self.roll, self.stop)


class Table:
    def __init__(self, variant: Variant, goal: int, starts: Starts) -> None:
        self.variant = variant
        self.goal = goal
        self._starts = starts
        self._states = variant.states
        self._second_chances = [state for state in self._states if is_second_chance(state)]
        self._plays_out_round = variant.finish is Finish.ROUND
        self._equations = [equations(variant, goal - reached) for reached in range(goal)]
        self.remember(_USUAL_MEMORY)

    def remember(self, turns: int) -> None:
        """Set how many worked-out turns are kept. A long simulation gains from thousands."""
        self._turn = lru_cache(turns)(self._work_out_turn)

    def odds(
        self, score: int, rival: int, turn_total: int, state: State = State.ORDINARY, last: bool = False
    ) -> Odds:
        """`last` says that the mover is last in the round. It counts only where the round is played out."""
        if score < 0 or rival < 0 or turn_total < 0:
            raise ValueError("scores and turn totals cannot be negative")
        if score + turn_total >= self.goal:
            raise ValueError(f"score plus turn total must be below the goal of {self.goal}")
        if state not in self._states:
            raise ValueError(f"{self.variant.name} has no state '{state}'")
        if rival >= self.goal:
            if not self._plays_out_round:
                raise ValueError(f"the rival's score must be below the goal of {self.goal}")
            rival, last = self.goal, True
        rolls, stops = self._turn(score, rival, last and self._plays_out_round)[state]
        stop = stops[turn_total]
        return Odds(rolls[turn_total], None if stop == _NOT_ALLOWED else stop)

    def odds_at(self, position: Position) -> Odds:
        """With three or more players, the odds of a two-player game against the leading rival."""
        variant, goal, scores, seat, turn_total, state, _, winners = position
        if variant is not self.variant or goal != self.goal:
            raise ValueError(f"this table is for {self.variant.name} to {self.goal}")
        if winners:
            raise ValueError("the game is over")
        rival = 1 - seat if len(scores) == 2 else position.leading_rival
        last = self._plays_out_round and position.has_played_this_round(rival)
        return self.odds(scores[seat], scores[rival], turn_total, state, last)

    def _work_out_turn(
        self, score: int, rival: int, last: bool
    ) -> dict[State, tuple[Sequence[float], Sequence[float]]]:
        """The worth of rolling and of stopping, by state and turn total, from the highest total down."""
        own, theirs = self._starts[last], self._starts[self._plays_out_round and not last]
        ending_on = [1 - chance for chance in theirs[rival]]
        endings = {
            Effect.FINISH: ending_on[self.goal],
            Effect.PIG_OUT: ending_on[score],
            Effect.WIPE: ending_on[0],
            Effect.RESTART: own[0][rival],
        }
        totals = self.goal - score
        banking = array("d", [_NOT_ALLOWED, *ending_on[score + 1 : self.goal]])
        giving_up = array("d", [ending_on[score]]) * totals
        turn = {
            state: (array("d", [0.0]) * totals, giving_up if state in self._second_chances else banking)
            for state in self._states
        }
        best = {state: [0.0] * totals for state in self._states}
        for total in reversed(range(totals)):
            for state, goes_on, ends, repeats in self._equations[score + total]:
                roll = 0.0
                for probability, points, following in goes_on:
                    roll += probability * best[following][total + points]
                for probability, ending in ends:
                    roll += probability * endings[ending]
                rolls, stops = turn[state]
                best[state][total] = value = max(roll / (1 - repeats), stops[total])
                rolls[total] = roll + repeats * value
        return dict(turn)
