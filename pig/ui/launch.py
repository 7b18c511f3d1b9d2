"""Builds the real window and app, runs them, and puts them away."""

from collections.abc import Callable

import pygame

from pig.session.eventlog import EventLog
from pig.session.session import Session
from pig.ui.app import App
from pig.ui.platform.loop import Loop
from pig.ui.platform.window import Window
from pig.ui.shell.stage import Stage


def open_stage(session: Session, log: EventLog) -> Stage:
    return Stage(session, Window(session.settings.now, session.options.size, session.is_kiosk), log)


def close_stage(stage: Stage) -> None:
    stage.speaker.close()
    stage.audio.close()
    stage.devices.pads.close()
    stage.window.close()


def run(session: Session, log: EventLog, should_stop: Callable[[], bool]) -> None:
    stage = open_stage(session, log)
    try:
        Loop(App(stage)).run(should_stop)
    finally:
        close_stage(stage)
        pygame.quit()
