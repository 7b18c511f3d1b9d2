"""Puts the operating system's errors into words for the player."""

import errno

from pig.i18n import N_, _

_SENTENCES = {
    errno.EACCES: N_("The system refuses access."),
    errno.EPERM: N_("The system refuses access."),
    errno.ENOSPC: N_("The disk is full."),
    errno.EROFS: N_("The disk is read-only."),
}


class ExplainedError(OSError):
    """An error whose text is already a whole sentence for the player."""


def explain(error: OSError) -> str:
    """The cause of an error, as a whole sentence."""
    if isinstance(error, ExplainedError):
        return str(error)
    if error.errno in _SENTENCES:
        return _(_SENTENCES[error.errno])
    return _('The system says "{reason}".').format(reason=error.strerror or error)
