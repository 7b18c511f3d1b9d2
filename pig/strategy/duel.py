"""The exact chance that one computer player beats another in Classic, with no dice thrown.

Both players' moves are fixed, so unlike the solver this has nothing to search for. It takes two steps.

1. Play each turn forwards, to the chance of each way that it can end (`_turn_endings`).
2. Work through the pairs of scores from the highest sum down. A bank raises the sum, so it leads to a pair
   that is already known. A pig-out hands the same pair to the rival, which makes two equations in two
   unknowns: each player's chance when it is their turn.

The arrays are so small that the time goes on asking numpy, not on the sums. So step 2 takes one player's
duels with several rivals side by side, for little more than the price of one.

Importing this module imports numpy, which takes ten frames unless a `Thinker` has already loaded it.
"""

from collections.abc import Generator, Sequence
from itertools import accumulate
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pig.rules.registry import CLASSIC
from pig.strategy._sweep import Array
from pig.strategy._turn_endings import TurnEndings, endings_by_limits, endings_of_hard
from pig.strategy.levels import Level
from pig.strategy.players import Player
from pig.strategy.solver import solved
from pig.strategy.table import Table

_PLAYERS_KEPT = 8  # the four levels and the last few rules


class Duels:
    """Works out duels of Classic to one goal, a slice at a time.

    A screen keeps one of these, and steps a generator from `chances` in the time that its frames have to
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

    def chances(self, player: Player, rivals: Sequence[Player]) -> Generator[None, None, list[float]]:
        """Return the chance that the player beats each of these rivals, if the two take turns to start.

        It yields after every fraction of a millisecond's work, and may be dropped at any of those pauses.
        """
        rivals_endings = []
        for rival in rivals:
            rivals_endings.append((yield from self._endings(rival)))
        ours = _Side([(yield from self._endings(player))], duels=len(rivals))
        theirs = _Side(rivals_endings, duels=len(rivals))
        yield
        highest = self._goal - 1
        for both in reversed(range(2 * highest + 1)):
            scores = slice(max(0, both - highest), min(both, highest) + 1)
            our_hope, our_pig_out = ours.turns(scores, both, against=theirs)
            # The same pairs come in the opposite order for them, since their score falls as ours rises.
            their_hope, their_pig_out = (each[:, ::-1] for each in theirs.turns(scores, both, against=ours))
            # Each player wins with their hope, less their pig-out times the other's chance. Solve the two.
            our_chance = (our_hope - our_pig_out * their_hope) / (1 - our_pig_out * their_pig_out)
            their_chance = their_hope - their_pig_out * our_chance
            ours.wins[:, scores, both] = our_chance
            theirs.wins[:, scores, both] = their_chance[:, ::-1]
            yield
        when_starting = ours.wins[:, 0, 0]
        when_following = 1 - theirs.wins[:, 0, 0]
        return [float(chance) for chance in (when_starting + when_following) / 2]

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
    steps = Duels(goal, table).chances(first, [second])
    while True:
        try:
            next(steps)
        except StopIteration as end:
            chances: list[float] = end.value
            return chances[0]


class _Side:
    """One side of several duels, with its chances as far as those have been worked out."""

    def __init__(self, players: Sequence[TurnEndings], *, duels: int) -> None:
        """There is either a player for each duel, or one who plays in them all."""
        self._goal = len(players[0].plan_at)
        # The players' plans go into one list, so each player's numbers follow on from those before.
        firsts = accumulate((len(player.banks) for player in players[:-1]), initial=0)
        self._plan_at = np.array(
            [player.plan_at + first for player, first in zip(players, firsts, strict=True)]
        )
        self._pig_outs = np.array([player.pig_outs for player in players])
        banks = np.concatenate([player.banks for player in players])
        # Most players never bank anything like the goal, so the sums can stop short of it.
        self._reach = 1 + np.flatnonzero(banks.any(axis=0)).max(initial=0)
        self._banks = banks[:, : self._reach].copy()
        # The chance of winning as a turn starts, by [duel, score, sum of both scores]. So all that a rival's
        # bank can lead to lies in one row. It stays 0 for a rival past the goal.
        self.wins = np.zeros((duels, self._goal, 3 * self._goal))

    def turns(self, scores: slice, both: int, *, against: "_Side") -> tuple[Array, Array]:
        """Return the hope and the chance of a pig-out by [duel, score], where the scores add up to `both`.

        The *hope* is the chance of anything but banking and then losing.
        """
        banks = self._banks.take(_adding_up_to(both, self._plan_at), axis=0)
        loses_after_bank = against.wins[:, scores, both : both + self._reach][:, ::-1]
        hope = 1 - np.einsum("dsb,dsb->ds", banks, loses_after_bank)
        return hope, _adding_up_to(both, self._pig_outs)


def _adding_up_to(both: int, by_pair: NDArray[Any]) -> NDArray[Any]:
    """Take an array by [duel, score, rival], and view the pairs with this sum by [duel, score]."""
    highest = by_pair.shape[-1] - 1
    return by_pair[:, :, ::-1].diagonal(highest - both, axis1=1, axis2=2)
