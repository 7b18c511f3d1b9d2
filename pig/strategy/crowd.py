"""Estimates the chances at a table of three or more. docs/mathematics.md has the method and its error."""

from collections.abc import Sequence
from functools import cache, cached_property

import numpy as np
from numpy.typing import NDArray

from pig.rules.variant import Effect, Finish, State, Variant
from pig.strategy._sweep import Array
from pig.strategy.best_turn import Turn
from pig.strategy.turn import levels

Whole = NDArray[np.intp]

_INDEPENDENCE = 0.6  # the one fitted number: see `_in_the_long_run`
_TINY = 1e-12
# Gauss's four points from 0 to 1, which integrate exactly up to the seventh power: one for each rival.
_LOTS = np.array([0.06943184420297371, 0.33000947820757187, 0.6699905217924281, 0.9305681557970262])
_LOT_WEIGHTS = np.array([0.17392742256872679, 0.3260725774312732, 0.3260725774312732, 0.17392742256872679])


class Crowd:
    """Seats come in playing order, and `turns_left` counts the round's turns from the first of them."""

    def __init__(self, variant: Variant, goal: int, starts: Array) -> None:
        self._variant, self._goal, self._starts = variant, goal, starts
        self._plays_out_round = variant.finish is Finish.ROUND
        self._can_restart = any(effect is Effect.RESTART for effect, _ in variant.rows.values())

    def outlook(self, scores: Sequence[int], turns_left: int) -> Array:
        """Chances by [seat][ending], for the endings of the first seat's turn that `Turn.endings` lists."""
        goal, seats = self._goal, len(scores)
        score, *rivals = (min(score, goal) for score in scores)
        turns_left = turns_left if self._plays_out_round else seats
        ends = np.array([0, *range(score, goal + 1)])
        tables = np.empty((seats, len(ends)), np.intp)
        tables[:-1].T[:], tables[-1] = rivals, ends  # once its turn is over, the mover comes last
        round_goes_on = self._plays_out_round and turns_left > 1
        after = self._between_turns(tables, turns_left - 1 if round_goes_on else seats)
        if not round_goes_on:  # then whoever has finished has won
            finished = tables >= goal
            winners = finished.sum(axis=0)
            np.divide(finished, winners, out=after, where=winners > 0)

        chances = np.zeros((seats, goal + 2))
        chances[0, ends], chances[1:, ends] = after[-1], after[:-1]
        if self._can_restart:
            chances[:, -1:] = self._between_turns(np.array([0, *rivals])[:, None], turns_left)
        return chances

    @cached_property
    def _reach(self) -> Array:
        """By score, the chance of reaching the goal in one turn of trying for nothing else."""
        turn = Turn(levels(self._variant, self._goal), 0, [0.0] * self._goal + [1.0], restart=0.0)
        return np.array([*(turn.odds(total, State.ORDINARY).roll for total in range(self._goal)), 1.0])

    def _between_turns(self, scores: Whole, turns_left: int) -> Array:
        """Chances from scores, both by [seat][table]. The coming round is judged apart from the rest."""
        finishes = self._reach[scores]
        if self._plays_out_round:
            finishes[turns_left:] = scores[turns_left:] >= self._goal
        misses = 1 - finishes
        wins_now = _shares(finishes) if self._plays_out_round else _firsts(finishes)
        later = _in_the_long_run(self._later_duels(scores, finishes, turns_left), misses.min(axis=0))
        chances: Array = wins_now + misses.prod(axis=0) * later
        return chances

    def _later_duels(self, scores: Whole, finishes: Array, turns_left: int) -> Array:
        """Two-player chances by [seat][rival][table], given that neither finishes in the coming round."""
        sooner, later, sides = _pairs(len(scores), turns_left)
        own, theirs = finishes[sooner], finishes[later]
        wins_now = own * (1 - theirs / 2) if self._plays_out_round else own
        wins_later = self._starts[sides, scores[sooner], scores[later]] - wins_now
        chances = (wins_later / ((1 - own) * (1 - theirs) + _TINY)).clip(_TINY, 1 - _TINY)
        duels = np.ones((len(scores), *scores.shape))
        duels[sooner, later], duels[later, sooner] = chances, 1 - chances
        return duels


@cache
def _pairs(seats: int, turns_left: int) -> tuple[Whole, Whole, Whole]:
    """Every two seats, and the side of the two-player table: 1 if only the sooner has a turn left."""
    sooner, later = np.triu_indices(seats, 1)
    is_last = (sooner < turns_left) & (turns_left <= later)
    return sooner, later, is_last.astype(np.intp)[:, None]


def _firsts(finishes: Array) -> Array:
    """Each seat's chance of being the first to finish."""
    firsts = finishes.copy()
    firsts[1:] *= (1 - finishes[:-1]).cumprod(axis=0)
    return firsts


def _shares(finishes: Array) -> Array:
    """Each seat's mean share of a win that all who finish split.

    That is its chance of drawing the best lot, if all who finish draw one from 0 to 1.
    """
    draws_no_better = 1 - finishes[..., None] * _LOTS
    shares: Array = finishes * ((draws_no_better.prod(axis=0) / draws_no_better) @ _LOT_WEIGHTS)
    return shares


def _in_the_long_run(duels: Array, leader_misses: Array) -> Array:
    """Each seat's chance of winning all its duels.

    If any turn were as likely to end the game as the last, the odds against a seat would be the sum of its
    odds against each rival. If the duels were independent, their chances would multiply. The truth is near
    the first, and nearer still with more seats, or with a leader who is close to the goal.
    """
    seats = len(duels)
    as_one_race = 1 / ((1 / duels).sum(axis=1) - (seats - 1))
    as_separate_races = duels.prod(axis=1)
    weights: Array = as_one_race * (as_separate_races / as_one_race) ** (
        _INDEPENDENCE / seats * leader_misses
    )
    weights /= weights.sum(axis=0)
    return weights
