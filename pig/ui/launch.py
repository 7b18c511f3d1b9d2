"""Runs the app on the real clock, and puts it away."""

from collections.abc import Callable
from contextlib import closing

import pygame

from pig.session.desktop import DesktopSession
from pig.session.eventlog import EventLog
from pig.session.kiosk import KioskSession
from pig.ui.app import App
from pig.ui.platform.loop import Loop

_NEW_SCENE_BUDGET = 0.006  # seconds a frame


def real_time_loop(app: App) -> Loop:
    """On a real clock, a new scene's art is spread over several frames."""
    app.presenter.renderer.time_budget = _NEW_SCENE_BUDGET
    return Loop(app)


def run(session: DesktopSession | KioskSession, log: EventLog, should_stop: Callable[[], bool]) -> None:
    try:
        with closing(App(session, log)) as app:
            real_time_loop(app).run(should_stop)
    finally:
        pygame.quit()  # also if only the window had opened, which would stand dead behind a message box
