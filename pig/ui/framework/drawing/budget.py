"""Rations the time spent drawing new pictures, so that no one frame is long.

The cache asks the innermost budget before it draws anything new. A refusal is an exception, which unwinds the
layout to whoever set the budget. Nothing is lost by that: what was drawn stays cached, so the same layout
gets further on the next frame.
"""

import math
import time

_LONGEST_WAIT = 2  # frames


class OutOfTimeError(Exception):
    """A new picture would not have been done in time. Trying again on a later frame gets further."""


class TimeBudget:
    """A context in which a new picture raises `OutOfTimeError` if it is unlikely to be done by the deadline.

    A budget that `insists` draws one picture however late it is, so that there is always some progress.
    """

    def __init__(self, deadline: float, *, insists: bool = True) -> None:
        self._deadline = deadline
        self._insists = insists
        self._has_drawn = False
        self._has_refused = False

    def __enter__(self) -> None:
        _budgets.append(self)

    def __exit__(self, *error: object) -> None:
        _budgets.pop()

    @property
    def is_stuck(self) -> bool:
        """Whether it has been asked for pictures, and had time for none."""
        return self._has_refused and not self._has_drawn

    def check(self, seconds: float) -> None:
        """Raise `OutOfTimeError` unless there is this long left."""
        is_owed_a_picture = self._insists and not self._has_drawn
        if not is_owed_a_picture and time.perf_counter() + seconds > self._deadline:
            self._has_refused = True
            raise OutOfTimeError

    def spend(self, seconds: float) -> None:
        """Begin a picture that should take this long, or raise `OutOfTimeError`."""
        self.check(seconds)
        self._has_drawn = True


class SpareTime:
    """Hands out a budget each frame. A picture that fits in none of several is drawn all the same."""

    def __init__(self) -> None:
        self._latest = TimeBudget(math.inf)
        self._frames_waited = 0

    def until(self, deadline: float) -> TimeBudget:
        self._frames_waited = self._frames_waited + 1 if self._latest.is_stuck else 0
        self._latest = TimeBudget(deadline, insists=self._frames_waited >= _LONGEST_WAIT)
        return self._latest


NO_TIME_LIMIT = TimeBudget(math.inf)
_budgets = [NO_TIME_LIMIT]


def current_budget() -> TimeBudget:
    return _budgets[-1]


def is_rationed() -> bool:
    """Whether time could run out, so that a large picture is worth drawing in parts."""
    return current_budget() is not NO_TIME_LIMIT
