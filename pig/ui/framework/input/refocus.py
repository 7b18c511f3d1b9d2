"""Drops the click or the keys that only brought the window back to the front."""

import math

from pig.ui.framework.input.press import KEYS, Press

_SAME_MOMENT = 0.15  # seconds
_FIRST_REPEAT = 1.0  # a Tab still held from Alt+Tab arrives as a new press when it begins to repeat


class RefocusFilter:
    """Knows whether the window has the focus, and refuses the presses that came with its return."""

    def __init__(self) -> None:
        self.is_focused = True
        self._owes_click = False
        self._since_return = math.inf

    def update(self, dt: float) -> None:
        self._since_return += dt

    def focus_lost(self) -> None:
        self.is_focused = False
        self._owes_click = True

    def focus_gained(self) -> None:
        if not self.is_focused:
            self.is_focused = True
            self._since_return = 0.0

    def admits(self, press: Press) -> bool:
        if press.at:
            # The click may be reported just before the focus, or just after it.
            is_refocusing = self._owes_click and (not self.is_focused or self._since_return < _SAME_MOMENT)
            self._owes_click = False
            return not is_refocusing
        if press.device == KEYS:
            return self._since_return >= (_FIRST_REPEAT if press.code == "key:tab" else _SAME_MOMENT)
        return True
