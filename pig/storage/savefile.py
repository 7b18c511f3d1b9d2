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
from pig.storage.values import field, positive, put, spelling
from pig.system.errors import ExplainedError, explain

MOST_UNSAVED = 500  # a disk that stays read-only must not fill the memory instead
_LOAD_WAIT_SECONDS = 1.0  # for a file that another program holds

Edit = Callable[[Document], object]  # it changes the document in place; what it returns is ignored


class NewerError(Exception):
    """The file has a higher version than this Pig can read."""


def _check_version(document: Document, newest: int) -> None:
    """Raise NewerError if the document is from a later Pig, or DamagedError if it has no usable version."""
    written = document.get(spelling(document, "version"))
    if isinstance(written, int | float) and written > newest:  # even a fraction, or a huge number
        raise NewerError
    if field(document, "version", positive) > newest:
        raise NewerError


def _free_name(path: Path, *, label: str = "damaged") -> Path:
    """Return the first of NAME.LABEL-1.json, NAME.LABEL-2.json and so on that nothing has taken."""
    names = (path.with_suffix(f".{label}-{number}.json") for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


def _cause(error: DamagedError | OSError) -> str:
    return explain(error) if isinstance(error, OSError) else str(error)


class SaveFile:
    """Loads and saves one versioned file, and keeps its last good copy beside it.

    A change is an edit: a function that alters a document. To save, the writer takes the folder's lock, reads
    the file afresh, runs the edit on it and writes it back. So two running copies never undo each other's
    changes, and unknown keys survive. An edit that leaves the document empty deletes the file. An edit that
    cannot be written waits in memory, and goes out with the next write.

    The main thread calls `load` and `keep_copy` as the run starts, and after that only `save`, which returns
    at once. `save_now`, and every edit, runs on the writer's thread.

    After a kill the file holds all of its old bytes or all of its new ones. The copy is written second, so it
    may be a write behind. A damaged file is set aside, never overwritten, and a newer Pig's is left alone.
    """

    def __init__(
        self,
        folder: Folder,
        name: str,
        version: int,
        *,
        check: Callable[[Document], object],
        read_only: bool = False,
        version_needed: Callable[[Document], int] | None = None,
    ) -> None:
        """Describe NAME.json, without opening it.

        `version` is the highest that this Pig reads. `check` raises DamagedError for a document that cannot
        be used, and both threads call it. `version_needed` gives a lower version to a document that uses
        nothing new, so that it stays open to older versions of Pig.
        """
        self.name = f"{name}.json"
        self.is_read_only = read_only
        self._folder = folder
        self._path = folder.path / self.name
        self._backup = folder.path / f"{name}.backup.json"
        self._version = version
        self._version_needed = version_needed or (lambda document: version)
        self._check = check
        self._unsaved: deque[Edit] = deque(maxlen=MOST_UNSAVED)  # tried by the writer, but not on disk
        self.last_written = b""
        self._is_backup_behind = False
        folder.writer.catch_up_with(self._write)

    @property
    def has_unsaved(self) -> bool:
        """Whether an edit that the writer has reached is not on disk. Edits still queued are not seen."""
        return bool(self._unsaved)

    @property
    def exists(self) -> bool:
        """Whether anything has the file's name, usable or not."""
        return os.path.lexists(self._path)

    def load(self) -> Document:
        """Return the contents, or the last good copy, or an empty document. Trouble gives a notice."""
        try:
            return disk.once_released(lambda: self._read(self._path), seconds=_LOAD_WAIT_SECONDS)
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

    def save(self, edit: Edit, *, supersedes: bool = False) -> None:
        """Queue an edit. One that `supersedes` makes earlier, failed edits pointless."""
        if not self.is_read_only:
            self._folder.writer.later(lambda: self.save_now(edit, supersedes=supersedes))

    def save_now(self, edit: Edit, *, supersedes: bool = False) -> None:
        """Write an edit at once, from a job on the writer's thread. After an OSError the edit waits."""
        if supersedes:
            self._unsaved.clear()
        self._unsaved.append(edit)
        self._write()

    def keep_copy(self) -> None:
        """Keep the file's bytes before an edit replaces a part that could not be read.

        If they cannot be kept, the file is read-only for the rest of the run.
        """
        if self.is_read_only:
            return
        try:
            with self._folder.locked():
                disk.write_whole(_free_name(self._path), disk.read_bytes(self._path))
        except (DamagedError, OSError) as error:
            self.is_read_only = True
            self._folder.warn_unwritable(_cause(error))

    def _write(self) -> None:
        """Apply the unsaved edits to the file, and update its copy. This is also the catch-up job."""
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
        """Write the file if it has changed, and then its copy."""
        put(document, "version", self._version_needed(document))
        data = encode(document)
        if len(data) > LARGEST_FILE:  # it would be set aside as damaged when it was next read
            raise ExplainedError(_("{file} would be too large to read again.").format(file=self.name))
        if self._unsaved:
            disk.write_whole(self._path, data)
            self.last_written = data
            self._unsaved.clear()  # not sooner: after a failed write they go out with the next one
        self._is_backup_behind = True
        disk.write_whole(self._backup, data)
        self._is_backup_behind = False

    def _delete(self) -> None:
        disk.delete(self._backup)
        disk.delete(self._path)
        self._unsaved.clear()
        self._is_backup_behind = False

    def _read(self, path: Path) -> Document:
        """Read and check the file or its copy. Return an empty document if there is no such file."""
        try:
            data = disk.read_bytes(path, most=LARGEST_FILE + 1)  # enough to tell that it is too large
        except (FileNotFoundError, NotADirectoryError):
            return {}
        document: Document
        if data and data == self.last_written:  # not worth holding up a frame to check
            document = json.loads(data)
        else:
            document = decode(data)
            _check_version(document, self._version)
            self._check(document)
        return document

    def _last_good(self) -> Document:
        """Return the last good copy, or an empty document if that cannot be used either."""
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
            aside = _free_name(self._path, label="unknown")
            disk.set_aside(self._path, aside)
            self._tell_unreadable(error, _kept_as(aside))
            return {}
        except DamagedError as error:
            good = self._last_good()
            aside = _free_name(self._path)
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
        """Stop saving to a newer Pig's file, tell the player, and return an empty document in its place."""
        self.is_read_only = True
        problem = _("{file} is from a newer Pig.").format(file=self.name)
        outcome = _("It is left as it is, so changes to it will not be saved.")
        self._folder.notices.append(sentences(problem, outcome))
        return {}

    def _tell_unreadable(self, error: DamagedError | OSError, *outcome: str) -> None:
        problem = _("{file} could not be read.").format(file=self.name)
        self._folder.notices.append(sentences(problem, _cause(error), *outcome))


def _recovery(last_good: Document) -> str:
    """Say what Pig is using in place of a file that could not be read."""
    return _("Pig is using the last good copy.") if last_good else _("Pig is starting again without it.")


def _kept_as(aside: Path) -> str:
    return _("The file is kept as {file}.").format(file=aside.name)
