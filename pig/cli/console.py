"""The process's ties to whatever started it: its output streams and its signals."""

import io
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress


class UsageError(Exception):
    """A bad flag or value. Its text is the one line that the user sees."""


def escape_unprintable_output() -> None:
    """Let a console that lacks a character show its escape instead."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def drop_unwritable_output() -> None:
    """Discard output that cannot be written, or Python would try it again on exit and print an error."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            nowhere = os.open(os.devnull, os.O_WRONLY)
            os.dup2(nowhere, stream.fileno())


@contextmanager
def on_stop_signal(handle: Callable[[int], object]) -> Iterator[None]:
    """Have SIGTERM and Ctrl+C call `handle` with the signal's number, until the context ends."""
    with ExitStack() as restore:
        for number in (signal.SIGTERM, signal.SIGINT):
            with suppress(ValueError):  # only the main thread may handle signals
                before = signal.signal(number, lambda received, _frame: handle(received))
                restore.callback(signal.signal, number, before)
        yield
