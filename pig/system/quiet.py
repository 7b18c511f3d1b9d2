"""Keeps other libraries' chatter off the player's terminal."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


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
