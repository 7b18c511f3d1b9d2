"""A kiosk's only question: who will you race?"""

from functools import partial

from pig.i18n import N_, _, counted, pgettext, sentences
from pig.match.setup import Setup, Way
from pig.strategy.levels import Level
from pig.timeline.cues import Mood, Sound
from pig.ui.basics import theme
from pig.ui.basics.geometry import Box
from pig.ui.input.bindings import MoveButton
from pig.ui.input.intents import Intent
from pig.ui.input.press import POINTER, Press
from pig.ui.kit import widgets
from pig.ui.kit.page import Control, Page
from pig.ui.shell.navigator import Navigator
from pig.ui.shell.scene import Scene
from pig.ui.shell.services import Services
from pig.ui.shell.starter import GameStarter
from pig.ui.text.fonts import BOLD
from pig.ui.views import sprites
from pig.ui.views.pickers import opponent_name

_SCAN_SECONDS = 2.0
_BLURBS = {
    Level.GENTLE: N_("For little ones"),
    Level.EASY: N_("A fair race"),
    Level.MEDIUM: N_("A clever pig"),
    Level.HARD: N_("Never slips"),
    None: N_("Take turns"),
}
_TOGETHER_BLURBS = {Level.HARD: N_("The toughest"), None: N_("Run together")}


class Invite(Scene):
    """Until a visitor steers it, the focus walks along by itself, so that one press can pick anyone."""

    needs_rest = True

    def __init__(
        self, services: Services, navigator: Navigator, starter: GameStarter, offer: tuple[Setup, ...]
    ) -> None:
        super().__init__(services, navigator)
        self._starter, self._offer = starter, offer
        self._has_choice = len(offer) > 1
        self._scanned = 1 if self._has_choice else 0
        self.focus = _card_id(self._scanned)
        self._is_scanning = self._has_choice and services.devices.last.device != POINTER
        self._dwell = 0.0

    @property
    def spoken(self) -> str:
        return _("Who will you race?") if self._has_choice else _("Ready to race?")

    @property
    def is_busy(self) -> bool:
        return self._is_scanning

    def update(self, dt: float) -> None:
        super().update(dt)
        self._dwell = 0.0 if self.services.speaker.is_speaking else self._dwell + dt
        if self._is_scanning and self._dwell > _SCAN_SECONDS:
            self._scanned = (self._scanned + 1) % len(self._offer)
            self.focus, self._dwell = _card_id(self._scanned), 0.0
            self.services.sound(Sound.TICK)
            self.services.say(self._name(self._offer[self._scanned]))

    def handle(self, intent: Intent, press: Press) -> None:
        super().handle(intent, press)
        if self.focus != _card_id(self._scanned):
            self._is_scanning = False

    def _name(self, setup: Setup) -> str:
        return opponent_name(setup.seats[1]) if self._has_choice else pgettext("start a game", "Play")

    def compose(self, page: Page) -> None:
        setup, count = self._offer[0], len(self._offer)
        hint, body = widgets.sheet(page, self.spoken, None).cut_bottom(30, 4)
        rules, body = body.cut_bottom(52, 8)
        across = min(count, 2 if page.is_upright else 5)
        cards = body.at_most(max(440, across * 200), 720 if page.is_upright else 290)
        for index, cell in enumerate(cards.grid(count, across, 12)):
            self._card(page, cell, _card_id(index), self._offer[index])
        goal = counted("The goal is {count}.", setup.goal)
        page.paragraph(sentences(goal, _(setup.variant.summary)), rules, 19)
        roll, bank = self.services.prompt(MoveButton.ROLL), self.services.prompt(MoveButton.BANK)
        if roll and bank:
            words = _("Roll ({roll}) to choose, Bank ({bank}) for the next").format(
                roll=roll.word, bank=bank.word
            )
            page.text(words, hint, 20, theme.GOLD)

    def _card(self, page: Page, cell: Box, id: str, offer: Setup) -> None:
        name, is_focused = self._name(offer), self.focus == id
        style = widgets.CHOSEN if is_focused else widgets.PLAIN
        control = Control(id, cell, name, partial(self._starter.start, offer))
        blurb, rest = widgets.pressable(page, control, style).inset(6, 10).cut_bottom(22)
        title, picture = rest.cut_bottom(34, 4)
        shown = offer.seats[1:] if self._has_choice else offer.seats
        mood = Mood.KEEN if is_focused else Mood.CALM
        sprites.line_up(page, shown, picture.at_most(picture.w, picture.w), mood)
        page.text(name, title, 28, style.ink)
        if self._has_choice:
            blurbs = _BLURBS | _TOGETHER_BLURBS if offer.way is Way.TOGETHER else _BLURBS
            page.text(_(blurbs[offer.seats[1].level]), blurb, 16, style.ink, weight=BOLD)


def _card_id(index: int) -> str:
    return f"offer {index}"
