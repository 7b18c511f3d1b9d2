"""Builds the real window and app, runs them, and puts them away."""

from collections.abc import Callable

import pygame

from pig.sitting.eventlog import EventLog
from pig.sitting.sitting import Sitting
from pig.ui.app import App
from pig.ui.loop import Loop
from pig.ui.stage import Stage
from pig.ui.window import Window


def open_stage(sitting: Sitting, log: EventLog) -> Stage:
    return Stage(sitting, Window(sitting.settings.now, sitting.options.size, sitting.is_kiosk), log)


def close_stage(stage: Stage) -> None:
    stage.speaker.close()
    stage.audio.close()
    stage.devices.pads.close()
    stage.window.close()


def run(sitting: Sitting, log: EventLog, should_stop: Callable[[], bool]) -> None:
    stage = open_stage(sitting, log)
    try:
        Loop(App(stage)).run(should_stop)
    finally:
        close_stage(stage)
        pygame.quit()
