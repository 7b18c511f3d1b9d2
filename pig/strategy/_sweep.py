"""Works out thousands of turns side by side. This is where the solver spends its time.

`best_turn` does the same sums for a single turn, and is the place to learn them.

A *plane* holds one number for every turn in hand: a row for each score, a column for each rival's score. A
*level* is a number of points reached: score plus turn total. All the turns run down together from the goal, a
level at a time. At any level a bank is worth the same whatever score the turn began from, and a roll has the
same probabilities, so one sum serves the whole plane.

A roll's worth is a weighted sum of a few planes: the levels just above, and the ways a turn can end. So the
planes are kept in one *stack*, and each state at each level costs one matrix product and one maximum. No roll
reaches more than a few levels up, so each state has a short *ring* of planes in the stack, in which a new
level overwrites one that has fallen out of reach. Classic's stack is:

| level % 7 = 0 | 1 | 2 | 3 | 4 | 5 | 6 | pig-out | finish | roll |
"""

from collections.abc import Generator, Sequence
from math import ceil, lcm, prod
from typing import NamedTuple

import numpy as np
from numpy.typing import DTypeLike, NDArray

from pig.rules.position import is_second_chance
from pig.rules.variant import Effect, State, Variant, out_of_reach
from pig.strategy.turn import Equation, equations

Array = NDArray[np.float64]

COLUMNS_AT_ONCE = 128  # few enough for their planes to stay in the processor's cache
_ALIGNMENT = 16  # planes start at a multiple of this many numbers, so that no read straddles cache lines
_CELLS_A_STEP = 150_000  # worked out between pauses, in which the caller can draw a frame
_NOT_ALLOWED = -1.0  # worse than any chance


class _Sum(NamedTuple):
    """One equation at one level, as a weighted sum of neighbouring planes."""

    weights: Array  # a probability for each of the sources, with 0 for any that the roll cannot lead to
    sources: slice  # the planes of the stack to read
    roll: int  # the plane to write the roll's worth in
    target: int  # and the one for the better choice's
    gives_up: bool  # stopping here is a pig-out, not a bank
    may_be_empty: bool  # the turn total may be 0 after a throw, and then cannot be banked
    is_alike: bool  # the roll is worth the same from every score, so one row will do
    is_one_row: bool  # and only such rolls read the result, so one row of that will do too


class Sweeper:
    """Plays many turns of one game at once, each as well as it can be played.

    It lays out the stack from the variant's equations. The solver then calls `play_turns` for one block of
    scores after another, with its latest guess at what each ending is worth.
    """

    def __init__(self, variant: Variant, goal: int) -> None:
        self._variant = variant
        self._goal = goal
        every_equation = [
            equation
            for needed in range(1, out_of_reach(variant) + 1)
            for equation in equations(variant, needed)
        ]
        self._rings = _lay_out_rings(variant, every_equation)
        ring_planes = sum(len(ring) for ring in self._rings.values())
        endings = _endings_in(every_equation)
        self._endings = {ending: plane for plane, ending in enumerate(endings, start=ring_planes)}
        first_roll = ring_planes + len(endings)
        self._rolls = {state: plane for plane, state in enumerate(variant.states, start=first_roll)}
        self._height = first_roll + len(self._rolls)
        self._alike = _alike_for_every_score(every_equation)
        self._one_row = _read_in_one_row(every_equation, self._alike)
        self._period = lcm(*map(len, self._rings.values()))  # levels until all the rings line up again
        self._levels: dict[DTypeLike, list[list[_Sum]]] = {}  # by precision
        self._memory: dict[DTypeLike, Array] = {}  # for the stack, by precision

    def _plane(self, state: State, reached: int) -> int:
        """Return the place in the stack of this state's plane at this level."""
        ring = self._rings[state]
        return ring[reached % len(ring)]

    def _sum(self, equation: Equation, reached: int, precision: DTypeLike) -> _Sum:
        """Turn an equation into weights over the stack, as the rings stand at this level."""
        probabilities = {}  # by plane
        for probability, points, following in equation.goes_on:
            probabilities[self._plane(following, reached + points)] = probability
        for probability, ending in equation.ends:
            probabilities[self._endings[ending]] = probability
        planes = range(min(probabilities), max(probabilities) + 1)
        # A throw that changes nothing is thrown again, so the others share its probability.
        weights = [probabilities.get(plane, 0.0) / (1 - equation.repeats) for plane in planes]
        return _Sum(
            weights=np.array(weights, precision),
            sources=slice(planes.start, planes.stop),
            roll=self._rolls[equation.state],
            target=self._plane(equation.state, reached),
            gives_up=is_second_chance(equation.state),
            may_be_empty=equation.state is not State.ORDINARY and not is_second_chance(equation.state),
            is_alike=equation.state in self._alike,
            is_one_row=equation.state in self._one_row,
        )

    def _sums_by_level(self, precision: DTypeLike) -> Generator[None, None, list[list[_Sum]]]:
        """Return the sums for each level from 0 up. The first call builds them, with pauses."""
        if precision not in self._levels:
            levels: list[list[_Sum]] = []  # from the goal down
            for needed in range(1, self._goal + 1):
                if needed >= out_of_reach(self._variant) + self._period:
                    levels.append(levels[-self._period])  # the rings have come full circle
                else:
                    level = equations(self._variant, needed)
                    levels.append([self._sum(equation, self._goal - needed, precision) for equation in level])
                    yield
            self._levels[precision] = levels[::-1]
        return self._levels[precision]

    def _flat_stack(self, cells: int, precision: DTypeLike) -> Array:
        """Return a stack with each plane as one long row, which is how the matrix product takes it.

        It is in the same memory as the last, because fresh memory is slow to touch. The numbers left in it do
        no harm: until a plane is written, it is only ever multiplied by 0.
        """
        if precision not in self._memory:
            memory = np.zeros(self._height * self._goal * COLUMNS_AT_ONCE + _ALIGNMENT, precision)
            first = -(memory.ctypes.data // memory.itemsize) % _ALIGNMENT
            self._memory[precision] = memory[first:]
        shape = self._height, ceil(cells / _ALIGNMENT) * _ALIGNMENT
        return self._memory[precision][: prod(shape)].reshape(shape)[:, :cells]

    def play_turns(
        self, ending_on: Array, restart: Array, scores: slice, nudges: Array
    ) -> Generator[None, None, Array]:
        """Return the worth of the best-played turn from each of these scores, by [score][column].

        `ending_on[points, column]` is the worth of passing the dice with that score, `restart[column]` that
        of starting again from 0, and `nudges[column]` is added to that of a pig-out. The sums are done in the
        precision of `ending_on`. It yields every few levels, as a pause. The next call overwrites the answer.
        """
        worths = {
            Effect.PIG_OUT: ending_on[scores],
            Effect.WIPE: ending_on[0],
            Effect.RESTART: restart,
            Effect.FINISH: ending_on[self._goal],
        }
        height, width = ending_on[scores].shape
        flat_stack = self._flat_stack(height * width, ending_on.dtype)
        stack = flat_stack.reshape(-1, height, width)  # a view of the same memory
        for ending, plane in self._endings.items():
            stack[plane] = worths[ending]
        pig_out = stack[self._endings[Effect.PIG_OUT]]
        pig_out += nudges
        levels = yield from self._sums_by_level(ending_on.dtype)
        levels_a_step = ceil(_CELLS_A_STEP / (height * width * len(self._rings)))
        yield

        for reached in reversed(range(scores.start, self._goal)):
            # Only turns from a score up to `reached` pass through this level. The last starts here.
            starting = reached - scores.start
            rows = starting + 1 if starting < height else height
            sums = levels[reached]
            for weights, sources, roll, target, gives_up, may_be_empty, is_alike, is_one_row in sums:
                rolled = 1 if is_alike else rows  # how many rows to work out
                kept = 1 if is_one_row else rows  # and how many to write
                cells = rolled * width
                np.matmul(weights, flat_stack[sources, :cells], flat_stack[roll, :cells])
                best = stack[target, :kept]
                best[...] = pig_out[:rows] if gives_up else ending_on[reached]
                if may_be_empty and starting < kept:
                    best[starting] = _NOT_ALLOWED
                np.maximum(best, stack[roll, :rolled], out=best)
            if reached % levels_a_step == 0:
                yield

        # A turn starts with a roll, and each row was last written at the level where its turn starts.
        starts: Array = stack[self._rolls[State.ORDINARY]]
        return starts


def _lay_out_rings(variant: Variant, every_equation: Sequence[Equation]) -> dict[State, range]:
    """Give each state its planes: one for the level in hand, and enough for the longest jump into it."""
    rings = {}
    first_free = 0
    for state in variant.states:
        jumps = [
            points
            for equation in every_equation
            for _, points, following in equation.goes_on
            if following is state
        ]
        rings[state] = range(first_free, first_free + max(jumps, default=0) + 1)
        first_free = rings[state].stop
    return rings


def _endings_in(every_equation: Sequence[Equation]) -> list[Effect]:
    """Return the endings that need a plane, in the order of the stack."""
    used = {ending for equation in every_equation for _, ending in equation.ends} | {Effect.PIG_OUT}
    # Finishing comes after the others in Effect, and so in the stack, where most sums can leave it out.
    return [ending for ending in Effect if ending in used]


def _alike_for_every_score(every_equation: Sequence[Equation]) -> set[State]:
    """Return the states from which no roll can lead back to the banked score.

    After No Pig Out's reroll, for one, the turn ends in a bank, a win or a wipe. What those are worth depends
    on the points reached, and not on the score that the turn began from.
    """
    # Every row's answer is read from the ordinary state's roll, so that one is always worked out in full.
    alike = {equation.state for equation in every_equation} - {State.ORDINARY}
    for _ in range(len(alike)):  # enough for a state's loss to reach all that lead to it
        for state, goes_on, ends, _repeats in every_equation:
            can_pig_out = any(ending is Effect.PIG_OUT for _, ending in ends)
            can_keep_score_later = any(
                following not in alike or is_second_chance(following) or not points
                for _, points, following in goes_on
            )
            if can_pig_out or can_keep_score_later:
                alike.discard(state)
    return alike


def _read_in_one_row(every_equation: Sequence[Equation], alike: set[State]) -> set[State]:
    """Return those of the alike states whose planes are never read past their first row."""
    read_in_full: set[State] = set()
    for equation in every_equation:
        if equation.state not in alike:
            read_in_full.update(following for _, _, following in equation.goes_on)
    # Giving up keeps the banked score, so a second chance differs from row to row even if its roll does not.
    return {state for state in alike - read_in_full if not is_second_chance(state)}
