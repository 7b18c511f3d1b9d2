"""Lets another process find out whether the sound device answers.

`mixer.init` takes 8 seconds on Windows with no output, and half a minute with a stuck sound server. A thread
would not help, because pygame keeps the interpreter lock for the whole call.
"""

import ctypes
import os
import sys
from collections.abc import Generator

from pig.system.programs import SOUND_TRIAL_FLAG, is_frozen, running

LONGEST_SECONDS = 15.0
PROGRAM = "import pygame; pygame.mixer.init()"


def is_needed(*, has_worked: bool) -> bool:
    """Whether to try the device elsewhere before opening it here.

    A device that has worked is trusted, because a trial would lose the first sounds after each rest.
    """
    if not sys.executable or os.environ.get("SDL_AUDIODRIVER") == "dummy":
        return False
    return not has_worked or _windows_has_no_output()


def _windows_has_no_output() -> bool:
    """Whether the last output has been unplugged, which Windows can say without the 8 seconds."""
    windows = getattr(ctypes, "windll", None)
    return windows is not None and windows.winmm.waveOutGetNumDevs() == 0


def trying() -> Generator[None, None, bool]:
    """Yield while another process tries the device, and return whether it may be opened here."""
    arguments = [SOUND_TRIAL_FLAG] if is_frozen() else ["-P", "-c", PROGRAM]
    try:
        return (yield from running([sys.executable, *arguments], seconds=LONGEST_SECONDS))
    except OSError:
        return True  # nothing learnt, so let the real attempt decide


def try_here() -> int:
    """Be the trial, for a frozen build, which has no Python to give PROGRAM to. Return the exit status."""
    import pygame

    try:
        pygame.mixer.init()
    except pygame.error:
        return 1
    pygame.mixer.quit()
    return 0
