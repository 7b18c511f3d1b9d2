"""The engine for rounds, in which everyone who is standing shares the dice and one total.

Everyone begins a round standing. Each throw adds to the total, and anyone may sit down to bank it. The round
ends when all have sat, or when a pig-out leaves those still standing with nothing from it. A wipe ends it
too, and takes their scores as well.
"""

from typing import NamedTuple

from pig.rules.engine import IllegalMoveError
from pig.rules.variant import FACES, Effect, Faces, Finish, State, Variant, out_of_reach, resolve

ROUND_COUNTS = range(1, 21)


class Round(NamedTuple):
    """One moment in a game of rounds, as a `Position` is in a game of turns.

    The game ends when someone reaches `goal`, or else after round number `last`. A round never changes:
    `throw` and `sit` return an event that holds the next moment.
    """

    variant: Variant
    scores: tuple[int, ...]  # banked points, by seat
    standing: tuple[int, ...]  # the seats that are still in this round
    goal: int | None = None
    last: int | None = None
    number: int = 1
    total: int = 0  # what anyone standing would bank by sitting down
    is_class_standing: bool = False  # pupils have no seats, but the round goes on until they have sat
    winners: tuple[int, ...] = ()

    @property
    def is_open(self) -> bool:
        """Whether anyone is standing, so that the dice can be thrown again."""
        return bool(self.standing) or self.is_class_standing

    def may_bank(self, seat: int | None) -> bool:
        """Whether this seat is standing and has something to bank. A seat of None means the class."""
        return self.total > 0 and (self.is_class_standing if seat is None else seat in self.standing)


class Thrown(NamedTuple):
    """The dice were thrown for everyone standing."""

    before: Round
    after: Round
    faces: Faces
    effect: Effect

    @property
    def is_mishap(self) -> bool:
        """Whether those who stood lost the total, with or without their scores."""
        return self.effect in (Effect.PIG_OUT, Effect.WIPE)


class Sat(NamedTuple):
    """One seat, or the class, sat down and kept the total."""

    before: Round
    after: Round
    seat: int | None  # None is the class


RoundEvent = Thrown | Sat


def can_be_shared(variant: Variant) -> bool:
    """Whether every throw either scores or ends the turn, and so means the same to all who stand."""
    outcomes = {(effect, State.ORDINARY) for effect in (Effect.SCORE, Effect.PIG_OUT, Effect.WIPE)}
    return variant.finish is Finish.REACH and set(variant.rows.values()) <= outcomes


def first_round(
    variant: Variant, scores: tuple[int, ...], goal: int | None = None, *, last: int | None = None
) -> Round:
    """Return the start of a game, with everyone standing.

    Only the class game has a last round, so giving one makes the class stand too.
    """
    if not can_be_shared(variant):
        raise ValueError(f"{variant.id} cannot be played in rounds")
    everyone = tuple(range(len(scores)))
    return Round(variant, scores, standing=everyone, goal=goal, last=last, is_class_standing=last is not None)


def next_round(ended: Round) -> Round:
    """Return the start of the round after this one, with everyone standing again."""
    fresh = first_round(ended.variant, ended.scores, goal=ended.goal, last=ended.last)
    return fresh._replace(number=ended.number + 1)


def with_latecomer(fresh: Round) -> Round:
    """Return the start of a round with one more seat standing in it, level with whoever is last."""
    scores = (*fresh.scores, min(fresh.scores))
    return fresh._replace(scores=scores, standing=tuple(range(len(scores))))


def throw(now: Round, faces: Faces) -> Thrown:
    """Return what these faces do to everyone standing.

    If the total takes anyone standing to the goal, all who stand bank it and the game is over.
    """
    if not now.is_open:
        raise IllegalMoveError("the round is over")
    if len(faces) != now.variant.dice or any(face not in FACES for face in faces):
        raise IllegalMoveError(f"a roll takes {now.variant.dice} dice showing 1 to 6, not {list(faces)}")
    needed = out_of_reach(now.variant)
    if now.goal is not None:
        best_standing = max(now.scores[seat] for seat in now.standing)
        needed = min(needed, now.goal - now.total - best_standing)
    effect, points, _ = resolve(now.variant, State.ORDINARY, faces, needed)
    if effect is Effect.SCORE:
        after = now._replace(total=now.total + points)
    elif effect is Effect.FINISH:
        paid = _paid(now, now.standing, now.total + points)
        after = _won(_ended(paid))
    elif effect is Effect.WIPE:
        scores = (0 if seat in now.standing else score for seat, score in enumerate(now.scores))
        after = _ended(now._replace(scores=tuple(scores)))
    else:
        after = _ended(now)
    return Thrown(now, after, faces, effect)


def sit(now: Round, seat: int | None) -> Sat:
    """Return what happens when this seat banks the total. A seat of None means the class."""
    if not now.may_bank(seat):
        raise IllegalMoveError("there is nothing for that seat to bank")
    if seat is None:
        after = now._replace(is_class_standing=False)
    else:
        others = tuple(other for other in now.standing if other != seat)
        after = _paid(now, (seat,), now.total)._replace(standing=others)
    return Sat(now, after if after.is_open else _ended(after), seat)


def _paid(now: Round, seats: tuple[int, ...], points: int) -> Round:
    """Return the round with these points added to each of these seats' scores."""
    scores = (score + points if seat in seats else score for seat, score in enumerate(now.scores))
    return now._replace(scores=tuple(scores))


def _ended(now: Round) -> Round:
    """Return the round with nobody standing, and with its winners if it was the last."""
    ended = now._replace(standing=(), total=0, is_class_standing=False)
    return _won(ended) if now.number == now.last else ended


def _won(final: Round) -> Round:
    """Return the round with everyone on the highest score as a winner."""
    best = max(final.scores)
    return final._replace(winners=tuple(seat for seat, score in enumerate(final.scores) if score == best))
