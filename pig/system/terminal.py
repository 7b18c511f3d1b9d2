"""Standard error: Pig's own complaints go to it, and other libraries' chatter does not."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


def complain(message: object) -> None:
    if sys.stderr:
        with suppress(OSError, ValueError):
            print(f"pig: {message}", file=sys.stderr)


@contextmanager
def stderr_hidden() -> Iterator[None]:
    """ALSA and Wayland complain straight to file descriptor 2, past `sys.stderr`."""
    try:
        terminal = os.dup(2)
    except OSError:  # started without one
        yield
        return
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(terminal, 2)
        os.close(terminal)
