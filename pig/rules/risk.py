"""What the next roll could cost, read from a variant's rows. Buttons, hints and pictures all ask here."""

from collections import Counter
from enum import IntEnum
from functools import cache
from typing import NamedTuple

from pig.rules.position import Position, is_second_chance
from pig.rules.variant import Consequence, Effect, State, Variant, every_throw, out_of_reach, resolve


class Loss(IntEnum):
    """What a throw takes from the mover, from the least to the most."""

    NOTHING = 0
    CHOICE = 1  # the turn total, unless the mover rolls again
    TURN_TOTAL = 2
    EVERYTHING = 3  # the score as well

    @staticmethod
    def of(consequence: Consequence) -> "Loss":
        if consequence.effect in (Effect.WIPE, Effect.RESTART):
            return Loss.EVERYTHING
        if consequence.effect in (Effect.PIG_OUT, Effect.OVERSHOOT):
            return Loss.TURN_TOTAL
        return Loss.CHOICE if is_second_chance(consequence.state) else Loss.NOTHING

    def points(self, position: Position) -> int:
        """Return how many points this loss would take from the mover."""
        if self is Loss.NOTHING:
            return 0
        return position.turn_total + (position.score if self is Loss.EVERYTHING else 0)


class Risk(NamedTuple):
    """What the next roll could take from the mover, over all the throws that it could show."""

    usual: Loss  # what most of the bad throws take
    worst: Loss
    is_any_one: bool  # every throw with a 1 in it takes `usual`, and no other throw takes anything

    @property
    def is_safe(self) -> bool:
        return self.worst is Loss.NOTHING


def at_risk(position: Position) -> Risk:
    """Return what the mover's next roll could cost."""
    variant = position.variant
    far = out_of_reach(variant)
    # Once the mover has reached the goal nothing is needed, and the rows alone apply.
    needed = min(position.needed, far) if position.needed > 0 else far
    return _risk(variant, position.state, needed)


def score_at_risk(position: Position) -> int | None:
    """Return the mover's score if the usual bad throw would wipe it, and otherwise None."""
    return position.score if at_risk(position).usual is Loss.EVERYTHING else None


def risks_in(variant: Variant) -> set[Risk]:
    """Return every risk that a turn can run while the goal is far away."""
    return {_risk(variant, state, out_of_reach(variant)) for state in variant.states}


@cache
def _risk(variant: Variant, state: State, needed: int) -> Risk:
    throws = every_throw(variant.dice)
    losses = {faces: Loss.of(resolve(variant, state, faces, needed)) for faces in throws}
    bad = Counter(loss for loss in losses.values() if loss is not Loss.NOTHING)
    if not bad:
        return Risk(Loss.NOTHING, Loss.NOTHING, is_any_one=False)
    usual = max(bad, key=lambda loss: bad[loss])
    is_any_one = all(loss is (usual if 1 in faces else Loss.NOTHING) for faces, loss in losses.items())
    return Risk(usual, worst=max(bad), is_any_one=is_any_one)
