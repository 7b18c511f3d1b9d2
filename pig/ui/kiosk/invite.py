"""A kiosk's only question: who will you race?"""

from functools import partial

from pig.match.setup import Setup
from pig.timeline.cues import Mood, Sound
from pig.ui.basics import theme
from pig.ui.basics.geometry import Box
from pig.ui.input.press import POINTER, Press
from pig.ui.kit import widgets
from pig.ui.kit.page import Control, Page
from pig.ui.shell.scene import Scene
from pig.ui.shell.stage import Stage
from pig.ui.text.fonts import BOLD
from pig.ui.views import sprites
from pig.ui.views.pickers import opponent_name

_SCAN_SECONDS = 2.0
_BLURBS = {
    "Gentle": "For little ones",
    "Easy": "A fair race",
    "Medium": "A clever pig",
    "Hard": "Never slips",
    "Friend": "Take turns",
}


class Invite(Scene):
    """Until a visitor steers it, the focus walks along by itself, so that one press can pick anyone."""

    needs_rest = True
    spoken = "Who will you race?"

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._offer = stage.session.offer
        self.focus = f"offer {min(1, len(self._offer) - 1)}"
        self._is_scanning = stage.devices.last.device != POINTER and len(self._offer) > 1
        self._dwell = 0.0

    @property
    def is_busy(self) -> bool:
        return self._is_scanning

    def update(self, dt: float) -> None:
        super().update(dt)
        self._dwell = 0.0 if self.stage.speaker.is_speaking else self._dwell + dt
        if self._is_scanning and self._dwell > _SCAN_SECONDS:
            index = (int(self.focus.split()[1]) + 1) % len(self._offer)
            self.focus, self._dwell = f"offer {index}", 0.0
            self.stage.sound(Sound.TICK)
            self.stage.say(self._name(self._offer[index]))

    def handle(self, press: Press, page: Page) -> None:
        before = self.focus
        super().handle(press, page)
        self._is_scanning &= self.focus == before

    def _name(self, setup: Setup) -> str:
        return opponent_name(setup.seats[1]) if len(self._offer) > 1 else "Play"

    def compose(self, page: Page) -> None:
        stage, setup = self.stage, self._offer[0]
        body = widgets.sheet(page, "Who will you race?" if len(self._offer) > 1 else "Ready to race?", None)
        hint, body = body.cut_bottom(30, 4)
        rules, body = body.cut_bottom(52, 8)
        across = min(len(self._offer), 2 if page.is_upright else 5)
        cells = body.at_most(max(440, across * 200), 720 if page.is_upright else 290).grid(
            len(self._offer), across, 12
        )
        for index, (offer, cell) in enumerate(zip(self._offer, cells, strict=True)):
            self._card(page, cell, f"offer {index}", offer)
        page.paragraph(f"The goal is {setup.goal}. {setup.variant.summary}", rules, 19)
        if stage.prompt("roll"):
            roll, bank = stage.prompt("roll"), stage.prompt("bank")
            page.text(f"Roll ({roll}) to choose, Bank ({bank}) for the next", hint, 20, theme.GOLD)

    def _card(self, page: Page, cell: Box, id: str, offer: Setup) -> None:
        name, is_focused = self._name(offer), self.focus == id
        style = widgets.CHOSEN if is_focused else widgets.PLAIN
        face = widgets.pressable(
            page, Control(id, cell, name, partial(self.stage.start, offer)), style
        ).inset(6, 10)
        blurb, rest = face.cut_bottom(22)
        title, picture = rest.cut_bottom(34, 4)
        shown = offer.seats[1:] if len(self._offer) > 1 else offer.seats
        sprites.line_up(
            page, shown, picture.at_most(picture.w, picture.w), Mood.KEEN if is_focused else Mood.CALM
        )
        page.text(name, title, 28, style.ink)
        page.text(_BLURBS.get(name, ""), blurb, 16, style.ink, weight=BOLD)
