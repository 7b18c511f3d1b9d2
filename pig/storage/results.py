"""What a finished game adds to the records."""

from collections import Counter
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

MOST_ROLLS = 999_999_999

read_face_counts = several(whole(range(MOST_ROLLS + 1)), len(FACES))


class Outcome(StrEnum):
    WIN = "win"
    LOSS = "loss"
    TIE = "tie"


class Result(NamedTuple):
    """One person's game against one computer."""

    id: str
    variant: Variant
    level: Level
    goal: int
    outcome: Outcome
    best_turn: int
    people_faces: tuple[int, ...]
    computer_faces: tuple[int, ...]

    def as_row(self) -> Document:
        return self._asdict() | {"variant": self.variant.id}


def result_of(match: Match, level: Level) -> Result:
    setup, winners = match.setup, match.position.winners
    (person,) = setup.people
    if len(winners) > 1:
        outcome = Outcome.TIE
    elif person in winners:
        outcome = Outcome.WIN
    else:
        outcome = Outcome.LOSS
    best_turn = match.summary.best_turns[person]
    faces = _face_counts(match, person), _face_counts(match, 1 - person)
    return Result(match.id, setup.variant, level, setup.goal, outcome, best_turn, *faces)


def _face_counts(match: Match, seat: int) -> tuple[int, ...]:
    rolls = (event for event in match.events if isinstance(event, Rolled) and event.before.seat == seat)
    counts = Counter(face for roll in rolls for face in roll.faces)
    return tuple(counts[face] for face in FACES)


def read_result(value: Any) -> Result:
    row = values.mapping(value)
    return Result(
        read_id(row),
        field(row, "variant", values.variant),
        field(row, "level", values.level),
        field(row, "goal", whole(GOALS)),
        field(row, "outcome", values.member(Outcome)),
        field(row, "best_turn", whole(range(1000))),
        field(row, "people_faces", read_face_counts),
        field(row, "computer_faces", read_face_counts),
    )
