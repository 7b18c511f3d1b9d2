"""A kiosk's first question, and a lone visitor's only one: who will you race?"""

from functools import partial

from pig.i18n import N_, _, counted, pgettext, sentences
from pig.match.setup import Setup, Way, free_looks
from pig.session.kiosk import FRIENDS, KioskSession
from pig.strategy.levels import Level
from pig.timeline.cues import Mood, Sound
from pig.ui.fair import furniture, sprites
from pig.ui.framework import theme
from pig.ui.framework.geometry import Box
from pig.ui.framework.input.intents import Intent
from pig.ui.framework.input.press import POINTER, Press
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.scenes.kiosk import stands
from pig.ui.scenes.kiosk.routes import PigsRoute
from pig.ui.scenes.options.routes import LanguageRoute
from pig.ui.shell.starter import GameStarter

_SCAN_SECONDS = 2.0
_BLURBS = {
    Level.GENTLE: N_("For little ones"),
    Level.EASY: N_("A fair race"),
    Level.MEDIUM: N_("A clever pig"),
    Level.HARD: N_("Never slips"),
    None: N_("Up to 4 people"),
}
_TOGETHER_BLURBS = {Level.HARD: N_("The toughest")}
_TALLEST_STAND = 340
_SIDE_BUTTON = (150, 104)


class Invite(Scene):
    """Until a visitor steers it, the focus walks along by itself, so that one press can pick anyone."""

    needs_rest = True

    def __init__(
        self, services: Services, navigator: Navigator, starter: GameStarter, session: KioskSession
    ) -> None:
        super().__init__(services, navigator)
        self._starter, self._session = starter, session
        self._has_choice = len(session.offer) > 1
        self._languages = self._offered_languages()

    def come_to_front(self) -> None:
        super().come_to_front()
        self._offer = self._session.offer  # the visitor may have another pig by now
        self._scanned = 1 if self._has_choice else 0
        self.focus = _card_id(self._scanned)
        self._is_scanning = self._has_choice and self.services.devices.last.device != POINTER
        self._dwell = 0.0

    def _offered_languages(self) -> tuple[str, ...]:
        """The kiosk's own is always among them, so that there is a way back to it."""
        languages, chosen = self.services.languages, self.services.settings.kiosk_languages
        codes = dict.fromkeys((languages.current.code, *chosen)) if chosen else ()
        return tuple(language.code for language in languages.offered(codes=codes))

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
        if not self._has_choice:
            return pgettext("start a game", "Play")
        return setup.seats[1].level.label if setup.seats[1].level else _("Friends")

    def compose(self, page: Page) -> None:
        self._draw(page, lit=self.focus)
        page.prewarm(self._draw, for_each=[_card_id(index) for index in range(len(self._offer))])

    def _draw(self, page: Page, lit: str) -> None:
        page.is_dim = True
        count, setup = len(self._offer), self._offer[0]
        gap = 34 if page.is_upright else 8  # the pointing hand must not cover the title
        title, body = widgets.content_area(page, page.area.inset(12, 10)).cut_top(62, gap=gap)
        footer, body = body.cut_bottom(_SIDE_BUTTON[1] * (2 if page.is_upright else 1), gap=12)
        furniture.floor(page, body.bottom - 44)
        stands.heading(page, title, self.spoken)
        across = min(count, 3 if page.is_upright else 5)
        for index, cell in enumerate(body.at_most(max(440, across * 200), body.h).grid(count, across, 10)):
            self._card(page, cell, _card_id(index), self._offer[index], lit)

        words, buttons = (
            footer.rows(2, gap=4) if page.is_upright else (footer.inset(_SIDE_BUTTON[0] + 10, 0), footer)
        )
        self._side_buttons(page, buttons)
        hints, words = words.cut_bottom(0 if self.services.devices.last.device == POINTER else 36, gap=5)
        page.panel(words, fill=theme.PANEL, radius=14)
        goal = counted("The goal is {count}.", setup.goal)
        page.paragraph(sentences(goal, _(setup.variant.summary)), words.inset(10, 3), 24)
        stands.draw_button_hints(page, hints, self.services)

    def _card(self, page: Page, cell: Box, id: str, offer: Setup, lit: str) -> None:
        name, level = self._name(offer), offer.seats[1].level
        seats, blurb, press = offer.seats, "", partial(self._starter.start, offer)
        if self._has_choice:
            seats = offer.seats[1:]
            blurb = _((_BLURBS | _TOGETHER_BLURBS if offer.way is Way.TOGETHER else _BLURBS)[level])
        if self._has_choice and level is None:
            seats = self._session.for_friends(free_looks(())[: FRIENDS[-1]], offer.way).seats
            press = partial(self.navigator.go, PigsRoute(is_for_friends=True))
        stand = cell.bottom_strip(min(cell.h, cell.w + 100, _TALLEST_STAND))
        box = furniture.touchable(page, Control(id, stand, name, press))
        stands.draw_stand(page, box.inset(3), seats, name, blurb, is_lit=lit == id)

    def _side_buttons(self, page: Page, row: Box) -> None:
        go = self.navigator.go
        if not self._session.has_fixed_table:
            box, press = row.left_strip(_SIDE_BUTTON[0]), partial(go, PigsRoute(is_for_friends=False))
            picture = _picture_button(page, Control("pig", box, _("Your pig"), press))
            sprites.portrait(page, self._offer[0].seats[0], picture.inset(0, -4), mood=Mood.KEEN)
            page.picture("icons/swap", picture.right_strip(30).square(), tint=theme.GOLD)
        if len(self._languages) > 1:
            press = partial(go, LanguageRoute(codes=self._languages, is_saved=False))
            control = Control("language", row.right_strip(_SIDE_BUTTON[0]), _("Language"), press)
            page.picture("globe", _picture_button(page, control).inset(3).square())


def _picture_button(page: Page, control: Control) -> Box:
    """Returns the space for its picture."""
    words, picture = widgets.pressable(page, control).inset(6, 4).cut_bottom(24)
    page.text(control.label, words, 22)
    return picture


def _card_id(index: int) -> str:
    return f"offer {index}"
