"""One versioned file and its last good copy."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path

from pig.storage.documents import DamagedError, Document, decode, encode, read_bytes, write_whole
from pig.storage.folder import Folder
from pig.storage.values import field, put, whole

VERSION = 1
_MOST_UNSAVED = 500  # a disk that stays read-only must not fill the memory instead

Edit = Callable[[Document], None]


class NewerError(Exception):
    pass


class SaveFile:
    """Changes are edits, applied under a lock to what the file holds by then.

    So two running copies never undo each other's changes, and unknown keys survive.
    """

    def __init__(
        self, folder: Folder, name: str, check: Callable[[Document], object], read_only: bool = False
    ) -> None:
        self._folder = folder
        self._path = folder.path / f"{name}.json"
        self._backup = folder.path / f"{name}.backup.json"
        self._check = check
        self._read_only = read_only
        self._unsaved: deque[Edit] = deque(maxlen=_MOST_UNSAVED)
        self._last_written: bytes | None = None

    @property
    def has_unsaved(self) -> bool:
        return bool(self._unsaved)

    def load(self) -> Document:
        """The file's contents, or its last good copy, or an empty document. Never raises."""
        try:
            return self._read(self._path)
        except FileNotFoundError:
            return {}
        except (DamagedError, NewerError, OSError):
            pass
        if not self._read_only:
            try:
                with self._folder.locked():
                    return self._load_and_mend()
            except OSError as error:
                self._folder.warn_unwritable(error)
        return self._load_and_mend(may_move=False)

    def save(self, edit: Edit, supersedes: bool = False) -> None:
        """Queue an edit. One that `supersedes` makes earlier, failed edits pointless."""
        if not self._read_only:
            self._folder.later(lambda: self._write(edit, supersedes))

    def keep_copy(self) -> None:
        """Keep the file's bytes before an edit replaces a part that could not be read."""
        if self._read_only:
            return
        try:
            write_whole(self._aside(), read_bytes(self._path))
        except OSError as error:
            self._read_only = True
            self._folder.warn_unwritable(error)

    def delete(self, only_if: Callable[[], bool] = lambda: True) -> None:
        def remove() -> None:
            if not self._read_only and only_if():
                with suppress(NotADirectoryError):
                    self._backup.unlink(missing_ok=True)
                    self._path.unlink(missing_ok=True)

        self._folder.later(remove)

    def _read(self, path: Path) -> Document:
        try:
            data = read_bytes(path)
        except NotADirectoryError:
            raise FileNotFoundError(path) from None
        document = decode(data)
        if data != self._last_written:
            if field(document, "version", whole(range(1, 1_000_000))) > VERSION:
                raise NewerError
            self._check(document)
        return document

    def _load_and_mend(self, may_move: bool = True) -> Document:
        name, tell = self._path.name, self._folder.notices.append
        try:
            return self._read(self._path)
        except FileNotFoundError:
            return {}
        except NewerError:
            self._read_only = True
            tell(f"{name} is from a newer Pig. It is left as it is, so changes to it will not be saved.")
            return {}
        except OSError as error:
            cause, may_move = str(error.strerror), False
        except DamagedError as error:
            cause = str(error)

        good: Document = {}
        with suppress(DamagedError, NewerError, OSError):
            good = self._read(self._backup)
        outcome = "Using the last good copy" if good else "Starting afresh"
        if may_move:
            kept_as = self._path.rename(self._aside()).name
            tell(f"{name} could not be read: {cause}. {outcome}; the file is kept as {kept_as}.")
            if good:
                write_whole(self._path, encode(good))
        else:
            self._read_only = True
            tell(f"{name} could not be read: {cause}. {outcome}; the file is left as it is.")
        return good

    def _aside(self) -> Path:
        names = (self._path.with_suffix(f".damaged-{number}.json") for number in count(1))
        return next(path for path in names if not path.exists())

    def _write(self, latest: Edit, supersedes: bool) -> None:
        if supersedes:
            self._unsaved.clear()
        self._unsaved.append(latest)
        with self._folder.locked():
            document = self._load_and_mend() or {"version": VERSION}
            if self._read_only:
                self._unsaved.clear()
                return
            for edit in self._unsaved:
                edit(document)
            put(document, "version", VERSION)
            data = encode(document)
            write_whole(self._path, data)
            self._last_written = data
            self._unsaved.clear()  # only now: after a failed write they go out with the next one
            write_whole(self._backup, data)
