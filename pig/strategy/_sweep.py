"""Works out thousands of turns side by side. This is where the solver spends its time.

A *plane* holds one number for every turn in hand: a row for each score, a column for each rival's score.
All the turns run down together from the goal, by the points *reached* (score plus turn total). A roll's
worth is a weighted sum of a few planes: the levels just above, and the ways a turn can end. So the planes
are kept in one stack, the levels in rings that are overwritten as they fall out of reach, and each level
costs one matrix product and one maximum.
"""

from collections.abc import Generator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pig.rules.position import is_second_chance
from pig.rules.variant import Effect, State, Variant, out_of_reach
from pig.strategy.turn import Equation, equations

Array = NDArray[np.float64]

_LEVELS_A_STEP = 3


class _Sum(NamedTuple):
    """One equation at one level, as a weighted sum of neighbouring planes."""

    state: State
    weights: Array
    sources: slice
    target: int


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
        self._sums: dict[int, list[_Sum]] = {}

    def _plane(self, state: State, reached: int) -> int:
        ring = self._rings[state]
        return ring[reached % len(ring)]

    def _sum(self, equation: Equation, reached: int) -> _Sum:
        terms = {self._plane(state, reached + points): p for p, points, state in equation.goes_on}
        terms |= {self._endings[ending]: p for p, ending in equation.ends}
        planes = range(min(terms), max(terms) + 1)
        weights = np.array([terms.get(plane, 0.0) / (1 - equation.repeats) for plane in planes])
        target = self._plane(equation.state, reached)
        return _Sum(equation.state, weights, slice(planes.start, planes.stop), target)

    def _sums_at(self, reached: int) -> list[_Sum]:
        if reached not in self._sums:
            level = equations(self._variant, self._goal - reached)
            self._sums[reached] = [self._sum(equation, reached) for equation in level]
        return self._sums[reached]

    def play_turns(
        self, ending_on: Array, restart: Array, scores: int, nudges: Sequence[float]
    ) -> Generator[None, None, list[Array]]:
        """The worth of the best-played turn, by [score][rival], for each score below `scores`.

        `ending_on[points, rival]` is the worth of passing the dice with that score, and `restart[rival]`
        that of starting again from 0. There is one answer for each nudge to the worth of a pig-out.
        """
        ending_on = np.ascontiguousarray(np.tile(ending_on, len(nudges)))
        pig_out = ending_on[:scores] + np.repeat(nudges, len(restart))
        worths = {
            Effect.PIG_OUT: pig_out,
            Effect.WIPE: ending_on[0],
            Effect.RESTART: np.tile(restart, len(nudges)),
            Effect.FINISH: ending_on[self._goal],
        }
        stack = np.zeros((self._height, *pig_out.shape))
        for ending, plane in self._endings.items():
            stack[plane] = worths[ending]
        roll = np.empty(pig_out.shape)
        flat_stack, flat_roll = stack.reshape(self._height, -1), roll.reshape(-1)
        yield

        for reached in reversed(range(self._goal)):
            # Only turns from a score up to `reached` pass through this level.
            rows = min(reached + 1, scores)
            cells = rows * roll.shape[1]
            for state, weights, sources, target in self._sums_at(reached):
                np.matmul(weights, flat_stack[sources, :cells], out=flat_roll[:cells])
                if is_second_chance(state):
                    np.maximum(roll[:rows], pig_out[:rows], out=stack[target, :rows])
                    continue
                np.maximum(roll[:rows], ending_on[reached], out=stack[target, :rows])
                if reached < scores:
                    stack[target, reached] = roll[reached]  # an empty turn total cannot be banked
            if reached % _LEVELS_A_STEP == 0:
                yield

        # Row n was last written at level n, where its turn starts.
        start_planes = [self._plane(State.ORDINARY, score) for score in range(scores)]
        return np.hsplit(stack[start_planes, np.arange(scores)], len(nudges))
