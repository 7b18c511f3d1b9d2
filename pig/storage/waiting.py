"""NAME.waiting.json: results that have not reached NAME.json. It exists only while there are some."""

from collections import deque
from collections.abc import Callable, Collection, Sequence
from typing import Any, Generic, Protocol, TypeVar

from pig.storage import values
from pig.storage.damage import UnknownError
from pig.storage.documents import Document
from pig.storage.folder import Folder
from pig.storage.savefile import MOST_UNSAVED, Edit, SaveFile
from pig.storage.values import field, put, several

MOST_WAITING = MOST_UNSAVED // 2  # a game makes two edits: its result, and its choices


class Countable(Protocol):
    """A result of any file's kind. It has an id, and can be written down whole."""

    @property
    def id(self) -> str: ...

    def as_row(self) -> Document: ...


R = TypeVar("R", bound=Countable)


def read_id(value: Any) -> str:
    """Read the id of a result's row, without reading the rest of it."""
    return field(values.mapping(value), "id", values.identifier)


class WaitingResults(Generic[R]):
    """Sees each result into its target file, even if that cannot be written until a later run.

    One file can fail while the folder still works: another program holds it, or it links to an unplugged
    drive. A failed edit waits in memory, which ends with the run, so its results are also written to a
    waiting file beside the target. The next run finds them in `left_over`, and `ResultsFile` adds them again.

    The main thread makes this object and calls `save`. The writer's thread does the rest: after each attempt
    on the target, it brings the waiting file up to date. A result leaves that file only once the target holds
    it. A kill between the two writes leaves it in both, and its id stops it being counted twice.
    """

    def __init__(
        self,
        folder: Folder,
        target: SaveFile,
        read: Callable[[Any], R],
        *,
        version: int,
        read_only: bool,
        most: int,
    ) -> None:
        """Load the target's waiting file. `read` reads one result, and only the latest `most` are kept."""
        self._writer = folder.writer
        self._target = target
        self._read = read
        self._most = most
        name = f"{target.name.removesuffix('.json')}.waiting"
        self._file = SaveFile(folder, name, version, check=self._read_all, read_only=read_only)
        self.left_over = self._read_all(self._file.load())  # by earlier runs
        # From here on, only the writer's thread changes these two.
        self._unsaved: deque[R] = deque(maxlen=most)  # the results that the target does not hold yet
        self._waiting_ids = {result.id for result in self.left_over}
        self._writer.catch_up_with(self._update)

    @property
    def count(self) -> int:
        """How many results this run has found in the waiting file or put there, and not yet taken out."""
        return len(self._waiting_ids)

    def save(self, results: Sequence[R], edit: Edit) -> None:
        """Queue the edit that adds these results to the target."""

        def save_now() -> None:
            self._unsaved.extend(results)
            self._target.save_now(edit)

        if not self._target.is_read_only:
            self._writer.later(save_now)
            self._writer.later(self._update)  # a job of its own, so that it runs even if the first fails

    def _read_all(self, document: Document) -> list[R]:
        """Read the waiting results, except those of a variant or level that this version lacks."""
        results: tuple[R | UnknownError, ...] = field(
            document, "results", several(values.if_known(self._read)), default=()
        )
        return [result for result in results if not isinstance(result, UnknownError)]

    def _update(self) -> None:
        """Put this run's unsaved results in the waiting file, or take them out once they are saved."""
        if self._target.is_read_only:  # a newer Pig has taken it over, so what waits must go on waiting
            return
        if not self._target.has_unsaved:
            self._unsaved.clear()
        earlier_ids = self._waiting_ids
        self._waiting_ids = {result.id for result in self._unsaved}
        if earlier_ids != self._waiting_ids:
            self._replace(earlier_ids | self._waiting_ids, list(self._unsaved))

    def _replace(self, ids: Collection[str], results: Sequence[R]) -> None:
        """Replace the rows that have these ids with the results. A second copy's rows stay."""

        def edit(document: Document) -> None:
            rows = [row for row in values.rows(document, "results") if read_id(row) not in ids]
            rows += [result.as_row() for result in results]
            if rows:
                put(document, "results", rows[-self._most :])
            else:
                document.clear()  # which deletes the file

        self._file.save_now(edit)
