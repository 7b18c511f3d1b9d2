"""Asks the operating system whether a screen reader is running."""

import ctypes
import sys
from collections.abc import Generator

from pig.system.programs import output_of

TIMEOUT_SECONDS = 1.0
SPI_GETSCREENREADER = 0x0046

_SYNCHRONIZE = 0x0010_0000  # the least access that a mutex can be opened with
_NARRATORS_MUTEX = "NarratorRunning"

# VoiceOver has a process only while it is on. Its preference can stay set after it has quit.
_MACOS_QUERY = ("pgrep", "-x", "VoiceOver")
_GNOME_QUERY = ("gsettings", "get", "org.gnome.desktop.a11y.applications", "screen-reader-enabled")
_AT_SPI_QUERY = (
    "gdbus",
    "call",
    "--session",
    "--dest=org.a11y.Bus",
    "--object-path=/org/a11y/bus",
    "--method=org.freedesktop.DBus.Properties.Get",
    "org.a11y.Status",
    "ScreenReaderEnabled",
)


def asking_about_screen_reader() -> Generator[None, None, bool]:
    """Yield while another program is being asked, and return whether a screen reader is running.

    Where the system does not say, none is.
    """
    system = sys.platform
    if system == "win32":
        return _windows_has_screen_reader()
    if system == "darwin":
        process_ids = yield from output_of(_MACOS_QUERY, seconds=TIMEOUT_SECONDS)
        return bool(process_ids)
    gnome_answer = yield from output_of(_GNOME_QUERY, seconds=TIMEOUT_SECONDS)
    if gnome_answer == "true":
        return True
    at_spi_answer = yield from output_of(_AT_SPI_QUERY, seconds=TIMEOUT_SECONDS)
    return at_spi_answer == "(<true>,)"


def _windows_has_screen_reader() -> bool:
    """Read the flag that screen readers set. Narrator does not set it, but holds a mutex while it runs."""
    windows = getattr(ctypes, "windll", None)
    if windows is None:
        return False
    flag = ctypes.c_int(0)
    windows.user32.SystemParametersInfoW(SPI_GETSCREENREADER, 0, ctypes.byref(flag), 0)
    mutex = windows.kernel32.OpenMutexW(_SYNCHRONIZE, 0, _NARRATORS_MUTEX)
    if mutex:
        windows.kernel32.CloseHandle(mutex)
    return bool(flag.value or mutex)
