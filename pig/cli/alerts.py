"""A frozen game is started by a double-click, so its last words go in a message box."""

import sys
from pathlib import Path

from pig.i18n import _
from pig.system.programs import is_frozen

# A box waits for someone to close it. It would keep a kiosk from restarting, and a script from going on.
_UNATTENDED = {"--kiosk", "odds", "simulate", "stats"}


def alert(error: Exception, log: Path | None = None) -> None:
    """Show the error that has ended the game, unless a terminal already does."""
    is_in_terminal = sys.stderr is not None and sys.stderr.isatty()
    if is_in_terminal or _UNATTENDED & {word.casefold() for word in sys.argv[1:]}:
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
