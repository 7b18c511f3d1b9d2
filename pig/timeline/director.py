"""Plays a match out along a timeline. A move is made and saved first, and only then acted out."""

from collections import deque
from dataclasses import replace
from typing import Protocol

from pig import i18n
from pig.i18n import _, sentences
from pig.match.dice import Dice
from pig.match.match import Match
from pig.match.scorecard import throws_at_stake
from pig.match.setup import Way
from pig.rules.events import Event, Rolled
from pig.rules.position import Move
from pig.rules.variant import Faces
from pig.strategy.levels import Level
from pig.strategy.players import choose
from pig.strategy.thinker import Thinker
from pig.timeline import previews, reports, rivals, wording
from pig.timeline.beats import Act, Beat
from pig.timeline.cues import Cue, Sound
from pig.timeline.frame import Frame
from pig.timeline.host import SAVE_PATIENCE, Host, may_show_move
from pig.timeline.script import beats_for, opening_beat, reworded, tempo_of
from pig.timeline.timing import COMPUTER, HASTY_ROLL, HURRIED_PAUSE, UNDO_GRACE
from pig.timeline.tray import DiceTray

_QUIP_SECONDS = 3.0


class DirectorHost(Host, Protocol):
    def would_take_any_press(self, waited: float) -> bool:
        """Whether it is time to log `ready`, when a person has been able to move for this long."""

    def save(self, match: Match) -> None: ...

    def present(self, beat: Beat) -> None: ...

    def present_quip(self, quip: rivals.Quip) -> None: ...


class Director:
    def __init__(self, match: Match, dice: Dice, thinker: Thinker, host: DirectorHost) -> None:
        self._match, self._dice, self._thinker, self._host = match, dice, thinker, host
        self._tray = DiceTray(host, match.setup.variant.dice, seed=len(match.events))
        self._coming: deque[Beat] = deque()
        self._since_move = SAVE_PATIENCE
        self._undo_time_left = 0.0
        self._is_hurried = False  # for the rest of a computer's turn
        self._cues: list[Cue] = []  # of this beat, still to be heard
        self._banter = rivals.Banter(match.setup, match.events)
        self._quip: rivals.Quip | None = None
        self._coming_quip: rivals.Quip | None = None
        self._quip_age = 0.0
        self._is_ready_told = False
        self._previews: list[Frame] = []
        self._thinking: float | None = None
        self._language = i18n.in_use()

        self._catch_up()
        self._report_whole_game(reports.start(match.position, match.setup), self._beat)
        self._announce(self._beat, None if match.events else rivals.greeting(match.setup))
        thinker.request(match.setup.table_key)

    def _report_whole_game(self, report: reports.Report, beat: Beat) -> None:
        mark: reports.Report = {"practice": True} if self._match.is_practice else {}
        self._host.report(report | mark | {"text": beat.status})

    def _catch_up(self) -> None:
        """Show the match as it stands, with nothing acted out."""
        match = self._match
        rolls = [event.faces for event in match.events if isinstance(event, Rolled)]
        self._tray.set_down(rolls[-1] if rolls else ())
        last = match.events[-1] if match.events else None
        self._beat, self._age = opening_beat(match.position, last, match.setup, self._host.timing), 0.0
        self._trail = throws_at_stake(match.events)

    @property
    def frame(self) -> Frame:
        status = self._beat.status if self._thinking is None else wording.thinking(self._thinking)
        quip = (self._quip.seat, self._quip.line) if self._quip else None
        return Frame(
            self._match.setup,
            self._beat,
            self._age,
            status,
            self._tray.after(self._since_move),
            self._trail,
            self._thinking,
            self._tray.is_suspenseful,
            quip,
            self._match.series,
        )

    def take_previews(self) -> list[Frame]:
        """Frames that are likely to come soon, once only. For preparing art, never for showing."""
        previews, self._previews = self._previews, []
        return previews

    @property
    def is_tumbling(self) -> bool:
        return bool(self._tray.flight)

    @property
    def _is_caught_up(self) -> bool:
        return not self._coming and self._age >= self._beat.hold

    @property
    def _computer(self) -> Level | None:
        return self._match.setup.seats[self._match.position.seat].level

    @property
    def is_waiting(self) -> bool:
        """Whether a person's move would be taken now."""
        return self._is_caught_up and not self._match.is_over and self._computer is None

    @property
    def is_finished(self) -> bool:
        return self._match.is_over and self._is_caught_up and not self._host.is_speaking

    def offer(self, move: Move, faces: Faces = ()) -> bool:
        """A person's move, with its faces if the dice are real. It is made now or not at all."""
        if not self.is_waiting or move not in (Move.ROLL, self._match.position.stop):
            return False
        if self._match.setup.way is Way.REAL_DICE:
            self._act_out(self._match.enter(move, faces), is_thrown=False)
        else:
            self._act_out(self._match.make(move, self._dice))
        return True

    def enter(self, faces: Faces) -> None:
        self.offer(Move.ROLL, faces)

    @property
    def can_undo(self) -> bool:
        return self._match.can_undo

    def undo(self) -> None:
        self._match.undo()
        self._host.save(self._match)
        self._coming.clear()
        self._quip, self._is_ready_told, self._is_hurried = None, False, False
        self._catch_up()
        status = sentences(_("Taken back."), self._beat.status)
        self._beat = replace(self._beat, status=status, cues=(Cue(Sound.BACK),))
        self._host.report(reports.undo(self._match.position) | {"text": status})
        self._announce(self._beat, None)

    def wait_for_undo(self) -> None:
        self._undo_time_left = UNDO_GRACE

    def hurry(self) -> None:
        """Land the dice, and speed up the rest of a computer's turn."""
        self._tray.hurry(self._since_move)
        if self._match.setup.seats[self._beat.position.seat].level:
            self._is_hurried = True

    def follow_language(self) -> None:
        """Beats hold their words, so those already made must be told of a change."""
        if self._language is i18n.in_use():
            return
        self._language = i18n.in_use()
        before, latest = [None, None, *self._match.events][-2:]
        is_latest_unseen = bool(self._coming and self._coming[0].event)
        staging = self._match.setup, self._host.timing
        self._beat = reworded(self._beat, before if is_latest_unseen else latest, *staging)
        self._coming = deque(reworded(beat, latest, *staging) for beat in self._coming)

    def update(self, dt: float) -> None:
        self.follow_language()
        self._age += dt
        self._since_move += dt
        self._quip_age += dt
        self._undo_time_left = self._undo_time_left - dt if self.can_undo else 0.0
        self._thinking = None
        if self._quip_age > _QUIP_SECONDS:
            self._quip = None
        self._play_due_cues()
        if self._coming:
            if self._is_next_beat_due():
                self._begin(self._coming.popleft())
        elif self._is_caught_up and not self._match.is_over and self._computer:
            self._let_computer_move(self._computer)
        if self.is_waiting and not self._is_ready_told:
            self._tell_ready()

    def _tell_ready(self) -> None:
        if self._host.would_take_any_press(waited=self._age - self._beat.hold):
            self._is_ready_told = True
            self._host.report(reports.ready(self._match.position) | {"text": self._beat.status})

    def _is_next_beat_due(self) -> bool:
        if self._coming[0].event:
            return self._since_move >= self._tray.flight and may_show_move(self._host, self._since_move)
        is_undo_open = self._age < self._beat.hold + UNDO_GRACE or self._undo_time_left > 0
        if self._coming[0].act is Act.WIN and self.can_undo and is_undo_open:
            return False
        is_read = self._age >= self._beat.hold or (self._is_hurried and self._beat.may_hurry)
        return is_read and not self._host.is_speaking

    def _let_computer_move(self, level: Level) -> None:
        position = self._match.position
        pause = self._host.timing.before_moving(COMPUTER, is_new_turn=self._beat.act is Act.TURN)
        if self._match.can_undo:
            pause = self._host.timing.pause(UNDO_GRACE)
        if self._is_hurried:
            pause = min(pause, HURRIED_PAUSE)
        if self._host.is_speaking or self._age < self._beat.hold + pause or self._undo_time_left > 0:
            return
        table = self._thinker.table(self._match.setup.table_key)
        if level is Level.HARD and table is None:
            self._thinking = self._thinker.progress
        else:
            self._match.settle()
            self._act_out(self._match.make(choose(level, position, table), self._dice))

    def _act_out(self, event: Event, is_thrown: bool = True) -> None:
        self._host.save(self._match)
        self._coming.extend(beats_for(event, self._match.setup, self._host.timing))
        is_hasty = self._is_hurried or self._since_move < HASTY_ROLL
        self._since_move = 0.0
        self._is_ready_told = False
        if isinstance(event, Rolled):
            self._tray.enter(event.faces)
            if is_thrown:
                self._tray.throw(event.before, tempo_of(event.before, self._match.setup), is_hasty)
            if self._is_hurried:
                self._tray.hurry(flown=0.0)
        if (
            self._quip
            and self._quip.moment is rivals.Moment.GREETING
            and event.before.seat in self._match.setup.people
        ):
            self._quip = None  # the game has begun
        self._coming_quip = self._banter.after(event, self._match.setup)
        trail = (*self._trail, event.faces) if isinstance(event, Rolled) else self._trail
        self._previews += previews.of_beats(
            self._coming, self._match, self._tray.landed, trail, self._coming_quip
        )

    def _begin(self, beat: Beat) -> None:
        self._beat, self._age = beat, 0.0
        self._tray.land()
        if isinstance(beat.event, Rolled):
            self._trail += (beat.event.faces,)
        if beat.act is Act.TURN:
            self._trail, self._is_hurried = (), False
        if beat.event:
            self._host.report(reports.move(beat.event) | {"text": beat.status})
        elif beat.act is Act.WIN:
            if not self._match.is_over:
                self._match.settle()
                self._host.save(self._match)
            self._report_whole_game(reports.end(beat.position, self._match.series_after), beat)
        self._announce(beat, self._coming_quip if beat.event else None)
        if not self._coming and not self._match.is_over:
            self._previews += previews.of_next_move(self._match, self.frame, self._host.timing)

    def _announce(self, beat: Beat, quip: rivals.Quip | None) -> None:
        if self._quip and self._quip.moment is rivals.Moment.NERVES and not beat.awaits_move:
            self._quip = None  # there is no tower left to be nervous of
        self._cues = list(beat.cues)
        self._play_due_cues()
        self._host.present(beat)
        if quip:
            self._quip, self._quip_age = quip, 0.0
            self._host.present_quip(quip)

    def _play_due_cues(self) -> None:
        for cue in [cue for cue in self._cues if self._age >= cue.at * self._beat.motion]:
            self._cues.remove(cue)
            # A coin's pitch climbs with each roll of the turn.
            self._host.sound(cue.sound, len(self._trail) - 1 if cue.sound is Sound.COIN else cue.step)
