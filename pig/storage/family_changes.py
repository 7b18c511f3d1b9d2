"""Renaming, merging and deleting people in family.json.

These are kept as safely as a game's result, and wait in the same file if they cannot be written. Otherwise a
deleted person could come back, or a merged one become two again.
"""

from enum import StrEnum
from typing import NamedTuple

from pig.storage import line_ups, people, values
from pig.storage.documents import Document
from pig.storage.family_results import put_line_up
from pig.storage.values import field
from pig.storage.waiting import read_id


class ChangeKind(StrEnum):
    """The ways in which someone can stop being who they were."""

    RENAME = "rename"
    MERGE = "merge"
    DELETE = "delete"


class PersonChange(NamedTuple):
    """One change to who a person is. Each field has the name of its key in the waiting file."""

    id: str  # of the change, so that it is made only once
    change: ChangeKind
    person: str
    to: str = ""  # their new name, or the id of whom they turn out to be

    def as_row(self) -> Document:
        return self._asdict()

    def put(self, document: Document) -> None:
        """Make the change in family.json. The person's line-ups go with them, or pass to their heir."""
        if self.change is ChangeKind.RENAME:
            people.rename(document, self.person, self.to)
            return
        theirs = line_ups.take_out(document, self.person)
        if self.change is ChangeKind.DELETE:
            people.delete(document, self.person)
            return
        people.merge(document, self.person, heir_id=self.to)
        for line_up in reversed(theirs):
            put_line_up(document, line_up)


def read_change(row: Document) -> PersonChange:
    """Read a change from the waiting file."""
    change = field(row, "change", values.member(ChangeKind))
    readers = {ChangeKind.RENAME: people.read_name, ChangeKind.MERGE: values.identifier}
    return PersonChange(
        read_id(row),
        change,
        person=field(row, "person", values.identifier),
        to=field(row, "to", readers[change]) if change in readers else "",
    )
