"""The whole game as one function of input and time: `step(events, dt)`."""

import time
from collections import deque
from collections.abc import Iterable, Iterator
from importlib import import_module
from pkgutil import walk_packages
from typing import NamedTuple

from pygame import Event

import pig.ui
from pig.i18n import _
from pig.match.match import Match
from pig.match.together import TogetherMatch
from pig.session.desktop import DesktopSession
from pig.session.eventlog import EventLog
from pig.session.opening import AnySession, session_for
from pig.session.options import Options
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

_NEW_ART_BUDGET = 0.003  # seconds a frame

# So many errors in so few seconds mean that going back to the first screen is not helping.
_HOPELESS_ERRORS = 5
_HOPELESS_SECONDS = 2.0


class _Wiring(NamedTuple):
    """The parts that serve one session. A kiosk's preview has a second set."""

    shell: Shell
    stack: SceneStack[Shell]
    dispatcher: Dispatcher


class App:
    """The whole game, with no clock and no event queue of its own.

    The loop calls `step` once a frame with that frame's events and its length, and then offers the time that
    is left to `prewarm` and `work`. Nothing else drives the game, so a test can play all of it through real
    input events without ever sleeping.
    """

    def __init__(self, session: AnySession, log: EventLog, window: Window) -> None:
        self._error_times: deque[float] = deque(maxlen=_HOPELESS_ERRORS)
        self.window = window
        self.services = Services(session.settings, log, warn=session.folder.notices.append)
        shell = self._shell_for(session)
        self.services.audio.may_rest = not shell.mode.stays_in_front  # such a machine never sleeps anyway
        notices = Notices(self.services, session.folder.notices, is_shown=shell.mode.shows_notices)
        self.presenter = Presenter(self.services, window, notices, FAIR)
        self._launched = self._wire(shell)
        self.chores = Chores(shell, self._launched.stack, import_scenes=importing_the_interface)
        self._open(self._launched)

    def _shell_for(self, session: AnySession) -> Shell:
        navigator = Navigator()
        draft = Draft(session)
        starter = GameStarter(session, draft, navigator, route_to=_route_to)
        return Shell(
            services=self.services,
            navigator=navigator,
            session=session,
            draft=draft,
            starter=starter,
            mode=self._mode_for(session, navigator, starter),
            window=self.window,
            preview_kiosk=self._preview_kiosk,
        )

    def _mode_for(self, session: AnySession, navigator: Navigator, starter: GameStarter) -> Mode:
        if isinstance(session, DesktopSession):
            return DesktopMode(session, self.services.devices, navigator, starter)
        from pig.ui.scenes.kiosk.mode import (  # here, so as not to slow a launch at home
            KioskMode,
            PreviewMode,
        )

        if session.is_preview:
            return PreviewMode(session, self.services, navigator, home=self._launched.shell.mode)
        return KioskMode(session, self.services, navigator)

    def _wire(self, shell: Shell) -> _Wiring:
        stack = SceneStack(self.services, shell.navigator, self.presenter, parts=shell, home=shell.mode.home)
        return _Wiring(shell, stack, Dispatcher(shell, self.presenter, stack))

    def _switch_to(self, wiring: _Wiring) -> None:
        """Give the window, the input and the spare time to this session's scenes."""
        self._session = wiring.shell.session
        self._navigator = wiring.shell.navigator
        self._mode = wiring.shell.mode
        self._dispatcher = wiring.dispatcher
        self.draft = wiring.shell.draft
        self.stack = wiring.stack
        self.services.has_cabinet = self._mode.has_only_two_buttons
        self.chores.work_for(wiring.shell, wiring.stack)

    def _open(self, wiring: _Wiring) -> None:
        self._switch_to(wiring)
        self._mode.open_first_scene()
        self.stack.follow_requests()

    def _preview_kiosk(self) -> None:
        """Open a kiosk that saves nothing. The scenes at home wait as they are until it quits."""
        home = self._launched.shell.session
        options = Options(data_dir=home.options.data_dir, seed=home.options.seed, kiosk=True)
        self._open(self._wire(self._shell_for(session_for(options, home=home))))

    def _follow_requests(self) -> None:
        self.stack.follow_requests()
        is_preview = self.stack is not self._launched.stack
        if is_preview and self._navigator.has_quit:
            self.services.languages.reset()
            self.services.prewarmer.clear()
            self._switch_to(self._launched)
            self.stack.show_front_again()

    def ration_new_art(self) -> None:
        """Spread the drawing of new art over several frames from now on, as a real clock needs."""
        self.presenter.renderer.time_budget = _NEW_ART_BUDGET

    @property
    def is_running(self) -> bool:
        return not self._launched.shell.navigator.has_quit

    @property
    def activity(self) -> Activity:
        if self._dispatcher.is_hidden:
            return Activity.HIDDEN
        return Activity.RESTING if self.presenter.is_at_rest else Activity.MOVING

    def step(self, events: Iterable[Event], dt: float) -> None:
        """Take one frame's input, move everything on by `dt` seconds, and show the result."""
        with self._session.folder.writer.standing_by():
            self._step(events, dt)

    def _step(self, events: Iterable[Event], dt: float) -> None:
        """Carry out what each part asks of the navigator before the next part runs."""
        self.services.devices.tick(dt)
        self._follow_requests()
        for event in events:
            self._dispatcher.dispatch(event)
            self._follow_requests()
        if not self._dispatcher.is_hidden:
            self._dispatcher.update(dt)
            self._follow_requests()
            self.stack.front.update(dt)
            self._mode.update(self.stack.front, dt)
            self._follow_requests()
            self.presenter.show(self.stack.front, dt)
        self._set_audio()
        self.services.update(dt)
        self._session.folder.raise_failure()

    def prewarm(self, frame_began: float) -> None:
        """Draw some of the art that is about to be needed, if this frame has time to spare."""
        self.presenter.prewarm(frame_began)

    def work(self) -> bool:
        """Do a slice of slow work, and return whether there was any."""
        return self.chores.work()

    def recover(self, error: Exception) -> None:
        """Log an error and go home. Every move is already saved, so that is a safe place to start again."""
        folder = self._session.folder
        times = self._error_times
        times.append(time.monotonic())
        if len(times) == _HOPELESS_ERRORS and times[-1] - times[0] < _HOPELESS_SECONDS:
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
        self._session.confirm_result()
        self._navigator.home()

    def close(self) -> None:
        self.services.change_settings(**self.window.change_of_place())
        self.services.close()
        self.window.close()

    def _set_audio(self) -> None:
        audio = self.services.audio
        settings = self.services.settings
        if settings.mute or self._dispatcher.is_hidden or self.stack.front.is_silent:
            audio.set_volumes(effects=0, music=0)
        else:
            audio.set_volumes(effects=settings.volume / 100, music=settings.music / 100)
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
