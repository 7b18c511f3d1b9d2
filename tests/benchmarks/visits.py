"""A stream of visitors to a kiosk, each with one way of pressing, and some of whom walk away."""

from collections import Counter
from random import Random

from tests.ui.pads import Pad
from tests.ui.scenes.kiosk.visitors import Finger, with_keys, with_pad


class Visits:
    def __init__(self, game, seed=1):
        self._game, self._chance = game, Random(seed)
        encoder = with_pad(Pad(game, is_mapped=False))
        self._visitors = {"touch": Finger(game), "keys": with_keys(game), "encoder": encoder}
        self.seen = Counter()

    def one_more(self):
        game, chance = self._game, self._chance
        if game.scene == "attract" and chance.random() < 0.1:
            attract = game.front
            game.until(lambda: attract.games_shown)
        device = chance.choice(list(self._visitors))
        visitor = self._visitors[device]
        self.seen[device] += 1
        if game.scene == "idle":
            self.seen["took over"] += 1
            visitor.choose("new")
        else:
            visitor.wake()
        assert (game.scene, game.services.languages.current.code) == ("invite", "en")
        self._set_up(visitor)
        self._play(visitor, moves=chance.choice((chance.randrange(12), 1000, 1000)))
        self._leave(visitor)

    def _set_up(self, visitor):
        game, chance = self._game, self._chance
        if chance.random() < 0.5:
            language = f"language {chance.choice(game.services.languages.offered()).code}"
            self.seen[language] += 1
            visitor.choose("language", language)
        pigs = [f"pig {look}" for look in chance.sample(range(8), chance.choice((1, 1, 1, 2, 3, 4)))]
        self.seen[f"party of {len(pigs)}"] += 1
        if len(pigs) == 1:
            visitor.choose("pig", *pigs, f"offer {chance.randrange(4)}")
        else:
            way = chance.choice(("turns", "together"))
            self.seen[way] += 1
            visitor.choose("offer 4", *pigs, way)
            if way == "together":
                visitor.choose("play")

    def _play(self, visitor, moves):
        game, bank_at = self._game, self._chance.randrange(6, 26)
        for _ in range(moves):
            game.until_ready()
            if game.scene == "idle":
                visitor.choose("stay")
            elif game.scene != "play":
                return
            elif not hasattr(game.frame, "now"):
                self._press(visitor, game.next_move(bank_at))
            elif not isinstance(visitor, Finger) or game.director.needs_press:
                self._press(visitor, "bank" if game.frame.now.total >= bank_at else "roll")
            elif game.frame.now.total >= bank_at:
                self._press(visitor, f"bank {self._chance.choice(game.frame.now.standing)}")
            else:
                game.step()

    def _press(self, visitor, id):
        """A finger lands at once, since a moment later its button may have gone."""
        game = self._game
        if not isinstance(visitor, Finger):
            visitor.move(id)
            return
        if game.page.control(id):
            game.step(*game.tap_events(game.where(id)))
        game.step()

    def _leave(self, visitor):
        game, chance = self._game, self._chance
        self.seen["finished" if game.scene == "result" else "walked away"] += 1
        if game.scene == "result" and chance.random() < 0.5:
            game.wait(3)
            visitor.choose("home")
        else:
            next_arrives_at = chance.choice(("idle", "attract"))
            game.until(lambda: game.scene == next_arrives_at)
            game.wait(1)
