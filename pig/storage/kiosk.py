"""kiosk.json: the records against the computer, and the totals of what visitors rolled and banked."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from pig.match.habits import Banks
from pig.rules.variant import FACES
from pig.storage import values
from pig.storage.documents import Document
from pig.storage.folder import Folder
from pig.storage.results import MOST_ROLLS, read_face_counts
from pig.storage.stats import StatsFile, read_stats
from pig.storage.values import field, put, several, whole

MILESTONES = (30, 300, 3_000)  # dice

FaceCounts = tuple[int, ...]
Rules = tuple[str, int]  # a variant's id and a goal

_read_total = whole(range(MOST_ROLLS + 1))


@dataclass(frozen=True)
class Visitors:
    faces: FaceCounts
    early_faces: tuple[FaceCounts, ...]  # as they stood after each game that passed a milestone
    banks: Mapping[Rules, Banks]

    def with_game(self, faces: FaceCounts, rules: Rules, banks: Banks) -> "Visitors":
        after = tuple(min(MOST_ROLLS, sum(pair)) for pair in zip(self.faces, faces, strict=True))
        is_milestone = any(sum(self.faces) < milestone <= sum(after) for milestone in MILESTONES)
        early = (*self.early_faces, after)[: len(MILESTONES)] if is_milestone else self.early_faces
        total = self.banks.get(rules, Banks()).plus(banks)
        has_room = max(total) <= MOST_ROLLS
        return Visitors(
            after, early, {**self.banks, rules: total} if banks.times and has_room else self.banks
        )


def _read_rules(value: Any) -> Rules:
    """The variant stays text, so that a later version's totals are simply never asked for."""
    row = values.mapping(value)
    return field(row, "variant", values.text), field(row, "goal", _read_total)


def _read_banks(value: Any) -> tuple[Rules, Banks]:
    row = values.mapping(value)
    return _read_rules(row), Banks(field(row, "times", _read_total), field(row, "points", _read_total))


def read_visitors(document: Document) -> Visitors:
    """A file from before these totals starts them from the people's faces in its counted games."""
    counted = field(document, "people_faces", read_face_counts, (0,) * len(FACES))
    banks: tuple[tuple[Rules, Banks], ...] = field(document, "banks", several(_read_banks), ())
    return Visitors(
        field(document, "visitor_faces", read_face_counts, counted),
        field(document, "early_faces", several(read_face_counts), ()),
        dict(banks),
    )


def _put_banks(document: Document, rules: Rules, banks: Banks) -> None:
    rows = values.rows(document, "banks")
    row = next((row for row in rows if _read_rules(row) == rules), None)
    if row is None:
        row = {"variant": rules[0], "goal": rules[1]}
        rows.append(row)
    put(row, "times", banks.times)
    put(row, "points", banks.points)
    put(document, "banks", rows)


class KioskFile(StatsFile):
    def __init__(self, folder: Folder) -> None:
        super().__init__(folder, "kiosk")

    def _check(self, document: Document) -> None:
        read_stats(document)
        read_visitors(document)

    def _take(self, document: Document) -> None:
        super()._take(document)
        self.visitors = read_visitors(document)

    def add_game(self, faces: FaceCounts, rules: Rules, banks: Banks) -> None:
        """Call before `count`, or a file without totals would start them from this game's faces as well."""

        def edit(document: Document) -> None:
            after = read_visitors(document).with_game(faces, rules, banks)
            put(document, "visitor_faces", list(after.faces))
            put(document, "early_faces", [list(counts) for counts in after.early_faces])
            if rules in after.banks:
                _put_banks(document, rules, after.banks[rules])

        self.visitors = self.visitors.with_game(faces, rules, banks)
        self._file.save(edit)
