"""Reads, replaces and deletes whole files. Symbolic links are followed, and stay links."""

import os
import stat
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from pig.i18n import _
from pig.storage.damage import DamagedError
from pig.system.errors import ExplainedError, broken_link, may_be_held

if sys.platform == "darwin":
    import fcntl

T = TypeVar("T")

_MOMENT_SECONDS = 0.1  # how long to wait for a held file, unless the caller says
_PAUSE_SECONDS = 0.02  # between attempts
_WHOLE_FILE = -1


def once_released(action: Callable[[], T], *, seconds: float = _MOMENT_SECONDS) -> T:
    """Do something to a file, waiting a little if another program, such as a virus scanner, holds it."""
    give_up = time.monotonic() + seconds
    while True:
        try:
            return action()
        except OSError as error:
            if not may_be_held(error) or time.monotonic() > give_up:
                raise
        time.sleep(_PAUSE_SECONDS)


def _real_path(path: Path) -> Path:
    """Return where a file's bytes are kept: a link's target, or else the path itself."""
    if not path.is_symlink():
        return path
    target = Path(os.path.realpath(path))
    if not target.parent.is_dir():  # an unplugged drive, say, which is not the same as a deleted file
        raise ExplainedError(broken_link(path))
    return target


def _is_not_a_file(path: Path) -> bool:
    """Whether something other than a file, such as a folder or a pipe, has this name."""
    return path.exists() and not path.is_file()


def read_bytes(path: Path, *, most: int = _WHOLE_FILE) -> bytes:
    """Read a file, or its first `most` bytes. Anything else in its place is damage."""
    if _is_not_a_file(path):
        raise DamagedError(_("It is not a file."))
    with _real_path(path).open("rb") as file:
        return file.read(most)


def write_whole(path: Path, data: bytes) -> None:
    """Replace a file's contents. After a crash it holds either all of the old bytes or all of the new.

    The bytes go to a draft beside the file and reach the disk. Only then is the draft renamed over the file,
    which the system does in one step.
    """
    path = _real_path(path)
    if _is_not_a_file(path):
        raise ExplainedError(_("{path} is not a file.").format(path=path))
    draft = path.with_name(f"{path.name}.tmp")
    try:
        with once_released(lambda: draft.open("wb")) as file:
            _copy_permissions(path, draft)
            file.write(data)
            file.flush()
            _sync(file.fileno())
        once_released(lambda: draft.replace(path))
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
    _sync_folder(path.parent)


def delete(path: Path) -> None:
    """Delete a file if it is there. Of a link, only the target goes."""
    once_released(lambda: _real_path(path).unlink(missing_ok=True))


def set_aside(path: Path, aside: Path, *, replacement: Path | None = None) -> None:
    """Give a file's contents another name, and move the replacement, if any, into its place.

    A crash never finds the file missing while it has a replacement, except on a disk without hard links.
    """
    if _is_not_a_file(path):
        path.rename(aside)
    has_links = path.is_symlink() or (replacement is not None and replacement.is_symlink())
    if path.exists():
        if has_links:  # renaming would break them, or would cross to another disk
            write_whole(aside, read_bytes(path))
        else:
            _add_name(path, aside)
    try:
        if replacement is None:
            delete(path)
        elif has_links:
            write_whole(path, read_bytes(replacement))
        else:
            once_released(lambda: replacement.replace(path))
    except OSError:
        if path.is_file():  # or each new attempt would leave another copy
            with suppress(OSError):
                aside.unlink()
        raise


def _add_name(path: Path, name: Path) -> None:
    """Give a file a second name, or failing that a new one. Unlike copying, this works on a full disk."""
    try:
        os.link(path, name)
    except OSError:  # FAT has no hard links
        path.rename(name)


def _copy_permissions(path: Path, draft: Path) -> None:
    """Give the draft the file's permissions, so that a private file stays private."""
    if os.name == "posix":  # on Windows they come from the folder
        with suppress(OSError):
            draft.chmod(stat.S_IMODE(path.stat().st_mode) | stat.S_IWUSR)


def _sync(descriptor: int) -> None:
    """Wait until an open file's bytes are on the disk itself."""
    os.fsync(descriptor)
    if sys.platform == "darwin":  # where fsync stops at the drive's own cache
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def _sync_folder(path: Path) -> None:
    """Wait until a folder's list of names is on the disk, so that a rename survives a power cut."""
    with suppress(OSError):  # Windows cannot open a folder, and need not
        folder = os.open(path, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
