"""Notices when a button is pressed again and again, as a small child presses one."""

import math
from collections.abc import Collection
from dataclasses import dataclass

from pig.ui.framework.geometry import Point

LONGEST_GAP = 1.15  # seconds: a whole second between two presses, and a little for an unsteady hand


@dataclass(eq=False)
class Run:
    """Presses of one button, or on one spot, with no long gap between them. One press alone is a run too."""

    button: tuple[int, str]  # that made its latest press
    at: Point | None  # where that was, for a click or a touch
    seconds: float = 0.0  # since its first press
    rest: float = 0.0  # seconds since its button was last down
    streak: float = 0.0  # how long its device's buttons had been pressed steadily, at its latest press

    @property
    def is_over(self) -> bool:
        return self.rest >= LONGEST_GAP


class Runs:
    """Sorts presses into runs, and keeps the time of each until it is over."""

    def __init__(self) -> None:
        self._going: list[Run] = []
        self._now = 0.0
        # By device: when the first and the latest of its steady presses came.
        self._streaks: dict[int, tuple[float, float]] = {}

    def tick(self, dt: float, *, held: Collection[tuple[int, str]]) -> None:
        self._now += dt
        for run in self._going:
            run.seconds += dt
            run.rest = 0.0 if run.button in held else run.rest + dt
        self._going = [run for run in self._going if not run.is_over]

    def add(self, button: tuple[int, str], *, at: Point | None, reach: float) -> Run:
        """Return the run that this press carries on, or a new one. Spots within `reach` count as one."""

        def is_carried_on(run: Run) -> bool:
            if at and run.at:
                return math.dist(at, run.at) < reach
            return run.button == button

        run = next(filter(is_carried_on, self._going), None)
        if run is None:
            run = Run(button, at)
            self._going.append(run)
        run.button = button
        run.at = at
        run.rest = 0.0
        device, _code = button
        run.streak = self._lengthen_streak(device)
        return run

    def _lengthen_streak(self, device: int) -> float:
        """Count a press of any of a device's buttons, and return how long they have been coming steadily."""
        first, latest = self._streaks.get(device, (self._now, self._now))
        if self._now - latest >= LONGEST_GAP:
            first = self._now
        self._streaks[device] = (first, self._now)
        return self._now - first
