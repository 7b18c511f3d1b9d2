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

VERSION = 1
MOST_WAITING = MOST_UNSAVED // 2  # a game makes two edits: its result, and its choices
_RECENT_IDS = 50


class _Result(Protocol):
    @property
    def id(self) -> str: ...

    def as_row(self) -> Document: ...


R = TypeVar("R", bound=_Result)


def read_id(value: Any) -> str:
    return field(values.mapping(value), "id", values.game_id)


class WaitingResults(Generic[R]):
    """Sees each result into a file, even if that cannot be saved until a later run."""

    def __init__(
        self,
        folder: Folder,
        target: SaveFile,
        read: Callable[[Any], R],
        read_only: bool,
        most: int = MOST_WAITING,
    ) -> None:
        self._most = most
        self._writer, self._target, self._read = folder.writer, target, read
        name = f"{target.name.removesuffix('.json')}.waiting"
        self._file = SaveFile(folder, name, VERSION, check=self._read_all, read_only=read_only)
        self.left_over = self._read_all(self._file.load())  # by earlier runs
        # From here on, only the writer's thread changes these two.
        self._unsaved: deque[R] = deque(maxlen=most)
        self._ids = {result.id for result in self.left_over}
        self._writer.catch_up_with(self._update)

    @property
    def ids_to_keep(self) -> int:
        """A waiting game's id must outlast its entry here, or a crash could count it twice."""
        return _RECENT_IDS + len(self._ids)

    def save(self, results: Sequence[R], edit: Edit) -> None:
        """Queue the edit that adds these results to the target."""

        def save_now() -> None:
            self._unsaved.extend(results)
            self._target.save_now(edit)

        if not self._target.is_read_only:
            self._writer.later(save_now)
            self._writer.later(self._update)

    def _read_all(self, document: Document) -> list[R]:
        results: tuple[R | UnknownError, ...] = field(
            document, "results", several(values.if_known(self._read)), ()
        )
        return [result for result in results if not isinstance(result, UnknownError)]

    def _update(self) -> None:
        """Put this run's unsaved results in the waiting file, or take them out once they are saved."""
        if self._target.is_read_only:  # a newer Pig has taken it over, so what waits must go on waiting
            return
        if not self._target.has_unsaved:
            self._unsaved.clear()
        before, self._ids = self._ids, {result.id for result in self._unsaved}
        if before != self._ids:
            self._replace(before | self._ids, list(self._unsaved))

    def _replace(self, ids: Collection[str], results: Sequence[R]) -> None:
        def edit(document: Document) -> None:
            rows = [row for row in values.rows(document, "results") if read_id(row) not in ids]
            rows += [result.as_row() for result in results]
            if rows:
                put(document, "results", rows[-self._most :])
            else:
                document.clear()

        self._file.save_now(edit)
