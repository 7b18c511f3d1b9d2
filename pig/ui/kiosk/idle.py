"""A kiosk's last call before it forgets a visitor."""

import math

from pig.i18n import _
from pig.match.setup import Seat
from pig.timeline.cues import Mood
from pig.ui.basics import theme
from pig.ui.input.intents import Intent
from pig.ui.input.press import Press
from pig.ui.kit import widgets
from pig.ui.kit.page import Page
from pig.ui.shell.navigator import Navigator
from pig.ui.shell.scene import Scene
from pig.ui.shell.services import Services
from pig.ui.views import sprites

COUNTDOWN = 20


class Idle(Scene):
    default_focus = "stay"
    is_busy = True
    is_unattended = True
    has_shortcuts = False

    def __init__(self, services: Services, navigator: Navigator, sleeper: Seat) -> None:
        super().__init__(services, navigator)
        self._sleeper = sleeper

    @property
    def spoken(self) -> str:
        return _("Still playing? Press any button.")

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.age >= COUNTDOWN:
            self.navigator.home()

    def handle(self, intent: Intent, press: Press) -> None:
        self.go_back()

    def compose(self, page: Page) -> None:
        card = page.area.inset(14).at_most(520, 380)
        page.card(card)
        title, middle, stay = card.inset(22, 18).rows((3, 10, 4), 10)
        page.text(_("Still playing?"), title, 42, theme.GOLD)
        picture, clock = middle.columns(2)
        sprites.pig(page, self._sleeper, Mood.BLINK, picture)
        ring = clock.at_most(150, 150)
        page.panel(ring, theme.RAISED, 75, edge=theme.GOLD, line=8)
        page.text(str(math.ceil(COUNTDOWN - self.age)), ring.inset(20), 76)
        widgets.button(page, "stay", stay, _("Yes! Keep playing"), self.go_back, "play", widgets.GO)
