"""A kiosk: it cannot be left or changed, ignores faulty buttons, and forgets a visitor who has gone."""

import math
import time
from collections.abc import Collection

from pig.i18n import _, languages, pgettext
from pig.match.match import Match
from pig.session.kiosk import KioskSession
from pig.storage.settings import AUTOMATIC_IDLE
from pig.ui.framework.geometry import Box
from pig.ui.framework.input.intents import Context, Intent
from pig.ui.framework.input.press import Press
from pig.ui.framework.languages import has_font
from pig.ui.framework.navigator import AnyRoute, Navigator
from pig.ui.framework.pages.page import Page
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.scenes.kiosk import stands
from pig.ui.scenes.kiosk.languages import way_to_languages
from pig.ui.scenes.kiosk.routes import AttractRoute, IdleRoute
from pig.ui.scenes.kiosk.stuck_buttons import StuckButtonFilter, is_sign_of_life
from pig.ui.scenes.kiosk.takeaway import BankTakeaway
from pig.ui.scenes.kiosk.venue import Venue
from pig.ui.scenes.menu.routes import PickerRoute
from pig.ui.scenes.options.routes import HelpRoute, SettingsRoute
from pig.ui.scenes.review.routes import ReviewRoute, ScorecardRoute
from pig.ui.shell.mode import Mode, Takeaway

_PATIENCE = 20  # seconds, unless the operator has set an idle time
_PATIENT_STOPS = 20  # of the focus, with one switch, if those take longer
_RESULT_SECONDS = 5.0  # how long a result ignores a button that is still being pressed steadily
_BREAK_SECONDS = 1.5  # a button that has rested this long is not being pressed steadily
_WHILE_WATCHING = 1 / 3  # how much a second counts while a visitor may only be watching or listening


class KioskMode:
    """How the interface behaves on a kiosk. `shell/mode.py` says what each question means.

    It sees every press before any scene does, so it is also what knows whether a visitor is there. A press
    that might be a fault does not count as one, and cannot wake a kiosk that has been left.
    """

    home: AnyRoute = AttractRoute()
    help: AnyRoute = HelpRoute()
    stays_in_front = True
    has_only_two_buttons = True
    menu_context = Context.TWO_BUTTON_MENU
    shortcuts: Collection[Intent] = (Intent.HELP,)
    shows_notices = False  # they are for the operator, and no use to a visitor

    def __init__(self, session: KioskSession, services: Services, navigator: Navigator) -> None:
        self._session = session
        self._settings = session.settings
        self._services = services
        self._devices = services.devices
        self._navigator = navigator
        self._stuck_buttons = StuckButtonFilter()
        self._untouched = 0.0  # seconds since the last sign of a visitor
        # These two are by the devices' clock.
        self._last_press = 0.0
        self._result_came = -math.inf
        self.venue = Venue(self._settings.now, folder=session.folder.path, warn=session.folder.notices.append)

    @property
    def home_label(self) -> str:
        return pgettext("stop playing", "Finish")

    @property
    def way_to_languages(self) -> AnyRoute | None:
        return way_to_languages(self._services)

    @property
    def hints_height(self) -> float:
        return stands.hints_height(self._services)

    def draw_hints(self, page: Page, box: Box) -> None:
        stands.draw_button_hints(page, box, self._services)

    def open_first_scene(self) -> None:
        """Begin the attract loop, and tell the operator of any chosen language that cannot be shown."""
        for code in self._settings.now.kiosk_languages:
            if not has_font(languages.named(code)):
                notice = _("No font on this computer has the letters of the language “{code}”.")
                self._session.folder.notices.append(notice.format(code=code))
        self._navigator.home()

    def close_window(self) -> None:
        """Refuse, since a visitor must not reach the desktop."""

    def offers(self, route: AnyRoute) -> bool:
        return not isinstance(route, SettingsRoute | PickerRoute | ReviewRoute | ScorecardRoute)

    def admits(self, press: Press, front: Scene) -> bool:
        if self._stuck_buttons.is_stuck(press, now=self._devices.now, is_unattended=front.is_unattended):
            return False
        if is_sign_of_life(press):
            self._untouched = 0.0
            self._devices.note_use(press)
        elif front.is_unattended:
            return False
        self._last_press = self._devices.now
        if not front.is_unattended:
            self._note_visitor()  # now, since this press may end the visit
        return not self._is_left_over_from_the_game(press)

    def _note_visitor(self) -> None:
        """Tell the session of the latest press. One on "Still playing?" waits to see whose visit it is in."""
        language = self._services.languages.current
        self._session.note_visitor(last_press=self._last_press, language=language.code)

    def _is_left_over_from_the_game(self, press: Press) -> bool:
        """Whether this is one more of the steady presses that finished a game just now.

        A child who keeps pressing Roll would otherwise play again before anyone saw the result.
        """
        if press.rested >= _BREAK_SECONDS and press.kind != "stick":
            self._result_came = -math.inf  # someone has stopped to look
        return self._devices.now - self._result_came < _RESULT_SECONDS

    def update(self, front: Scene, dt: float) -> None:
        """Count the time since a visitor was last seen, and ask after them when it has been too long."""
        if not front.is_unattended:
            self._note_visitor()
        limit: float = self._settings.now.kiosk_idle
        if limit == AUTOMATIC_IDLE:
            settings = self._settings.now
            limit = max(_PATIENCE, _PATIENT_STOPS * settings.switch_seconds if settings.one_switch else 0)
            has_more_to_show = (front.has_game and front.is_busy) or front.services.speaker.is_speaking
            if has_more_to_show:
                dt *= _WHILE_WATCHING
        self._untouched += dt
        if not front.is_unattended and self._untouched >= limit:
            self._navigator.go(IdleRoute())

    def takeaway(self, finished: Match) -> Takeaway | None:
        """Return what the visitors can learn from this game, and note that its result has just come up."""
        self._result_came = self._devices.now
        if self._settings.now.kiosk_idle == AUTOMATIC_IDLE:
            self._untouched = 0.0  # someone who watched the end must have time to read this
        takeaway = BankTakeaway(finished, self._session.earlier_banks(finished.setup))
        return takeaway if takeaway.has_finding else None

    def cannot_recover(self, error: Exception) -> None:
        time.sleep(1)  # nobody is there to start it again, so it keeps trying, but gently


class PreviewMode(KioskMode):
    """A kiosk that is being tried from Settings. Esc leaves it, and its window behaves as at home.

    It has a navigator of its own, and quitting that one only ends the preview.
    """

    stays_in_front = False

    def __init__(
        self, session: KioskSession, services: Services, navigator: Navigator, *, home: Mode
    ) -> None:
        super().__init__(session, services, navigator)
        self._home = home

    def close_window(self) -> None:
        self._home.close_window()

    def admits(self, press: Press, front: Scene) -> bool:
        if press.code == "key:escape":
            self._navigator.quit()
            return False
        return super().admits(press, front)
