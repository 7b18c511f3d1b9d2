"""The real clock and the real event queue, round `App.step`."""

import gc
import sys
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator

import pygame
from pygame import Event

from pig.storage.errorlog import log_error
from pig.ui.app import App

_FRAME = 1 / 60
_RESTING_FRAME = 1 / 30
_HIDDEN_FRAME = 1 / 8
_LONGEST_STEP = 0.1  # a dragged window or a sleeping laptop must not fast-forward the game
_SPARE_UNTIL = 0.009  # into the frame; one more slice of work still fits after that
_LEAST_SPARE = 0.002
_REHEARSE_UNTIL = 0.003
_NEW_SCENE_RATION = 0.009
_HOPELESS = 5  # errors in a row


class Loop:
    def __init__(self, app: App) -> None:
        self._app = app
        app.screen.ration = _NEW_SCENE_RATION
        self._chores: Iterator[None] = self._after_first_frame()
        self._errors: deque[float] = deque(maxlen=_HOPELESS)

    def run(self, should_stop: Callable[[], bool]) -> None:
        sys.setswitchinterval(0.001)  # a background thread may keep a frame waiting this long at a time
        app, previous = self._app, time.perf_counter()
        while app.stage.is_running and not should_stop():
            began = time.perf_counter()
            is_working = self.frame(pygame.event.get(), min(began - previous, _LONGEST_STEP))
            previous = began
            length = _HIDDEN_FRAME if app.is_hidden else _RESTING_FRAME if app.screen.is_at_rest else _FRAME
            time.sleep(max(0.0, began + (_FRAME if is_working else length) - time.perf_counter()))

    def frame(self, events: Iterable[Event], dt: float) -> bool:
        """One step, then slow work in the time left over. Returns whether there was any."""
        began = time.perf_counter()
        try:
            self._app.step(events, dt)
            self._app.screen.rehearse(began + _REHEARSE_UNTIL)
            deadline = max(began + _SPARE_UNTIL, time.perf_counter() + _LEAST_SPARE)
            is_working = self._work()
            while is_working and time.perf_counter() < deadline and self._work():
                pass
        except Exception as error:
            self._recover(error)
            return False
        return is_working

    def _work(self) -> bool:
        session = self._app.stage.session
        if next(self._chores, False) is None:
            session.thinker.work()
            return True
        session.record_choices()
        return session.thinker.work()

    def _after_first_frame(self) -> Iterator[None]:
        stage = self._app.stage
        stage.ask_system_about_motion()
        stage.devices.pads.start()
        yield
        self._app.screen.prepare_dim_backdrop()
        yield
        stage.session.thinker.load()
        yield from stage.audio.open()
        gc.freeze()  # or each full collection would spend a frame or two looking through imported modules

    def _recover(self, error: Exception) -> None:
        """Every move is already saved, so the first screen is a safe place to start again from."""
        stage = self._app.stage
        self._errors.append(time.monotonic())
        if len(self._errors) == _HOPELESS and self._errors[-1] - self._errors[0] < 2:
            if not stage.session.is_kiosk:
                raise error
            time.sleep(1)  # a kiosk keeps trying, but gently
        path = log_error(stage.session.folder.path, error)
        where = f"The details are in {path}" if path else f"It could not be logged: {error!r}"
        stage.session.folder.notices.append(f"Sorry, something went wrong. {where}")
        stage.requests.clear()
        stage.rehearsals.clear()
        stage.home()
