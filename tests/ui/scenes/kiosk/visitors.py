"""Visitors who have only a finger, or only two buttons."""

from tests.driver import key_event

# These are in seconds.
INSTANT = 0.05
UNHURRIED = 0.6  # a press after this long is not taken for an echo or a mash
LONG_HOLD = 1.6  # holding Bank for this long pauses the game


class Finger:
    """A visitor at a touch screen. `TwoButtons` has the same methods, so one test serves both."""

    def __init__(self, game):
        self.game = game

    def wake(self):
        """Touch a corner of the attract loop."""
        self.game.step(dt=UNHURRIED)
        self.game.step(*self.game.tap_events((9, 9)))

    def choose(self, *ids):
        self.game.click(*ids, touch=True)

    def move(self, action):
        self.choose(action)

    def pause(self):
        self.choose("pause")


class TwoButtons:
    """A visitor who has only Roll and Bank. `send` is given one of those, and whether it is going down."""

    def __init__(self, game, send):
        self.game = game
        self._send = send

    def move(self, action, *, held=0.0):
        self.game.step(dt=UNHURRIED)
        self._press(action, held=held)

    def _press(self, action, *, held=0.0):
        self._send(action, True)
        self.game.step(dt=held)
        self._send(action, False)

    def wake(self):
        self.move("roll")

    def choose(self, *ids):
        """Walk the focus to each control with Bank, and press it with Roll."""
        for id in ids:
            self.game.step(dt=UNHURRIED)
            for _ in range(len(self.game.page.controls) + 1):
                if self.game.front.focus != id:
                    self._press("bank")
                    self.game.step(dt=UNHURRIED)
            assert self.game.front.focus == id
            self._press("roll")

    def pause(self):
        self.move("bank", held=LONG_HOLD)


def with_keys(game):
    """Return a visitor at a cabinet whose two buttons send R and B."""
    return TwoButtons(game, lambda action, is_down: game.step(key_event(action[0], is_down), dt=INSTANT))


def with_pad(pad):
    """Return a visitor at a cabinet whose two buttons belong to a pad."""

    def send(action, is_down):
        pad.hold(pad.moves[action], is_down)
        pad.game.step(dt=INSTANT)

    return TwoButtons(pad.game, send)
