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

_LONGEST_BACKLOG = 1_000_000
_CLOSING_SECONDS = 1.0


def may_block(output: IO[Any]) -> bool:
    """Whether a write can wait for a reader, as it does on anything but an ordinary file."""
    try:
        return not stat.S_ISREG(os.fstat(output.fileno()).st_mode)
    except (OSError, ValueError):  # no descriptor, so it is in memory
        return False


class BackgroundOutput(io.RawIOBase):
    """Hands each write to a thread. Windows has no way to ask whether a pipe has room.

    A write raises OSError if an earlier one failed, or if the reader has fallen 1 MB behind.
    """

    def __init__(self, output: IO[Any]) -> None:
        # Its own descriptor, because Windows cannot close one while a write on it is waiting.
        self._output = os.fdopen(os.dup(output.fileno()), "wb", buffering=0)
        self._backlog: deque[bytes] = deque()
        self._backlog_size = 0
        self._error: OSError | None = None
        self._changed = threading.Condition()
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
        try:
            with self._output:
                while (data := self._next_write()) is not None:
                    while data:
                        data = data[self._write_some(data) :]
        except OSError as error:
            self._error = error

    def _write_some(self, data: bytes) -> int:
        written = self._output.write(data)
        if not written:  # whoever made the pipe set it not to wait, and it is full
            time.sleep(0.01)
        return written or 0

    def _next_write(self) -> bytes | None:
        with self._changed:
            self._changed.wait_for(lambda: self._backlog or self.closed)
            if not self._backlog:
                return None
            self._backlog_size -= len(self._backlog[0])
            return self._backlog.popleft()


@contextmanager
def stderr_in_background() -> Iterator[None]:
    """For as long as this lasts, a standard error that nobody reads holds nothing up."""
    if not sys.stderr or not may_block(sys.stderr):
        yield
        return
    output: Any = BackgroundOutput(sys.stderr)  # typeshed wants a `name` of it, which Python does not
    text = io.TextIOWrapper(output, sys.stderr.encoding, "backslashreplace", line_buffering=True)
    try:
        with redirect_stderr(text):
            yield
    finally:
        with suppress(OSError):
            text.close()
