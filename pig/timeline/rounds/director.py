"""Acts out the record of a game of rounds. Its two subclasses decide when the record grows."""

from abc import ABC, abstractmethod
from dataclasses import replace
from random import Random
from typing import Protocol

from pig.match.rounds import RoundRecord, as_turn_event, by_round, face_counts, seen_from, throws_in
from pig.match.series import Series
from pig.match.setup import Setup
from pig.rules.rounds import Round, RoundEvent, Sat, Thrown
from pig.rules.variant import Effect
from pig.timeline import drama, script
from pig.timeline.beats import Act, Beat
from pig.timeline.cues import Cue, Sound
from pig.timeline.director import RESTING_FACES, SAVE_PATIENCE
from pig.timeline.frame import Frame, Tray
from pig.timeline.reports import Report, end
from pig.timeline.rounds import reports
from pig.timeline.rounds.frame import RoundFrame
from pig.timeline.timing import Tempo, Timing

_BETWEEN_ROUNDS = 1.5  # seconds, at least, to read how a round ended


class RoundHost(Protocol):
    @property
    def timing(self) -> Timing: ...

    @property
    def is_saved(self) -> bool: ...

    @property
    def is_speaking(self) -> bool: ...

    def sound(self, sound: Sound, step: int = 0) -> None: ...

    def say(self, text: str) -> None: ...

    def report(self, report: Report) -> None: ...

    def prepare(self, frame: RoundFrame) -> None:
        """Draw the art for a frame that is coming. It must not be shown."""


class RoundDirector(ABC):
    def __init__(
        self, record: RoundRecord, host: RoundHost, players: tuple[str, ...], series: Series | None = None
    ) -> None:
        self._record, self._host, self._series = record, host, series
        self._throw_seeds = Random(len(record.events))  # for looks only
        self._clock = self._moved_at = self._banks_from = 0.0
        self._tumble = 0.0  # how long the dice now in the air fly for; 0 when they are down
        self._is_suspenseful = self._is_ready_told = False
        self._cues: list[tuple[float, Cue]] = []  # and when each is due
        self._catch_up()
        host.report(reports.start(self._now, players) | {"text": self.status})
        self._said = ""
        self._say_news()

    @property
    @abstractmethod
    def setup(self) -> Setup: ...

    @property
    @abstractmethod
    def status(self) -> str: ...

    @property
    @abstractmethod
    def is_waiting(self) -> bool:
        """Whether a person has a move to make."""

    @abstractmethod
    def _move_unasked(self, dt: float) -> None:
        """All that has happened has been shown, and the game goes on."""

    @property
    def frame(self) -> RoundFrame:
        return self._frame(self._shared, self._lanes, self._clock)

    @property
    def is_tumbling(self) -> bool:
        return bool(self._tumble)

    @property
    def is_finished(self) -> bool:
        return self._is_won and self._is_read

    @property
    def _is_won(self) -> bool:
        return self._shared[0].act is Act.WIN

    @property
    def _is_live(self) -> bool:
        """The round on screen is the one being played, and no roll of it is still to be shown."""
        is_same_round = self._now.is_open and self._now.number == self._record.now.number
        return is_same_round and not throws_in(self._record.events[self._seen :])

    @property
    def _is_caught_up(self) -> bool:
        return self._now.is_open and self._seen == len(self._record.events)

    @property
    def _is_read(self) -> bool:
        beat, since = self._shared
        hold = max(beat.hold, self._host.timing.pause(_BETWEEN_ROUNDS, at_least=1.0))
        return self._clock - since >= hold and not self._host.is_speaking

    @property
    def _so_far(self) -> list[RoundEvent]:
        """What has been seen of the round on screen."""
        seen = by_round(self._record.events[: self._seen])
        return seen[-1] if seen and seen[-1][0].before.number == self._now.number else []

    def update(self, dt: float) -> None:
        self._clock += dt
        if self._seen < len(self._record.events):
            self._show_new_events()
        elif self._now.is_open:
            self._move_unasked(dt)
        elif self._is_read and not self._is_won:
            self._follow_round()
        self._play_due_cues()
        if self.is_waiting and self._is_caught_up and not self._is_ready_told:
            self._is_ready_told = True
            self._host.report(reports.ready(self._now) | {"text": self.status})

    # What subclasses call when they have changed the record.

    def _note_move(self) -> None:
        self._moved_at, self._is_ready_told = self._clock, False
        lanes = list(self._lanes)
        for event in self._record.events[self._seen :]:
            lanes = self._lanes_after(event, lanes)
            self._host.prepare(self._frame(self._shared, lanes, self._clock))

    def _throw_dice(self, tempo: Tempo | None) -> None:
        """Real dice have no tempo: they are down already. The rest comes from before the roll."""
        timing, leader = self._host.timing, seen_from(self._now, _leader(self._now))
        faces = throws_in(self._record.events[self._seen :])[0]
        self._tray = Tray(faces, 0 if timing.is_reduced else self._throw_seeds.getrandbits(30), 1.0)
        if tempo:
            leader = leader._replace(turn_total=self._now.total)
            self._tumble = timing.tumble(leader, tempo)
            self._is_suspenseful = drama.is_suspenseful(leader)
            self._host.sound(Sound.DRUM_ROLL if self._is_suspenseful else Sound.RATTLE)
        self._note_move()

    def _catch_up(self) -> None:
        """Show the record as it stands, with nothing acted out."""
        now, throws = self._record.now, throws_in(self._record.events)
        self._now, self._seen, self._tumble, self._is_ready_told = now, len(self._record.events), 0.0, False
        self._tray = Tray(throws[-1] if throws else RESTING_FACES[: now.variant.dice], 0, 1.0)
        self._stand_up()

    # Acting.

    def _stand_up(self) -> None:
        motion, now = self._host.timing.motion(0.3), self._now
        beats = [Beat(Act.TURN, seen_from(now, seat), "", motion=motion) for seat in range(len(now.scores))]
        self._lanes = [(beat, self._clock) for beat in beats]
        self._shared = self._lanes[_leader(now)]

    def _show_new_events(self) -> None:
        waited = self._clock - self._moved_at
        if waited < self._tumble or not (self._host.is_saved or waited > SAVE_PATIENCE):
            return
        self._tumble = 0.0
        coming = self._record.events[self._seen :]
        if isinstance(coming[0], Thrown):
            self._said = ""  # the same words may tell of a new roll
            self._begin(coming[0])
            # Pigs who sit because of this roll run up first.
            self._banks_from = self._clock + self._shared[0].motion if coming[1:] else 0.0
        elif self._clock >= self._banks_from:
            for event in coming:
                self._begin(event)
        self._say_news()

    def _say_news(self) -> None:
        if self.status != self._said:
            self._said = self.status
            self._host.say(self.status)

    def _begin(self, event: RoundEvent) -> None:
        self._lanes = self._lanes_after(event, self._lanes)
        self._seen, self._now = self._seen + 1, event.after
        if isinstance(event, Sat) and event.seat is None:
            self._host.sound(Sound.BANK)
            self._shared = replace(self._shared[0], cues=(), motion=0.0), self._clock
            return
        beat = self._beat_for(event, event.seat if isinstance(event, Sat) else None)
        self._shared = beat, self._clock
        cues = ((self._clock + cue.at * beat.motion, cue) for cue in beat.cues)
        self._cues += [cue for cue in cues if cue not in self._cues]  # banks in one instant sound once
        self._host.report(reports.move(event) | {"text": self.status})

    def _beat_for(self, event: RoundEvent, seat: int | None) -> Beat:
        """As this seat has it, or else the leader. A class may be standing when no pig is."""
        seat = _leader(event.before) if seat is None else seat
        if not event.before.standing:
            before = event.before._replace(standing=(seat,))
            after = event.after._replace(standing=(seat,) if event.after.is_open else ())
            event = event._replace(before=before, after=after)
        turn_event = as_turn_event(event, seat)
        assert turn_event
        return script.beats_for(turn_event, self.setup, self._host.timing)[0]

    def _lanes_after(self, event: RoundEvent, lanes: list[tuple[Beat, float]]) -> list[tuple[Beat, float]]:
        lanes = list(lanes)
        for seat in range(len(lanes)):
            if as_turn_event(event, seat):
                beat = self._beat_for(event, seat)
                if beat.act is Act.FINISH and beat.position.score < beat.position.goal:
                    beat = replace(beat, act=Act.BANK)
                lanes[seat] = beat, self._clock
        return lanes

    def _follow_round(self) -> None:
        if self._now.winners:
            beat = script.win_beat(seen_from(self._now, 0), self.setup, self._host.timing)
            self._shared = beat, self._clock
            self._cues += [(self._clock + cue.at * beat.motion, cue) for cue in beat.cues]
            series = self._series.after(self._now.winners) if self._series else None
            self._host.report(end(beat.position, series) | {"standing": (), "text": self.status})
        else:
            self._now, self._is_ready_told = self._record.now, False
            self._stand_up()
            self._host.sound(Sound.TURN)
        self._say_news()

    def _play_due_cues(self) -> None:
        due = [cue for when, cue in self._cues if when <= self._clock]
        self._cues = [(when, cue) for when, cue in self._cues if when > self._clock]
        for cue in due:
            rolls = len(throws_in(self._so_far))
            self._host.sound(cue.sound, rolls - 1 if cue.sound is Sound.COIN else cue.step)

    def _frame(self, shared: tuple[Beat, float], lanes: list[tuple[Beat, float]], clock: float) -> RoundFrame:
        tray, so_far = self._tray, self._so_far
        if self._tumble and self._host.timing.is_reduced:
            tray = Tray(RESTING_FACES[: len(tray.faces)], 0, 1.0, is_blank=True)
        elif self._tumble:
            tray = tray._replace(progress=min(1.0, (clock - self._moved_at) / self._tumble))
        suspense = self.is_tumbling and self._is_suspenseful
        whole = Frame(self.setup, shared[0], clock - shared[1], self.status, tray, throws_in(so_far))
        whole = whole._replace(suspense=suspense, series=self._series)
        return RoundFrame(
            self._now,
            whole,
            tuple(whole._replace(beat=beat, age=clock - since) for beat, since in lanes),
            sum(
                sum(each.faces)
                for each in so_far
                if isinstance(each, Thrown) and each.effect is not Effect.PIG_OUT
            ),
            {
                each.seat: each.before.total
                for each in so_far
                if isinstance(each, Sat) and each.seat is not None
            },
            face_counts(self._record.events[: self._seen]),
        )


def _leader(now: Round) -> int:
    """Of those who are standing, or else of everyone."""
    return max(now.standing or range(len(now.scores)), key=lambda seat: now.scores[seat])
