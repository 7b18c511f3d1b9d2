"""A turn's equations, laid out so that numpy can work out many turns side by side.

A *plane* holds one number for every turn in hand. All the turns run down together from the goal, by the
points *reached* (score plus turn total). A roll's worth is a weighted sum of a few planes: the levels just
above, and the ways a turn can end. So the planes are kept in one stack, the levels in rings that are
overwritten as they fall out of reach, and each level costs one matrix product and one choice.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pig.rules.variant import Effect, State, Variant, out_of_reach
from pig.strategy.turn import Equation, equations

Array = NDArray[np.float64]


class Sum(NamedTuple):
    """One equation at one level, as a weighted sum of neighbouring planes."""

    state: State
    weights: Array
    sources: slice
    target: int


class Planes:
    def __init__(self, variant: Variant, goal: int) -> None:
        self.variant = variant
        self.goal = goal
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
        self.endings = {
            ending: plane for plane, ending in enumerate(filter(used.__contains__, Effect), height)
        }
        self.height = height + len(used)
        self._sums: dict[int, list[Sum]] = {}

    def plane(self, state: State, reached: int) -> int:
        ring = self._rings[state]
        return ring[reached % len(ring)]

    def _sum(self, equation: Equation, reached: int) -> Sum:
        terms = {self.plane(state, reached + points): p for p, points, state in equation.goes_on}
        terms |= {self.endings[ending]: p for p, ending in equation.ends}
        planes = range(min(terms), max(terms) + 1)
        weights = np.array([terms.get(plane, 0.0) / (1 - equation.repeats) for plane in planes])
        target = self.plane(equation.state, reached)
        return Sum(equation.state, weights, slice(planes.start, planes.stop), target)

    def sums_at(self, reached: int) -> list[Sum]:
        if reached not in self._sums:
            level = equations(self.variant, self.goal - reached)
            self._sums[reached] = [self._sum(equation, reached) for equation in level]
        return self._sums[reached]
