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
_LEAST_WORK = 0.001  # so that slow work goes on even when every frame is late
_THREAD_TURN = 0.001  # how long another thread may keep a frame waiting at a time


class Activity(Enum):
    """How much is going on. Each value is the length of a frame."""

    MOVING = 1 / 60
    RESTING = 1 / 30
    HIDDEN = 1 / 8


class Program(Protocol):
    """What the loop needs of whatever it runs."""

    @property
    def is_running(self) -> bool: ...

    @property
    def activity(self) -> Activity: ...

    def step(self, events: Iterable[Event], dt: float) -> None:
        """Take a frame's input, move on by `dt` seconds, and show the result."""

    def prewarm(self, frame_began: float) -> None:
        """Draw some coming art, if the frame that began at this `perf_counter` time has room."""

    def work(self) -> bool:
        """Do a slice of slow work, and return whether there was any."""

    def recover(self, error: Exception) -> None:
        """Deal with an error that one of the other methods raised."""


class Loop:
    """Runs a program a frame at a time, and sleeps between frames.

    Each frame is one step, and then slow work in whatever time is left. Frames come less often when the
    screen is at rest or hidden, so that a waiting game costs almost nothing. An error ends only its frame.
    """

    def __init__(self, program: Program) -> None:
        self._program = program

    def run(self, should_stop: Callable[[], bool]) -> None:
        """Run until the program ends or `should_stop` says so."""
        sys.setswitchinterval(_THREAD_TURN)
        last_frame = time.perf_counter()
        activity = Activity.MOVING
        while self._program.is_running and not should_stop():
            began = time.perf_counter()
            events = pygame.event.get()
            elapsed = began - last_frame
            is_resting = activity is Activity.RESTING
            if events or not is_resting or elapsed >= _RESTING_STEP:
                # A press that ends a rest starts its animation from the beginning.
                longest = activity.value if events and is_resting else LONGEST_STEP
                is_working = self.frame(events, dt=min(elapsed, longest))
                last_frame = began
                activity = Activity.MOVING if is_working else self._program.activity
            next_frame = began + activity.value
            time.sleep(max(0.0, next_frame - time.perf_counter()))

    def frame(self, events: Iterable[Event], dt: float) -> bool:
        """Take one step, then do slow work in the time left over. Return whether there was any."""
        began = time.perf_counter()
        try:
            self._program.step(events, dt)
            self._program.prewarm(began)
            deadline = max(began + _WORK_UNTIL, time.perf_counter() + _LEAST_WORK)
            return self._work_until(deadline)
        except Exception as error:
            self._program.recover(error)
            return False

    def _work_until(self, deadline: float) -> bool:
        has_worked = False
        while self._program.work():
            has_worked = True
            if time.perf_counter() >= deadline:
                break
        return has_worked
