"""Visitors who have only a finger, or only two buttons."""

from tests.driver import key_event


class Finger:
    def __init__(self, game):
        self.game = game

    def wake(self):
        self.game.step(dt=0.6)
        self.game.step(*self.game.tap_events((9, 9)))

    def choose(self, *ids):
        self.game.click(*ids, touch=True)

    def move(self, action):
        self.choose(action)

    def pause(self):
        self.choose("pause")


class TwoButtons:
    """`send` is given "roll" or "bank", and whether it is going down."""

    def __init__(self, game, send):
        self.game, self._send = game, send

    def move(self, action, held=0.0):
        self.game.step(dt=0.6)
        self._press(action, held)

    def _press(self, action, held=0.0):
        self._send(action, True)
        self.game.step(dt=held)
        self._send(action, False)

    def wake(self):
        self.move("roll")

    def choose(self, *ids):
        for id in ids:
            self.game.step(dt=0.6)
            for _ in range(len(self.game.page.controls) + 1):
                if self.game.front.focus != id:
                    self._press("bank")
                    self.game.step(dt=0.6)
            assert self.game.front.focus == id
            self._press("roll")

    def pause(self):
        self.move("bank", held=1.6)


def with_keys(game):
    """A cabinet whose two buttons send R and B."""
    return TwoButtons(game, lambda action, is_down: game.step(key_event(action[0], is_down), dt=0.05))


def with_pad(pad):
    def send(action, is_down):
        pad.hold(pad.moves[action], is_down)
        pad.game.step(dt=0.05)

    return TwoButtons(pad.game, send)
