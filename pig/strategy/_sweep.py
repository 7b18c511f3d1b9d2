"""Works out thousands of turns side by side. This is where the solver spends its time.

A *plane* holds one number for every turn in hand: a row for each score, a column for each rival's score.
All the turns run down together from the goal, by the points *reached* (score plus turn total). A roll's
worth is a weighted sum of a few planes: the levels just above, and the ways a turn can end. So the planes
are kept in one stack, the levels in rings that are overwritten as they fall out of reach, and each level
costs one matrix product and one maximum.
"""

from collections.abc import Generator, Sequence
from itertools import filterfalse
from math import lcm
from typing import NamedTuple

import numpy as np
from numpy.typing import DTypeLike, NDArray

from pig.rules.position import is_second_chance
from pig.rules.variant import Effect, State, Variant, out_of_reach
from pig.strategy.turn import Equation, equations

Array = NDArray[np.float64]

_LEVELS_A_STEP = 8


class _Sum(NamedTuple):
    """One equation at one level, as a weighted sum of neighbouring planes."""

    weights: Array
    sources: slice
    target: int
    gives_up: bool  # stopping here is a pig-out, not a bank
    is_alike: bool  # the roll is worth the same from every score, so one row will do
    is_one_row: bool  # and only such rolls read the result, so one row of that will do too


class Sweeper:
    def __init__(self, variant: Variant, goal: int) -> None:
        self._variant = variant
        self._goal = goal
        every_equation = [
            equation
            for needed in range(1, out_of_reach(variant) + 1)
            for equation in equations(variant, needed)
        ]
        self._rings: dict[State, range] = {}
        height = 0
        for state in variant.states:
            jumps = [points for e in every_equation for _, points, to in e.goes_on if to is state]
            self._rings[state] = range(height, height + max(jumps, default=0) + 1)
            height = self._rings[state].stop
        used = {ending for equation in every_equation for _, ending in equation.ends} | {Effect.PIG_OUT}
        # Finishing is last in Effect, and so in the stack, where most sums can leave it out.
        self._endings = {
            ending: plane for plane, ending in enumerate(filter(used.__contains__, Effect), height)
        }
        self._height = height + len(used)
        self._alike = _alike_for_every_score(every_equation)
        # Where only such rolls lead to a state, nothing ever reads past its first row.
        read_in_full = {to for e in every_equation if e.state not in self._alike for _, _, to in e.goes_on}
        self._one_row = set(filterfalse(is_second_chance, self._alike - read_in_full - {State.ORDINARY}))
        self._period = lcm(*map(len, self._rings.values()))
        self._levels: dict[DTypeLike, list[list[_Sum]]] = {}

    def _plane(self, state: State, reached: int) -> int:
        ring = self._rings[state]
        return ring[reached % len(ring)]

    def _sum(self, equation: Equation, reached: int, precision: DTypeLike) -> _Sum:
        terms = {self._plane(state, reached + points): p for p, points, state in equation.goes_on}
        terms |= {self._endings[ending]: p for p, ending in equation.ends}
        planes = range(min(terms), max(terms) + 1)
        weights = np.array([terms.get(plane, 0.0) / (1 - equation.repeats) for plane in planes], precision)
        state, sources = equation.state, slice(planes.start, planes.stop)
        kind = is_second_chance(state), state in self._alike, state in self._one_row
        return _Sum(weights, sources, self._plane(state, reached), *kind)

    def _sums_by_level(self, precision: DTypeLike) -> Generator[None, None, list[list[_Sum]]]:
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

    def play_turns(
        self, ending_on: Array, restart: Array, scores: slice, nudges: Sequence[float]
    ) -> Generator[None, None, Array]:
        """The worth of the best-played turn from each of these scores, by [score][nudge][rival].

        `ending_on[points, rival]` is the worth of passing the dice with that score, and `restart[rival]`
        that of starting again from 0. There is one answer for each nudge to the worth of a pig-out.
        The sums are done in the precision of `ending_on`.
        """
        precision = ending_on.dtype
        ending_on = np.ascontiguousarray(np.concatenate([ending_on] * len(nudges), axis=1))
        pig_out = ending_on[scores] + np.array(nudges, precision).repeat(len(restart))
        worths = {
            Effect.PIG_OUT: pig_out,
            Effect.WIPE: ending_on[0],
            Effect.RESTART: np.concatenate([restart] * len(nudges)),
            Effect.FINISH: ending_on[self._goal],
        }
        height, width = pig_out.shape
        stack = np.zeros((self._height, height, width), precision)
        for ending, plane in self._endings.items():
            stack[plane] = worths[ending]
        roll = np.empty_like(pig_out)
        flat_stack, flat_roll = stack.reshape(self._height, -1), roll.reshape(-1)
        levels = yield from self._sums_by_level(precision)
        yield

        for reached in reversed(range(scores.start, self._goal)):
            # Only turns from a score up to `reached` pass through this level. The last starts here.
            starting = reached - scores.start
            rows = starting + 1 if starting < height else height
            for weights, sources, target, gives_up, is_alike, is_one_row in levels[reached]:
                rolled, kept = 1 if is_alike else rows, 1 if is_one_row else rows
                cells = rolled * width
                np.matmul(weights, flat_stack[sources, :cells], flat_roll[:cells])
                stop = pig_out[:rows] if gives_up else ending_on[reached]
                np.maximum(roll[:rolled], stop, out=stack[target, :kept])
                if starting < kept and not gives_up:
                    stack[target, starting] = roll[rolled - 1]  # an empty turn total cannot be banked
            if reached % _LEVELS_A_STEP == 0:
                yield

        # Each row was last written at the level where its turn starts.
        ring, row = self._rings[State.ORDINARY], np.arange(height)
        starts: Array = stack[ring.start + (scores.start + row) % len(ring), row]
        return starts.reshape(height, len(nudges), -1)


def _alike_for_every_score(every_equation: Sequence[Equation]) -> set[State]:
    """The states from which a roll can never lead back to the banked score, as after No Pig Out's reroll."""
    alike = {equation.state for equation in every_equation}
    for _ in range(len(alike)):  # enough for a state's loss to reach all that lead to it
        for state, goes_on, ends, _repeats in every_equation:
            keeps_score = any(ending is Effect.PIG_OUT for _, ending in ends) or any(
                following not in alike or is_second_chance(following) or not points
                for _, points, following in goes_on
            )
            if keeps_score:
                alike.discard(state)
    return alike
