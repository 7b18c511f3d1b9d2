"""Estimates the chances at a table of three or more. docs/mathematics.md has the method and its error."""

from collections.abc import Sequence
from functools import cache, cached_property

import numpy as np
from numpy.typing import NDArray

from pig.rules.variant import Effect, Finish, State, Variant
from pig.strategy._sweep import Array
from pig.strategy.best_turn import BestTurn
from pig.strategy.turn import levels

Whole = NDArray[np.intp]

_INDEPENDENCE = 0.6  # the one fitted number: see `_in_the_long_run`
_TINY = 1e-12  # keeps chances off 0 and 1, so that they can be divided by
# Gauss's four points from 0 to 1, which integrate exactly up to the seventh power: one for each rival.
_LOTS = np.array([0.06943184420297371, 0.33000947820757187, 0.6699905217924281, 0.9305681557970262])
_LOT_WEIGHTS = np.array([0.17392742256872679, 0.3260725774312732, 0.3260725774312732, 0.17392742256872679])


class Crowd:
    """Estimates everyone's chances in a game of three or more, from the solved game for two.

    Each extra player would make an exact solution about a hundred times larger. So the future is split in
    two. In the coming round, each seat has a known chance of reaching the goal in a single turn. If nobody
    does, the game is judged from the two-player chances of every pair of seats, called *duels*. `Table` asks
    for the `outlook` after each way that the mover's turn can end, and plays the turn by that.

    Throughout, seats come in playing order, and `turns_left` counts the round's turns from the first of them.
    Many *cases* are estimated at once, as the columns of an array: each is one set of scores.
    """

    def __init__(self, variant: Variant, goal: int, starts: Array) -> None:
        self._variant = variant
        self._goal = goal
        self._starts = starts
        self._plays_out_round = variant.finish is Finish.ROUND
        self._can_restart = any(effect is Effect.RESTART for effect, _ in variant.rows.values())

    def outlook(self, scores: Sequence[int], turns_left: int) -> Array:
        """Return the chances by [seat][ending], for the endings of the first seat's turn.

        The endings are those that `BestTurn.endings` lists. Scores that the turn cannot end on are left at 0.
        """
        goal = self._goal
        seats = len(scores)
        score, *rivals = (min(score, goal) for score in scores)
        turns_left = turns_left if self._plays_out_round else seats
        ends = np.array([0, *range(score, goal + 1)])  # a wipe, or any score from the present one up
        cases = np.empty((seats, len(ends)), np.intp)
        cases[:-1].T[:] = rivals
        cases[-1] = ends  # once its turn is over, the mover comes last
        round_goes_on = self._plays_out_round and turns_left > 1
        after = self._between_turns(cases, turns_left - 1 if round_goes_on else seats)
        if not round_goes_on:  # then whoever has finished has won
            finished = cases >= goal
            winners = finished.sum(axis=0)
            np.divide(finished, winners, out=after, where=winners > 0)

        chances = np.zeros((seats, goal + 2))
        chances[0, ends] = after[-1]  # the mover goes back to the front
        chances[1:, ends] = after[:-1]
        if self._can_restart:
            restarted = np.array([0, *rivals])[:, None]
            chances[:, -1:] = self._between_turns(restarted, turns_left)
        return chances

    @cached_property
    def _reach(self) -> Array:
        """The chance, from each score, of reaching the goal in one turn of trying for nothing else."""
        only_the_goal_counts = [0.0] * self._goal + [1.0]
        turn = BestTurn(
            levels(self._variant, self._goal), score=0, ending_on=only_the_goal_counts, restart=0.0
        )
        # With nothing worth banking, a turn total is as good as a score of the same size.
        short_of_goal = [turn.odds(total, State.ORDINARY).roll for total in range(self._goal)]
        return np.array([*short_of_goal, 1.0])

    def _between_turns(self, scores: Whole, turns_left: int) -> Array:
        """Return the chances that these scores give as a turn begins. Both are by [seat][case]."""
        finishes = self._reach[scores]
        if self._plays_out_round:  # those who have had their turn have either finished or missed
            finishes[turns_left:] = scores[turns_left:] >= self._goal
        misses = 1 - finishes
        wins_now = _shares(finishes) if self._plays_out_round else _firsts(finishes)
        duels = self._later_duels(scores, finishes, turns_left)
        wins_later = _in_the_long_run(duels, leader_misses=misses.min(axis=0))
        all_miss = misses.prod(axis=0)
        chances: Array = wins_now + all_miss * wins_later
        return chances

    def _later_duels(self, scores: Whole, finishes: Array, turns_left: int) -> Array:
        """Return two-player chances by [seat][rival][case], given that neither finishes this round."""
        sooner, later, sides = _pairs(len(scores), turns_left)
        own = finishes[sooner]
        theirs = finishes[later]
        wins_now = own * (1 - theirs / 2) if self._plays_out_round else own
        wins_later = self._starts[sides, scores[sooner], scores[later]] - wins_now
        both_miss = (1 - own) * (1 - theirs)
        chances = (wins_later / (both_miss + _TINY)).clip(_TINY, 1 - _TINY)
        duels = np.ones((len(scores), *scores.shape))  # a seat's duel with itself stays at 1
        duels[sooner, later] = chances
        duels[later, sooner] = 1 - chances
        return duels


@cache
def _pairs(seats: int, turns_left: int) -> tuple[Whole, Whole, Whole]:
    """Return every two seats, as the one that plays sooner, the one that plays later, and a side.

    The side is that of the two-player table: 1 if only the sooner has a turn left in the round.
    """
    sooner, later = np.triu_indices(seats, 1)
    is_last = (sooner < turns_left) & (turns_left <= later)
    return sooner, later, is_last.astype(np.intp)[:, None]


def _firsts(finishes: Array) -> Array:
    """Return each seat's chance of being the first to finish."""
    firsts = finishes.copy()
    firsts[1:] *= (1 - finishes[:-1]).cumprod(axis=0)
    return firsts


def _shares(finishes: Array) -> Array:
    """Return each seat's mean share of a win that all who finish split.

    That is its chance of drawing the best lot, if all who finish draw one from 0 to 1.
    """
    draws_no_better = 1 - finishes[..., None] * _LOTS
    no_rival_draws_better = draws_no_better.prod(axis=0) / draws_no_better
    shares: Array = finishes * (no_rival_draws_better @ _LOT_WEIGHTS)
    return shares


def _in_the_long_run(duels: Array, leader_misses: Array) -> Array:
    """Return each seat's chance of winning all its duels.

    If any turn were as likely to end the game as the last, the odds against a seat would be the sum of its
    odds against each rival. If the duels were independent, their chances would multiply. The truth is near
    the first, and nearer still with more seats, or with a leader who is close to the goal.
    """
    seats = len(duels)
    as_one_race = 1 / ((1 / duels).sum(axis=1) - (seats - 1))
    as_separate_races = duels.prod(axis=1)
    independence = _INDEPENDENCE / seats * leader_misses
    weights: Array = as_one_race * (as_separate_races / as_one_race) ** independence
    weights /= weights.sum(axis=0)
    return weights
