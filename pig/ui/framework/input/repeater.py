"""Repeats a press while its button is held."""

from pig.ui.framework.input.devices import Devices
from pig.ui.framework.input.press import Press

# In seconds.
_DELAY = 0.4
_INTERVAL = 0.12
_LONGEST = 8.0  # after that the button is stuck, or the stick is leaning on something


class Repeater:
    """Repeats the latest press, at the same rate on every device. The scene chooses what a repeat may do."""

    def __init__(self, devices: Devices) -> None:
        self._devices = devices
        self._press: Press | None = None
        self._held_for = 0.0
        self._due = 0.0  # how long it must have been held for the next repeat

    def start(self, press: Press) -> None:
        self._press = press
        self._held_for = 0.0
        self._due = _DELAY

    def stop(self) -> None:
        self._press = None

    def update(self, dt: float) -> Press | None:
        """Return the repeat that is due in this frame, if any."""
        self._held_for += dt
        if self._press is None or not self._devices.is_held(self._press) or self._held_for > _LONGEST:
            self.stop()
        elif self._held_for >= self._due:
            self._due = self._held_for + _INTERVAL
            return self._press
        return None
