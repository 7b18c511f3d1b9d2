"""One versioned file and its last good copy."""

import json
import os
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path

from pig.i18n import _, sentences
from pig.storage.damage import DamagedError
from pig.storage.documents import Document, decode, encode, read_bytes, write_whole
from pig.storage.folder import Folder
from pig.storage.values import field, put, spelling, whole
from pig.system.errors import explain

_MOST_UNSAVED = 500  # a disk that stays read-only must not fill the memory instead

Edit = Callable[[Document], None]


class NewerError(Exception):
    """The file has a higher version than this Pig can read."""


def _check_version(document: Document, newest: int) -> None:
    written = document.get(spelling(document, "version"))
    if isinstance(written, int | float) and written > newest:
        raise NewerError
    if field(document, "version", whole(range(1, 1_000_000))) > newest:
        raise NewerError


def _free_name(path: Path) -> Path:
    names = (path.with_suffix(f".damaged-{number}.json") for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


def _cause(error: DamagedError | OSError) -> str:
    return explain(error) if isinstance(error, OSError) else str(error)


class SaveFile:
    """Loads and saves one file. A change is an edit, applied under a lock to what the file holds by then.

    So two running copies never undo each other's changes, and unknown keys survive.
    """

    def __init__(
        self,
        folder: Folder,
        name: str,
        version: int,
        check: Callable[[Document], object],
        read_only: bool = False,
    ) -> None:
        self._folder = folder
        self._path = folder.path / f"{name}.json"
        self._backup = folder.path / f"{name}.backup.json"
        self._version = version
        self._check = check
        self._read_only = read_only
        self._unsaved: deque[Edit] = deque(maxlen=_MOST_UNSAVED)
        self._last_written: bytes | None = None
        folder.before_closing(self._write)  # a disk that was full may have room by then

    @property
    def has_unsaved(self) -> bool:
        return bool(self._unsaved)

    def load(self) -> Document:
        """The file's contents, or its last good copy, or an empty document. Never raises."""
        with suppress(DamagedError, NewerError, OSError):
            return self._read(self._path)
        if not self._read_only:
            with suppress(OSError), self._folder.locked():
                return self._read_and_mend()
        try:
            return self._read(self._path)
        except NewerError:
            return self._leave_newer()
        except (DamagedError, OSError) as error:
            good = self._last_good()
            self._tell_damage(error, good, _("The file is left as it is."))
            return good

    def save(self, edit: Edit, supersedes: bool = False) -> None:
        """Queue an edit. One that `supersedes` makes earlier, failed edits pointless."""

        def write() -> None:
            if supersedes:
                self._unsaved.clear()
            self._unsaved.append(edit)
            self._write()

        if not self._read_only:
            self._folder.later(write)

    def keep_copy(self) -> None:
        """Keep the file's bytes before an edit replaces a part that could not be read."""
        if self._read_only:
            return
        try:
            with self._folder.locked():
                write_whole(_free_name(self._path), read_bytes(self._path))
        except (DamagedError, OSError) as error:
            self._read_only = True
            self._folder.warn_unwritable(_cause(error))

    def delete(self, only_if: Callable[[], bool] = lambda: True) -> None:
        def remove() -> None:
            if self._read_only or not only_if():
                return
            self._unsaved.clear()
            with self._folder.locked():
                self._read_and_mend()  # the file may have been damaged or replaced since it was written
                if not self._read_only:
                    self._backup.unlink(missing_ok=True)
                    self._path.unlink(missing_ok=True)

        self._folder.later(remove)

    def _write(self) -> None:
        if not self._unsaved:
            return
        with self._folder.locked():
            document = self._read_and_mend() or {"version": self._version}
            if self._read_only:
                self._unsaved.clear()
                return
            for edit in self._unsaved:
                edit(document)
            put(document, "version", self._version)
            data = encode(document)
            write_whole(self._path, data)
            self._last_written = data
            self._unsaved.clear()  # only now: after a failed write they go out with the next one
            write_whole(self._backup, data)

    def _read(self, path: Path) -> Document:
        """Empty if there is no such file."""
        try:
            data = read_bytes(path)
        except (FileNotFoundError, NotADirectoryError):
            return {}
        is_ours = data == self._last_written  # and so not worth holding up a frame to check
        document: Document = json.loads(data) if is_ours else decode(data)
        if not is_ours:
            _check_version(document, self._version)
            self._check(document)
        return document

    def _last_good(self) -> Document:
        with suppress(DamagedError, NewerError, OSError):
            return self._read(self._backup)
        return {}

    def _read_and_mend(self) -> Document:
        """Call under the lock. An OSError leaves the file in place, to be tried again at the next save."""
        if self._read_only:
            return {}
        try:
            return self._read(self._path)
        except NewerError:
            return self._leave_newer()
        except DamagedError as error:
            good, aside = self._last_good(), _free_name(self._path)
            if good:
                self._restore_backup(aside)
            else:
                with suppress(FileNotFoundError):
                    self._backup.rename(_free_name(self._backup))
                self._path.rename(aside)
            self._tell_damage(error, good, _("The file is kept as {file}.").format(file=aside.name))
            return good

    def _restore_backup(self, aside: Path) -> None:
        """Needs no room on the disk. Linking leaves no moment when a crash would find the file missing."""
        try:
            os.link(self._path, aside)
        except OSError:  # FAT has no links
            self._path.rename(aside)
        self._backup.replace(self._path)
        with suppress(OSError):
            write_whole(self._backup, read_bytes(self._path))

    def _leave_newer(self) -> Document:
        self._read_only = True
        self._folder.notices.append(
            sentences(
                _("{file} is from a newer Pig.").format(file=self._path.name),
                _("It is left as it is, so changes to it will not be saved."),
            )
        )
        return {}

    def _tell_damage(self, error: DamagedError | OSError, good: Document, what_became_of_it: str) -> None:
        problem = _("{file} could not be read.").format(file=self._path.name)
        outcome = _("Pig is using the last good copy.") if good else _("Pig is starting afresh.")
        self._folder.notices.append(sentences(problem, _cause(error), outcome, what_became_of_it))
