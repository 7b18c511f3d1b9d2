"""A kiosk: it cannot be left or changed, ignores faulty buttons, and forgets a visitor who has gone."""

import time
from collections.abc import Collection

from pig.i18n import pgettext
from pig.session.kiosk import KioskSession
from pig.ui.input.devices import Devices
from pig.ui.input.intents import Context, Intent
from pig.ui.input.press import Press
from pig.ui.kiosk.stuck_buttons import StuckButtonFilter, is_sign_of_life
from pig.ui.shell.navigator import Navigator
from pig.ui.shell.routes import AttractRoute, HandOverRoute, IdleRoute, Route, SettingsRoute
from pig.ui.shell.scene import Scene


class KioskMode:
    menu_context = Context.TWO_BUTTON_MENU
    shortcuts: Collection[Intent] = (Intent.HELP,)
    locks_window = True
    shows_notices = False  # they are for the operator, and no use to a visitor

    def __init__(self, session: KioskSession, devices: Devices, navigator: Navigator) -> None:
        self.home: Route = AttractRoute(session.offer)
        self._settings, self._devices, self._navigator = session.settings, devices, navigator
        self._stuck_buttons = StuckButtonFilter()
        self._untouched = 0.0  # seconds since the last sign of a visitor

    @property
    def home_label(self) -> str:
        return pgettext("stop playing", "Finish")

    def open_first_scene(self) -> None:
        self._navigator.home()

    def offers(self, route: Route) -> bool:
        return not isinstance(route, SettingsRoute | HandOverRoute)

    def admits(self, press: Press, front: Scene) -> bool:
        if self._stuck_buttons.is_stuck(press, self._devices.now, front.is_unattended):
            return False
        if not is_sign_of_life(press):
            return not front.is_unattended
        self._untouched = 0.0
        self._devices.note_use(press)
        return True

    def update(self, front: Scene, dt: float) -> None:
        self._untouched += dt
        if not front.is_unattended and self._untouched >= self._settings.now.kiosk_idle:
            self._navigator.go(IdleRoute())

    def cannot_recover(self, error: Exception) -> None:
        time.sleep(1)  # nobody is there to start it again, so it keeps trying, but gently
