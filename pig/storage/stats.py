"""stats.json, and a kiosk's kiosk.json: how people have fared against the computer."""

from collections import Counter
from dataclasses import dataclass
from typing import Any, NamedTuple

from pig.i18n import _
from pig.match.match import Match
from pig.match.scorecard import turns
from pig.rules.events import Rolled
from pig.rules.position import GOALS
from pig.rules.variant import FACES, Variant
from pig.storage import values
from pig.storage.damage import DamagedError
from pig.storage.documents import Document
from pig.storage.folder import Folder
from pig.storage.savefile import Edit, SaveFile
from pig.storage.values import field, put, several, whole
from pig.strategy.levels import Level

VERSION = 1
MOST_GAMES = 9_999
_MOST_ROLLS = 999_999_999
_RECENT_GAMES = 50

_count = whole(range(MOST_GAMES + 1))
_face_counts = several(whole(range(_MOST_ROLLS + 1)), len(FACES))
_NO_ROLLS = (0,) * len(FACES)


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
        found = (record for record in self.records if record[:3] == (variant, level, goal))
        return next(found, Record(variant, level, goal))


def _read_record(value: Any) -> Record:
    row = values.mapping(value)
    return Record(
        field(row, "variant", values.variant),
        field(row, "level", values.member(Level)),
        field(row, "goal", whole(GOALS)),
        *(field(row, key, _count, 0) for key in ("wins", "losses", "ties")),
    )


def _read_choices(value: Any) -> Choices:
    row = values.mapping(value)
    made = field(row, "made", whole(range(1, 1_000_000)))
    return Choices(field(row, "best", whole(range(made + 1))), made)


def read_stats(document: Document) -> Stats:
    records: tuple[Record, ...] = field(document, "records", several(_read_record), ())
    if len({record[:3] for record in records}) < len(records):
        raise DamagedError(_("The records list the same variant, level and goal twice."))
    return Stats(
        records,
        field(document, "streak", _count, 0),
        field(document, "best_streak", _count, 0),
        field(document, "best_turn", _count, 0),
        field(document, "people_faces", _face_counts, _NO_ROLLS),
        field(document, "computer_faces", _face_counts, _NO_ROLLS),
        field(document, "choices", several(_read_choices), ()),
        field(document, "counted", several(values.game_id), ()),
    )


def _rows(document: Document, key: str) -> list[Document]:
    rows: tuple[Document, ...] = field(document, key, several(values.mapping), ())
    return list(rows)


def _counting(match: Match, level: Level) -> Edit:
    setup, winners = match.setup, match.position.winners
    (person,) = setup.people
    result = "ties" if len(winners) > 1 else "wins" if person in winners else "losses"
    best_turn = max((turn.gain for turn in turns(match.events) if turn.seat == person), default=0)
    rolls = (event for event in match.events if isinstance(event, Rolled))
    rolled = Counter((event.before.seat == person, face) for event in rolls for face in event.faces)

    def more_faces(counts: tuple[int, ...], by_person: bool) -> list[int]:
        return [min(_MOST_ROLLS, counts[face - 1] + rolled[by_person, face]) for face in FACES]

    def edit(document: Document) -> None:
        stats = read_stats(document)
        if match.id in stats.counted:
            return
        rows, record = _rows(document, "records"), stats.record(setup.variant, level, setup.goal)
        if record in stats.records:
            row = rows[stats.records.index(record)]
        else:
            row = record._asdict() | {"variant": setup.variant.id}
            rows.append(row)
        put(row, result, min(MOST_GAMES, getattr(record, result) + 1))
        streak = {"wins": min(MOST_GAMES, stats.streak + 1), "ties": stats.streak, "losses": 0}[result]
        put(document, "records", rows)
        put(document, "streak", streak)
        put(document, "best_streak", max(streak, stats.best_streak))
        put(document, "best_turn", max(best_turn, stats.best_turn))
        put(document, "people_faces", more_faces(stats.people_faces, True))
        put(document, "computer_faces", more_faces(stats.computer_faces, False))
        put(document, "counted", [*stats.counted, match.id][-_RECENT_GAMES:])

    return edit


class StatsFile:
    def __init__(self, folder: Folder, name: str = "stats", read_only: bool = False) -> None:
        self._file = SaveFile(folder, name, VERSION, check=read_stats, read_only=read_only)
        self._document = self._file.load()
        self.now = read_stats(self._document)

    @property
    def is_saved(self) -> bool:
        return not self._file.has_unsaved

    def count(self, match: Match) -> None:
        """Add a finished game, if it is one that counts and has not been counted."""
        if level := match.counts_against:
            self._change(_counting(match, level))

    def add_choices(self, choices: Choices) -> None:
        def edit(document: Document) -> None:
            put(document, "choices", [*_rows(document, "choices"), choices._asdict()][-_RECENT_GAMES:])

        self._change(edit)

    def reset(self) -> None:
        def edit(document: Document) -> None:
            for key in Stats.__dataclass_fields__.keys() - {"counted"}:
                document.pop(values.spelling(document, key), None)

        self._change(edit)

    def _change(self, edit: Edit) -> None:
        edit(self._document)
        self.now = read_stats(self._document)
        self._file.save(edit)
