"""One versioned file and its last good copy."""

import json
import os
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path

from pig.i18n import _, sentences
from pig.storage import disk
from pig.storage.damage import DamagedError, UnknownError
from pig.storage.documents import LARGEST_FILE, Document, decode, encode
from pig.storage.folder import Folder
from pig.storage.values import field, put, spelling, whole
from pig.system.errors import explain

MOST_UNSAVED = 500  # a disk that stays read-only must not fill the memory instead
_LOAD_WAIT_SECONDS = 1.0

Edit = Callable[[Document], object]


class NewerError(Exception):
    """The file has a higher version than this Pig can read."""


def _check_version(document: Document, newest: int) -> None:
    written = document.get(spelling(document, "version"))
    if isinstance(written, int | float) and written > newest:
        raise NewerError
    if field(document, "version", whole(range(1, 1_000_000))) > newest:
        raise NewerError


def _free_name(path: Path, label: str = "damaged") -> Path:
    names = (path.with_suffix(f".{label}-{number}.json") for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


def _cause(error: DamagedError | OSError) -> str:
    return explain(error) if isinstance(error, OSError) else str(error)


class SaveFile:
    """Loads and saves one file. A change is an edit, applied under a lock to what the file holds by then.

    So two running copies never undo each other's changes, and unknown keys survive. An edit that leaves the
    document empty deletes the file.
    """

    def __init__(
        self,
        folder: Folder,
        name: str,
        version: int,
        check: Callable[[Document], object],
        read_only: bool = False,
        version_needed: Callable[[Document], int] | None = None,
    ) -> None:
        """`version_needed` lets a document that uses nothing new stay open to older versions of Pig."""
        self.name = f"{name}.json"
        self.is_read_only = read_only
        self._folder = folder
        self._path = folder.path / self.name
        self._backup = folder.path / f"{name}.backup.json"
        self._version = version
        self._version_needed = version_needed or (lambda document: version)
        self._check = check
        self._unsaved: deque[Edit] = deque(maxlen=MOST_UNSAVED)
        self._last_written = b""
        self._is_backup_behind = False
        folder.writer.catch_up_with(self._write)

    @property
    def has_unsaved(self) -> bool:
        return bool(self._unsaved)

    def load(self) -> Document:
        """The file's contents, or its last good copy, or an empty document. Never raises."""
        try:
            return disk.once_released(lambda: self._read(self._path), _LOAD_WAIT_SECONDS)
        except NewerError:
            return self._leave_newer()
        except UnknownError as error:
            self._tell_unreadable(error, _("The file is left as it is."))
            return {}
        except (DamagedError, OSError) as error:
            if isinstance(error, DamagedError) and not self.is_read_only:
                with suppress(OSError), self._folder.locked():
                    return self._read_and_mend()
            good = self._last_good()
            self._tell_unreadable(error, _recovery(good), _("The file is left as it is."))
            return good

    def save(self, edit: Edit, supersedes: bool = False) -> None:
        """Queue an edit. One that `supersedes` makes earlier, failed edits pointless."""
        if not self.is_read_only:
            self._folder.writer.later(lambda: self.save_now(edit, supersedes))

    def save_now(self, edit: Edit, supersedes: bool = False) -> None:
        """Like `save`, for a job that is already on the writer's thread."""
        if supersedes:
            self._unsaved.clear()
        self._unsaved.append(edit)
        self._write()

    def keep_copy(self) -> None:
        """Keep the file's bytes before an edit replaces a part that could not be read."""
        if self.is_read_only:
            return
        try:
            with self._folder.locked():
                disk.write_whole(_free_name(self._path), disk.read_bytes(self._path))
        except (DamagedError, OSError) as error:
            self.is_read_only = True
            self._folder.warn_unwritable(_cause(error))

    def _write(self) -> None:
        if not self._unsaved and not self._is_backup_behind:
            return
        with self._folder.locked():
            document = disk.once_released(self._read_and_mend) or {"version": self._version}
            if self.is_read_only:
                self._unsaved.clear()
                self._is_backup_behind = False
                return
            for edit in self._unsaved:
                edit(document)
            if document:
                self._replace_with(document)
            else:
                self._delete()

    def _replace_with(self, document: Document) -> None:
        put(document, "version", self._version_needed(document))
        data = encode(document)
        if self._unsaved:
            disk.write_whole(self._path, data)
            self._last_written = data
            self._unsaved.clear()  # only now: after a failed write they go out with the next one
        self._is_backup_behind = True
        disk.write_whole(self._backup, data)
        self._is_backup_behind = False

    def _delete(self) -> None:
        disk.delete(self._backup)
        disk.delete(self._path)
        self._unsaved.clear()
        self._is_backup_behind = False

    def _read(self, path: Path) -> Document:
        """Read and check a file. Empty if there is no such file."""
        try:
            data = disk.read_bytes(path, LARGEST_FILE + 1)
        except (FileNotFoundError, NotADirectoryError):
            return {}
        document: Document
        if data and data == self._last_written:  # not worth holding up a frame to check
            document = json.loads(data)
        else:
            document = decode(data)
            _check_version(document, self._version)
            self._check(document)
        return document

    def _last_good(self) -> Document:
        with suppress(DamagedError, NewerError, OSError):
            return self._read(self._backup)
        return {}

    def _read_and_mend(self) -> Document:
        """Read the file, and set it aside if it is no use. Call under the lock.

        An OSError leaves the file in place, to be tried again.
        """
        if self.is_read_only:
            return {}
        try:
            return self._read(self._path)
        except NewerError:
            return self._leave_newer()
        except UnknownError as error:
            aside = _free_name(self._path, "unknown")
            disk.set_aside(self._path, aside)
            self._tell_unreadable(error, _kept_as(aside))
            return {}
        except DamagedError as error:
            good, aside = self._last_good(), _free_name(self._path)
            if good:
                disk.set_aside(self._path, aside, replacement=self._backup)
                with suppress(OSError):
                    disk.write_whole(self._backup, disk.read_bytes(self._path))
            else:
                disk.set_aside(self._backup, _free_name(self._backup))
                disk.set_aside(self._path, aside)
            self._tell_unreadable(error, _recovery(good), _kept_as(aside))
            return good

    def _leave_newer(self) -> Document:
        self.is_read_only = True
        problem = _("{file} is from a newer Pig.").format(file=self.name)
        outcome = _("It is left as it is, so changes to it will not be saved.")
        self._folder.notices.append(sentences(problem, outcome))
        return {}

    def _tell_unreadable(self, error: DamagedError | OSError, *outcome: str) -> None:
        problem = _("{file} could not be read.").format(file=self.name)
        self._folder.notices.append(sentences(problem, _cause(error), *outcome))


def _recovery(last_good: Document) -> str:
    return _("Pig is using the last good copy.") if last_good else _("Pig is starting afresh.")


def _kept_as(aside: Path) -> str:
    return _("The file is kept as {file}.").format(file=aside.name)
