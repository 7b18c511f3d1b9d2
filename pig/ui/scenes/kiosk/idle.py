"""A kiosk's last call before it forgets a visitor, and a newcomer's way past their game."""

import math
from collections.abc import Callable, Sequence

from pygame import Surface

from pig.i18n import _
from pig.match.setup import Seat
from pig.timeline.cues import Mood
from pig.ui.fair import furniture, sprites
from pig.ui.framework import theme
from pig.ui.framework.drawing import svg
from pig.ui.framework.drawing.budget import wait_for_time
from pig.ui.framework.drawing.cache import cached
from pig.ui.framework.geometry import Box
from pig.ui.framework.input.intents import FOCUS_INTENTS, Intent
from pig.ui.framework.input.press import Press
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.framework.text.fonts import BLACK
from pig.ui.scenes.kiosk import stands
from pig.ui.scenes.kiosk.routes import InviteRoute

COUNTDOWN = 20

_TOO_SOON = 0.6  # seconds in which a finger may still have been on its way to the game's buttons
_CLOCK = 84
# Each of these is drawn in one piece, and would hold up a frame if it were larger.
_CHOICE, _LOGO = (330, 250), 190


class Idle(Scene):
    default_focus = "stay"
    is_busy = True
    is_unattended = True
    has_shortcuts = False

    def __init__(
        self,
        services: Services,
        navigator: Navigator,
        sleepers: Sequence[Seat],
        forget_visitor: Callable[[], None],
    ) -> None:
        super().__init__(services, navigator)
        self._sleepers, self._forget_visitor = sleepers, forget_visitor
        self._ends_at: float = COUNTDOWN

    @property
    def spoken(self) -> str:
        return _("Still playing?")

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.age >= self._ends_at:
            self.navigator.home()

    def handle(self, intent: Intent, press: Press) -> None:
        """Whatever does not ask for a new game keeps the old one."""
        is_aimed = press.at and self.age >= _TOO_SOON and self.page.control_at(press.at)
        if is_aimed or intent in FOCUS_INTENTS:
            self._ends_at = self.age + COUNTDOWN
            super().handle(intent, press)
        else:
            self.go_back()

    def _start_afresh(self) -> None:
        self._forget_visitor()
        self.navigator.switch(InviteRoute())

    def compose(self, page: Page) -> None:
        page.is_dim = True
        top, body = widgets.content_area(page, page.area.inset(14, 10)).cut_top(_CLOCK, gap=12)
        hints, body = body.cut_bottom(36, gap=14)
        furniture.floor(page, body.bottom - 44)
        clock, title = top.cut_right(_CLOCK, gap=8)
        stands.heading(
            page, (title if page.is_upright else top.inset(_CLOCK + 8, 0)).inset(0, 8), self.spoken
        )
        page.panel(clock, fill=theme.RAISED, radius=_CLOCK / 2, edge=theme.GOLD, line=6)
        page.text(str(math.ceil(self._ends_at - self.age)), clock.inset(14), 48)

        halves = body.rows(2, gap=18) if page.is_upright else body.columns(2, gap=22)
        stay, new = (half.at_most(*_CHOICE) for half in halves)
        bed = _choice(page, Control("stay", stay, _("Yes! Keep playing"), self.go_back), "play", widgets.GO)
        sprites.line_up(page, self._sleepers, bed, Mood.BLINK)
        fresh = _choice(page, Control("new", new, _("New game"), self._start_afresh), "plus", widgets.CHOSEN)
        page.fill(fresh.inset(16).at_most(_LOGO, _LOGO), _logo)
        stands.draw_button_hints(page, hints, self.services)


def _choice(page: Page, control: Control, icon: str, style: widgets.Style) -> Box:
    """A big button with a window in it, which is what it returns."""
    caption, window = widgets.pressable(page, control, style=style).inset(12).cut_bottom(72, gap=6)
    page.panel(window, fill=theme.RAISED, radius=14, edge=theme.INK)
    picture, words = caption.cut_left(52, gap=6)
    page.picture(f"icons/{icon}", picture.square(), tint=style.ink)
    page.paragraph(control.label, words, 34, colour=style.ink, weight=BLACK)
    return window.inset(8)


@cached.in_parts
def _logo(width: int, height: int) -> Surface:
    wait_for_time()  # it is far slower than the icons by which a picture's time is guessed
    return svg.fitted("logo", width, height)
