"""Connects the director of a game of rounds to the world."""

from collections.abc import Callable

from pig.timeline.cues import Sound
from pig.timeline.reports import Report
from pig.timeline.rounds.director import RoundDirector
from pig.timeline.rounds.frame import RoundFrame
from pig.timeline.timing import Timing
from pig.ui.framework.services import Services
from pig.ui.race.rounds.herd import RoundPicture, prewarm_jobs
from pig.ui.shell.hosts import knock
from pig.ui.shell.pace import chosen_timing


class LiveRoundHost:
    def __init__(
        self,
        services: Services,
        picture: RoundPicture,
        is_saved: Callable[[], bool] = lambda: True,
    ) -> None:
        self._services, self._picture, self._is_saved = services, picture, is_saved

    @property
    def timing(self) -> Timing:
        return chosen_timing(self._services)

    @property
    def is_saved(self) -> bool:
        return self._is_saved()

    @property
    def is_speaking(self) -> bool:
        return self._services.speaker.is_speaking

    def sound(self, sound: Sound, step: int = 0) -> None:
        self._services.sound(sound, step)

    def say(self, text: str) -> None:
        self._services.say(text)

    def report(self, report: Report) -> None:
        self._services.log.add(report)

    def prepare(self, frame: RoundFrame) -> None:
        self._services.prewarmer.add(prewarm_jobs(frame, self._picture))

    def update(self, director: RoundDirector, dt: float) -> None:
        before = director.frame.shared.tray
        director.update(dt)
        knock(self._services, before, director.frame.shared.tray)
