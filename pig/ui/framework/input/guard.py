"""The rules that keep eager fingers from doing what nobody meant.

1. The second half of a double press does nothing.
2. When a screen or a decision arrives uninvited, a button works only once it has been left alone.
   Someone who is playing alone can spoil nobody else's turn, so for them that soon stops mattering.

Each button is judged alone, so that one masher does not hold up anyone else.
"""

import math

from pig.ui.framework.input.press import Press

DOUBLE_PRESS = 0.25  # seconds
REST = 0.5
_LONE_TURN, _LONE_CHOICE = 0.3, 2.5


def has_rested(press: Press) -> bool:
    return press.rested >= REST


def is_second_half(press: Press) -> bool:
    return press.rested < DOUBLE_PRESS


class PressGuard:
    """Each scene has one."""

    def __init__(self, needs_rest: bool) -> None:
        self._rest_needed_for = math.inf if needs_rest else 0.0  # seconds
        self._since_arrival = 0.0
        self._since_move = DOUBLE_PRESS
        self._rested: set[tuple[int, str]] = set()

    # What it is told.

    def update(self, dt: float) -> None:
        self._since_arrival += dt
        self._since_move += dt
        self._rest_needed_for -= dt

    def screen_arrived(self) -> None:
        self._since_arrival = 0.0

    def decision_arrived(self, is_alone: bool, is_choice: bool) -> None:
        """The dice have changed hands, or a second chance is on offer."""
        patience = _LONE_CHOICE if is_choice else _LONE_TURN
        self._rest_needed_for = patience if is_alone else math.inf

    def move_made(self) -> None:
        """The rest of this turn may be played as fast as the player likes."""
        self._rest_needed_for = self._since_move = 0.0

    # What it is asked.

    @property
    def _needs_rest(self) -> bool:
        return self._rest_needed_for > 0

    def is_echo(self, press: Press) -> bool:
        """Rule 1: the press follows hard on a move, or was aimed at the screen before this one."""
        is_for_last_screen = is_second_half(press) and self._since_arrival < DOUBLE_PRESS
        return is_for_last_screen or self._since_move < DOUBLE_PRESS

    def is_mashed(self, press: Press) -> bool:
        """Rule 2, for a press that would decide something."""
        return self._needs_rest and not has_rested(press)

    def lets_steer(self, press: Press) -> bool:
        """Rule 2, for moving the focus or going back. One rest is enough, however quick the next presses."""
        button = press.device, press.code
        if has_rested(press):
            self._rested.add(button)
        return not self._needs_rest or button in self._rested

    def would_take_any_press(self, quiet: float, waited: float) -> bool:
        """Given how long every button has been still. It does not wait for ever on a masher."""
        return not self._needs_rest or quiet >= REST or waited >= 2 * REST
