"""The exact chance that one computer player beats another in Classic, with no dice thrown.

Both players' moves are fixed, so unlike the solver this has nothing to search for. It takes two steps.

1. Play each turn forwards, to the chance of each way that it can end (`_turn_endings`).
2. Work through the pairs of scores from the highest sum down. A bank raises the sum, so it leads to a pair
   that is already known. A pig-out hands the same pair to the rival, which makes two equations in two
   unknowns: each player's chance when it is their turn.

Importing this module imports numpy, which takes ten frames unless a `Thinker` has already loaded it.
"""

from collections.abc import Generator

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from pig.rules.registry import CLASSIC
from pig.strategy._sweep import Array
from pig.strategy._turn_endings import TurnEndings, Whole, endings_by_limits, endings_of_hard
from pig.strategy.levels import Level
from pig.strategy.players import Player
from pig.strategy.solver import solved
from pig.strategy.table import Table

_PLAYERS_KEPT = 8  # the four levels and the last few rules


class Duels:
    """Works out duels of Classic to one goal, a slice at a time.

    A screen keeps one of these, and steps a generator from `chance` in the time that its frames have to
    spare. To change the question, it drops the generator and asks for another. What was learnt about the
    latest few players is kept, so trying rule after rule against the same rivals does not repeat their part.
    """

    def __init__(self, goal: int, table: Table | None = None) -> None:
        """Only duels with Hard need the table, which must be that of Classic to this goal."""
        if table is not None and (table.variant is not CLASSIC or table.goal != goal):
            raise ValueError(f"duels to {goal} cannot use the table of {table.variant.name} to {table.goal}")
        self._goal = goal
        self._table = table
        self._kept: dict[Player, TurnEndings] = {}  # the least recently used first

    def chance(self, first: Player, second: Player) -> Generator[None, None, float]:
        """Return the chance that the first beats the second, if they take turns to start.

        It yields after every fraction of a millisecond's work, and may be dropped at any of those pauses.
        """
        ours = _Side((yield from self._endings(first)))
        theirs = _Side((yield from self._endings(second)))
        highest = self._goal - 1
        for both in reversed(range(2 * highest + 1)):
            our_scores = np.arange(max(0, both - highest), min(both, highest) + 1)
            their_scores = both - our_scores
            our_hope, our_pig_out = ours.turns(our_scores, their_scores, against=theirs)
            their_hope, their_pig_out = theirs.turns(their_scores, our_scores, against=ours)
            # Each player wins with their hope, less their pig-out times the other's chance. Solve the two.
            our_chance = (our_hope - our_pig_out * their_hope) / (1 - our_pig_out * their_pig_out)
            ours.wins[our_scores, their_scores] = our_chance
            theirs.wins[their_scores, our_scores] = their_hope - their_pig_out * our_chance
            yield
        when_starting = ours.wins[0, 0]
        when_following = 1 - theirs.wins[0, 0]
        return float(when_starting + when_following) / 2

    def _endings(self, player: Player) -> Generator[None, None, TurnEndings]:
        if player in self._kept:
            endings = self._kept.pop(player)
        elif player is not Level.HARD:
            endings = yield from endings_by_limits(player, self._goal)
        elif self._table is None:
            raise ValueError("Hard needs a solved table")
        else:
            endings = yield from endings_of_hard(self._table)
        self._kept[player] = endings
        if len(self._kept) > _PLAYERS_KEPT:
            oldest = next(iter(self._kept))
            del self._kept[oldest]
        return endings


def exact_chance(first: Player, second: Player, goal: int) -> float:
    """Work out one duel in one go, for a caller that has no frames to draw."""
    table = solved(CLASSIC, goal) if Level.HARD in (first, second) else None
    steps = Duels(goal, table).chance(first, second)
    while True:
        try:
            next(steps)
        except StopIteration as end:
            chance: float = end.value
            return chance


class _Side:
    """One player in a duel, with their chances as far as those have been worked out."""

    def __init__(self, endings: TurnEndings) -> None:
        self._endings = endings
        self._goal = len(endings.plan_at)
        # The chance of winning as a turn starts, by [score, rival]. It stays 0 for a rival past the goal.
        self.wins = np.zeros((self._goal, 2 * self._goal))
        # This is a view of the same memory, by [score, rival, what the rival has just added].
        self._wins_after_bank = sliding_window_view(self.wins, self._goal, axis=1)
        # Most players never bank anything like the goal, so the sums can stop short of it.
        ever_banked = np.flatnonzero(endings.banks.sum(axis=0))
        self._reach = 1 + ever_banked.max(initial=0)

    def turns(self, scores: Whole, rivals: Whole, *, against: "_Side") -> tuple[Array, Array]:
        """Return the hope and the chance of a pig-out, for the turn from each of these pairs of scores.

        The *hope* is the chance of anything but banking and then losing.
        """
        plans = self._endings.plan_at[scores, rivals]
        banks = self._endings.banks[plans, : self._reach]
        loses_after_bank = against._wins_after_bank[rivals, scores, : self._reach]
        pig_out = self._endings.pig_outs[plans, self._goal - 1 - scores]
        return 1 - np.einsum("tb,tb->t", banks, loses_after_bank), pig_out
