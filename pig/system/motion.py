"""Asks the operating system whether the player wants less movement on screen."""

import ctypes
import os
import re
import sys
from collections.abc import Generator
from pathlib import Path

from pig.system.programs import output_of

TIMEOUT_SECONDS = 1.0
SPI_GETCLIENTAREAANIMATION = 0x1042

_MACOS_QUERY = ("defaults", "read", "com.apple.universalaccess", "reduceMotion")
_GNOME_QUERY = ("gsettings", "get", "org.gnome.desktop.interface", "enable-animations")
_PORTAL_QUERY = (
    "gdbus",
    "call",
    "--session",
    "--dest=org.freedesktop.portal.Desktop",
    "--object-path=/org/freedesktop/portal/desktop",
    "--method=org.freedesktop.portal.Settings.Read",
    "org.freedesktop.appearance",
    "reduced-motion",
)
_PORTAL_SAYS_YES = re.compile(r"\buint32 1\b")  # its answer looks like "(<<uint32 1>>,)"


def asking_about_motion() -> Generator[None, None, bool]:
    """Yield while another program is being asked, and return whether motion is to be reduced.

    Where the system does not say, it is not.
    """
    system = sys.platform
    if system == "win32":
        return _windows_animations_are_off()
    if system == "darwin":
        is_reduced = yield from output_of(_MACOS_QUERY, seconds=TIMEOUT_SECONDS)
        return is_reduced == "1"
    if _kde_animations_are_off():
        return True
    gnome_animates = yield from output_of(_GNOME_QUERY, seconds=TIMEOUT_SECONDS)
    if gnome_animates == "false":
        return True
    portal_answer = yield from output_of(_PORTAL_QUERY, seconds=TIMEOUT_SECONDS)
    return _PORTAL_SAYS_YES.search(portal_answer) is not None


def _windows_animations_are_off() -> bool:
    windows = getattr(ctypes, "windll", None)
    if windows is None:
        return False
    animated = ctypes.c_int(1)
    try:
        worked = windows.user32.SystemParametersInfoW(
            SPI_GETCLIENTAREAANIMATION, 0, ctypes.byref(animated), 0
        )
    except (OSError, AttributeError):
        return False
    return bool(worked) and animated.value == 0


def _kde_animations_are_off() -> bool:
    try:
        folder = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config")
        lines = (folder / "kdeglobals").read_text(encoding="utf-8", errors="replace").splitlines()
        section = ""
        for line in map(str.strip, lines):
            key, _equals, value = line.partition("=")
            if line.startswith("["):
                section = line
            elif section == "[KDE]" and key.strip() == "AnimationDurationFactor":
                return float(value) == 0
    except (OSError, ValueError, RuntimeError):  # the last: no home folder
        pass
    return False
