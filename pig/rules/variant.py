"""The vocabulary a variant is written in, and the one function that reads it."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from functools import cache
from graphlib import CycleError, TopologicalSorter
from itertools import product
from typing import NamedTuple

Faces = tuple[int, ...]
FACES = range(1, 7)
DICE_COUNTS = (1, 2)  # the kinds of throw, the sentences and the dice tray are made for no others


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
        """Return the kind of throw that these faces make."""
        alike = len(faces) > 1 and len(set(faces)) == 1
        if 1 in faces:
            return Throw.TWO_ONES if alike else Throw.ONE
        return Throw.DOUBLE if alike else Throw.PLAIN


class Effect(Enum):
    """What a throw does to the mover's points and turn."""

    SCORE = auto()  # the faces join the turn total
    KEEP = auto()  # nothing is won or lost, and the turn goes on
    PIG_OUT = auto()  # the turn total is lost and the dice pass
    WIPE = auto()  # turn total and score are lost and the dice pass
    RESTART = auto()  # turn total and score are lost, but the mover keeps the dice
    # The last two come from the finish rule, never from a variant's rows.
    FINISH = auto()
    OVERSHOOT = auto()  # a pig-out for going past the goal


class Finish(Enum):
    """Who wins the game."""

    REACH = auto()  # first to the goal or past it
    EXACT = auto()  # first to land on the goal
    ROUND = auto()  # everyone who gets there in the same round


Rows = Mapping[tuple[State, Throw], tuple[Effect, State]]


class VariantError(ValueError):
    """The game could not play or show this variant. The message says what to change."""

    def __init__(self, variant: "Variant", fault: str) -> None:
        super().__init__(f"the variant {variant.id!r} {fault}")


@dataclass(frozen=True, eq=False)
class Variant:
    """One set of rules for Pig, written as data.

    `rows` says what each kind of throw does in each state of a turn, and which state comes next. Every turn
    begins in the ordinary state. `finish` says what happens at the goal. The engine, the solver and the hints
    all read these through `resolve`, so they cannot disagree.

    A variant that the game could not play or show is refused with `VariantError` as it is made. Variants are
    compared by identity, which makes them quick keys for a cache. The game's own are in `registry`.
    """

    id: str  # saves and flags hold this, so it must never change
    name: str  # this, the summary and the rules are in English, and are translated when shown
    summary: str
    rules: tuple[str, ...]  # the numbered sentences of the help screen
    example: Faces  # the throw that shows what is special, for the picker's picture
    dice: int  # how many are thrown at once
    rows: Rows
    finish: Finish = Finish.REACH

    def __post_init__(self) -> None:
        _check_what_is_shown(self)
        _check_each_row(self)
        _check_no_row_is_missing(self)
        _check_turns_move_on(self)

    @property
    def states(self) -> tuple[State, ...]:
        """The states that a turn can be in, in the order of the rows."""
        return tuple(dict.fromkeys(state for state, _ in self.rows))

    @property
    def can_wipe(self) -> bool:
        """Whether some throw takes the mover's score and passes the dice."""
        return any(effect is Effect.WIPE for effect, _ in self.rows.values())

    def __repr__(self) -> str:
        return f"<Variant {self.id}>"


def _check_what_is_shown(variant: Variant) -> None:
    if variant.dice not in DICE_COUNTS:
        raise VariantError(variant, f"must have one die or two, not {variant.dice}")
    if variant.example not in every_throw(variant.dice):
        raise VariantError(
            variant, f"needs an example with a face from 1 to 6 for each die, not {variant.example}"
        )
    if not variant.rules:
        raise VariantError(variant, "needs at least one sentence of rules, for the help screen")


def _check_each_row(variant: Variant) -> None:
    possible = _kinds_of_throw(variant.dice)
    for (state, throw), (effect, following) in variant.rows.items():
        row = f"has a row for {throw} in State.{state.name}"
        if throw not in possible:
            raise VariantError(variant, f"{row}, which its dice cannot show")
        if effect in (Effect.FINISH, Effect.OVERSHOOT):
            raise VariantError(variant, f"{row} with {effect}, which only the finish rule can give")
        if effect not in (Effect.SCORE, Effect.KEEP) and following is not State.ORDINARY:
            raise VariantError(variant, f"{row} with {effect}, which must lead to State.ORDINARY")


def _check_no_row_is_missing(variant: Variant) -> None:
    led_to = [following for _, following in variant.rows.values()]
    for state in (State.ORDINARY, *variant.states, *led_to):
        for throw in _kinds_of_throw(variant.dice):
            if (state, throw) not in variant.rows:
                raise VariantError(variant, f"has no row for {throw} in State.{state.name}")


def _check_turns_move_on(variant: Variant) -> None:
    """Refuse rows that could hold a turn at one total, since the solver works from higher totals down."""
    can_score = set()
    changes_without_scoring: TopologicalSorter[State] = TopologicalSorter()
    for (state, _), (effect, following) in variant.rows.items():
        if effect is Effect.SCORE:
            can_score.add(state)
        elif effect is Effect.KEEP and following is not state:
            changes_without_scoring.add(state, following)
    for state in variant.states:
        if state not in can_score:
            raise VariantError(variant, f"has no throw that scores in State.{state.name}")
    try:
        changes_without_scoring.prepare()
    except CycleError:
        raise VariantError(variant, "can go round several states without scoring") from None


def _kinds_of_throw(dice: int) -> list[Throw]:
    """Return the kinds of throw that this many dice can show."""
    shown = {Throw.of(faces) for faces in every_throw(dice)}
    return [throw for throw in Throw if throw in shown]


class Consequence(NamedTuple):
    """What one throw does: its effect, the points that it scores and the state that it leads to."""

    effect: Effect
    points: int = 0
    state: State = State.ORDINARY


@cache
def resolve(variant: Variant, state: State, faces: Faces, needed: int) -> Consequence:
    """Return what a throw does to a mover who is `needed` points short of the goal, turn total included."""
    effect, following = variant.rows[state, Throw.of(faces)]
    points = sum(faces)
    if variant.finish is Finish.EXACT and points == needed:
        return Consequence(Effect.FINISH, points)
    if effect is not Effect.SCORE:
        return Consequence(effect, state=following if effect is Effect.KEEP else State.ORDINARY)
    if points < needed:
        return Consequence(effect, points, following)
    if variant.finish is Finish.EXACT:
        return Consequence(Effect.OVERSHOOT)
    return Consequence(Effect.FINISH, points)


def every_throw(dice: int) -> Iterator[Faces]:
    """Yield each of the equally likely ways that this many dice can land."""
    return product(FACES, repeat=dice)


@cache
def out_of_reach(variant: Variant) -> int:
    """Return the least distance from the goal that no throw covers. All greater ones behave the same."""
    return max(FACES) * variant.dice + 1


def chances(variant: Variant, state: State, needed: int) -> tuple[tuple[float, Consequence], ...]:
    """Return everything that the next throw can do, each with its probability."""
    return _chances(variant, state, min(needed, out_of_reach(variant)))


@cache
def _chances(variant: Variant, state: State, needed: int) -> tuple[tuple[float, Consequence], ...]:
    ways = Counter(resolve(variant, state, faces, needed) for faces in every_throw(variant.dice))
    return tuple((count / ways.total(), consequence) for consequence, count in ways.items())
