"""Standard error: Pig's own complaints go to it, and other libraries' chatter does not."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_STDERR = 2  # its file descriptor


def complain(message: object) -> None:
    """Write a line to standard error, if there is one and it can be written to."""
    if sys.stderr:
        with suppress(OSError, ValueError):
            print(f"pig: {message}", file=sys.stderr)


@contextmanager
def stderr_hidden() -> Iterator[None]:
    """Discard what C libraries write to standard error meanwhile. ALSA and Wayland go past `sys.stderr`."""
    try:
        terminal = os.dup(_STDERR)
    except OSError:  # started without one
        yield
        return
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), _STDERR)
        yield
    finally:
        os.dup2(terminal, _STDERR)
        os.close(terminal)
