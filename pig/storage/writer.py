"""The thread that saves, so that a slow disk never holds up a frame."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import Enum, auto
from queue import Empty, Queue
from threading import Event, Thread

from pig.system.errors import may_be_held

_HELD_SECONDS = 5.0  # how long another program may hold a file before the player hears of it
_SOONEST_RETRY_SECONDS = 0.1
_LATEST_RETRY_SECONDS = 30.0
_RETRY_SHARE = 0.25  # between those two, a retry waits this share of the time since the first failure

Job = Callable[[], None]


class _Attempt(Enum):
    """How one try at a job went."""

    DONE = auto()  # there is nothing to try again
    HELD = auto()  # another program has the file, and may soon let go
    FAILED = auto()  # the player has been warned


class Writer:
    """Does jobs on a thread of its own, one at a time and in the order they were given.

    The main thread calls the public methods. The jobs, and `warn`, run on the writer's thread, which starts
    with the first job. A job that raises OSError is not run again, and does not hold up the next. Instead,
    the jobs given to `catch_up_with` are run less and less often until they all succeed, and again on
    closing.

    A kill loses the jobs that are still queued. What is promised is the order: no job begins until every
    earlier one has been tried. The session relies on that to delete a finished game only after counting it.
    """

    def __init__(self, warn: Callable[[OSError], None]) -> None:
        self._warn = warn
        self._jobs: Queue[Job | None] = Queue()  # None tells the thread to stop
        self._catch_up_jobs: list[Job] = []
        self._thread: Thread | None = None
        self._failing_since: float | None = None
        self._failure: Exception | None = None
        self._may_begin = Event()
        self._may_begin.set()

    def later(self, job: Job) -> None:
        """Queue a job, and return at once."""
        if self._thread is None:
            self._thread = Thread(target=self._work, name="saves", daemon=True)
            self._thread.start()
        self._jobs.put(job)

    @contextmanager
    def standing_by(self) -> Iterator[None]:
        """Begin no queued job until the block ends.

        A job would take turns with a frame at the interpreter, and make the frame late.
        """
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
        """Whether every queued job has been tried, successfully or not."""
        return not self._jobs.unfinished_tasks

    def wait(self) -> None:
        """Block until every queued job has been tried."""
        self._jobs.join()

    def raise_failure(self) -> None:
        """Raise, once, the latest error other than an OSError that a job has met."""
        failure = self._failure
        if failure:
            self._failure = None
            raise failure

    def close(self) -> None:
        """Do the queued jobs, catch up one last time, and end the thread."""
        if self._thread:
            self._jobs.put(None)
            self._thread.join()
            self._jobs.task_done()
            self._thread = None

    def _work(self) -> None:
        """Run the writer's thread until it is closed."""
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
            time.sleep(_SOONEST_RETRY_SECONDS)

    def _seconds_until_retry(self) -> float | None:
        """Return how long to wait before catching up, or None if nothing has failed."""
        if self._failing_since is None:
            return None
        seconds = (time.monotonic() - self._failing_since) * _RETRY_SHARE
        return min(_LATEST_RETRY_SECONDS, max(_SOONEST_RETRY_SECONDS, seconds))

    def _catch_up(self) -> bool:
        """Try every catch-up job. Return whether a file is held, and may soon be released."""
        attempts = [self._attempt(job) for job in self._catch_up_jobs]
        if all(attempt is _Attempt.DONE for attempt in attempts):
            self._failing_since = None
        return _Attempt.HELD in attempts

    def _attempt(self, job: Job) -> _Attempt:
        """Run a job, and note any error instead of letting it end the thread."""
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
