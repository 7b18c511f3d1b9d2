"""Connect a director to the world: `LiveHost` for a real game, `DemoHost` for one that leaves no trace."""

from abc import ABC

from pig.match.dice import Dice
from pig.match.match import Match
from pig.session.session import Session
from pig.strategy.levels import Level
from pig.strategy.thinker import Thinker
from pig.timeline import wording
from pig.timeline.beats import Act, Beat
from pig.timeline.cues import Sound
from pig.timeline.director import Director, DirectorHost
from pig.timeline.frame import Tray
from pig.timeline.reports import Report
from pig.timeline.rivals import Quip
from pig.timeline.timing import Timing
from pig.ui.fair.dice.throw import KNOCKS
from pig.ui.framework.input.guard import PressGuard
from pig.ui.framework.input.press import KEYS
from pig.ui.framework.services import Services
from pig.ui.race.race import prewarm_jobs
from pig.ui.shell.pace import chosen_timing


def knock(services: Services, before: Tray, after: Tray) -> None:
    """Let the dice be heard, if they have hit the tray between two frames."""
    bounces = [bounce for bounce, moment in enumerate(KNOCKS) if before.progress < moment <= after.progress]
    if bounces:
        services.sound(Sound.KNOCK, bounces[0])
    elif before.is_blank and not after.is_blank:
        services.sound(Sound.KNOCK)


class _Host(DirectorHost, ABC):
    """What any game needs: its sounds, and its art prepared ahead."""

    def __init__(self, services: Services, match: Match, dice: Dice, thinker: Thinker) -> None:
        self._services = services
        self.director = Director(match, dice, thinker, self)
        services.prewarmer.add(prewarm_jobs(self.director.frame, services.prompt))

    @property
    def timing(self) -> Timing:
        return chosen_timing(self._services)

    def sound(self, sound: Sound, step: int = 0) -> None:
        self._services.sound(sound, step)

    def present_quip(self, quip: Quip) -> None:
        self.sound(Sound.QUIP, list(Level).index(quip.level))

    def update(self, dt: float) -> None:
        director = self.director
        before = director.frame.tray
        director.update(dt)
        previews = director.take_previews()
        if previews and director.is_tumbling:
            self._services.prewarmer.clear()  # what is left was for a move that was not made
        for frame in previews:
            self._services.prewarmer.add(prewarm_jobs(frame, self._services.prompt))
        knock(self._services, before, director.frame.tray)


class DemoHost(_Host):
    @property
    def is_saved(self) -> bool:
        return True

    @property
    def is_speaking(self) -> bool:
        return False

    def would_take_any_press(self, waited: float) -> bool:
        return False

    def save(self, match: Match) -> None:
        """A demonstration is not kept."""

    def present(self, beat: Beat) -> None:
        """Nor is it read aloud."""

    def report(self, report: Report) -> None:
        """Nor logged."""


class LiveHost(_Host):
    def __init__(self, services: Services, session: Session, match: Match, guard: PressGuard) -> None:
        self._session, self._match, self._guard = session, match, guard
        self.mover = KEYS  # the device that made the latest move
        super().__init__(services, match, session.dice, session.thinker)

    @property
    def is_saved(self) -> bool:
        return self._session.folder.is_written

    @property
    def is_speaking(self) -> bool:
        return self._services.speaker.is_speaking

    def would_take_any_press(self, waited: float) -> bool:
        return self._guard.would_take_any_press(self._services.devices.quiet, waited)

    def save(self, match: Match) -> None:
        self._session.save(match)

    def report(self, report: Report) -> None:
        self._services.log.add(report)

    def present_quip(self, quip: Quip) -> None:
        super().present_quip(quip)
        self._services.say(wording.spoken_quip(self._match.setup, quip.seat, quip.line), interrupt=False)

    def present(self, beat: Beat) -> None:
        self._services.say(beat.spoken or beat.status)
        if beat.is_fresh_decision:
            self._guard.decision_arrived(len(self._match.setup.people) == 1, beat.position.is_second_chance)
        seat, devices = self._match.setup.seats[beat.position.seat], self._services.devices
        if beat.act in (Act.LOSS, Act.WIPE) and seat.level is None and self._services.settings.rumble:
            own = devices.claims.device_of(seat.look)
            devices.pads.rumble(self.mover if own is None else own)
