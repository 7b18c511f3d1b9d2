"""The rules that keep eager fingers from doing what nobody meant.

1. The second half of a double press does nothing.
2. When a screen or a decision arrives uninvited, a button works only once it has been left alone.
   Someone who is playing alone can spoil nobody else's turn, so for them that soon stops mattering.
3. Steady pressing never carries over into another player's turn, or onto the screen that follows a game.
   The button works again after a longer rest, or when the turn comes back to whoever was pressing it.

Each button is judged alone, so that one masher does not hold up anyone else. Only after a game do one
device's Roll and Bank count together, since by turns they would move the focus and press it.
"""

import math

from pig.ui.framework.input.press import Button, Press
from pig.ui.framework.input.runs import LONGEST_GAP, Run

# In seconds.
DOUBLE_PRESS = 0.25
REST = 0.5
_LONE_TURN = 0.3  # how long rule 2 lasts for someone alone, when the turn comes to them
_LONE_CHOICE = 2.5  # and when they are offered a choice that they may not expect
_LONGEST_WAIT = LONGEST_GAP  # for a masher to stop
_EAGER = 0.25  # pressing that begins only this long before a turn is meant for that turn


def has_rested(press: Press) -> bool:
    """Whether the button had been left alone before this press."""
    return press.rested >= REST


def is_second_half(press: Press) -> bool:
    """Whether this is the second half of a double press."""
    return press.rested < DOUBLE_PRESS


class PressGuard:
    """Applies the three rules for one scene.

    The scene tells it what has happened, and asks it about each press before acting. It only judges: whether
    a refused press is nudged or ignored is up to the scene.
    """

    def __init__(self, *, needs_rest: bool, follows_a_game: bool = False) -> None:
        self._rest_needed_for = math.inf if needs_rest else 0.0  # how many more seconds rule 2 holds
        self._follows_a_game = follows_a_game
        self._since_arrival = 0.0
        self._since_move = DOUBLE_PRESS
        self._rested: set[Button] = set()
        self._since_turn_passed = 0.0 if follows_a_game else math.inf
        self._player: int | None = None  # whom the turn was last handed to
        self._players: dict[Run, int] = {}  # whom each run has made a move for
        self._tries: dict[Run, bool] = {}  # the runs that have tried to move: whether each could open a turn

    # What it is told.

    def update(self, dt: float) -> None:
        self._since_arrival += dt
        self._since_move += dt
        self._rest_needed_for -= dt
        self._since_turn_passed += dt
        self._players = {run: player for run, player in self._players.items() if not run.is_over}
        self._tries = {run: opens for run, opens in self._tries.items() if not run.is_over}

    def screen_arrived(self) -> None:
        self._since_arrival = 0.0

    def decision_arrived(self, is_alone: bool, is_choice: bool) -> None:
        """Start rule 2, because a turn has begun or a choice is on offer."""
        if is_alone:
            self._rest_needed_for = _LONE_CHOICE if is_choice else _LONE_TURN
            self._since_turn_passed = math.inf
        else:
            self._rest_needed_for = math.inf

    def turn_passed(self, player: int) -> None:
        """Start rule 3, because the turn has changed hands among several people."""
        self._rest_needed_for = 0.0
        self._since_turn_passed = 0.0
        self._player = player

    def note_try(self, press: Press, *, opens_a_turn: bool) -> None:
        """Hear of a press that asks for a move, taken or not, and whether a turn can begin with that move."""
        if press.run:
            self._tries[press.run] = opens_a_turn

    def note_mover(self, press: Press, player: int) -> None:
        """Hear whose move a press made."""
        if press.run:
            self._players[press.run] = player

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
        """Whether rule 2 or 3 refuses a press that would decide something."""
        return self.is_left_over(press) or (self._needs_rest and not has_rested(press))

    def is_left_over(self, press: Press) -> bool:
        """Whether rule 3 refuses the press."""
        return press.run is not None and self._is_from_before(press.run)

    def _is_from_before(self, run: Run) -> bool:
        is_their_own = run in self._players and self._players[run] == self._player
        return run.seconds > self._since_turn_passed + _EAGER and not is_their_own

    def lets_steer(self, press: Press) -> bool:
        """Whether the rules let a press move the focus or go back. For that, one rest is enough for good."""
        is_still_playing = press.run is not None and press.run.streak > self._since_turn_passed + _EAGER
        if self.is_left_over(press) or (self._follows_a_game and is_still_playing):
            return False
        if has_rested(press):
            self._rested.add(press.button)
        return not self._needs_rest or press.button in self._rested

    def would_take_any_press(self, quiet: float, waited: float) -> bool:
        """Whether it is time to tell the player to move, because no button would now be refused.

        `quiet` is how long every button has been still. `waited` is how long the caller has been asking,
        which must not be for ever if someone keeps mashing.
        """
        has_rested_enough = not self._needs_rest or quiet >= REST
        return (has_rested_enough and self.rest_so_far == 1) or waited >= _LONGEST_WAIT

    @property
    def rest_so_far(self) -> float:
        """How much of their rest the buttons that rule 3 is refusing have had, from 0 to 1 for all of it."""
        has_turn_begun = self._since_move <= self._since_turn_passed
        in_the_way = (run for run, opens in self._tries.items() if opens or has_turn_begun)
        rests = [run.rest / LONGEST_GAP for run in in_the_way if self._is_from_before(run)]
        return min([1.0, *rests])
