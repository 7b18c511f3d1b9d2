"""The vocabulary a variant is written in, and the one function that reads it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from functools import cache
from itertools import product
from typing import NamedTuple

Faces = tuple[int, ...]
FACES = range(1, 7)


class State(StrEnum):
    """Where a turn stands."""

    ORDINARY = "ordinary"
    PENDING = "pending"  # a 1 is waiting for an answer: stopping here gives up the turn total
    SPENT = "spent"  # this turn's second chance has been used
    BONUS = "bonus"  # the next roll is safe


class Throw(Enum):
    """What the dice show, as far as any rule cares."""

    PLAIN = auto()
    DOUBLE = auto()
    ONE = auto()
    TWO_ONES = auto()

    @staticmethod
    def of(faces: Faces) -> "Throw":
        alike = len(faces) > 1 and len(set(faces)) == 1
        if 1 in faces:
            return Throw.TWO_ONES if alike else Throw.ONE
        return Throw.DOUBLE if alike else Throw.PLAIN


class Effect(Enum):
    SCORE = auto()  # the faces join the turn total
    KEEP = auto()  # nothing is won or lost, and the turn goes on
    PIG_OUT = auto()  # the turn total is lost and the dice pass
    WIPE = auto()  # turn total and score are lost and the dice pass
    RESTART = auto()  # turn total and score are lost, but the mover keeps the dice
    # The last two come from the finish rule, never from a variant's rows.
    FINISH = auto()
    OVERSHOOT = auto()  # a pig-out for going past the goal


class Finish(Enum):
    REACH = auto()  # first to the goal or past it
    EXACT = auto()  # first to land on the goal
    ROUND = auto()  # everyone who gets there in the same round


Rows = Mapping[tuple[State, Throw], tuple[Effect, State]]


@dataclass(frozen=True, eq=False)
class Variant:
    id: str
    name: str  # this, the summary and the rules are in English, and are translated when shown
    summary: str
    rules: tuple[str, ...]
    example: Faces  # the throw that shows what is special, for the picker's picture
    dice: int
    rows: Rows
    finish: Finish = Finish.REACH

    @property
    def states(self) -> tuple[State, ...]:
        return tuple(dict.fromkeys(state for state, _ in self.rows))

    def __repr__(self) -> str:
        return f"<Variant {self.id}>"


class Result(NamedTuple):
    effect: Effect
    points: int = 0
    state: State = State.ORDINARY


@cache
def resolve(variant: Variant, state: State, faces: Faces, needed: int) -> Result:
    """What a throw does to a mover who is `needed` points short of the goal, turn total included."""
    effect, following = variant.rows[state, Throw.of(faces)]
    points = sum(faces)
    if variant.finish is Finish.EXACT and points == needed:
        return Result(Effect.FINISH, points)
    if effect is not Effect.SCORE:
        return Result(effect, 0, following if effect is Effect.KEEP else State.ORDINARY)
    if points < needed:
        return Result(effect, points, following)
    return Result(Effect.OVERSHOOT) if variant.finish is Finish.EXACT else Result(Effect.FINISH, points)


@cache
def out_of_reach(variant: Variant) -> int:
    """A distance from the goal that no throw covers. All greater distances behave the same."""
    return max(FACES) * variant.dice + 1


def chances(variant: Variant, state: State, needed: int) -> tuple[tuple[float, Result], ...]:
    """Everything the next throw can do, each with its probability."""
    return _chances(variant, state, min(needed, out_of_reach(variant)))


@cache
def _chances(variant: Variant, state: State, needed: int) -> tuple[tuple[float, Result], ...]:
    ways = Counter(resolve(variant, state, faces, needed) for faces in product(FACES, repeat=variant.dice))
    return tuple((count / ways.total(), result) for result, count in ways.items())
