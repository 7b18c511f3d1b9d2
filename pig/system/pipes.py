"""Writes to pipes and terminals without ever waiting for their reader."""

import io
import os
import stat
import sys
import threading
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, suppress
from typing import IO, Any

from pig.i18n import _
from pig.system.errors import ExplainedError

_LONGEST_BACKLOG = 1_000_000  # bytes
_FULL_PIPE_SECONDS = 0.01  # between tries
_CLOSING_SECONDS = 1.0


def may_block(output: IO[Any]) -> bool:
    """Whether a write can wait for a reader, as it does on anything but an ordinary file."""
    try:
        return not stat.S_ISREG(os.fstat(output.fileno()).st_mode)
    except (OSError, ValueError):  # no descriptor, so it is in memory
        return False


class BackgroundOutput(io.RawIOBase):
    """A binary stream whose writes return at once, because a thread passes them on in order.

    The event log and standard error use it, so that a reader who has stopped cannot freeze the game. It takes
    a thread because Windows has no way to ask whether a pipe has room. A write raises OSError if an earlier
    one failed, or if the reader has fallen 1 MB behind.
    """

    def __init__(self, output: IO[Any]) -> None:
        # Its own descriptor, because Windows cannot close one while a write on it is waiting.
        self._output = os.fdopen(os.dup(output.fileno()), "wb", buffering=0)
        self._backlog: deque[bytes] = deque()
        self._backlog_size = 0
        self._error: OSError | None = None
        self._changed = threading.Condition()  # guards the backlog, and wakes the thread
        self._thread = threading.Thread(target=self._work, name="output", daemon=True)
        self._thread.start()

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        with self._changed:
            if self._error:
                raise self._error.with_traceback(None)
            if self._backlog_size > _LONGEST_BACKLOG:
                raise ExplainedError(_("Nothing is reading it."))
            self._backlog.append(bytes(data))
            self._backlog_size += len(data)
            self._changed.notify()
        return len(data)

    def close(self) -> None:
        """Give the reader a moment to take what is left."""
        if not self.closed:
            with self._changed:
                super().close()
                self._changed.notify()
            self._thread.join(_CLOSING_SECONDS)

    def _work(self) -> None:
        """Run the thread until the stream is closed or a write fails."""
        try:
            with self._output:
                while (data := self._next_write()) is not None:
                    self._write_all(data)
        except OSError as error:
            self._error = error

    def _write_all(self, data: bytes) -> None:
        while data:
            if written := self._output.write(data):
                data = data[written:]
            else:  # whoever made the pipe set it not to wait, and it is full
                time.sleep(_FULL_PIPE_SECONDS)

    def _next_write(self) -> bytes | None:
        """Wait for something to write. Return None once the stream is closed and nothing is left."""
        with self._changed:
            self._changed.wait_for(lambda: self._backlog or self.closed)
            if not self._backlog:
                return None
            self._backlog_size -= len(self._backlog[0])
            return self._backlog.popleft()


@contextmanager
def stderr_in_background() -> Iterator[None]:
    """Write standard error in the background meanwhile, so that it holds nothing up if nobody reads it."""
    if not sys.stderr or not may_block(sys.stderr):
        yield
        return
    output: Any = BackgroundOutput(sys.stderr)  # typeshed wants a `name` of it, which Python does not
    text = io.TextIOWrapper(
        output, encoding=sys.stderr.encoding, errors="backslashreplace", line_buffering=True
    )
    try:
        with redirect_stderr(text):
            yield
    finally:
        with suppress(OSError):
            text.close()
