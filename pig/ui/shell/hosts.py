"""Connects a director to the real sound, speech, rumble, saves and log."""

from pig.match.dice import Dice
from pig.match.match import Match
from pig.timeline.beats import Act, Beat
from pig.timeline.cues import Sound
from pig.timeline.director import Director
from pig.timeline.reports import Report
from pig.timeline.timing import REST, Timing
from pig.ui.art.throw import KNOCKS
from pig.ui.input.press import KEYS
from pig.ui.shell.stage import Stage
from pig.ui.views.board.board import rehearsals


class Demonstration:
    """A game that is seen and heard but leaves no trace."""

    def __init__(self, stage: Stage, match: Match, dice: Dice) -> None:
        self._stage, self._match = stage, match
        self.director = Director(match, dice, stage.session.thinker, self)

    @property
    def timing(self) -> Timing:
        return self._stage.timing

    @property
    def is_saved(self) -> bool:
        return True

    @property
    def is_speaking(self) -> bool:
        return False

    @property
    def are_buttons_rested(self) -> bool:
        return self._stage.devices.quiet >= REST

    def update(self, dt: float) -> None:
        before, was_tumbling = self.director.frame.tray.progress, self.director.is_tumbling
        self.director.update(dt)
        for frame in self.director.take_previews():
            self._stage.rehearsals += rehearsals(frame)
        after = self.director.frame.tray.progress
        knocks = [number for number, moment in enumerate(KNOCKS) if before < moment <= after]
        if knocks or (was_tumbling and not self.director.is_tumbling and self.timing.is_reduced):
            self.sound(Sound.KNOCK, min(knocks, default=0))

    def sound(self, sound: Sound, step: int = 0) -> None:
        self._stage.sound(sound, step)

    def save(self, match: Match) -> None:
        pass

    def present(self, beat: Beat) -> None:
        pass

    def report(self, report: Report) -> None:
        pass


class Performance(Demonstration):
    """A game for real."""

    def __init__(self, stage: Stage, match: Match) -> None:
        self.mover = KEYS  # the device that made the latest move
        self._said = ""
        super().__init__(stage, match, stage.session.dice)

    @property
    def is_saved(self) -> bool:
        return self._stage.session.folder.is_written

    @property
    def is_speaking(self) -> bool:
        return self._stage.speaker.is_speaking

    def save(self, match: Match) -> None:
        self._stage.session.save(match)

    def report(self, report: Report) -> None:
        self._stage.log.add(report)

    def present(self, beat: Beat) -> None:
        # A new turn's status line repeats the last move, which has just been read out.
        self._stage.say(beat.status.removeprefix(self._said) if beat.act is Act.TURN else beat.status)
        self._said = beat.status
        seat, devices = self._match.setup.seats[beat.position.seat], self._stage.devices
        if beat.act in (Act.LOSS, Act.WIPE) and seat.level is None and self._stage.settings.rumble:
            own = devices.claims.device_of(seat.look)
            devices.pads.rumble(self.mover if own is None else own)
