"""stats.json, and the same part of kiosk.json: how people have fared against the computer."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any, NamedTuple

from pig.i18n import _
from pig.match.match import Match
from pig.rules.position import GOALS
from pig.rules.variant import Variant
from pig.storage import values
from pig.storage.damage import DamagedError, UnknownError, unknown_notice
from pig.storage.documents import Document
from pig.storage.duels import (
    NO_ROLLS,
    DuelResult,
    FaceCounts,
    Outcome,
    add_face_counts,
    read_duel_result,
    read_face_counts,
    result_of,
)
from pig.storage.folder import Folder
from pig.storage.results_file import ResultsFile, counted_ids
from pig.storage.values import field, put, several, whole
from pig.strategy.levels import Level

VERSION = 1
MOST_GAMES = 9_999
_CHOICES_KEPT = 50  # games

_OUTCOME_KEYS = {Outcome.WIN: "wins", Outcome.LOSS: "losses", Outcome.TIE: "ties"}

_read_count = whole(range(MOST_GAMES + 1))


class Record(NamedTuple):
    """People's wins, losses and ties against one level, in one variant and to one goal."""

    variant: Variant
    level: Level
    goal: int
    wins: int = 0
    losses: int = 0
    ties: int = 0

    @property
    def results(self) -> tuple[int, int, int]:
        return self.wins, self.losses, self.ties

    def is_for(self, variant: Variant, level: Level, goal: int) -> bool:
        return self.goal == goal and self.level is level and self.variant.id == variant.id


class Choices(NamedTuple):
    """How many real choices a person made in one game, and how many of them were the best one."""

    best: int
    made: int


@dataclass(frozen=True)
class Stats:
    """All that the file holds at one moment. Each field has the name of its key."""

    records: tuple[Record, ...]
    streak: int
    best_streak: int
    best_turn: int
    people_faces: FaceCounts
    computer_faces: FaceCounts
    choices: tuple[Choices, ...]  # of the latest games, oldest first
    counted: tuple[str, ...]  # the latest games' ids, so that none is counted twice

    def record(self, variant: Variant, level: Level, goal: int) -> Record:
        """Return the record for these rules, which is all noughts if they have not been played."""
        for record in self.records:
            if record.is_for(variant, level, goal):
                return record
        return Record(variant, level, goal)


def _read_record(value: Any) -> Record:
    row = values.mapping(value)
    variant = field(row, "variant", values.variant)
    level = field(row, "level", values.level)
    goal = field(row, "goal", values.positive)
    if goal not in GOALS:
        raise UnknownError(_("This version of Pig has no goal of {goal}.").format(goal=goal))
    return Record(
        variant,
        level,
        goal,
        wins=field(row, "wins", _read_count, default=0),
        losses=field(row, "losses", _read_count, default=0),
        ties=field(row, "ties", _read_count, default=0),
    )


def _read_record_if_known(value: Any) -> Record | UnknownError:
    return values.if_known(_read_record)(value)


def _read_choices(value: Any) -> Choices:
    row = values.mapping(value)
    made = field(row, "made", values.positive)
    best = field(row, "best", whole(range(made + 1)))
    return Choices(best, made)


def _read_stats(document: Document, records: Sequence[Record]) -> Stats:
    """Read everything but the records, which can be many, and which the caller has read."""
    return Stats(
        records=tuple(records),
        streak=field(document, "streak", _read_count, default=0),
        best_streak=field(document, "best_streak", _read_count, default=0),
        best_turn=field(document, "best_turn", _read_count, default=0),
        people_faces=field(document, "people_faces", read_face_counts, default=NO_ROLLS),
        computer_faces=field(document, "computer_faces", read_face_counts, default=NO_ROLLS),
        choices=field(document, "choices", several(_read_choices), default=()),
        counted=counted_ids(document),
    )


def _find_row(rows: Sequence[Document], result: DuelResult) -> Document | None:
    """Find the row of a result's record. There may be thousands, so most are told apart by goal alone."""
    for row in rows:
        goal = row.get("goal")
        if isinstance(goal, int) and goal != result.goal:
            continue
        record = _read_record_if_known(row)
        if isinstance(record, Record) and record.is_for(result.variant, result.level, result.goal):
            return row
    return None


def _put_outcome(document: Document, result: DuelResult) -> None:
    """Add the win, loss or tie to its record, which is begun if there is none."""
    rows = values.rows(document, "records")
    row = _find_row(rows, result)
    if row is None:
        row = Record(result.variant, result.level, result.goal)._asdict() | {"variant": result.variant.id}
        rows.append(row)
    key = _OUTCOME_KEYS[result.outcome]
    put(row, key, min(MOST_GAMES, field(row, key, _read_count, default=0) + 1))
    put(document, "records", rows)


def _put_totals(document: Document, result: DuelResult) -> None:
    before = _read_stats(document, records=())
    streak = _streak_after(before.streak, result.outcome)
    put(document, "streak", streak)
    put(document, "best_streak", max(before.best_streak, streak))
    put(document, "best_turn", max(before.best_turn, result.best_turn))
    put(document, "people_faces", list(add_face_counts(before.people_faces, result.people_faces)))
    put(document, "computer_faces", list(add_face_counts(before.computer_faces, result.computer_faces)))


def _streak_after(streak: int, outcome: Outcome) -> int:
    match outcome:
        case Outcome.WIN:
            return min(MOST_GAMES, streak + 1)
        case Outcome.TIE:
            return streak
        case Outcome.LOSS:
            return 0


class _ReadRow(NamedTuple):
    """A copy of a record's row, and what it was read as."""

    row: Document
    record: Record | UnknownError


class StatsFile(ResultsFile[DuelResult]):
    """The records against the computer. `now` holds them as they stand, saved or not.

    The session counts each finished game here, and the Records screen and `pig stats` read it. A record of a
    variant, level or goal that this version lacks stays in the file, and is left out of `now`.
    """

    now: Stats

    def __init__(self, folder: Folder, name: str = "stats", *, read_only: bool = False) -> None:
        self._read_rows: dict[int, _ReadRow] = {}  # by place in the list of records
        super().__init__(folder, name, version=VERSION, read_result=read_duel_result, read_only=read_only)

    def count(self, match: Match) -> None:
        """Add a finished game, if it is one that counts and has not been counted."""
        if level := match.counts_against:
            self._add([result_of(match, level)])

    def add_choices(self, choices: Choices) -> None:
        """Add one game's choices to the trend of the latest games."""

        def edit(document: Document) -> None:
            rows = [*values.rows(document, "choices"), choices._asdict()]
            put(document, "choices", rows[-_CHOICES_KEPT:])

        self._change(edit)

    def reset(self) -> None:
        """Delete every record and total. The counted ids stay, so that no earlier game comes back."""

        def edit(document: Document) -> None:
            for part in fields(Stats):
                if part.name != "counted":
                    values.drop(document, part.name)

        self._change(edit)

    def _check(self, document: Document) -> None:
        rows: tuple[Record | UnknownError, ...] = field(
            document, "records", several(_read_record_if_known), default=()
        )
        records = [row for row in rows if isinstance(row, Record)]
        different_rules = {(record.variant.id, record.level, record.goal) for record in records}
        if len(different_rules) < len(records):
            raise DamagedError(_("The records list the same variant, level and goal twice."))
        _read_stats(document, records)

    def _put_result(self, document: Document, result: DuelResult) -> None:
        _put_outcome(document, result)
        _put_totals(document, result)

    def _refresh(self) -> None:
        """Read the totals, and only the records that have changed: reading thousands would cost frames."""
        earlier = self._read_rows
        self._read_rows = {}
        for place, row in enumerate(values.rows(self._document, "records")):
            read = earlier.get(place)
            if read is None or read.row != row:
                read = _ReadRow(row.copy(), _read_record_if_known(row))
            self._read_rows[place] = read
        records = [read.record for read in self._read_rows.values() if isinstance(read.record, Record)]
        self.now = _read_stats(self._document, records)

    def _after_loading(self) -> None:
        unknown = [read.record for read in self._read_rows.values() if isinstance(read.record, UnknownError)]
        if unknown:
            self._notices.append(unknown_notice(unknown, self._file.name))
