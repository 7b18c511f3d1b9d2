"""Acts out the record of a game of rounds."""

from abc import abstractmethod

from pig.match.rounds import RoundRecord, seen_from, throws_in
from pig.match.series import Series
from pig.match.setup import Setup
from pig.rules.rounds import Round, RoundEvent, Sat, Thrown
from pig.rules.variant import Faces
from pig.timeline.beats import Beat
from pig.timeline.cues import Sound
from pig.timeline.director import Director
from pig.timeline.frame import Frame, Tray
from pig.timeline.host import Host
from pig.timeline.reports import Report
from pig.timeline.rounds import reports
from pig.timeline.rounds.frame import RoundFrame
from pig.timeline.rounds.stage import Stage, leader
from pig.timeline.timing import Tempo

# Seconds to read how a round ended: at normal pace, and at the least.
_BETWEEN_ROUNDS = 1.5
_SHORTEST_BETWEEN_ROUNDS = 1.0


class RoundDirector(Director[RoundFrame]):
    """Moves a `Stage` through a `RoundRecord`, until it has shown all that is there.

    It never makes a move. A subclass adds to the record, and then calls `_note_move` or `_throw_dice`. The
    record can be several events ahead of the screen, since many pigs may bank at once.
    """

    def __init__(
        self,
        record: RoundRecord,
        host: Host[RoundFrame],
        *,
        logged_names: tuple[str, ...],
        series: Series | None = None,
    ) -> None:
        super().__init__(host, dice=record.now.variant.dice, seed=len(record.events))
        self._record = record
        self._series = series
        self._banks_from = 0.0  # on the playback's clock: no bank is shown before then
        self._said = ""  # the status that was last read aloud
        self._catch_up()
        seats = len(self._now.scores)  # a latecomer may still be waiting
        self._report(reports.start(self._now, logged_names[:seats], keys=host.own_keys(self.setup)[:seats]))
        host.prepare(self.frame)
        self._say_news()

    # What subclasses provide.

    @property
    @abstractmethod
    def setup(self) -> Setup: ...

    @abstractmethod
    def _status_of(self, stage: Stage) -> str: ...

    @abstractmethod
    def _move_unasked(self, dt: float) -> None:
        """Make any move that needs no press. The round is open, and all of it has been shown."""

    # What is on screen.

    @property
    def beat(self) -> Beat:
        return self._stage.shared.beat

    @property
    def status(self) -> str:
        return self._status_of(self._stage)

    @property
    def frame(self) -> RoundFrame:
        return self._frame_of(self._stage, self.tray, suspense=self._playback.dice.is_suspenseful)

    def _frame_of(self, stage: Stage, tray: Tray, *, suspense: bool = False) -> RoundFrame:
        common = Frame(
            setup=self.setup.first(len(stage.now.scores)),
            beat=stage.shared.beat,
            age=0.0,
            status=self._status_of(stage),
            tray=tray,
            trail=(),
            suspense=suspense,
            series=self._series,
        )
        return stage.frame(common, clock=self._playback.now)

    @property
    def has_unseen_move(self) -> bool:
        return self._stage.seen < len(self._record.events)

    @property
    def is_finished(self) -> bool:
        return self._stage.is_won and self._has_been_read

    @property
    def _now(self) -> Round:
        """The round as the screen shows it."""
        return self._stage.now

    @property
    def _unseen(self) -> list[RoundEvent]:
        return self._record.events[self._stage.seen :]

    @property
    def _is_live(self) -> bool:
        """Whether the round on screen is the one being played, and no roll of it is still to be shown."""
        are_only_banks_unseen = all(isinstance(event, Sat) and event.after.is_open for event in self._unseen)
        return self._now.is_open and are_only_banks_unseen

    @property
    def _has_been_read(self) -> bool:
        """Whether people have had time to take in the end of a round, or of the game."""
        pause = self._host.timing.pause(_BETWEEN_ROUNDS, at_least=_SHORTEST_BETWEEN_ROUNDS)
        return self._playback.has_held() and self._playback.age >= pause and not self._host.is_speaking

    # What subclasses call when they have changed the record.

    def _note_move(self) -> None:
        """Start the wait for a move that has no dice."""
        self._playback.note_move()
        self._prepare_unseen()

    def _throw_dice(self, faces: Faces, tempo: Tempo) -> None:
        """Send the dice flying, with as much suspense as the leading pig has at stake."""
        before = seen_from(self._now, leader(self._now))._replace(turn_total=self._now.total)
        self._playback.throw(faces, before=before, tempo=tempo)
        self._prepare_unseen()

    def _prepare_unseen(self) -> None:
        """Have the art drawn for every stage between the screen and the end of the record."""
        timing = self._host.timing
        clock = self._playback.now
        landed = self._playback.dice.landed
        stage = self._stage
        for event in self._unseen:
            stage = stage.after(event, self.setup, timing, clock=clock)
            self._host.prepare(self._frame_of(stage, landed))
        if stage.now.winners:
            self._host.prepare(self._frame_of(stage.won(self.setup, timing, clock=clock), landed))

    def _catch_up(self) -> None:
        """Show the record as it stands, with nothing acted out."""
        latest_throws = (event.faces for event in reversed(self._record.events) if isinstance(event, Thrown))
        self._playback.dice.set_down(next(latest_throws, ()))
        self._playback.drop_cues()
        self._show(Stage.caught_up(self._record, self._host.timing, clock=self._playback.now))

    # What time brings.

    def _carry_on(self, dt: float) -> None:
        if self.has_unseen_move:
            if self._playback.may_show_move:
                self._show_next_move()
        elif self._now.is_open and len(self._now.scores) < len(self._record.now.scores):
            self._begin_next_round()  # it is this one again, with a latecomer who was in time for it
        elif self._now.is_open:
            self._move_unasked(dt)
        elif self._has_been_read and not self._stage.is_won:
            self._leave_round()

    def _leave_round(self) -> None:
        """Go on from a round whose end has been read, to the next one or to the win."""
        if not self._now.winners:
            self._begin_next_round()
        elif not self._may_yet_be_undone:
            self._begin_win()

    def _show_next_move(self) -> None:
        """Show a roll alone, or else all the banks that are waiting."""
        first, *later = self._unseen
        if isinstance(first, Thrown):
            self._begin(first)
            # Pigs who sit because of this roll run up first.
            self._banks_from = self._playback.now + self.beat.motion if later else 0.0
        elif self._playback.now >= self._banks_from:
            self._show_unseen()
        self._say_news()

    def _show_unseen(self) -> None:
        """Show at once all that is still to be shown."""
        for event in self._unseen:
            self._begin(event)

    def _begin(self, event: RoundEvent) -> None:
        """Put an event on screen, and log it."""
        if isinstance(event, Thrown):
            self._said = ""  # the same words may tell of a new roll
        self._show(self._stage.after(event, self.setup, self._host.timing, clock=self._playback.now))
        if (
            isinstance(event, Sat) and event.seat is None
        ):  # the class has no pig to act it, and no seat to log
            self._host.sound(Sound.BANK)
        else:
            self._report(reports.move(event))

    def _begin_next_round(self) -> None:
        scores_before = self._now.scores
        self._show(Stage.caught_up(self._record, self._host.timing, clock=self._playback.now))
        self._report_latecomers(self.setup, before=scores_before, now=self._now.scores)
        self._host.sound(Sound.TURN)
        self._say_news()

    def _begin_win(self) -> None:
        self._show(self._stage.won(self.setup, self._host.timing, clock=self._playback.now))
        self._report(reports.end(self._now, self._series))
        self._say_news()

    def _show(self, stage: Stage) -> None:
        self._stage = stage
        self._playback.begin(stage.shared.beat, rolls=len(throws_in(stage.so_far)))

    def _say_news(self) -> None:
        """Read the status aloud, unless it has just been."""
        if self.status != self._said:
            self._said = self.status
            self._host.say(self._said)

    def _reword(self) -> None:
        self._stage = self._stage.reworded(self.setup, self._host.timing)

    def _ready_report(self) -> Report:
        return reports.ready(self._now if self._now.is_open else self._record.now)
