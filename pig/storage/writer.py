"""The thread that saves, so that a slow disk never holds up a frame."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import Enum, auto
from queue import Empty, Queue
from threading import Event, Thread

from pig.system.errors import may_be_held

_HELD_SECONDS = 5.0  # how long another program may hold a file before the player hears of it
_SOONEST_RETRY, _LATEST_RETRY = 0.1, 30.0

Job = Callable[[], None]


class _Attempt(Enum):
    DONE = auto()
    HELD = auto()
    FAILED = auto()


class Writer:
    """Does jobs in order. After a failure it keeps trying to catch up, less and less often."""

    def __init__(self, warn: Callable[[OSError], None]) -> None:
        self._warn = warn
        self._jobs: Queue[Job | None] = Queue()
        self._catch_up_jobs: list[Job] = []
        self._thread: Thread | None = None
        self._failing_since: float | None = None
        self._failure: Exception | None = None
        self._may_begin = Event()
        self._may_begin.set()

    def later(self, job: Job) -> None:
        if self._thread is None:
            self._thread = Thread(target=self._work, name="saves", daemon=True)
            self._thread.start()
        self._jobs.put(job)

    @contextmanager
    def standing_by(self) -> Iterator[None]:
        """Begin no job meanwhile. It would take turns with a frame at the interpreter, and make it late."""
        self._may_begin.clear()
        try:
            yield
        finally:
            self._may_begin.set()

    def catch_up_with(self, job: Job) -> None:
        """Name a job that writes whatever a failure left unwritten, and does nothing if there is none."""
        self._catch_up_jobs.append(job)

    @property
    def is_idle(self) -> bool:
        return not self._jobs.unfinished_tasks

    def wait(self) -> None:
        self._jobs.join()

    def raise_failure(self) -> None:
        failure, self._failure = self._failure, None
        if failure:
            raise failure

    def close(self) -> None:
        if self._thread:
            self._jobs.put(None)
            self._thread.join()
            self._jobs.task_done()
            self._thread = None

    def _work(self) -> None:
        while True:
            try:
                job = self._jobs.get(timeout=self._seconds_until_retry())
            except Empty:
                self._catch_up()
                continue
            if job is None:
                break
            self._may_begin.wait()
            self._attempt(job)
            self._jobs.task_done()
        # A disk that was full may have room by now, and a held file is worth waiting for.
        while self._catch_up():
            time.sleep(_SOONEST_RETRY)

    def _seconds_until_retry(self) -> float | None:
        if self._failing_since is None:
            return None
        return min(_LATEST_RETRY, max(_SOONEST_RETRY, (time.monotonic() - self._failing_since) / 4))

    def _catch_up(self) -> bool:
        """Returns whether a file is held, and may soon be released."""
        attempts = {self._attempt(job) for job in self._catch_up_jobs}
        if attempts <= {_Attempt.DONE}:
            self._failing_since = None
        return _Attempt.HELD in attempts

    def _attempt(self, job: Job) -> _Attempt:
        try:
            job()
        except OSError as error:
            now = time.monotonic()
            if self._failing_since is None:
                self._failing_since = now
            if may_be_held(error) and now - self._failing_since < _HELD_SECONDS:
                return _Attempt.HELD
            self._warn(error)
            return _Attempt.FAILED
        except Exception as error:  # a bug, which trying again would not mend
            self._failure = error
        return _Attempt.DONE
