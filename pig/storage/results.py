"""What a finished game adds to the records, and where that waits while they cannot be saved."""

from collections import Counter
from collections.abc import Collection, Sequence
from enum import StrEnum
from typing import Any, NamedTuple

from pig.match.match import Match
from pig.match.scorecard import turns
from pig.rules.events import Rolled
from pig.rules.position import GOALS
from pig.rules.variant import FACES, Variant
from pig.storage import values
from pig.storage.damage import UnknownError
from pig.storage.documents import Document
from pig.storage.folder import Folder
from pig.storage.savefile import MOST_UNSAVED, SaveFile
from pig.storage.values import field, put, several, whole
from pig.strategy.levels import Level

VERSION = 1
MOST_ROLLS = 999_999_999
MOST_WAITING = MOST_UNSAVED // 2  # a game makes two edits: its result, and its choices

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


def result_of(match: Match, level: Level) -> Result:
    setup, winners = match.setup, match.position.winners
    (person,) = setup.people
    if len(winners) > 1:
        outcome = Outcome.TIE
    elif person in winners:
        outcome = Outcome.WIN
    else:
        outcome = Outcome.LOSS
    best_turn = max((turn.gain for turn in turns(match.events) if turn.seat == person), default=0)
    faces = _face_counts(match, person), _face_counts(match, 1 - person)
    return Result(match.id, setup.variant, level, setup.goal, outcome, best_turn, *faces)


def _face_counts(match: Match, seat: int) -> tuple[int, ...]:
    rolls = (event for event in match.events if isinstance(event, Rolled) and event.before.seat == seat)
    counts = Counter(face for roll in rolls for face in roll.faces)
    return tuple(counts[face] for face in FACES)


def _read_id(value: Any) -> str:
    return field(values.mapping(value), "id", values.game_id)


def _read_result(value: Any) -> Result:
    row = values.mapping(value)
    return Result(
        _read_id(row),
        field(row, "variant", values.variant),
        field(row, "level", values.level),
        field(row, "goal", whole(GOALS)),
        field(row, "outcome", values.member(Outcome)),
        field(row, "best_turn", whole(range(1000))),
        field(row, "people_faces", read_face_counts),
        field(row, "computer_faces", read_face_counts),
    )


def _read_results(document: Document) -> list[Result]:
    results: tuple[Result | UnknownError, ...] = field(
        document, "results", several(values.if_known(_read_result)), ()
    )
    return [result for result in results if isinstance(result, Result)]


class WaitingFile:
    """NAME.waiting.json: results that have not reached NAME.json. It exists only while there are some."""

    def __init__(self, folder: Folder, name: str, read_only: bool) -> None:
        self._file = SaveFile(folder, f"{name}.waiting", VERSION, check=_read_results, read_only=read_only)

    def load(self) -> list[Result]:
        return _read_results(self._file.load())

    def replace(self, ids: Collection[str], results: Sequence[Result]) -> None:
        """Take out the results with these ids, and put these in. Call on the writer's thread."""

        def edit(document: Document) -> None:
            rows = [row for row in values.rows(document, "results") if _read_id(row) not in ids]
            rows += [result._asdict() | {"variant": result.variant.id} for result in results]
            if rows:
                put(document, "results", rows[-MOST_WAITING:])
            else:
                document.clear()

        self._file.save_now(edit)
