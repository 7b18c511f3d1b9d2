"""What a finished game of one person against one computer adds to the records."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from typing import Any, NamedTuple

from pig.match.match import Match
from pig.rules.events import Rolled
from pig.rules.position import GOALS
from pig.rules.variant import FACES, Variant
from pig.storage import values
from pig.storage.documents import Document
from pig.storage.values import field, several, whole
from pig.storage.waiting import read_id
from pig.strategy.levels import Level

FaceCounts = tuple[int, ...]  # how often each of 1 to 6 came up

MOST_ROLLS = 999_999_999
NO_ROLLS: FaceCounts = (0,) * len(FACES)

read_face_counts = several(whole(range(MOST_ROLLS + 1)), length=len(FACES))


def add_face_counts(counts: Sequence[int], more: Sequence[int]) -> FaceCounts:
    """Add two sets of counts, face by face. Each stops at the most that a file can hold."""
    return tuple(min(MOST_ROLLS, sum(pair)) for pair in zip(counts, more, strict=True))


class Outcome(StrEnum):
    """How a duel ended for the person. A shared win is a tie."""

    WIN = "win"
    LOSS = "loss"
    TIE = "tie"


class DuelResult(NamedTuple):
    """One person's finished game against one computer, in the few figures that the records need."""

    id: str
    variant: Variant
    level: Level
    goal: int
    outcome: Outcome
    best_turn: int  # the person's
    people_faces: FaceCounts
    computer_faces: FaceCounts

    def as_row(self) -> Document:
        """Return the result as the waiting file holds it."""
        return self._asdict() | {"variant": self.variant.id}


def result_of(match: Match, level: Level) -> DuelResult:
    """Sum up a finished game of one person against a computer of this level."""
    (person,) = match.setup.people
    computer = 1 - person  # the other of seats 0 and 1
    return DuelResult(
        id=match.id,
        variant=match.setup.variant,
        level=level,
        goal=match.setup.goal,
        outcome=_outcome(match.position.winners, person),
        best_turn=match.summary.best_turns[person],
        people_faces=_face_counts(match, person),
        computer_faces=_face_counts(match, computer),
    )


def _outcome(winners: Sequence[int], person: int) -> Outcome:
    if len(winners) > 1:
        return Outcome.TIE
    return Outcome.WIN if person in winners else Outcome.LOSS


def _face_counts(match: Match, seat: int) -> FaceCounts:
    rolls = (event for event in match.events if isinstance(event, Rolled) and event.before.seat == seat)
    counts = Counter(face for roll in rolls for face in roll.faces)
    return tuple(counts[face] for face in FACES)


def read_duel_result(value: Any) -> DuelResult:
    row = values.mapping(value)
    return DuelResult(
        id=read_id(row),
        variant=field(row, "variant", values.variant),
        level=field(row, "level", values.level),
        goal=field(row, "goal", whole(GOALS)),
        outcome=field(row, "outcome", values.member(Outcome)),
        best_turn=field(row, "best_turn", values.points),
        people_faces=field(row, "people_faces", read_face_counts),
        computer_faces=field(row, "computer_faces", read_face_counts),
    )
