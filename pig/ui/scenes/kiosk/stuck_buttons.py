"""Tells a kiosk's visitors from its faulty buttons."""

from typing import NamedTuple

from pig.ui.framework.input.guard import REST, has_rested
from pig.ui.framework.input.press import Press

# A run is a fault once it has passed both of these.
_STUCK_SECONDS = 30.0
_STUCK_PRESSES = 10

_CLOCKWORK = 0.07  # intervals this alike are the same interval, give or take two frames
_STILL_STICK = 10.0  # seconds; drift is too irregular to be judged like a button
_SPOT = 40  # in points: touches closer than this are on one spot


class _Run(NamedTuple):
    """Presses of one button that have had no rest between them, or have come like clockwork."""

    began: float
    latest: float
    interval: float = 0.0  # between the latest press and the one before
    presses: int = 1

    @property
    def is_stuck(self) -> bool:
        return self.presses >= _STUCK_PRESSES and self.latest - self.began >= _STUCK_SECONDS


class StuckButtonFilter:
    """Finds a button, a stick or a spot on the screen that presses itself.

    A fault never pauses, or else keeps perfect time. No person does either for long. The kiosk's mode
    puts every press to this filter, and drops those that it calls stuck.
    """

    def __init__(self) -> None:
        self._runs: dict[object, _Run] = {}

    def is_stuck(self, press: Press, *, now: float, is_unattended: bool) -> bool:
        """Count a press, and say whether its button is stuck. One that breaks its run is trusted again."""
        button = _button_of(press)
        run = self._runs.get(button, _Run(began=now, latest=now, presses=0))
        interval = now - run.latest
        is_drift = press.kind == "stick" and interval < _STILL_STICK and (is_unattended or run.is_stuck)
        is_chatter = interval < REST
        is_clockwork = abs(interval - run.interval) < _CLOCKWORK
        if is_drift or is_chatter or is_clockwork:
            run = _Run(began=run.began, latest=now, interval=interval, presses=run.presses + 1)
        else:
            run = _Run(began=now, latest=now, interval=interval)
        self._runs[button] = run
        return run.is_stuck


def _button_of(press: Press) -> object:
    """Return what was pressed: a spot on the screen, or a button's code.

    A device's id would not do, because that changes with each touch or loose cable.
    """
    if press.at:
        x, y = press.at
        return x // _SPOT, y // _SPOT
    return press.code


def is_sign_of_life(press: Press) -> bool:
    """Whether a press shows that someone is there.

    A stick may only be drifting, and a button that has not rested may only be chattering.
    """
    return press.kind != "stick" and has_rested(press)
