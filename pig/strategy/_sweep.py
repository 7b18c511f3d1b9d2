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
_SUMS_A_STEP = 8  # between pauses, in which the caller can draw a frame
_NOT_ALLOWED = -1.0  # worse than any chance


class _Sum(NamedTuple):
    """One equation at one level, as a weighted sum of neighbouring planes."""

    weights: Array  # a probability for each of the sources, with 0 for any that the roll cannot lead to
    sources: slice  # the planes of the stack to read
    target: int  # the plane to write
    gives_up: bool  # stopping here is a pig-out, not a bank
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
        self._height = ring_planes + len(endings) + 1  # the last plane holds the roll in hand
        self._alike = _alike_for_every_score(every_equation)
        self._one_row = _read_in_one_row(every_equation, self._alike)
        self._period = lcm(*map(len, self._rings.values()))  # levels until all the rings line up again
        self._levels_a_step = ceil(_SUMS_A_STEP / len(variant.states))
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
            target=self._plane(equation.state, reached),
            gives_up=is_second_chance(equation.state),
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

    def _stack(self, rows: int, columns: int, precision: DTypeLike) -> Array:
        """Return a stack in the same memory as the last, because fresh memory is slow to touch.

        The numbers left in it do no harm: until a plane is written, it is only ever multiplied by 0.
        """
        if precision not in self._memory:
            self._memory[precision] = np.zeros(self._height * self._goal * COLUMNS_AT_ONCE, precision)
        shape = self._height, rows, columns
        return self._memory[precision][: prod(shape)].reshape(shape)

    def play_turns(
        self, ending_on: Array, restart: Array, scores: slice, nudges: Sequence[float]
    ) -> Generator[None, None, Array]:
        """Return the worth of the best-played turn from each of these scores, by [score][nudge][rival].

        `ending_on[points, rival]` is the worth of passing the dice with that score, and `restart[rival]`
        that of starting again from 0. There is one answer for each nudge to the worth of a pig-out.
        The sums are done in the precision of `ending_on`. It yields every few levels, as a pause.
        """
        precision = ending_on.dtype
        # Each nudge gets its own copy of the rivals' columns, so that one pass answers for all.
        ending_on = np.concatenate([ending_on] * len(nudges), axis=1)
        worths = {
            Effect.PIG_OUT: ending_on[scores],
            Effect.WIPE: ending_on[0],
            Effect.RESTART: np.concatenate([restart] * len(nudges)),
            Effect.FINISH: ending_on[self._goal],
        }
        height, width = ending_on[scores].shape
        stack = self._stack(height, width, precision)
        for ending, plane in self._endings.items():
            stack[plane] = worths[ending]
        pig_out = stack[self._endings[Effect.PIG_OUT]]
        pig_out += np.array(nudges, precision).repeat(len(restart))
        roll = stack[-1]
        # These are views of the same memory, with each plane as one long row, for the matrix product.
        flat_stack = stack.reshape(self._height, -1)
        flat_roll = flat_stack[-1]
        levels = yield from self._sums_by_level(precision)
        yield

        for reached in reversed(range(scores.start, self._goal)):
            # Only turns from a score up to `reached` pass through this level. The last starts here.
            starting = reached - scores.start
            rows = starting + 1 if starting < height else height
            for weights, sources, target, gives_up, is_alike, is_one_row in levels[reached]:
                rolled = 1 if is_alike else rows  # how many rows to work out
                kept = 1 if is_one_row else rows  # and how many to write
                cells = rolled * width
                np.matmul(weights, flat_stack[sources, :cells], flat_roll[:cells])
                best = stack[target, :kept]
                best[...] = pig_out[:rows] if gives_up else ending_on[reached]
                if starting < kept and not gives_up:
                    best[starting] = _NOT_ALLOWED  # an empty turn total cannot be banked
                np.maximum(best, roll[:rolled], out=best)
            if reached % self._levels_a_step == 0:
                yield

        # Each row was last written at the level where its turn starts.
        ring = self._rings[State.ORDINARY]
        every_row = np.arange(height)
        starting_planes = ring.start + (scores.start + every_row) % len(ring)
        starts: Array = stack[starting_planes, every_row]
        return starts.reshape(height, len(nudges), -1)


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
    alike = {equation.state for equation in every_equation}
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
    read_in_full = {State.ORDINARY}  # the answers are read from it
    for equation in every_equation:
        if equation.state not in alike:
            read_in_full.update(following for _, _, following in equation.goes_on)
    # Giving up keeps the banked score, so a second chance differs from row to row even if its roll does not.
    return {state for state in alike - read_in_full if not is_second_chance(state)}
