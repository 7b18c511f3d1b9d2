"""Shows fatal errors in a message box, because a download that was double-clicked has no terminal."""

import sys
from pathlib import Path

from pig.i18n import _
from pig.system.programs import is_frozen

# A box waits for someone to close it. It would keep a kiosk from restarting, and a script from going on.
_UNATTENDED = {"--kiosk", "odds", "simulate", "stats"}


def alert(error: Exception, *, log: Path | None = None) -> None:
    """Show the error that has ended the game, unless a terminal already does.

    `log` is the file that has the details, if they could be written.
    """
    is_in_terminal = sys.stderr is not None and sys.stderr.isatty()
    is_unattended = any(word.casefold() in _UNATTENDED for word in sys.argv[1:])
    if is_in_terminal or is_unattended:
        return
    if log:
        _show(_("Sorry, something went wrong. The details are in {path}").format(path=log))
    else:
        _show(_("Sorry, something went wrong. It could not be logged: {error}").format(error=repr(error)))


def alert_if_unheard(text: str) -> None:
    """Show what was meant for a terminal, if there is none to write to, as on Windows."""
    if sys.stderr is None:
        _show(text)


def _show(text: str) -> None:
    if is_frozen():
        from pig.ui.framework.platform.message_box import show_message

        show_message("Pig", text)
