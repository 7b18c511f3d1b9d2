"""Lets another process find out whether the sound device answers.

`mixer.init` takes 8 seconds on Windows with no output, and half a minute with a stuck sound server. A thread
would not help, because pygame keeps the interpreter lock for the whole call.
"""

import os
import subprocess
import sys
import time
from contextlib import suppress

from pig.system.programs import NO_CONSOLE_WINDOW, SOUND_TRIAL_FLAG, is_frozen

LONGEST_SECONDS = 15.0
PROGRAM = "import pygame; pygame.mixer.init()"


def is_needed() -> bool:
    return bool(sys.executable) and os.environ.get("SDL_AUDIODRIVER") != "dummy"


def try_here() -> int:
    """The trial as a frozen build runs it, having no Python to give PROGRAM to. Returns the exit status."""
    import pygame

    try:
        pygame.mixer.init()
    except pygame.error:
        return 1
    pygame.mixer.quit()
    return 0


class SoundTrial:
    def __init__(self) -> None:
        """Raises OSError if no process can be started."""
        arguments = [SOUND_TRIAL_FLAG] if is_frozen() else ["-P", "-c", PROGRAM]
        self._process = subprocess.Popen(
            [sys.executable, *arguments],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            creationflags=NO_CONSOLE_WINDOW,
        )
        self._deadline = time.monotonic() + LONGEST_SECONDS

    @property
    def is_running(self) -> bool:
        return self._process.poll() is None and time.monotonic() < self._deadline

    @property
    def has_passed(self) -> bool:
        return self._process.returncode == 0

    def end(self) -> None:
        self._process.kill()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(0.1)
