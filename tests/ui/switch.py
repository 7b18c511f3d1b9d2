"""A player who can press one button, and waits for the light to come to what they want."""

from tests.driver import key_event


class Switch:
    """One switch that sends Space, which in a name field also types a space."""

    def __init__(self, game):
        self._game = game
        self._scanner = game.app.presenter.scanner

    def press(self):
        game = self._game
        game.until(lambda: game.services.devices.quiet >= 0.5)
        game.step(key_event("space"))
        game.type(" ")
        game.step(key_event("space", is_down=False))

    def wait_for(self, id, direction=0):
        """Until the light is on this control, or this arrow of it. It goes into the right row on the way."""
        game = self._game

        def is_lit():
            stop = self._scanner.stop
            is_wanted = stop and id in stop.ids and (stop.is_row or stop.direction == direction)
            return is_wanted and game.services.devices.quiet >= 0.5

        game.until(is_lit, limit=120)
        if self._scanner.stop.is_row:
            self.press()
            game.until(is_lit, limit=120)

    def choose(self, *ids, direction=0):
        for id in ids:
            self.wait_for(id, direction)
            self.press()

    def move(self, id):
        self._game.until_ready()
        self._game.wait(0.7)
        self.choose(id)
