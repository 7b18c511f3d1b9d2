"""Draws what is about to be needed on a page that nobody sees, so that it is in the cache by then."""

import time
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial

from pig.ui.framework.drawing.budget import OutOfTimeError, SpareTime
from pig.ui.framework.pages.page import Forecast, Page

Job = Callable[[Page], object]

_MOST_WAITING = 256


class Prewarmer:
    """The drawing that waits for a frame with time to spare.

    A scene asks for it through `Page.prewarm`, and the presenter passes that on. What has no page, such as
    the host of a game, adds jobs of its own. Nothing depends on a job being done: a picture that was not
    prewarmed is drawn when it is first shown.
    """

    def __init__(self) -> None:
        self._forecasts: list[Forecast] = []
        self._forecast_jobs: deque[Job] = deque()
        self._added_jobs: deque[Job] = deque(maxlen=_MOST_WAITING)
        self._spare_time = SpareTime()

    def follow(self, forecasts: list[Forecast]) -> None:
        """Take the latest page's forecasts. If they are new, their jobs replace those of the last ones."""
        if forecasts != self._forecasts:
            self._forecasts = forecasts
            self._forecast_jobs = deque(
                partial(_draw_choice, forecast, choice)
                for forecast in forecasts
                for choice in forecast.choices
            )

    def add(self, jobs: Iterable[Job]) -> None:
        self._added_jobs.extend(jobs)

    def clear(self) -> None:
        """Drop every job that is waiting."""
        self._forecast_jobs.clear()
        self._added_jobs.clear()

    def work(self, blank_page: Callable[[], Page], deadline: float) -> None:
        """Do jobs until the deadline. One that runs out of time keeps what it drew, and is tried again."""
        with suppress(OutOfTimeError), self._spare_time.until(deadline):
            while jobs := self._forecast_jobs or self._added_jobs:
                job = jobs[0]
                job(blank_page())
                jobs.popleft()
                if time.perf_counter() > deadline:
                    break


def _draw_choice(forecast: Forecast, choice: object, page: Page) -> None:
    forecast.draw(page, *forecast.args, choice)
