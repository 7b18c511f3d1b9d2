"""A teacher's clicker. Most send Page Down and Page Up, which work everywhere, but some send arrows."""

from pig.match.class_game import ClassGame
from pig.ui.framework.input.bindings import CLICKER
from pig.ui.framework.input.intents import Intent
from pig.ui.framework.input.press import Press
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services

ARROWS = ("key:down", "key:up")
CLICKER_KEYS = (*CLICKER, *ARROWS)
BLANK_SCREEN = "key:b"  # what the third button of many clickers sends

_IN_PLAY = {Intent.DOWN: Intent.ROLL, Intent.UP: Intent.BANK}
_IN_A_MENU = {Intent.DOWN: Intent.CONFIRM, Intent.UP: Intent.NEXT}


def in_play(intent: Intent, press: Press) -> Intent:
    """Return what a press means in the class game, where Down rolls and Up says that all have sat."""
    return _IN_PLAY.get(intent, intent) if press.code in ARROWS else intent


class ClassMenu(Scene):
    """A screen beside a class game. If arrows are playing that game, Down presses here and Up moves on."""

    def __init__(self, services: Services, navigator: Navigator, game: ClassGame) -> None:
        super().__init__(services, navigator)
        self._game = game

    def handle(self, intent: Intent, press: Press) -> None:
        super().handle(self._meaning(intent, press), press)

    def repeat(self, intent: Intent, press: Press) -> None:
        super().repeat(self._meaning(intent, press), press)

    def _meaning(self, intent: Intent, press: Press) -> Intent:
        is_clicker = self._game.is_played_by_arrows and press.code in ARROWS
        return _IN_A_MENU.get(intent, intent) if is_clicker else intent
