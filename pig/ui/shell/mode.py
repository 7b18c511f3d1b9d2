"""All that differs between playing at home and on a kiosk. `kiosk.mode` has the other half."""

from collections.abc import Collection
from functools import partial
from typing import Protocol

from pig.i18n import _
from pig.match.class_game import ClassGame
from pig.match.match import Match
from pig.session.desktop import DesktopSession
from pig.ui.basics.geometry import Box
from pig.ui.input.devices import Devices
from pig.ui.input.intents import SHORTCUTS, Context, Intent
from pig.ui.input.press import Press
from pig.ui.kit.page import Page
from pig.ui.shell.navigator import Navigator
from pig.ui.shell.routes import ClassRoute, ConfirmRoute, MenuRoute, Route
from pig.ui.shell.scene import Scene
from pig.ui.shell.starter import GameStarter


class Takeaway(Protocol):
    """Something for the result screen to show in place of its awards."""

    @property
    def spoken(self) -> str: ...

    def share(self, page: Page, box: Box) -> tuple[Box, Box]:
        """Its own part of the box, and the podium's."""

    def draw(self, page: Page, box: Box) -> None: ...


class Mode(Protocol):
    home: Route
    menu_context: Context
    shortcuts: Collection[Intent]  # those that work
    shows_notices: bool

    @property
    def home_label(self) -> str: ...

    def open_first_scene(self) -> None: ...

    def offers(self, route: Route) -> bool:
        """Whether a scene may have a button that leads there."""

    def admits(self, press: Press, front: Scene) -> bool:
        """Called for every press. A scene never hears of one that is refused."""

    def update(self, front: Scene, dt: float) -> None: ...

    def takeaway(self, finished: Match) -> Takeaway | None: ...

    def cannot_recover(self, error: Exception) -> None:
        """Errors keep coming, though the game has gone back to its first screen after each."""


class DesktopMode:
    home: Route = MenuRoute()
    menu_context = Context.MENU
    shortcuts: Collection[Intent] = SHORTCUTS
    shows_notices = True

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

    def offers(self, route: Route) -> bool:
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
