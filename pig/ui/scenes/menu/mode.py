"""Pig at home, where the title is the first screen and everything is allowed."""

from collections.abc import Collection
from functools import partial

from pig.i18n import _
from pig.match.class_game import ClassGame
from pig.match.match import Match
from pig.session.desktop import DesktopSession
from pig.ui.framework.input.devices import Devices
from pig.ui.framework.input.intents import SHORTCUTS, Context, Intent
from pig.ui.framework.input.press import Press
from pig.ui.framework.navigator import AnyRoute, Navigator
from pig.ui.framework.scene import Scene
from pig.ui.scenes.menu.routes import MenuRoute
from pig.ui.scenes.options.routes import HelpRoute
from pig.ui.scenes.school.routes import ClassRoute
from pig.ui.shell.confirm import ConfirmRoute
from pig.ui.shell.mode import Takeaway
from pig.ui.shell.starter import GameStarter


class DesktopMode:
    home: AnyRoute = MenuRoute()
    help: AnyRoute = HelpRoute()
    menu_context = Context.MENU
    shortcuts: Collection[Intent] = SHORTCUTS
    shows_notices = True
    stays_in_front = False
    has_only_two_buttons = False

    def __init__(
        self, session: DesktopSession, devices: Devices, navigator: Navigator, starter: GameStarter
    ) -> None:
        self._session, self._devices, self._navigator, self._starter = session, devices, navigator, starter

    @property
    def home_label(self) -> str:
        return _("Menu")

    def open_first_scene(self) -> None:
        session, starter, asked_for = self._session, self._starter, self._session.asked_for
        if session.options.lesson:
            self._navigator.switch(ClassRoute(ClassGame(session.options.lesson)))
        elif session.options.resume and session.unfinished:
            starter.resume()
        elif asked_for is None:
            self._navigator.home()
        elif session.would_discard(asked_for):
            question = ConfirmRoute(
                _("Continue your game?"),
                _("There is a game you have not finished. A new one will replace it."),
                safe=_("Continue"),
                risky=_("New game"),
                on_risky=partial(starter.start, asked_for),
                on_safe=starter.resume,
            )
            self._navigator.switch(question)
        else:
            starter.start(asked_for)

    def close_window(self) -> None:
        self._navigator.quit()

    def offers(self, route: AnyRoute) -> bool:
        return True

    def admits(self, press: Press, front: Scene) -> bool:
        self._devices.note_use(press)
        return True

    def update(self, front: Scene, dt: float) -> None:
        """Nothing happens at home just because time has passed."""

    def takeaway(self, finished: Match) -> Takeaway | None:
        return None

    def cannot_recover(self, error: Exception) -> None:
        raise error
