"""Acts out the record of a game of rounds. Its two subclasses decide when the record grows."""

from abc import ABC, abstractmethod
from typing import Protocol

from pig import i18n
from pig.match.rounds import RoundRecord, seen_from, throws_in
from pig.match.series import Series
from pig.match.setup import Setup
from pig.rules.rounds import Round, RoundEvent, Sat, Thrown
from pig.timeline.cues import Cue, Sound
from pig.timeline.frame import Frame, Tray
from pig.timeline.host import Host, may_show_move
from pig.timeline.reports import end
from pig.timeline.rounds import reports
from pig.timeline.rounds.frame import RoundFrame
from pig.timeline.rounds.stage import Stage, leader
from pig.timeline.timing import HASTY_ROLL, Tempo
from pig.timeline.tray import DiceTray

_BETWEEN_ROUNDS = 1.5  # seconds, at least, to read how a round ended


class RoundHost(Host, Protocol):
    def say(self, text: str) -> None: ...

    def prepare(self, frame: RoundFrame) -> None:
        """Draw the art for a frame that is coming. It must not be shown."""


class RoundDirector(ABC):
    def __init__(
        self, record: RoundRecord, host: RoundHost, players: tuple[str, ...], series: Series | None = None
    ) -> None:
        self._record, self._host, self._series = record, host, series
        self._tray = DiceTray(host, record.now.variant.dice, seed=len(record.events))
        self._clock = self._moved_at = self._banks_from = 0.0
        self._cues: list[tuple[float, Cue]] = []  # each with when it is due
        self._said = ""
        self._language = i18n.in_use()
        self._catch_up()
        host.report(reports.start(self._now, players) | {"text": self.status})
        host.prepare(self.frame)
        self._say_news()

    # What subclasses provide.

    @property
    @abstractmethod
    def setup(self) -> Setup: ...

    @property
    @abstractmethod
    def is_waiting(self) -> bool:
        """Whether a person has a move to make."""

    @abstractmethod
    def _status_of(self, stage: Stage) -> str: ...

    @abstractmethod
    def _move_unasked(self, dt: float) -> None:
        """All that has happened has been shown, and the round goes on."""

    # What is on screen.

    @property
    def status(self) -> str:
        return self._status_of(self._stage)

    @property
    def frame(self) -> RoundFrame:
        tray = self._tray.after(self._clock - self._moved_at)
        return self._frame_of(self._stage, tray, self._tray.is_suspenseful)

    def _frame_of(self, stage: Stage, tray: Tray, suspense: bool = False) -> RoundFrame:
        around = Frame(self.setup, stage.shared.beat, 0, self._status_of(stage), tray, ())
        return stage.frame(around._replace(suspense=suspense, series=self._series), self._clock)

    @property
    def is_tumbling(self) -> bool:
        return bool(self._tray.flight)

    @property
    def is_finished(self) -> bool:
        return self._stage.is_won and self._is_read

    @property
    def _now(self) -> Round:
        return self._stage.now

    @property
    def _coming(self) -> list[RoundEvent]:
        return self._record.events[len(self._stage.seen) :]

    @property
    def _is_live(self) -> bool:
        """The round on screen is the one being played, and no roll of it is still to be shown."""
        return self._now.is_open and all(
            isinstance(each, Sat) and each.after.is_open for each in self._coming
        )

    @property
    def _age(self) -> float:
        """Of the latest beat."""
        return self._clock - self._stage.shared.since

    @property
    def _is_read(self) -> bool:
        hold = max(self._stage.shared.beat.hold, self._host.timing.pause(_BETWEEN_ROUNDS, at_least=1.0))
        return self._age >= hold and not self._host.is_speaking

    # What subclasses call when they have changed the record.

    def _note_move(self) -> None:
        self._moved_at, self._is_ready_told = self._clock, False
        stage, staging = self._stage, (self.setup, self._host.timing, self._clock)
        for event in self._coming:
            stage = stage.after(event, *staging)
            self._host.prepare(self._frame_of(stage, self._tray.landed))
        if stage.now.winners:
            self._host.prepare(self._frame_of(stage.won(*staging), self._tray.landed))

    def _throw_dice(self, tempo: Tempo | None) -> None:
        """Real dice have no tempo: they are down already. All else comes from before the roll."""
        self._tray.enter(throws_in(self._coming)[0])
        if tempo:
            before = seen_from(self._now, leader(self._now))._replace(turn_total=self._now.total)
            self._tray.throw(before, tempo, is_hasty=self._clock - self._moved_at < HASTY_ROLL)
        self._note_move()

    def _catch_up(self) -> None:
        """Show the record as it stands, with nothing acted out."""
        now, events = self._record.now, self._record.events
        self._stage = Stage.standing(now, events, self._host.timing, self._clock)
        throws = throws_in(events)
        self._tray.set_down(throws[-1] if throws else ())
        self._is_ready_told = False

    # Acting.

    def update(self, dt: float) -> None:
        self._clock += dt
        if self._language is not i18n.in_use():
            self._language, self._stage = i18n.in_use(), self._stage.reworded(self.setup, self._host.timing)
        if self._coming:
            self._show_new_events()
        elif self._now.is_open:
            self._move_unasked(dt)
        elif self._is_read and not self._stage.is_won:
            self._follow_round()
        self._play_due_cues()
        if self.is_waiting and not self._coming and not self._is_ready_told:
            self._is_ready_told = True
            self._host.report(reports.ready(self._now) | {"text": self.status})

    def _show_new_events(self) -> None:
        waited, coming = self._clock - self._moved_at, self._coming
        if waited < self._tray.flight or not may_show_move(self._host, waited):
            return
        if isinstance(coming[0], Thrown):
            self._tray.land()
            self._said = ""  # the same words may tell of a new roll
            self._begin(coming[0])
            # Pigs who sit because of this roll run up first.
            self._banks_from = self._clock + self._stage.shared.beat.motion if coming[1:] else 0.0
        elif self._clock >= self._banks_from:
            for event in coming:
                self._begin(event)
        self._say_news()

    def _begin(self, event: RoundEvent) -> None:
        self._stage = self._stage.after(event, self.setup, self._host.timing, self._clock)
        self._queue_cues()
        if isinstance(event, Sat) and event.seat is None:
            self._host.sound(Sound.BANK)
        else:
            self._host.report(reports.move(event) | {"text": self.status})

    def _follow_round(self) -> None:
        if winners := self._now.winners:
            self._stage = self._stage.won(self.setup, self._host.timing, self._clock)
            self._queue_cues()
            series = self._series.after(winners) if self._series else None
            self._host.report(end(seen_from(self._now, 0), series) | {"standing": (), "text": self.status})
        else:
            self._stage = Stage.standing(
                self._record.now, self._record.events, self._host.timing, self._clock
            )
            self._is_ready_told = False
            self._host.sound(Sound.TURN)
        self._say_news()

    def _say_news(self) -> None:
        if self.status != self._said:
            self._said = self.status
            self._host.say(self.status)

    def _queue_cues(self) -> None:
        beat = self._stage.shared.beat
        cues = ((self._clock + cue.at * beat.motion, cue) for cue in beat.cues)
        self._cues += [cue for cue in cues if cue not in self._cues]  # banks in one instant sound once

    def _play_due_cues(self) -> None:
        due = [cue for when, cue in self._cues if when <= self._clock]
        self._cues = [(when, cue) for when, cue in self._cues if when > self._clock]
        for cue in due:
            rolls = len(throws_in(self._stage.so_far))
            self._host.sound(cue.sound, rolls - 1 if cue.sound is Sound.COIN else cue.step)
