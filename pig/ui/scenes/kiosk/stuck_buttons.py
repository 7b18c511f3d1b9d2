"""Tells a kiosk's visitors from its faulty buttons."""

from typing import NamedTuple

from pig.ui.framework.input.guard import REST, has_rested
from pig.ui.framework.input.press import Press

_STUCK_SECONDS = 30.0
_STUCK_PRESSES = 10
_CLOCKWORK = 0.07  # intervals this alike are the same interval, give or take two frames
_STILL_STICK = 10.0  # seconds; drift is too irregular to be judged like a button
_SPOT = 40  # in points: touches closer than this are on one spot


class _Run(NamedTuple):
    """Presses of one button that have had no rest between them, or have come like clockwork."""

    began: float
    latest: float
    interval: float = 0.0
    presses: int = 1

    @property
    def is_stuck(self) -> bool:
        return self.presses >= _STUCK_PRESSES and self.latest - self.began >= _STUCK_SECONDS


class StuckButtonFilter:
    def __init__(self) -> None:
        self._runs: dict[object, _Run] = {}

    def is_stuck(self, press: Press, now: float, is_unattended: bool) -> bool:
        """Call for every press. A button is trusted again as soon as it breaks its run."""
        spot = (press.at[0] // _SPOT, press.at[1] // _SPOT) if press.at else None
        button = spot or press.code  # not an id, which changes with each touch or loose cable
        run = self._runs.get(button, _Run(now, now, presses=0))
        interval = now - run.latest
        is_drift = press.kind == "stick" and interval < _STILL_STICK and (is_unattended or run.is_stuck)
        if is_drift or interval < REST or abs(interval - run.interval) < _CLOCKWORK:
            run = _Run(run.began, now, interval=interval, presses=run.presses + 1)
        else:
            run = _Run(now, now, interval=interval)
        self._runs[button] = run
        return run.is_stuck


def is_sign_of_life(press: Press) -> bool:
    """A stick may only be drifting, and a button that has not rested may only be chattering."""
    return press.kind != "stick" and has_rested(press)
