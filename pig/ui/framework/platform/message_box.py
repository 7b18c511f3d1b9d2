"""The system's own message box. It needs pygame only as a last resort, since that may be what has failed."""

import ctypes
import subprocess
import sys
import textwrap
from contextlib import suppress

_IN_FRONT = 0x10000  # MB_SETFOREGROUND
_LINE_LENGTH = 80
_ZENITY_WAS_SEEN = (0, 1)  # its exit statuses for OK and for the close button


def show_message(title: str, text: str) -> None:
    """Show an error, and wait until its box is closed. Where none can be shown, do nothing."""
    # C can take neither a lone surrogate, as a file name may have, nor a NUL.
    text = text.encode(errors="backslashreplace").decode().replace("\0", "")
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, text, title, _IN_FRONT)
    elif not _desktop_shows(title, text):
        _sdl_shows(title, text)


def _desktop_shows(title: str, text: str) -> bool:
    """Try the desktop's own box, and return whether it was shown. SDL's lacks many letters under X11."""
    with suppress(OSError, ValueError):  # not installed, or the locale cannot encode the text
        command = "zenity", "--error", "--no-markup", f"--title={title}", f"--text={text}"
        return subprocess.run(command, stdin=subprocess.DEVNULL).returncode in _ZENITY_WAS_SEEN
    return False


def _sdl_shows(title: str, text: str) -> None:
    with suppress(ImportError, AttributeError, RuntimeError):  # pygame.error is the last
        import pygame

        lines = textwrap.fill(text, _LINE_LENGTH, break_on_hyphens=False)
        pygame.display.message_box(title, lines, message_type="error")
