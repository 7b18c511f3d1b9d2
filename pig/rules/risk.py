"""What the next roll could cost, read from a variant's rows. Buttons, hints and pictures all ask here."""

from collections import Counter
from enum import IntEnum
from functools import cache
from itertools import product
from typing import NamedTuple

from pig.rules.position import Position, is_second_chance
from pig.rules.variant import FACES, Effect, Result, State, Variant, out_of_reach, resolve


class Loss(IntEnum):
    """What a throw takes from the mover, from the least to the most."""

    NOTHING = 0
    CHOICE = 1  # the turn total, unless the mover rolls again
    TURN_TOTAL = 2
    EVERYTHING = 3  # the score as well

    @staticmethod
    def of(result: Result) -> "Loss":
        if result.effect in (Effect.WIPE, Effect.RESTART):
            return Loss.EVERYTHING
        if result.effect in (Effect.PIG_OUT, Effect.OVERSHOOT):
            return Loss.TURN_TOTAL
        return Loss.CHOICE if is_second_chance(result.state) else Loss.NOTHING

    def points(self, position: Position) -> int:
        if self is Loss.NOTHING:
            return 0
        return position.turn_total + (position.score if self is Loss.EVERYTHING else 0)


class Risk(NamedTuple):
    usual: Loss  # what most of the bad throws take
    worst: Loss
    is_any_one: bool  # every throw with a 1 in it takes `usual`, and no other throw takes anything

    @property
    def is_safe(self) -> bool:
        return self.worst is Loss.NOTHING


def at_risk(position: Position) -> Risk:
    variant = position.variant
    # Once the mover has reached the goal nothing is needed, and the rows alone apply.
    needed = min(position.needed, out_of_reach(variant)) if position.needed > 0 else out_of_reach(variant)
    return _risk(variant, position.state, needed)


def risks_in(variant: Variant) -> set[Risk]:
    """Every risk that a turn can run while the goal is far away."""
    return {_risk(variant, state, out_of_reach(variant)) for state in variant.states}


@cache
def _risk(variant: Variant, state: State, needed: int) -> Risk:
    throws = product(FACES, repeat=variant.dice)
    losses = {faces: Loss.of(resolve(variant, state, faces, needed)) for faces in throws}
    bad = Counter(loss for loss in losses.values() if loss is not Loss.NOTHING)
    if not bad:
        return Risk(Loss.NOTHING, Loss.NOTHING, is_any_one=False)
    usual = max(bad, key=lambda loss: bad[loss])
    is_any_one = all(loss is (usual if 1 in faces else Loss.NOTHING) for faces, loss in losses.items())
    return Risk(usual, max(bad), is_any_one)
