"""The whole game as one function of input and time: `step(events, dt)`."""

import time
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from importlib import import_module
from threading import Thread

from pygame import Event

from pig.i18n import _
from pig.session.desktop import DesktopSession
from pig.session.eventlog import EventLog
from pig.session.kiosk import KioskSession
from pig.storage.errorlog import log_error
from pig.ui.platform.loop import Activity
from pig.ui.platform.window import Window
from pig.ui.scenes.setup.menu import Menu
from pig.ui.shell.chores import Chores
from pig.ui.shell.dispatcher import Dispatcher
from pig.ui.shell.draft import Draft
from pig.ui.shell.mode import DesktopMode, Mode
from pig.ui.shell.navigator import Navigator
from pig.ui.shell.notices import Notices
from pig.ui.shell.presenter import Presenter
from pig.ui.shell.routes import LaterRoute, MenuRoute, Route
from pig.ui.shell.scene import Scene
from pig.ui.shell.services import Services
from pig.ui.shell.stack import SceneStack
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
        starter = self._starter = GameStarter(session, draft, navigator)

        mode: Mode
        if isinstance(session, KioskSession):
            from pig.ui.kiosk.mode import KioskMode  # here, so as not to slow the launch at home

            mode = KioskMode(session, services.devices, navigator)
        else:
            mode = DesktopMode(session, services.devices, navigator, starter)
        self._mode = mode

        notices = Notices(services, session.folder.notices, mode.shows_notices)
        presenter = self.presenter = Presenter(services, window, notices)
        self.stack = SceneStack(services, navigator, presenter, self._build_scene, mode.home)
        self._dispatcher = Dispatcher(services, navigator, window, presenter, self.stack, mode, draft)
        self.chores = Chores(session, services, draft, self._import_scenes_in_background)
        mode.open_first_scene()
        self.stack.follow_requests()

    def _build_scene(self, route: Route, behind: Sequence[Route]) -> Scene:
        """The title does not wait for the other scenes' modules, which are half of the game."""
        if isinstance(route, MenuRoute):
            return Menu(self.services, self._navigator, self._session, self.draft, self._starter)
        return self._build_other_scene(route, behind)

    @cached_property
    def _build_other_scene(self) -> Callable[[LaterRoute, Sequence[Route]], Scene]:
        from pig.ui.scene_builder import SceneBuilder

        parts = (
            self.services,
            self._navigator,
            self._session,
            self.draft,
            self._starter,
            self._mode,
            self.window,
        )
        return SceneBuilder(*parts).build

    def _import_scenes_in_background(self) -> None:
        Thread(target=import_module, args=("pig.ui.scene_builder",), name="scene import").start()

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
        is_attended = self.services.devices.refocus.is_focused or self.window.is_locked
        audio.set_tune(is_attended and all(scene.has_tune for scene in self.stack.scenes))
