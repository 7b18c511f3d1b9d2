"""A kiosk's last call before it forgets a visitor."""

import math

from pig.timeline.cues import Mood
from pig.ui.basics import theme
from pig.ui.input.press import Press
from pig.ui.kit import widgets
from pig.ui.kit.page import Page
from pig.ui.shell.scene import Scene
from pig.ui.views import sprites

COUNTDOWN = 20


class Idle(Scene):
    default_focus = "stay"
    is_busy = True
    spoken = "Still playing? Press any button."

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.age >= COUNTDOWN:
            self.stage.home()

    def handle(self, press: Press, page: Page) -> None:
        self.go_back()

    def compose(self, page: Page) -> None:
        card = page.area.inset(14).at_most(520, 380)
        page.card(card)
        title, middle, stay = card.inset(22, 18).rows((3, 10, 4), 10)
        page.text("Still playing?", title, 42, theme.GOLD)
        picture, clock = middle.columns(2)
        sprites.pig(page, self.stage.draft.seats[0], Mood.BLINK, picture)
        ring = clock.at_most(150, 150)
        page.panel(ring, theme.RAISED, 75, edge=theme.GOLD, line=8)
        page.text(str(math.ceil(COUNTDOWN - self.age)), ring.inset(20), 76)
        widgets.button(page, "stay", stay, "Yes! Keep playing", self.go_back, "play", widgets.GO)
