"""Every seat's chance between two turns, judged from the two-player table alone."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from pig.strategy._planes import Array

Scores = Sequence[int | NDArray[np.intp]]
"""In playing order from the seat about to move. Arrays ask about many tables at once, and broadcast."""

_NEAR_CERTAIN = 1e-14
# Gauss's four points from 0 to 1, which integrate exactly up to the seventh power: one for each rival.
_POINTS = np.array([0.06943184420297371, 0.33000947820757187, 0.6699905217924281, 0.9305681557970262])
_WEIGHTS = np.array([0.17392742256872679, 0.3260725774312732, 0.3260725774312732, 0.17392742256872679])


class Standings:
    """Chances come as [seat][...], in the order of the scores. `turns_left` counts this round's."""

    def __init__(self, starts: Array) -> None:
        chances = starts.clip(_NEAR_CERTAIN, 1 - _NEAR_CERTAIN)
        self._odds_against = (1 - chances) / chances
        self._goal = len(starts[0]) - 1
        self._plays_out_round = len(starts) == 2
        # Against a rival who has finished, the two-player chance is half that of getting there in one turn.
        self._gets_there = 2 * starts[-1, :, self._goal]

    def racing(self, scores: Scores, turns_left: int) -> Array:
        """While nobody has finished: the odds against a seat are the sum of its odds against each rival."""
        against: list[float | Array] = [1.0] * len(scores)
        for sooner, later in combinations(range(len(scores)), 2):
            is_last = self._plays_out_round and sooner < turns_left <= later
            odds = self._odds_against[int(is_last), scores[sooner], scores[later]]
            against[sooner] = against[sooner] + odds
            against[later] = against[later] + 1 / odds
        chances = np.array(against)
        np.reciprocal(chances, out=chances)
        chances /= chances.sum(axis=0)
        return chances

    def finishing(self, scores: Scores, turns_left: int) -> Array:
        """Once someone has finished. This is exact: all who still have a turn roll for the goal."""
        finishes = np.zeros((len(scores), *np.broadcast(*scores).shape))
        for seat, score in enumerate(scores):
            has_turn = self._plays_out_round and seat < turns_left
            finishes[seat] = self._gets_there[score] if has_turn else score >= self._goal
        if not self._plays_out_round:
            return finishes
        # Let the winners draw lots from 0 to 1 for the whole win. Then a seat's share is its chance of
        # finishing with a lot that no rival beats.
        falls_short = 1 - finishes[..., None] * _POINTS
        shares: Array = finishes * ((falls_short.prod(axis=0) / falls_short) @ _WEIGHTS)
        return shares
