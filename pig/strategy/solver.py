"""Finds the chance of winning at the start of every turn. docs/mathematics.md explains the method."""

from array import array
from collections.abc import Generator, Iterator
from math import ceil

import numpy as np

from pig.rules.variant import Finish, Variant, out_of_reach
from pig.strategy._extrapolation import Extrapolator
from pig.strategy._sweep import Array, Sweeper
from pig.strategy.crowd import Crowd
from pig.strategy.table import Starts, Table
from pig.strategy.turn import can_fall, equations

TOLERANCE = 1e-12
_NUDGE = 1e-7
_MOST_SWEEPS = 1000
_MEASURED_SWEEPS = 6
_RIVALS_AT_ONCE = 50  # few enough for their planes to stay in the processor's cache


def solved(variant: Variant, goal: int) -> Table:
    steps = solve(variant, goal)
    while True:
        try:
            next(steps)
        except StopIteration as end:
            table: Table = end.value
            return table


def solve(variant: Variant, goal: int) -> Generator[float, None, Table]:
    """Solve the two-player game in short steps, yielding the progress from 0 to 1 after each."""
    if goal < 1:
        raise ValueError(f"the goal must be at least 1, not {goal}")
    for needed in range(1, out_of_reach(variant) + 1):
        equations(variant, needed)  # cached; reading them all at once would make one long step
        yield 0.0
    estimate = _Estimate(variant, goal)
    extrapolator = Extrapolator(estimate.starts.size) if can_fall(variant) else None
    unsettled = goal + 1  # pairs of scores that are both below this are still swept
    progress = 0.0
    yield progress
    for sweep in range(_MOST_SWEEPS):
        # Chances of a pig-out only speed things up, and in a long solve they soon stop changing.
        measures_pig_outs = extrapolator is None or sweep < _MEASURED_SWEEPS
        before = estimate.starts.copy()
        for _ in estimate.sweep(unsettled, measures_pig_outs):
            yield progress
        change = estimate.starts - before
        errors = _largest_by_higher_score(np.abs(change))
        # Each change is its equation's residual, magnified by the echo, so this tests the equations.
        if errors.max() <= TOLERANCE:
            yield 1.0
            return Table(
                variant, goal, _without_numpy(estimate.starts), Crowd(variant, goal, estimate.starts)
            )
        progress = max(progress, _share_of_digits_settled(errors))
        yield progress
        if extrapolator:
            estimate.starts = extrapolator.blend(estimate.starts, change)
        else:
            # Scores only rise, so a settled pair with a high score never depends on the pairs below it.
            unsettled = int(np.flatnonzero(errors > TOLERANCE)[-1]) + 1
        yield progress
    raise ArithmeticError(f"the odds of {variant.name} to {goal} do not settle")


def _without_numpy(starts: Array) -> Starts:
    return [[array("d", row.tobytes()) for row in side] for side in starts.clip(0, 1)]


def _largest_by_higher_score(errors: Array) -> Array:
    worst = errors.max(axis=0)
    by_score: Array = np.tril(np.maximum(worst, worst.T)).max(axis=1)
    return by_score


def _share_of_digits_settled(errors: Array) -> float:
    return float(np.log(errors.clip(TOLERANCE, 1)).mean() / np.log(TOLERANCE))


class _Estimate:
    """The chances as they stand, laid out as `table.Starts` describes."""

    def __init__(self, variant: Variant, goal: int) -> None:
        self._goal = goal
        self._sweeper = Sweeper(variant, goal)
        sides = 2 if variant.finish is Finish.ROUND else 1
        self.starts: Array = np.full((sides, goal + 1, goal + 1), 0.5)
        self.starts[:, goal, :goal] = 1
        self.starts[:, :goal, goal] = 0
        self._pig_outs = np.zeros(self.starts.shape)  # each turn's chance of ending in a pig-out

    def sweep(self, unsettled: int, measures_pig_outs: bool) -> Iterator[None]:
        """Improve every pair of scores below `unsettled`, highest rivals first."""
        scores = min(unsettled, self._goal)
        for side in reversed(range(len(self.starts))):
            # Only the last player of a round ever faces a rival who has finished.
            count = unsettled if side else scores
            blocks = ceil(count / _RIVALS_AT_ONCE)
            for block in reversed(range(blocks)):
                rivals = slice(count * block // blocks, count * (block + 1) // blocks)
                yield from self._improve(side, scores, rivals, measures_pig_outs)

    def _improve(self, side: int, scores: int, rivals: slice, measures_pig_outs: bool) -> Iterator[None]:
        other = len(self.starts) - 1 - side
        own, theirs = self.starts[side], self.starts[other]
        pig_out = self._pig_outs[side, :scores, rivals]
        their_pig_out = self._pig_outs[other, rivals, :scores].T

        nudges = (0.0, _NUDGE) if measures_pig_outs else (0.0,)
        worths = yield from self._sweeper.play_turns(1 - theirs[rivals].T, own[0, rivals], scores, nudges)
        if measures_pig_outs:
            # Make a pig-out worth a nudge more: the share of the nudge that comes through is its chance.
            pig_out[:] = (worths[1] - worths[0]) / _NUDGE

        # A pig-out hands the rival the mirror position, and theirs hands this one back. A correction here
        # echoes between the two for ever: add up that geometric series at once.
        correction = (worths[0] - own[:scores, rivals]) / (1 - pig_out * their_pig_out)
        own[:scores, rivals] += correction
        theirs[rivals, :scores] -= (their_pig_out * correction).T
        yield
