"""stats.json, and the same part of kiosk.json: how people have fared against the computer."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from pig.i18n import _
from pig.match.match import Match
from pig.rules.position import GOALS
from pig.rules.variant import FACES, Variant
from pig.storage import values
from pig.storage.damage import DamagedError, UnknownError, unknown_notice
from pig.storage.documents import Document
from pig.storage.folder import Folder
from pig.storage.results import MOST_ROLLS, Outcome, Result, read_face_counts, read_result, result_of
from pig.storage.savefile import SaveFile
from pig.storage.values import field, put, several, whole
from pig.storage.waiting import WaitingResults
from pig.strategy.levels import Level

VERSION = 1
MOST_GAMES = 9_999
_RECENT_GAMES = 50

_COLUMNS = {Outcome.WIN: "wins", Outcome.LOSS: "losses", Outcome.TIE: "ties"}
_NO_ROLLS = (0,) * len(FACES)

_read_count = whole(range(MOST_GAMES + 1))
_read_any_goal = whole(range(1, 1_000_000))


class Record(NamedTuple):
    variant: Variant
    level: Level
    goal: int
    wins: int = 0
    losses: int = 0
    ties: int = 0

    @property
    def results(self) -> tuple[int, int, int]:
        return self.wins, self.losses, self.ties


class Choices(NamedTuple):
    best: int
    made: int


@dataclass(frozen=True)
class Stats:
    records: tuple[Record, ...]
    streak: int
    best_streak: int
    best_turn: int
    people_faces: tuple[int, ...]
    computer_faces: tuple[int, ...]
    choices: tuple[Choices, ...]  # of the latest games, oldest first
    counted: tuple[str, ...]  # the latest games' ids, so that none is counted twice

    def record(self, variant: Variant, level: Level, goal: int) -> Record:
        for record in self.records:
            if record.goal == goal and record.level is level and record.variant.id == variant.id:
                return record
        return Record(variant, level, goal)


def _read_record(value: Any) -> Record:
    row = values.mapping(value)
    variant, level = field(row, "variant", values.variant), field(row, "level", values.level)
    goal = field(row, "goal", _read_any_goal)
    if goal not in GOALS:
        raise UnknownError(_("This version of Pig has no goal of {goal}.").format(goal=goal))
    return Record(variant, level, goal, *(field(row, key, _read_count, 0) for key in _COLUMNS.values()))


def _read_choices(value: Any) -> Choices:
    row = values.mapping(value)
    made = field(row, "made", whole(range(1, 1_000_000)))
    return Choices(field(row, "best", whole(range(made + 1))), made)


def read_stats(document: Document) -> tuple[Stats, list[UnknownError]]:
    """The stats, and why each record that they leave out was left out."""
    rows: tuple[Record | UnknownError, ...] = field(
        document, "records", several(values.if_known(_read_record)), ()
    )
    records = tuple(row for row in rows if isinstance(row, Record))
    if len({(record.variant.id, record.level, record.goal) for record in records}) < len(records):
        raise DamagedError(_("The records list the same variant, level and goal twice."))
    return _read_totals(document, records), [row for row in rows if isinstance(row, UnknownError)]


def _read_totals(document: Document, records: tuple[Record, ...]) -> Stats:
    return Stats(
        records,
        field(document, "streak", _read_count, 0),
        field(document, "best_streak", _read_count, 0),
        field(document, "best_turn", _read_count, 0),
        field(document, "people_faces", read_face_counts, _NO_ROLLS),
        field(document, "computer_faces", read_face_counts, _NO_ROLLS),
        field(document, "choices", several(_read_choices), ()),
        field(document, "counted", several(values.game_id), ()),
    )


def _with_result(stats: Stats, result: Result, ids_kept: int) -> Stats:
    """The stats with one more game in them."""
    old = stats.record(result.variant, result.level, result.goal)
    wins, losses, ties = (
        min(MOST_GAMES, count + (outcome is result.outcome))
        for outcome, count in zip(Outcome, old.results, strict=True)
    )
    new = old._replace(wins=wins, losses=losses, ties=ties)
    records = [new if record is old else record for record in stats.records]
    if not any(record is new for record in records):
        records.append(new)
    streaks = {Outcome.WIN: min(MOST_GAMES, stats.streak + 1), Outcome.TIE: stats.streak, Outcome.LOSS: 0}
    return replace(
        stats,
        records=tuple(records),
        streak=streaks[result.outcome],
        best_streak=max(stats.best_streak, streaks[result.outcome]),
        best_turn=max(stats.best_turn, result.best_turn),
        people_faces=_added(stats.people_faces, result.people_faces),
        computer_faces=_added(stats.computer_faces, result.computer_faces),
        counted=(*stats.counted, result.id)[-ids_kept:],
    )


def _added(counts: Sequence[int], more: Sequence[int]) -> tuple[int, ...]:
    return tuple(min(MOST_ROLLS, sum(pair)) for pair in zip(counts, more, strict=True))


def _find_row(rows: Sequence[Document], result: Result) -> Document | None:
    """The row of a result's record. There may be thousands, so most are told apart without being read."""
    for row in rows:
        goal = row.get("goal")
        if isinstance(goal, int) and goal != result.goal:
            continue
        record = values.if_known(_read_record)(row)
        if isinstance(record, Record) and record[:3] == (result.variant, result.level, result.goal):
            return row
    return None


def _put_result(document: Document, result: Result, ids_kept: int) -> None:
    rows = values.rows(document, "records")
    row = _find_row(rows, result)
    if row is None:
        row = Record(result.variant, result.level, result.goal)._asdict() | {"variant": result.variant.id}
        rows.append(row)
    before = _read_totals(document, (_read_record(row),))
    if result.id in before.counted:
        return
    after = _with_result(before, result, ids_kept)
    column = _COLUMNS[result.outcome]
    put(row, column, getattr(after.records[0], column))
    put(document, "records", rows)
    put(document, "streak", after.streak)
    put(document, "best_streak", after.best_streak)
    put(document, "best_turn", after.best_turn)
    put(document, "people_faces", list(after.people_faces))
    put(document, "computer_faces", list(after.computer_faces))
    put(document, "counted", list(after.counted))


class StatsFile:
    """Counts each finished game exactly once, even if the file cannot be saved until a later run."""

    def __init__(self, folder: Folder, name: str = "stats", read_only: bool = False) -> None:
        self._file = SaveFile(folder, name, VERSION, check=self._check, read_only=read_only)
        self._notices = folder.notices
        self._take(self._file.load())

        self._waiting = WaitingResults(folder, self._file, read_result, read_only)
        if self._waiting.left_over:
            self._add(self._waiting.left_over)

    def _check(self, document: Document) -> None:
        read_stats(document)

    def _take(self, document: Document) -> None:
        self.now, unknown = read_stats(document)
        if unknown:
            self._notices.append(unknown_notice(unknown, self._file.name))

    @property
    def is_saved(self) -> bool:
        return not self._file.has_unsaved

    def count(self, match: Match) -> None:
        """Add a finished game, if it is one that counts and has not been counted."""
        if level := match.counts_against:
            self._add([result_of(match, level)])

    def add_choices(self, choices: Choices) -> None:
        def edit(document: Document) -> None:
            put(document, "choices", [*values.rows(document, "choices"), choices._asdict()][-_RECENT_GAMES:])

        self.now = replace(self.now, choices=(*self.now.choices, choices)[-_RECENT_GAMES:])
        self._file.save(edit)

    def reset(self) -> None:
        def edit(document: Document) -> None:
            for key in Stats.__dataclass_fields__.keys() - {"counted"}:
                document.pop(values.spelling(document, key), None)

        self.now = replace(_read_totals({}, ()), counted=self.now.counted)
        self._file.save(edit)

    def _add(self, results: Sequence[Result]) -> None:
        def edit(document: Document) -> None:
            for result in results:
                _put_result(document, result, self._waiting.ids_to_keep)

        for result in results:
            if result.id not in self.now.counted:
                self.now = _with_result(self.now, result, self._waiting.ids_to_keep)
        self._waiting.save(results, edit)
