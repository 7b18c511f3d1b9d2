"""The loop's timing, on a clock that only pretends to sleep."""

import pygame
import pytest

from pig.ui.framework.platform.loop import LONGEST_STEP, Activity, Loop


class Clock:
    """Takes the place of the `time` module."""

    now = 0.0

    def perf_counter(self):
        return self.now

    def sleep(self, seconds):
        self.now += seconds


class Sleeper:
    """A program whose machine is suspended for an hour during its second frame."""

    activity = Activity.MOVING

    def __init__(self, clock):
        self.clock = clock
        self.steps = []

    @property
    def is_running(self):
        return len(self.steps) < 4

    def step(self, events, dt):
        self.steps.append(round(dt, 3))
        self.clock.now += 3600 if len(self.steps) == 2 else 0

    def prewarm(self, frame_began):
        pass

    def work(self):
        return False


@pytest.fixture
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr("pig.ui.framework.platform.loop.time", clock)
    monkeypatch.setattr("sys.setswitchinterval", lambda _: None)
    return clock


def test_a_long_sleep_is_one_short_step(clock, monkeypatch):
    monkeypatch.setattr(pygame.event, "get", list)
    program = Sleeper(clock)
    Loop(program).run(should_stop=lambda: False)
    assert program.steps == [0, 0.017, LONGEST_STEP, 0.017]
    assert LONGEST_STEP <= 0.1


def test_at_rest_a_press_is_taken_within_a_thirtieth_and_little_else_is_done(clock, monkeypatch):
    polls = iter([[]] * 5 + [["press"]] + [[]] * 9)
    monkeypatch.setattr(pygame.event, "get", lambda: next(polls))
    program = Sleeper(Clock())  # whose hour passes on a clock that the loop does not read
    program.activity = Activity.RESTING
    Loop(program).run(should_stop=lambda: False)
    assert program.steps == [0, 0.1, 0.033, 0.1]
    assert round(clock.now * 30) == 9
