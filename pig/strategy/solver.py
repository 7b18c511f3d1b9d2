"""Finds the chance of winning at the start of every turn. docs/mathematics.md explains the method."""

from array import array
from collections.abc import Generator, Iterator
from math import ceil
from typing import NamedTuple

import numpy as np

from pig.rules.variant import Finish, Variant, out_of_reach
from pig.strategy._extrapolation import Extrapolator
from pig.strategy._sweep import Array, Sweeper
from pig.strategy.crowd import Crowd
from pig.strategy.table import Starts, Table
from pig.strategy.turn import can_fall, equations

TOLERANCE = 1e-10
_NUDGE = 1e-7
_MOST_SWEEPS = 1000
_MEASURED_SWEEPS = 6
_ROUGH = 1e-5  # single precision is twice as fast, and good enough while changes are larger than this
_DEPTH = 50  # points below the highest unsettled score: two or three turns
_COLUMNS_AT_ONCE = 128  # few enough for their planes to stay in the processor's cache


class _Manner(NamedTuple):
    """How a sweep is done."""

    nudges: tuple[float, ...]
    precision: type[np.floating]


_MEASURING = _Manner((0.0, _NUDGE), np.float64)
_ROUGHLY = _Manner((0.0,), np.float32)
_FINELY = _Manner((0.0,), np.float64)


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
    progress, largest, manner = 0.0, 1.0, _MEASURING
    yield progress
    for sweep in range(_MOST_SWEEPS):
        # Chances of a pig-out only speed things up, and in a long solve they soon stop changing.
        if extrapolator and sweep >= _MEASURED_SWEEPS:
            manner = _ROUGHLY if largest > _ROUGH and manner is not _FINELY else _FINELY
        # What is far below the unsettled scores rests on guesses, and is not worth working out yet.
        waiting = 0 if extrapolator else max(0, unsettled - _DEPTH)
        before = estimate.starts.copy()
        for _ in estimate.sweep(waiting, unsettled, manner):
            yield progress
        change = estimate.starts - before
        errors = _largest_by_higher_score(np.abs(change))
        errors[:waiting] = 1
        # Each change is its equation's residual, magnified by the echo, so this tests the equations.
        largest = errors.max()
        if largest <= TOLERANCE and manner is not _ROUGHLY:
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


def _blocks(low: int, high: int, manner: _Manner) -> Iterator[slice]:
    """Rivals' scores in even blocks, the highest first."""
    count = ceil((high - low) * len(manner.nudges) / _COLUMNS_AT_ONCE)
    for block in reversed(range(count)):
        yield slice(low + (high - low) * block // count, low + (high - low) * (block + 1) // count)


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

    def sweep(self, waiting: int, unsettled: int, manner: _Manner) -> Iterator[None]:
        """Improve every pair whose higher score is from `waiting` up to `unsettled`, highest rivals first."""
        top = min(unsettled, self._goal)
        for side in reversed(range(len(self.starts))):
            # Only the last player of a round ever faces a rival who has finished.
            for rivals in _blocks(waiting, unsettled if side else top, manner):
                yield from self._improve(side, slice(0, top), rivals, manner)
            for rivals in _blocks(0, waiting, manner):
                yield from self._improve(side, slice(waiting, top), rivals, manner)

    def _improve(self, side: int, scores: slice, rivals: slice, manner: _Manner) -> Iterator[None]:
        other = len(self.starts) - 1 - side
        own, theirs = self.starts[side], self.starts[other]
        pig_out = self._pig_outs[side, scores, rivals]
        their_pig_out = self._pig_outs[other, rivals, scores].T

        ending_on = (1 - theirs[rivals].T).astype(manner.precision)
        worths = yield from self._sweeper.play_turns(ending_on, own[0, rivals], scores, manner.nudges)
        if manner is _MEASURING:
            # Make a pig-out worth a nudge more: the share of the nudge that comes through is its chance.
            pig_out[:] = (worths[:, 1] - worths[:, 0]) / _NUDGE

        # A pig-out hands the rival the mirror position, and theirs hands this one back. A correction here
        # echoes between the two for ever: add up that geometric series at once.
        correction = (worths[:, 0] - own[scores, rivals]) / (1 - pig_out * their_pig_out)
        own[scores, rivals] += correction
        theirs[rivals, scores] -= (their_pig_out * correction).T
        yield
