"""What the killers share: a child process to kill, and a file that it cannot write.

Children are forked from a warm process that has no threads, so that a kill is cheap. Windows has to start
each afresh.
"""

import errno
import multiprocessing
import sys
from contextlib import contextmanager, suppress
from unittest.mock import patch

from pig.storage import disk


class Child:
    """A process that runs `target(*arguments, pipe)` for ever. `said` is all that has been heard of it."""

    def __init__(self, target, *arguments):
        context = multiprocessing.get_context("spawn" if sys.platform == "win32" else "fork")
        self._pipe, writing = context.Pipe(duplex=False)
        self._process = context.Process(target=_run, args=(target, arguments, writing), daemon=True)
        self._process.start()
        writing.close()
        self._pipe.recv()
        self.said = []

    def hear(self):
        """Wait for the next thing that it says."""
        self.said.append(self._pipe.recv())
        return self.said[-1]

    def kill(self):
        """Kill it, and return all that it said."""
        self._process.kill()
        self._process.join()
        assert self._process.exitcode < 0, "it ended before it was killed"
        with self._pipe, suppress(EOFError, BrokenPipeError):
            while True:
                self.hear()
        return self.said


def _run(target, arguments, pipe):
    pipe.send("started")
    target(*arguments, pipe)


@contextmanager
def unwritable(name):
    """Fail every write to the file of this name, if there is a name, so that its results have to wait."""
    write_whole = disk.write_whole

    def write_any_other(path, data):
        if path.name == name:
            raise OSError(errno.EIO, "The test's disk has failed")
        write_whole(path, data)

    with patch.object(disk, "write_whole", write_any_other):
        yield
