"""A person's records against the rivals, as their row of family.json holds them."""

from collections.abc import Iterator
from typing import Any

from pig.family.record import Contest, Record
from pig.storage import values
from pig.storage.damage import UnknownError
from pig.storage.documents import Document
from pig.storage.values import field, put, several, whole

MOST_GAMES = 999_999

read_count = whole(range(MOST_GAMES + 1))


def _read_entry(value: Any) -> tuple[Contest, Record]:
    entry = values.mapping(value)
    contest = Contest(
        level=field(entry, "level", values.level),
        variant=field(entry, "variant", values.variant).id,
        goal=field(entry, "goal", values.positive),
    )
    return contest, Record(*(field(entry, key, read_count, default=0) for key in Record._fields))


def _known_entries(row: Document) -> Iterator[tuple[Document, Contest, Record]]:
    """Yield each entry with what it says. One of an unknown level or variant is passed over."""
    read_all = several(values.if_known(_read_entry))
    read: tuple[tuple[Contest, Record] | UnknownError, ...] = field(row, "records", read_all, default=())
    for entry, meaning in zip(values.rows(row, "records"), read, strict=True):
        if isinstance(meaning, tuple):
            yield entry, *meaning


def read_records(row: Document) -> dict[Contest, Record]:
    return {contest: record for _entry, contest, record in _known_entries(row)}


def add_record(row: Document, contest: Contest, more: Record) -> None:
    """Add to a person's record in one contest, which is begun if there is none."""
    entry = next((entry for entry, known, _record in _known_entries(row) if known == contest), None)
    if entry is None:
        entry = contest._asdict()
        put(row, "records", [*values.rows(row, "records"), entry])
    for key, count in more._asdict().items():
        put(entry, key, min(MOST_GAMES, field(entry, key, read_count, default=0) + count))
