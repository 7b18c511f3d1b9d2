"""The rules that keep eager fingers from doing what nobody meant.

1. The second half of a double press does nothing.
2. When a screen or a decision arrives uninvited, a button works only once it has been left alone.
   Someone who is playing alone can spoil nobody else's turn, so for them that soon stops mattering.

Each button is judged alone, so that one masher does not hold up anyone else.
"""

import math

from pig.ui.framework.input.press import Button, Press

# In seconds.
DOUBLE_PRESS = 0.25
REST = 0.5
_LONE_TURN = 0.3  # how long rule 2 lasts for someone alone, when the turn comes to them
_LONE_CHOICE = 2.5  # and when they are offered a choice that they may not expect
_LONGEST_WAIT = 2 * REST  # for a masher to stop


def has_rested(press: Press) -> bool:
    """Whether the button had been left alone before this press."""
    return press.rested >= REST


def is_second_half(press: Press) -> bool:
    """Whether this is the second half of a double press."""
    return press.rested < DOUBLE_PRESS


class PressGuard:
    """Applies the two rules for one scene.

    The scene tells it what has happened, and asks it about each press before acting. It only judges: whether
    a refused press is nudged or ignored is up to the scene.
    """

    def __init__(self, *, needs_rest: bool) -> None:
        self._rest_needed_for = math.inf if needs_rest else 0.0  # how many more seconds rule 2 holds
        self._since_arrival = 0.0
        self._since_move = DOUBLE_PRESS
        self._rested: set[Button] = set()

    # What it is told.

    def update(self, dt: float) -> None:
        self._since_arrival += dt
        self._since_move += dt
        self._rest_needed_for -= dt

    def screen_arrived(self) -> None:
        self._since_arrival = 0.0

    def decision_arrived(self, is_alone: bool, is_choice: bool) -> None:
        """Start rule 2, because the turn has changed hands or a choice is on offer."""
        if is_alone:
            self._rest_needed_for = _LONE_CHOICE if is_choice else _LONE_TURN
        else:
            self._rest_needed_for = math.inf

    def move_made(self) -> None:
        """End rule 2, so that the rest of this turn may be played as fast as the player likes."""
        self._rest_needed_for = 0.0
        self._since_move = 0.0

    # What it is asked.

    @property
    def _needs_rest(self) -> bool:
        return self._rest_needed_for > 0

    def is_echo(self, press: Press) -> bool:
        """Whether rule 1 refuses the press: it follows hard on a move, or was aimed at the screen before."""
        is_for_last_screen = is_second_half(press) and self._since_arrival < DOUBLE_PRESS
        return is_for_last_screen or self._since_move < DOUBLE_PRESS

    def is_mashed(self, press: Press) -> bool:
        """Whether rule 2 refuses a press that would decide something."""
        return self._needs_rest and not has_rested(press)

    def lets_steer(self, press: Press) -> bool:
        """Whether rule 2 lets a press move the focus or go back. For that, one rest is enough for good."""
        if has_rested(press):
            self._rested.add(press.button)
        return not self._needs_rest or press.button in self._rested

    def would_take_any_press(self, quiet: float, waited: float) -> bool:
        """Whether it is time to tell the player to move, because no button would now be refused.

        `quiet` is how long every button has been still. `waited` is how long the caller has been asking,
        which must not be for ever if someone keeps mashing.
        """
        return not self._needs_rest or quiet >= REST or waited >= _LONGEST_WAIT
