"""Recognises the operating system's errors, and puts them into words for the player."""

import errno
import os
import sys
from pathlib import Path

from pig.i18n import N_, _

_SENTENCES = {
    errno.EACCES: N_("The system refuses access."),
    errno.EPERM: N_("The system refuses access."),
    errno.ENOSPC: N_("The disk is full."),
    errno.EROFS: N_("The disk is read-only."),
    errno.EPIPE: N_("The program that was reading it has gone."),
}


class ExplainedError(OSError):
    """An error whose text is already a whole sentence for the player."""


def explain(error: OSError) -> str:
    """Return the cause of an error, as a whole sentence."""
    if isinstance(error, ExplainedError):
        return str(error)
    if may_be_held(error):
        return _("Another program is holding a file, or the system refuses access.")
    number = errno.EPIPE if is_closed_pipe(error) else error.errno
    if number in _SENTENCES:
        return _(_SENTENCES[number])
    return _('The system says "{reason}".').format(reason=error.strerror or error)


def may_be_held(error: OSError) -> bool:
    """Whether another program may just have the file open. Windows reports that as a lack of permission."""
    return sys.platform == "win32" and isinstance(error, PermissionError)


def is_closed_pipe(error: OSError) -> bool:
    """Whether a write failed because its reader has gone. Windows reports that as an invalid argument."""
    is_windows_way = sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None
    return is_windows_way or isinstance(error, BrokenPipeError)


def why_not_a_folder(path: Path) -> str:
    """Return a sentence on what stands in the way of having a folder here, or "" if nothing does."""
    for place in (path, *path.parents):
        if os.path.isdir(place):  # noqa: PTH112 - Path.is_dir raises where access is refused
            break
        if os.path.exists(place):  # noqa: PTH110 - so does Path.exists
            return _("{path} is a file, not a folder.").format(path=place)
        if os.path.islink(place):  # noqa: PTH114 - and Path.is_symlink
            return broken_link(place)
    return ""


def broken_link(link: Path) -> str:
    """Return a sentence which says that this symbolic link leads nowhere."""
    return _("{link} is a link to {target}, which is not there.").format(link=link, target=link.readlink())
