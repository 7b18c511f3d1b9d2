"""Pig at home, where the title is the first screen and everything is allowed."""

from collections.abc import Collection
from functools import partial

from pig.i18n import _, sentences
from pig.match.class_game import ClassGame
from pig.match.match import Match
from pig.session.desktop import DesktopSession
from pig.timeline import standing
from pig.ui.framework.geometry import Box
from pig.ui.framework.input.devices import Devices
from pig.ui.framework.input.intents import SHORTCUTS, Context, Intent
from pig.ui.framework.input.press import Press
from pig.ui.framework.navigator import AnyRoute, Navigator
from pig.ui.framework.pages.page import Page
from pig.ui.framework.scene import Scene
from pig.ui.scenes.menu.routes import MenuRoute
from pig.ui.scenes.options.routes import HelpRoute
from pig.ui.scenes.school.routes import ClassRoute
from pig.ui.shell.mode import Takeaway
from pig.ui.shell.starter import GameStarter


class DesktopMode:
    """The `Mode` at home. It opens on the title, or on whichever game the flags ask for."""

    home: AnyRoute = MenuRoute()
    help: AnyRoute = HelpRoute()
    menu_context = Context.MENU
    shortcuts: Collection[Intent] = SHORTCUTS
    shows_notices = True
    stays_in_front = False
    has_only_two_buttons = False
    hints_height = 0.0

    def __init__(
        self, session: DesktopSession, devices: Devices, navigator: Navigator, starter: GameStarter
    ) -> None:
        self._session = session
        self._devices = devices
        self._navigator = navigator
        self._starter = starter

    @property
    def home_label(self) -> str:
        return _("Menu")

    @property
    def way_to_languages(self) -> AnyRoute | None:
        return None

    def draw_hints(self, page: Page, box: Box) -> None:
        """Draw nothing, because menus at home are not worked by Roll and Bank."""

    def open_first_scene(self) -> None:
        """Open the title, or the game that the flags name. If that would lose another, ask first."""
        session = self._session
        asked_for = session.asked_for
        own_game = session.unfinished.of(asked_for) if asked_for else None
        game_to_resume = own_game or session.unfinished.latest
        if session.options.lesson:
            self._navigator.switch(ClassRoute(ClassGame(session.options.lesson)))
        elif session.options.resume and game_to_resume:
            self._starter.resume(game_to_resume)
        elif asked_for is None:
            self._navigator.home()
        elif lost := session.would_discard(asked_for):
            question = self._starter.question(lost, asked_for)
            if lost is own_game:
                question.title = _("Continue your game?")
                question.detail = sentences(standing.in_a_question(lost), _("A new game would replace it."))
                question.safe = _("Continue")
                question.on_safe = partial(self._starter.resume, lost)
            self._navigator.switch(question)
        else:
            self._starter.start(asked_for)

    def close_window(self) -> None:
        self._navigator.quit()

    def offers(self, route: AnyRoute) -> bool:
        return True

    def admits(self, press: Press, front: Scene) -> bool:
        self._devices.note_use(press)
        return True

    def update(self, front: Scene, dt: float) -> None:
        """Do nothing, because nothing happens at home just because time has passed."""

    def takeaway(self, finished: Match) -> Takeaway | None:
        return None

    def cannot_recover(self, error: Exception) -> None:
        raise error
