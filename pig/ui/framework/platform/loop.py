"""The real clock and the real event queue, round a program that knows neither."""

import sys
import time
from collections.abc import Callable, Iterable
from enum import Enum
from typing import Protocol

import pygame
from pygame import Event

# In seconds.
LONGEST_STEP = 0.1  # a dragged window or a sleeping laptop must not fast-forward the game
_RESTING_STEP = 0.09  # a screen at rest looks for input more often than it has anything to do
_WORK_UNTIL = 0.008  # into the frame; one more slice of work still fits after that
_LEAST_WORK = 0.001


class Activity(Enum):
    """How much is going on. Each value is the length of a frame."""

    MOVING = 1 / 60
    RESTING = 1 / 30
    HIDDEN = 1 / 8


class Program(Protocol):
    @property
    def is_running(self) -> bool: ...

    @property
    def activity(self) -> Activity: ...

    def step(self, events: Iterable[Event], dt: float) -> None: ...

    def prewarm(self, frame_began: float) -> None: ...

    def work(self) -> bool:
        """Do a slice of slow work. False if there is none."""

    def recover(self, error: Exception) -> None: ...


class Loop:
    def __init__(self, program: Program) -> None:
        self._program = program

    def run(self, should_stop: Callable[[], bool]) -> None:
        sys.setswitchinterval(0.001)  # a background thread may keep a frame waiting this long at a time
        previous, activity = time.perf_counter(), Activity.MOVING
        while self._program.is_running and not should_stop():
            began, events = time.perf_counter(), pygame.event.get()
            is_resting = activity is Activity.RESTING
            if events or not is_resting or began - previous >= _RESTING_STEP:
                # A press that ends a rest starts its animation from the beginning.
                longest = activity.value if events and is_resting else LONGEST_STEP
                is_working = self.frame(events, min(began - previous, longest))
                previous = began
                activity = Activity.MOVING if is_working else self._program.activity
            time.sleep(max(0.0, began + activity.value - time.perf_counter()))

    def frame(self, events: Iterable[Event], dt: float) -> bool:
        """One step, then slow work in the time left over. Returns whether there was any."""
        program, began = self._program, time.perf_counter()
        try:
            program.step(events, dt)
            program.prewarm(began)
            return self._work_until(max(began + _WORK_UNTIL, time.perf_counter() + _LEAST_WORK))
        except Exception as error:
            program.recover(error)
            return False

    def _work_until(self, deadline: float) -> bool:
        has_worked = False
        while self._program.work():
            has_worked = True
            if time.perf_counter() >= deadline:
                break
        return has_worked
