"""The base of every file that finished games add to: the records, the family and the history."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, Generic

from pig.storage import values
from pig.storage.documents import Document
from pig.storage.folder import Folder
from pig.storage.savefile import Edit, SaveFile
from pig.storage.values import field, put, several
from pig.storage.waiting import MOST_WAITING, R, WaitingResults

_RECENT_IDS = 50


def counted_ids(document: Document) -> tuple[str, ...]:
    """Return the ids of the latest results that have been added to a document."""
    return field(document, "counted", several(values.identifier), default=())


class ResultsFile(ABC, Generic[R]):
    """A save file that counts each result exactly once, and shows every change before it is saved.

    A change is an edit: a function that alters a document. Each edit runs twice. The main thread runs it at
    once on a copy of the file in memory, which is what the player sees. The writer's thread runs it later on
    whatever the file holds by then, which keeps the changes of a second copy of Pig. So an edit must share no
    list or dictionary between the documents that it is given.

    A result's id joins the file's `counted` list in the same write as the result, and a result whose id is
    listed is ignored. After a kill it is therefore safe to add the last game again. A result that cannot be
    written goes to the waiting file, and the next run adds it from there.

    A subclass says how to check its document, what a result adds to it, and what to show of it. It makes its
    changes through `_add` and `_change`, on the main thread.
    """

    def __init__(
        self,
        folder: Folder,
        name: str,
        *,
        version: int,
        read_result: Callable[[Any], R],
        read_only: bool = False,
        most_waiting: int = MOST_WAITING,
        waiting_version: int = 1,
        version_needed: Callable[[Document], int] | None = None,
    ) -> None:
        """Load NAME.json, and add the results that earlier runs left waiting, read with `read_result`."""
        self._folder = folder
        self._notices = folder.notices
        self._caught_up_with = b""
        self._file = SaveFile(
            folder, name, version, check=self._check, read_only=read_only, version_needed=version_needed
        )
        self._document = self._file.load()
        self._refresh()
        self._after_loading()
        self._waiting = WaitingResults(
            folder, self._file, read_result, version=waiting_version, read_only=read_only, most=most_waiting
        )
        if self._waiting.left_over:
            self._add(self._waiting.left_over)

    @property
    def is_saved(self) -> bool:
        """Whether every edit that the writer has reached is on disk. Edits still queued are not seen."""
        return not self._file.has_unsaved

    def catch_up(self) -> bool:
        """Take in what other copies of Pig had put in the file when this one last wrote it.

        Return whether there has been a write to look at. Nothing is taken while an edit is on its way.
        """
        if not (self._folder.is_written and self.is_saved):
            return False
        written = self._file.last_written
        if written is self._caught_up_with or not written:
            return False
        self._caught_up_with = written
        self._document = json.loads(written)
        self._refresh()
        return True

    @abstractmethod
    def _check(self, document: Document) -> None:
        """Raise DamagedError if a document cannot be used. Both threads call this."""

    @abstractmethod
    def _put_result(self, document: Document, result: R) -> None:
        """Add a result that has not been counted to a document. Both threads call this."""

    @abstractmethod
    def _refresh(self) -> None:
        """Bring the public attributes up to date with the document in memory."""

    @abstractmethod
    def _after_loading(self) -> None:
        """Tell the player of anything that is not shown as it is written. This is called once."""

    def _has_counted(self, document: Document, result: R) -> bool:
        return result.id in counted_ids(document)

    def _add(self, results: Sequence[R]) -> None:
        """Count the results that are new, in one write."""

        def edit(document: Document) -> None:
            for result in results:
                self._count_once(document, result)

        self._change_in_memory(edit)
        self._waiting.save(results, edit)

    def _count_once(self, document: Document, result: R) -> None:
        if self._has_counted(document, result):
            return
        self._put_result(document, result)
        # A waiting result's id must outlast its place in the waiting file, or a kill could count it twice.
        ids_kept = _RECENT_IDS + self._waiting.count
        put(document, "counted", [*counted_ids(document), result.id][-ids_kept:])

    def _change(self, edit: Edit) -> None:
        """Make a change that is not a result. If it cannot be written, it waits only in memory."""
        self._change_in_memory(edit)
        self._file.save(edit)

    def _change_in_memory(self, edit: Edit) -> None:
        edit(self._document)
        self._refresh()
