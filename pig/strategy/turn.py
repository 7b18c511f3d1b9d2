"""The equations of one turn, read from a variant's rows. The solver and the table both work from these.

An equation lists where a roll can lead, with probabilities. What the roll is worth is the sum of each
probability times the worth of the place that it leads to.
"""

from functools import cache
from graphlib import TopologicalSorter
from typing import NamedTuple

from pig.rules.variant import Effect, State, Variant, chances, out_of_reach


class Equation(NamedTuple):
    """Where a roll from one state can lead. The probabilities add up to 1."""

    state: State
    goes_on: tuple[tuple[float, int, State], ...]  # probability, points scored, next state
    ends: tuple[tuple[float, Effect], ...]  # probability, how the turn ends
    repeats: float  # the probability that nothing changes at all


def equations(variant: Variant, needed: int) -> tuple[Equation, ...]:
    """Return an equation for each state, for a mover who is `needed` points short of the goal.

    They are ordered so that each refers only to earlier ones and to higher turn totals.
    """
    return _equations(variant, min(needed, out_of_reach(variant)))


def levels(variant: Variant, goal: int) -> list[tuple[Equation, ...]]:
    """Return the equations at each number of points reached, from 0 to just short of the goal."""
    return [equations(variant, goal - reached) for reached in range(goal)]


@cache
def _equations(variant: Variant, needed: int) -> tuple[Equation, ...]:
    by_state = {state: _equation(variant, state, needed) for state in variant.states}
    # A throw that scores nothing leads to another state at the same turn total, which must come first.
    waits_for = {
        state: [following for _, points, following in equation.goes_on if not points]
        for state, equation in by_state.items()
    }
    return tuple(by_state[state] for state in TopologicalSorter(waits_for).static_order())


def _equation(variant: Variant, state: State, needed: int) -> Equation:
    goes_on = []
    ends: dict[Effect, float] = {}
    repeats = 0.0
    for probability, (effect, points, following) in chances(variant, state, needed):
        if effect is Effect.KEEP and following is state:
            repeats += probability
        elif effect in (Effect.SCORE, Effect.KEEP):
            goes_on.append((probability, points, following))
        else:
            ending = Effect.PIG_OUT if effect is Effect.OVERSHOOT else effect
            ends[ending] = ends.get(ending, 0.0) + probability
    endings = tuple((probability, ending) for ending, probability in ends.items())
    return Equation(state, goes_on=tuple(goes_on), ends=endings, repeats=repeats)


def can_fall(variant: Variant) -> bool:
    """Whether a banked score can ever be lost."""
    return any(effect in (Effect.WIPE, Effect.RESTART) for effect, _ in variant.rows.values())
