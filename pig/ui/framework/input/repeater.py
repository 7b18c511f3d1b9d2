"""Repeats the latest press while its button is held. Which presses may repeat is the scene's choice."""

from pig.ui.framework.input.devices import Devices
from pig.ui.framework.input.press import Press

_DELAY, _INTERVAL = 0.4, 0.12  # seconds
_LONGEST = 8.0  # after that the button is stuck, or the stick is leaning on something


class Repeater:
    def __init__(self, devices: Devices) -> None:
        self._devices = devices
        self._press: Press | None = None
        self._held_for = self._due = 0.0

    def start(self, press: Press) -> None:
        self._press, self._held_for, self._due = press, 0.0, _DELAY

    def stop(self) -> None:
        self._press = None

    def update(self, dt: float) -> Press | None:
        """The repeat that is due in this frame, if any."""
        self._held_for += dt
        if self._press is None or not self._devices.is_held(self._press) or self._held_for > _LONGEST:
            self.stop()
        elif self._held_for >= self._due:
            self._due = self._held_for + _INTERVAL
            return self._press
        return None
