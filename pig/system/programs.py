"""Starts other programs, or another copy of Pig, without waiting for them."""

import subprocess
import sys
import tempfile
import time
from collections.abc import Generator, Sequence
from contextlib import suppress
from typing import IO

NO_CONSOLE_WINDOW: int = getattr(subprocess, "CREATE_NO_WINDOW", 0)  # or Windows would flash one up
SOUND_TRIAL_FLAG = "--try-sound-device"  # not public: a frozen build gives it to a second copy of itself

_DYING_SECONDS = 0.1


def is_frozen() -> bool:
    """Whether this is one of the downloads, where `sys.executable` is Pig itself and not a Python."""
    return getattr(sys, "frozen", False)


def running(
    command: Sequence[str], *, seconds: float, output: IO[bytes] | None = None
) -> Generator[None, None, bool]:
    """Start a program, yield for as long as it runs, and return whether it succeeded.

    The caller looks in once a frame, so no thread has to wait for it. The program is killed when its time is
    up, or when the generator is closed. One that cannot be started raises OSError.
    """
    process = subprocess.Popen(
        command,
        stdin=subprocess.DEVNULL,
        stdout=output or subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        creationflags=NO_CONSOLE_WINDOW,
    )
    deadline = time.monotonic() + seconds
    try:
        while process.poll() is None and time.monotonic() < deadline:
            yield
    finally:
        process.kill()
        with suppress(subprocess.TimeoutExpired):
            process.wait(_DYING_SECONDS)
    return process.returncode == 0


def output_of(command: Sequence[str], *, seconds: float) -> Generator[None, None, str]:
    """Yield while a program runs. Return what it printed, or "" if it is missing, fails or hangs."""
    try:
        with tempfile.TemporaryFile() as output:  # unlike a pipe, a file can always be read without waiting
            has_succeeded = yield from running(command, seconds=seconds, output=output)
            output.seek(0)
            return output.read().decode(errors="replace").strip() if has_succeeded else ""
    except OSError:
        return ""
