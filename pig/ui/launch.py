"""Opens the window, runs the app in it on the real clock, and puts it away."""

import sys
from collections.abc import Callable
from contextlib import closing

import pygame

from pig.session.eventlog import EventLog
from pig.session.opening import AnySession
from pig.session.session import Session
from pig.ui.fair.colours import SKY
from pig.ui.framework.drawing.cache import start_afresh
from pig.ui.framework.drawing.svg import fitted
from pig.ui.framework.platform.loop import Loop
from pig.ui.framework.platform.window import Window

# A Retina dock shows the icon very large. Windows shrinks it crudely, so it is best given a small one.
_ICON_PX = {"darwin": 512, "win32": 64}.get(sys.platform, 256)


def open_window(session: Session) -> Window:
    """Open the window, which remembers its place unless it is a kiosk's or a flag has placed it."""
    options = session.options
    is_remembered = not (options.kiosk or options.size or "display" in options.settings)
    window = Window(session.settings.now, options.size, is_locked=options.kiosk, is_remembered=is_remembered)
    start_afresh(window.surface.size)
    return window


def run(session: AnySession, log: EventLog, should_stop: Callable[[], bool]) -> None:
    """Play until the player leaves or `should_stop` says so."""
    try:
        window = open_window(session)
        overhead, _at_horizon = SKY
        window.flip([window.surface.fill(overhead)])  # shown while the rest is imported and drawn
        window.set_icon(fitted("window-icon", _ICON_PX, _ICON_PX))
        from pig.ui.app import App

        with closing(App(session, log, window)) as app:
            app.ration_new_art()
            Loop(app).run(should_stop)
    finally:
        pygame.quit()  # also if only the window had opened, which would stand dead behind a message box
