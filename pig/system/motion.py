"""Asks the operating system whether the player wants less movement on screen."""

import ctypes
import os
import re
import subprocess
import sys
from pathlib import Path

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


def prefers_reduced_motion() -> bool:
    """False when unknown. It may run other programs, so call it off the frame loop."""
    system = sys.platform
    if system == "win32":
        return _windows_animations_are_off()
    if system == "darwin":
        return _output_of(_MACOS_QUERY) == "1"
    return _kde_animations_are_off() or _output_of(_GNOME_QUERY) == "false" or _portal_asks_for_less()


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


def _portal_asks_for_less() -> bool:
    # The answer looks like "(<<uint32 1>>,)".
    return re.search(r"\buint32 1\b", _output_of(_PORTAL_QUERY)) is not None


def _kde_animations_are_off() -> bool:
    try:
        folder = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config")
        lines = (folder / "kdeglobals").read_text(encoding="utf-8", errors="replace").splitlines()
        section = ""
        for line in map(str.strip, lines):
            key, _, value = line.partition("=")
            if line.startswith("["):
                section = line
            elif section == "[KDE]" and key.strip() == "AnimationDurationFactor":
                return float(value) == 0
    except (OSError, ValueError, RuntimeError):  # the last: no home folder
        pass
    return False


def _output_of(command: tuple[str, ...]) -> str:
    """What a program prints, or nothing if it is missing, fails or hangs."""
    try:
        finished = subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            timeout=TIMEOUT_SECONDS,
            check=True,
        )
    except (OSError, subprocess.SubprocessError):
        return ""
    return finished.stdout.decode(errors="replace").strip()
