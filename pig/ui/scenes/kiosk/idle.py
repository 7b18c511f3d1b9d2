"""A kiosk's last call before it forgets a visitor, and a newcomer's way past their game."""

import math
from collections.abc import Callable, Sequence

from pig.i18n import _
from pig.match.setup import Seat
from pig.timeline.cues import Mood
from pig.ui.fair import furniture, sprites
from pig.ui.framework import theme
from pig.ui.framework.geometry import Box
from pig.ui.framework.input.intents import FOCUS_INTENTS, Intent
from pig.ui.framework.input.press import Press
from pig.ui.framework.languages import speaking
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.framework.text.fonts import BLACK
from pig.ui.framework.theme import Space, TextSize
from pig.ui.scenes.kiosk import stands
from pig.ui.scenes.kiosk.languages import just_read, own_language_first, whose_turn
from pig.ui.scenes.kiosk.routes import InviteRoute

_COUNTDOWN = 20  # seconds
_TOO_SOON = 0.6  # seconds in which a finger may still have been on its way to the game's buttons

_CLOCK = 84
_CAPTION_HEIGHT = 72
_ICON_WIDTH = 52
_TRANSLATION_HEIGHT = 44
# Each of these is drawn in one piece, and would hold up a frame if it were larger.
_LARGEST_CHOICE = (330, 250)
_LARGEST_LOGO = 190


class Idle(Scene):
    """Asks "Still playing?" over whatever was showing, and counts down to the attract loop.

    The mode opens it when nobody has pressed anything for a while. Whoever answers may be the visitor, who
    wants their game back, or a newcomer, who wants a new one. Only a deliberate press loses the game.

    The newcomer may not read the visitor's language, so New game is also written in each of the others in
    turn, and the hints for the buttons are in the kiosk's own. Touching the globe picks the one beside it.
    """

    default_focus = "stay"
    is_busy = True
    is_unattended = True
    has_shortcuts = False

    def __init__(
        self,
        services: Services,
        navigator: Navigator,
        *,
        sleepers: Sequence[Seat],
        forget_visitor: Callable[[], None],
    ) -> None:
        super().__init__(services, navigator)
        self._sleepers = sleepers  # the visitors' pigs, which doze on the button that keeps their game
        self._forget_visitor = forget_visitor
        self._ends_at: float = _COUNTDOWN
        current = services.languages.current
        self._other_languages = [each for each in own_language_first(services) if each != current]
        self._globe: Box | None = None  # where it was last drawn
        self._is_globe_touched = False

    @property
    def spoken(self) -> str:
        return _("Still playing?")

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.age >= self._ends_at:
            self.navigator.home()

    def handle(self, intent: Intent, press: Press) -> None:
        """Work the two buttons. Any other press shows that someone is there, and goes back to their game."""
        is_aimed = press.at and self.age >= _TOO_SOON and self.page.control_at(press.at)
        if is_aimed or intent in FOCUS_INTENTS:
            self._ends_at = self.age + _COUNTDOWN
            self._is_globe_touched = bool(press.at and self._globe and self._globe.contains(press.at))
            super().handle(intent, press)
        else:
            self.go_back()

    def _start_afresh(self) -> None:
        self._forget_visitor()
        read = just_read(self._other_languages, self.age) if self._other_languages else None
        if read and self._is_globe_touched:
            self.services.languages.use(read.code)
        self.navigator.switch(InviteRoute(greeted_in=read))

    def compose(self, page: Page) -> None:
        page.is_dim = True
        top, body = widgets.content_area(page, page.area.inset(14, 10)).cut_top(_CLOCK, gap=Space.ROOMY)
        hints, body = body.cut_bottom(stands.HINTS_HEIGHT, gap=14)
        furniture.floor(page, body.bottom - stands.FLOOR_BEHIND)
        self._draw_heading(page, top)
        self._draw_choices(page, body)
        with speaking(self.services.languages.usual):
            stands.draw_button_hints(page, hints, self.services)

    def _draw_heading(self, page: Page, box: Box) -> None:
        """Draw the question and the clock. The question is in the middle if the window is wide enough."""
        clock, beside_clock = box.cut_right(_CLOCK, gap=Space.USUAL)
        title = beside_clock if page.is_upright else box.inset(_CLOCK + Space.USUAL, 0)
        stands.draw_heading(page, title.inset(0, Space.USUAL), self.spoken)
        seconds_left = math.ceil(self._ends_at - self.age)
        page.panel(clock, fill=theme.WALNUT, radius=_CLOCK / 2, edge=theme.GOLD, line=6)
        page.text(str(seconds_left), clock.inset(14), TextSize.BANNER)

    def _draw_choices(self, page: Page, box: Box) -> None:
        first, second = box.rows(2, gap=18) if page.is_upright else box.columns(2, gap=22)

        stay = Control("stay", first.at_most(*_LARGEST_CHOICE), _("Yes! Keep playing"), self.go_back)
        window = _draw_choice(page, stay, icon="play", style=widgets.GO)
        sprites.line_up(page, self._sleepers, window, Mood.BLINK)

        new = Control("new", second.at_most(*_LARGEST_CHOICE), _("New game"), self._start_afresh)
        window = _draw_choice(page, new, icon="plus", style=widgets.CHOSEN)
        if self._other_languages:
            translation, window = window.cut_bottom(_TRANSLATION_HEIGHT)
            self._draw_translation(page, translation)
        page.picture("logo", window.inset(Space.SNUG).at_most(_LARGEST_LOGO, _LARGEST_LOGO))

    def _draw_translation(self, page: Page, box: Box) -> None:
        """Write New game beside a globe, in whichever language has its turn."""
        self._globe, words = box.cut_left(box.h, gap=Space.SNUG)
        page.picture("globe", self._globe.inset(2))
        with speaking(whose_turn(self._other_languages, self.age)):
            page.text(_("New game"), words, TextSize.HEADING)


def _draw_choice(page: Page, control: Control, *, icon: str, style: widgets.Style) -> Box:
    """Draw a big button with a window over its label, and return the space in that window."""
    face = widgets.pressable(page, control, style=style).inset(Space.ROOMY)
    caption, window = face.cut_bottom(_CAPTION_HEIGHT, gap=Space.SNUG)
    page.panel(window, fill=theme.WALNUT, radius=14, edge=theme.INK)
    picture, words = caption.cut_left(_ICON_WIDTH, gap=Space.SNUG)
    page.picture(f"icons/{icon}", picture.square(), tint=style.ink)
    page.paragraph(control.label, words, TextSize.HEADING, colour=style.ink, weight=BLACK)
    return window.inset(Space.USUAL)
