"""The whole game as one function of input and time: `step(events, dt)`."""

import time
from collections import deque
from collections.abc import Iterable, Iterator
from importlib import import_module
from pkgutil import walk_packages

from pygame import Event

import pig.ui
from pig.i18n import _
from pig.match.match import Match
from pig.match.together import TogetherMatch
from pig.session.desktop import DesktopSession
from pig.session.eventlog import EventLog
from pig.session.kiosk import KioskSession
from pig.storage.errorlog import log_error
from pig.ui.fair.art.backdrop import FAIR
from pig.ui.framework.navigator import AnyRoute, Navigator
from pig.ui.framework.notices import Notices
from pig.ui.framework.platform.loop import Activity
from pig.ui.framework.platform.window import Window
from pig.ui.framework.presenter import Presenter
from pig.ui.framework.services import Services
from pig.ui.framework.stack import SceneStack
from pig.ui.scenes.menu.mode import DesktopMode
from pig.ui.scenes.play.routes import PlayRoute
from pig.ui.scenes.together.routes import TogetherRoute
from pig.ui.shell.chores import Chores
from pig.ui.shell.dispatcher import Dispatcher
from pig.ui.shell.draft import Draft
from pig.ui.shell.mode import Mode
from pig.ui.shell.shell import Shell
from pig.ui.shell.starter import GameStarter

_NEW_SCENE_BUDGET = 0.006  # seconds a frame
_HOPELESS_ERRORS, _HOPELESS_SECONDS = 5, 2.0


class App:
    def __init__(self, session: DesktopSession | KioskSession, log: EventLog, window: Window) -> None:
        self._session, self.window = session, window
        self._errors: deque[float] = deque(maxlen=_HOPELESS_ERRORS)  # when the latest happened
        services = self.services = Services(session.settings, log, session.folder.notices.append)
        navigator = self._navigator = Navigator()
        draft = self.draft = Draft(services.settings)
        starter = GameStarter(session, draft, navigator, _route_to)

        mode: Mode
        if isinstance(session, KioskSession):
            from pig.ui.scenes.kiosk.mode import KioskMode  # here, so as not to slow the launch at home

            mode = KioskMode(session, services.devices, navigator)
        else:
            mode = DesktopMode(session, services.devices, navigator, starter)
        self._mode = mode

        notices = Notices(services, session.folder.notices, mode.shows_notices)
        presenter = self.presenter = Presenter(services, window, notices, FAIR)
        shell = Shell(
            services=services,
            navigator=navigator,
            session=session,
            draft=draft,
            starter=starter,
            mode=mode,
            window=window,
        )
        self.stack = SceneStack(services, navigator, presenter, parts=shell, home=mode.home)
        self._dispatcher = Dispatcher(shell, presenter, self.stack)
        self.chores = Chores(session, services, draft, importing_the_interface)
        mode.open_first_scene()
        self.stack.follow_requests()

    def ration_new_art(self) -> None:
        """On a real clock, the drawing of new art is spread over several frames."""
        self.presenter.renderer.time_budget = _NEW_SCENE_BUDGET

    @property
    def is_running(self) -> bool:
        return not self._navigator.has_quit

    @property
    def activity(self) -> Activity:
        if self._dispatcher.is_hidden:
            return Activity.HIDDEN
        return Activity.RESTING if self.presenter.is_at_rest else Activity.MOVING

    def step(self, events: Iterable[Event], dt: float) -> None:
        with self._session.folder.writer.standing_by():
            self._step(events, dt)

    def _step(self, events: Iterable[Event], dt: float) -> None:
        stack = self.stack
        self.services.devices.tick(dt)
        stack.follow_requests()
        for event in events:
            self._dispatcher.dispatch(event)
            stack.follow_requests()
        if not self._dispatcher.is_hidden:
            self._dispatcher.update(dt)
            stack.follow_requests()
            stack.front.update(dt)
            self._mode.update(stack.front, dt)
            stack.follow_requests()
            self.presenter.show(stack.front, dt)
        self._set_audio()
        self.services.audio.update(dt)
        self._session.folder.raise_failure()

    def prewarm(self, frame_began: float) -> None:
        self.presenter.prewarm(frame_began)

    def work(self) -> bool:
        return self.chores.work()

    def recover(self, error: Exception) -> None:
        """Log an error and go home. Every move is already saved, so that is a safe place to start again."""
        errors, folder = self._errors, self._session.folder
        errors.append(time.monotonic())
        if len(errors) == _HOPELESS_ERRORS and errors[-1] - errors[0] < _HOPELESS_SECONDS:
            self._mode.cannot_recover(error)
        if path := log_error(folder.path, error):
            notice = _("Sorry, something went wrong. The details are in {path}").format(path=path)
        else:
            notice = _("Sorry, something went wrong. It could not be logged: {error}").format(
                error=repr(error)
            )
        folder.notices.append(notice)
        self.services.prewarmer.clear()
        self._navigator.requests.clear()
        self._navigator.home()

    def close(self) -> None:
        self.services.change_settings(**self.window.change_of_place())
        self.services.close()
        self.window.close()

    def _set_audio(self) -> None:
        audio, settings = self.services.audio, self.services.settings
        if settings.mute or self._dispatcher.is_hidden or self.stack.front.is_silent:
            audio.set_volumes(0, 0)
        else:
            audio.set_volumes(settings.volume / 100, settings.music / 100)
        is_attended = self.services.devices.refocus.is_focused or self._mode.stays_in_front
        audio.set_tune(is_attended and all(scene.has_tune for scene in self.stack.scenes))


def importing_the_interface() -> Iterator[None]:
    """Import the modules that the first screen did not need, one a slice, so that no press waits for them."""
    for module in walk_packages(pig.ui.__path__, prefix="pig.ui."):
        import_module(module.name)
        yield


def _route_to(match: Match) -> AnyRoute:
    """Return the way in to the scene that plays this kind of game."""
    return TogetherRoute(match) if isinstance(match, TogetherMatch) else PlayRoute(match)
