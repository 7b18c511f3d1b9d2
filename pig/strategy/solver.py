"""Finds the chance of winning at the start of every turn of a two-player game with perfect play.

The starts of turns are all that need be stored. A turn ends by handing the rival the start of theirs, so once
the starts are known, any turn can be worked out in one pass (see `best_turn`). But the starts depend on each
other in circles: two pig-outs bring back the very same position. So they are found by improving a guess.

1. Guess roughly, from how far each player has to go.
2. *Sweep*: work out every turn from the guess, and keep what each is worth as the new guess.
3. Repeat until a sweep changes nothing by more than `TOLERANCE`.

That alone would be right, but slow. Four things hasten it, and none changes where it ends.

- Thousands of turns are worked out at once, as arrays (`_sweep`).
- A correction to one position comes back to it through two pig-outs, a little smaller each time. The
  whole of that echo is added at once (`_Estimate._improve`).
- Where scores only rise, high scores do not depend on low ones. They settle first and are then left out,
  and scores far below them wait their turn.
- Where a score can fall, nothing settles early. Then the last few guesses are blended into a better one
  (`_extrapolation`), and sweeps run in single precision, which is quicker, while the guess is rough.

docs/mathematics.md has the equations.
"""

from array import array
from collections.abc import Generator, Iterator
from math import ceil
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pig.rules.variant import Finish, Variant, out_of_reach
from pig.strategy._extrapolation import Extrapolator
from pig.strategy._sweep import COLUMNS_AT_ONCE, Array, Sweeper
from pig.strategy.crowd import Crowd
from pig.strategy.table import Starts, Table
from pig.strategy.turn import can_fall, equations

TOLERANCE = 1e-10
_NUDGE = 1e-7  # added to the worth of a pig-out, to measure its chance; too small to change many choices
_MOST_SWEEPS = 1000
_ROUGH = 1e-5  # changes below this need double precision, and seldom alter a choice
_DEPTH = 52  # points below the highest unsettled score: two or three turns
# The first guess is fitted to Classic. A worse one would take longer, and end in the same place.
_MOVERS_LEAD = 4  # having the dice is worth about this many points: half a turn
_STEEPNESS = 0.6


class _Manner(NamedTuple):
    """How a sweep is done."""

    measured: int  # against rivals below this score, it measures the chance of a pig-out too
    precision: type[np.floating]


_ROUGHLY = _Manner(measured=0, precision=np.float32)
_FINELY = _Manner(measured=0, precision=np.float64)


def solved(variant: Variant, goal: int) -> Table:
    """Solve the game in one go, for a caller that has no frames to draw."""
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
    manner = _Manner(measured=unsettled, precision=np.float64)
    progress = 0.0
    yield progress
    for _ in range(_MOST_SWEEPS):
        # What is far below the unsettled scores rests on guesses, and is not worth working out yet.
        waiting = 0 if extrapolator else max(0, unsettled - _DEPTH)
        before = estimate.starts.copy()
        for _ in estimate.sweep(waiting, unsettled, manner):
            yield progress
        change = estimate.starts - before
        errors = _largest_by_score(np.abs(change))
        errors[:waiting] = 1  # they did not change, but only because they were not swept
        # Each change is its equation's residual, magnified by the echo, so this tests the equations.
        largest = errors.max()
        if largest <= TOLERANCE and manner is not _ROUGHLY:
            yield 1.0
            crowd = Crowd(variant, goal, estimate.starts)
            return Table(variant, goal, _without_numpy(estimate.starts), crowd)
        progress = max(progress, _share_of_digits_settled(errors))
        yield progress
        if extrapolator:
            estimate.starts = extrapolator.blend(estimate.starts, change)
            # Chances of a pig-out only speed things up, and with blending the first sweep's are near enough.
            manner = _ROUGHLY if largest > _ROUGH and manner is not _FINELY else _FINELY
        else:
            # Scores only rise, so a settled pair with a high score never depends on the pairs below it.
            unsettled = _end_of(errors > TOLERANCE)
            # A chance of a pig-out changes only with a choice, so it is measured only where those still do.
            manner = _Manner(measured=_end_of(errors > _ROUGH), precision=np.float64)
        yield progress
    raise ArithmeticError(f"the odds of {variant.name} to {goal} do not settle")


def _first_guess(goal: int) -> Array:
    """Return a rough chance by [score][rival]. A lead counts for more as the goal comes nearer."""
    to_go = goal - np.arange(goal)
    movers_burden = np.exp(_STEEPNESS * np.sqrt(to_go))[:, np.newaxis]
    rivals_burden = np.exp(_STEEPNESS * np.sqrt(to_go + _MOVERS_LEAD))
    guess: Array = rivals_burden / (movers_burden + rivals_burden)
    return guess


def _end_of(by_score: NDArray[np.bool_]) -> int:
    """Return the score just above the highest for which this is true, or 0 if there is none."""
    return int(np.flatnonzero(by_score).max(initial=-1)) + 1


def _blocks(low: int, high: int, manner: _Manner) -> Iterator[slice]:
    """Split the rivals' scores from `low` up to `high` into even blocks, and yield the highest first."""
    span = high - low
    columns_each = 2 if low < manner.measured else 1
    count = ceil(span * columns_each / COLUMNS_AT_ONCE)
    for block in reversed(range(count)):
        yield slice(low + span * block // count, low + span * (block + 1) // count)


def _without_numpy(starts: Array) -> Starts:
    """Copy the chances into plain arrays, which are quicker to read one number at a time."""
    return [[array("d", row.tobytes()) for row in side] for side in starts.clip(0, 1)]


def _largest_by_score(errors: Array) -> Array:
    """Return, for each score, the largest error among the pairs in which either player has it."""
    by_score: Array = np.maximum(errors.max(axis=(0, 1)), errors.max(axis=(0, 2)))
    return by_score


def _share_of_digits_settled(errors: Array) -> float:
    """Measure progress from 0 to 1, as the share of the wanted decimal places that have stopped changing."""
    return float(np.log(errors.clip(TOLERANCE, 1)).mean() / np.log(TOLERANCE))


class _Estimate:
    """The solver's guess at the chance of winning from the start of every turn, which sweeps improve.

    `starts` is laid out as `table.Starts` describes. A sweep updates it in place, so each block of turns
    already gains from the blocks before it.
    """

    def __init__(self, variant: Variant, goal: int) -> None:
        self._goal = goal
        self._sweeper = Sweeper(variant, goal)
        sides = 2 if variant.finish is Finish.ROUND else 1
        self.starts: Array = np.full((sides, goal + 1, goal + 1), 0.5)
        self.starts[:, :goal, :goal] = _first_guess(goal)
        self.starts[:, goal, :goal] = 1  # only the mover has finished
        self.starts[:, :goal, goal] = 0  # only the rival has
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
        """Work out the turns from these scores against these rivals, and correct the guess by them."""
        other = len(self.starts) - 1 - side  # the rival's side, which is the same if there is only one
        own = self.starts[side]
        theirs = self.starts[other]
        pig_out = self._pig_outs[side, scores, rivals]
        their_pig_out = self._pig_outs[other, rivals, scores].T

        # Each rival has a column, and those who are measured have a second, in which a pig-out is worth a
        # nudge more. The share of the nudge that comes through is its chance.
        plain = np.arange(rivals.start, rivals.stop)
        nudged = plain[plain < manner.measured]
        columns = np.concatenate([plain, nudged])
        nudges = np.array([0, _NUDGE], manner.precision).repeat([len(plain), len(nudged)])
        # Passing the dice is worth whatever chance the rival's turn does not take.
        ending_on = (1 - theirs[columns]).T.astype(manner.precision, order="C")
        worths = yield from self._sweeper.play_turns(ending_on, own[0, columns], scores, nudges)
        worth = worths[:, : len(plain)]
        pig_out[:, : len(nudged)] = (worths[:, len(plain) :] - worth[:, : len(nudged)]) / _NUDGE

        # A pig-out hands the rival the mirror position, and theirs hands this one back. A correction here
        # echoes between the two for ever: add up that geometric series at once.
        correction = (worth - own[scores, rivals]) / (1 - pig_out * their_pig_out)
        own[scores, rivals] += correction
        theirs[rivals, scores] -= (their_pig_out * correction).T
        yield
