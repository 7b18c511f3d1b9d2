"""The system's own message box. It needs pygame only as a last resort, since that may be what has failed."""

import ctypes
import subprocess
import sys
import textwrap
from contextlib import suppress

_IN_FRONT = 0x10000  # MB_SETFOREGROUND
_LINE_LENGTH = 80


def show_message(title: str, text: str) -> None:
    """Wait until the box is closed. Where none can be shown, do nothing."""
    text = text.encode(errors="backslashreplace").decode().replace("\0", "")
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, text, title, _IN_FRONT)
    elif not _desktop_shows(title, text):
        _sdl_shows(title, text)


def _desktop_shows(title: str, text: str) -> bool:
    """Under X11 SDL has only the old bitmap fonts, which lack many letters."""
    with suppress(OSError, ValueError):  # not installed, or the locale cannot encode the text
        command = "zenity", "--error", "--no-markup", f"--title={title}", f"--text={text}"
        return subprocess.run(command, stdin=subprocess.DEVNULL).returncode in (0, 1)  # OK, or closed
    return False


def _sdl_shows(title: str, text: str) -> None:
    with suppress(ImportError, AttributeError, RuntimeError):  # pygame.error is the last
        import pygame

        lines = textwrap.fill(text, _LINE_LENGTH, break_on_hyphens=False)
        pygame.display.message_box(title, lines, message_type="error")
