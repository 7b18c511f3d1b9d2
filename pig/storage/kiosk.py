"""kiosk.json: the records against the computer, and the totals of what visitors rolled and banked."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from pig.match.habits import Banks
from pig.storage import values
from pig.storage.documents import Document
from pig.storage.duels import MOST_ROLLS, NO_ROLLS, add_face_counts, read_face_counts
from pig.storage.duels import FaceCounts as FaceCounts  # the kiosk's chart imports it from here
from pig.storage.folder import Folder
from pig.storage.stats import StatsFile
from pig.storage.values import field, put, several, whole

MILESTONES = (30, 300, 3_000)  # dice

Rules = tuple[str, int]  # a variant's id and a goal

_read_total = whole(range(MOST_ROLLS + 1))


@dataclass(frozen=True)
class Visitors:
    """What all of a kiosk's visitors have rolled and banked. Nothing in it tells one from another."""

    faces: FaceCounts
    early_faces: tuple[FaceCounts, ...]  # as they stood after each game that passed a milestone
    banks: Mapping[Rules, Banks]

    def with_game(self, faces: FaceCounts, rules: Rules, banks: Banks) -> "Visitors":
        """Return the totals with one more game's faces and banks in them."""
        all_faces = add_face_counts(self.faces, faces)
        early_faces = self.early_faces
        if any(sum(self.faces) < milestone <= sum(all_faces) for milestone in MILESTONES):
            early_faces = (*early_faces, all_faces)[: len(MILESTONES)]
        all_banks = dict(self.banks)
        total = self.banks.get(rules, Banks()).plus(banks)
        has_room = max(total.times, total.points) <= MOST_ROLLS  # capping one alone would spoil the average
        if banks.times and has_room:
            all_banks[rules] = total
        return Visitors(all_faces, early_faces, all_banks)


def _read_rules(value: Any) -> Rules:
    """Read a row's rules. The variant stays text, so a later version's totals are simply never asked for."""
    row = values.mapping(value)
    return field(row, "variant", values.text), field(row, "goal", _read_total)


def _read_banks(value: Any) -> tuple[Rules, Banks]:
    row = values.mapping(value)
    return _read_rules(row), Banks(field(row, "times", _read_total), field(row, "points", _read_total))


def _read_visitors(document: Document) -> Visitors:
    """Read the totals. A file that has none starts them from the people's faces in its counted games."""
    counted_faces = field(document, "people_faces", read_face_counts, default=NO_ROLLS)
    banks: tuple[tuple[Rules, Banks], ...] = field(document, "banks", several(_read_banks), default=())
    return Visitors(
        faces=field(document, "visitor_faces", read_face_counts, default=counted_faces),
        early_faces=field(document, "early_faces", several(read_face_counts), default=()),
        banks=dict(banks),
    )


def _put_banks(document: Document, rules: Rules, banks: Banks) -> None:
    rows = values.rows(document, "banks")
    row = next((row for row in rows if _read_rules(row) == rules), None)
    if row is None:
        variant, goal = rules
        row = {"variant": variant, "goal": goal}
        rows.append(row)
    put(row, "times", banks.times)
    put(row, "points", banks.points)
    put(document, "banks", rows)


class KioskFile(StatsFile):
    """A kiosk's own records. `visitors` holds its visitors' totals as they stand, saved or not."""

    visitors: Visitors

    def __init__(self, folder: Folder, *, read_only: bool = False) -> None:
        super().__init__(folder, "kiosk", read_only=read_only)

    def add_game(self, faces: FaceCounts, rules: Rules, banks: Banks) -> None:
        """Add what visitors rolled and banked in one game, finished or not.

        Call this before `count`, or a file without totals would start them from this game's faces as well.
        """

        def edit(document: Document) -> None:
            after = _read_visitors(document).with_game(faces, rules, banks)
            put(document, "visitor_faces", list(after.faces))
            put(document, "early_faces", [list(counts) for counts in after.early_faces])
            if rules in after.banks:
                _put_banks(document, rules, after.banks[rules])

        self._change(edit)

    def _check(self, document: Document) -> None:
        super()._check(document)
        _read_visitors(document)

    def _refresh(self) -> None:
        super()._refresh()
        self.visitors = _read_visitors(self._document)
