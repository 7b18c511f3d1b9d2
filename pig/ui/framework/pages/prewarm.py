"""Draws what is about to be needed on a page that nobody sees, so that it is in the cache by then."""

import time
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress

from pig.ui.framework.drawing import cache
from pig.ui.framework.pages.page import Page

Job = Callable[[Page], object]

_MOST_WAITING = 256


class Prewarmer:
    def __init__(self) -> None:
        self._jobs: deque[Job] = deque(maxlen=_MOST_WAITING)
        self._spare_time = cache.SpareTime()

    def add(self, jobs: Iterable[Job]) -> None:
        self._jobs.extend(jobs)

    def clear(self) -> None:
        self._jobs.clear()

    def work(self, blank_page: Callable[[], Page], deadline: float) -> None:
        """Do jobs until the deadline. One that runs out of time keeps what it drew, and is tried again."""
        with suppress(cache.OutOfTimeError), self._spare_time.until(deadline):
            while self._jobs:
                self._jobs[0](blank_page())
                self._jobs.popleft()
                if time.perf_counter() > deadline:
                    break
