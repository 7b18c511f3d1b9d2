"""The engine for rounds, in which everyone who is standing shares one die and one total."""

from typing import NamedTuple

from pig.rules.engine import IllegalMoveError
from pig.rules.variant import FACES, Effect, Faces, Finish, State, Variant, out_of_reach, resolve

ROUND_COUNTS = range(1, 21)


class Round(NamedTuple):
    """A moment in a game of rounds. The game ends at a goal, or else after its last round."""

    variant: Variant
    scores: tuple[int, ...]
    standing: tuple[int, ...]
    goal: int | None = None
    last: int | None = None
    number: int = 1
    total: int = 0
    is_class_standing: bool = False  # pupils have no seats, but the round goes on until they have sat
    winners: tuple[int, ...] = ()

    @property
    def is_open(self) -> bool:
        return bool(self.standing) or self.is_class_standing

    def may_bank(self, seat: int | None) -> bool:
        """None is the class."""
        return self.total > 0 and (self.is_class_standing if seat is None else seat in self.standing)


class Thrown(NamedTuple):
    before: Round
    after: Round
    faces: Faces
    effect: Effect


class Sat(NamedTuple):
    before: Round
    after: Round
    seat: int | None  # None is the class


RoundEvent = Thrown | Sat


def can_be_shared(variant: Variant) -> bool:
    """Whether every throw either scores or is a plain pig-out, and so means the same to all who stand."""
    outcomes = {(Effect.SCORE, State.ORDINARY), (Effect.PIG_OUT, State.ORDINARY)}
    return variant.finish is Finish.REACH and set(variant.rows.values()) == outcomes


def first_round(
    variant: Variant, scores: tuple[int, ...], goal: int | None = None, last: int | None = None
) -> Round:
    """A game with a last round is a class's."""
    if not can_be_shared(variant):
        raise ValueError(f"{variant.id} cannot be played in rounds")
    return Round(variant, scores, tuple(range(len(scores))), goal, last, is_class_standing=last is not None)


def next_round(ended: Round) -> Round:
    return first_round(ended.variant, ended.scores, ended.goal, ended.last)._replace(number=ended.number + 1)


def throw(now: Round, faces: Faces) -> Thrown:
    if not now.is_open:
        raise IllegalMoveError("the round is over")
    if len(faces) != now.variant.dice or any(face not in FACES for face in faces):
        raise IllegalMoveError(f"a roll takes {now.variant.dice} dice showing 1 to 6, not {list(faces)}")
    needed = out_of_reach(now.variant)
    if now.goal is not None:
        needed = min(needed, now.goal - now.total - max(now.scores[seat] for seat in now.standing))
    effect, points, _ = resolve(now.variant, State.ORDINARY, faces, needed)
    if effect is Effect.SCORE:
        after = now._replace(total=now.total + points)
    elif effect is Effect.FINISH:
        after = _won(_ended(_paid(now, now.standing, now.total + points)))
    else:
        after = _ended(now)
    return Thrown(now, after, faces, effect)


def sit(now: Round, seat: int | None) -> Sat:
    if not now.may_bank(seat):
        raise IllegalMoveError("there is nothing for that seat to bank")
    if seat is None:
        after = now._replace(is_class_standing=False)
    else:
        others = tuple(other for other in now.standing if other != seat)
        after = _paid(now, (seat,), now.total)._replace(standing=others)
    return Sat(now, after if after.is_open else _ended(after), seat)


def _paid(now: Round, seats: tuple[int, ...], points: int) -> Round:
    scores = (score + points if seat in seats else score for seat, score in enumerate(now.scores))
    return now._replace(scores=tuple(scores))


def _ended(now: Round) -> Round:
    ended = now._replace(standing=(), total=0, is_class_standing=False)
    return _won(ended) if now.number == now.last else ended


def _won(final: Round) -> Round:
    best = max(final.scores)
    return final._replace(winners=tuple(seat for seat, score in enumerate(final.scores) if score == best))
