"""Finds the chance of winning at the start of every turn. docs/mathematics.md explains the method."""

from collections.abc import Generator, Iterator

import numpy as np

from pig.rules.variant import Finish, Variant
from pig.strategy._extrapolation import Extrapolator
from pig.strategy._sweep import Array, Sweeper
from pig.strategy.table import Table
from pig.strategy.turn import can_fall

TOLERANCE = 1e-12
_MOST_SWEEPS = 1000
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
    estimate = _Estimate(variant, goal)
    extrapolator = Extrapolator(estimate.starts.size) if can_fall(variant) else None
    unsettled = goal + 1  # pairs of scores that are both below this are still swept
    progress = 0.0
    yield progress
    for _ in range(_MOST_SWEEPS):
        before = estimate.starts.copy()
        for _ in estimate.sweep(unsettled):
            yield progress
        change = estimate.starts - before
        errors = _largest_by_higher_score(np.abs(change))
        if errors.max() <= TOLERANCE:
            yield 1.0
            return Table(variant, goal, estimate.starts.tolist())
        progress = max(progress, _share_of_digits_settled(errors))
        yield progress
        if extrapolator:
            estimate.starts = extrapolator.blend(estimate.starts, change)
        else:
            # Scores only rise, so a settled pair with a high score never depends on the pairs below it.
            unsettled = int(np.flatnonzero(errors > TOLERANCE)[-1]) + 1
        yield progress
    raise ArithmeticError(f"the odds of {variant.name} to {goal} do not settle")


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
        self.starts = np.full((sides, goal + 1, goal + 1), 0.5)
        self.starts[:, goal, :goal] = 1
        self.starts[:, :goal, goal] = 0
        self._pig_outs = np.zeros_like(self.starts)  # each turn's chance of ending in a pig-out

    def sweep(self, unsettled: int) -> Iterator[None]:
        """Improve every pair of scores below `unsettled`, highest rivals first."""
        scores = min(unsettled, self._goal)
        for side in reversed(range(len(self.starts))):
            # Only the last player of a round ever faces a rival who has finished.
            rivals = unsettled if side else scores
            blocks = -(-rivals // _RIVALS_AT_ONCE)
            for block in reversed(range(blocks)):
                yield from self._improve(
                    side, scores, slice(rivals * block // blocks, rivals * (block + 1) // blocks)
                )

    def _improve(self, side: int, scores: int, rivals: slice) -> Iterator[None]:
        other = len(self.starts) - 1 - side
        own, theirs = self.starts[side], self.starts[other]
        worth, pig_out = yield from self._sweeper.play_turns(1 - theirs[rivals].T, own[0, rivals], scores)
        self._pig_outs[side, :scores, rivals] = pig_out
        their_pig_out = self._pig_outs[other, rivals, :scores].T
        # A pig-out hands the rival the mirror position, and theirs hands this one back. A correction here
        # echoes between the two for ever: add up that geometric series at once.
        correction = (worth - own[:scores, rivals]) / (1 - pig_out * their_pig_out)
        own[:scores, rivals] += correction
        theirs[rivals, :scores] -= (their_pig_out * correction).T
        yield
