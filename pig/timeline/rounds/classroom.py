"""Directs the class game."""

from pig.i18n import sentences
from pig.match.class_game import ClassGame
from pig.match.dice import Dice
from pig.match.pace_pigs import logged_name
from pig.match.setup import Setup
from pig.rules.variant import Faces
from pig.timeline.cues import Sound
from pig.timeline.host import Host
from pig.timeline.rounds import reports, wording
from pig.timeline.rounds.director import RoundDirector
from pig.timeline.rounds.frame import RoundFrame
from pig.timeline.rounds.stage import Stage
from pig.timeline.timing import COMPUTER, PERSON, UNDO_GRACE

_BETWEEN_PIGS_ROLLS = 0.45  # seconds at normal pace


class ClassDirector(RoundDirector):
    """Plays out a `ClassGame`, which is never saved.

    The teacher makes every roll while the class stands. Once it has sat down, the director rolls for the
    pace pigs until the round ends. A quick teacher need not wait for a pace pig to run up and sit.

    Pupils need time to write, so a round's dice and total stay on screen until the next round's first roll,
    while the pace pigs get up and the class is called to. Real dice have no Roll, and go on by themselves.
    """

    def __init__(self, game: ClassGame, dice: Dice, host: Host[RoundFrame]) -> None:
        self._game = game
        self._dice = dice
        self._coming: Stage | None = None  # the next round's start, while it waits for Roll
        english_names = tuple(map(logged_name, game.lesson.rules))
        super().__init__(game.record, host, logged_names=english_names)

    # What is on screen.

    @property
    def setup(self) -> Setup:
        return self._game.setup

    @property
    def is_between_rounds(self) -> bool:
        """Whether a round's end is on screen, and the next waits for Roll."""
        return self._coming is not None

    def _status_of(self, stage: Stage) -> str:
        if stage.is_won:
            return wording.score_to_beat(self.setup, stage.now)
        if self.is_between_rounds:
            return wording.class_status(self._record.now, so_far=[], is_total_hidden=False)
        return wording.class_status(stage.now, stage.so_far, is_total_hidden=self._game.is_total_hidden)

    @property
    def frame(self) -> RoundFrame:
        if self._coming:
            return self._frame_before(self._coming)
        # A hidden total comes out when the round ends, for the pupils to check their sums.
        is_total_hidden = self._game.is_total_hidden and self._now.is_open
        return super().frame.with_total_hidden() if is_total_hidden else super().frame

    def _frame_before(self, coming: Stage) -> RoundFrame:
        """Return the last round's dice and any mishap's words, with the pigs on their feet for the next."""
        standing = self._frame_of(coming, self.tray)
        frame = super().frame._replace(coming=coming.now, lanes=standing.lanes, kept=standing.kept)
        if not self.beat.is_mishap:
            return frame
        mishap = wording.class_status(self._now, self._stage.so_far, is_total_hidden=False)
        return frame._replace(shared=frame.shared._replace(status=sentences(mishap, self.status)))

    @property
    def seen(self) -> int:
        """How many of the record's events have been shown."""
        return self._stage.seen

    # What the teacher does.

    @property
    def is_waiting(self) -> bool:
        return self.is_between_rounds or (self._is_live and self._record.now.is_class_standing)

    @property
    def may_stop(self) -> bool:
        """Whether the class is standing, and has a total to sit down with."""
        return self._record.now.may_bank(seat=None)

    def roll(self) -> None:
        """Throw the screen's dice. Ask `is_waiting` first."""
        if self.is_between_rounds:
            self._coming = None
            self._begin_next_round()
        self._show_unseen()
        faces = self._dice.throw(self.setup.variant.dice)
        self._game.throw(faces)
        self._throw_dice(faces, PERSON if self._now.is_class_standing else COMPUTER)

    def stop(self) -> None:
        """Record that the last pupil has sat down. Ask `is_waiting` and `may_stop` first."""
        self._show_unseen()
        self._game.sit_class()
        self._note_move()

    # Real dice. `RealDiceGame` says what each of these is for.

    @property
    def may_enter(self) -> bool:
        return not self._record.now.winners

    @property
    def is_entry_due(self) -> bool:
        is_teachers_move_on_screen = self._now.is_class_standing or self.can_undo
        return is_teachers_move_on_screen and self._record.now.is_class_standing

    def show_last_move(self) -> bool:
        if self.has_unseen_move and self._playback.may_show_move:
            self._show_unseen()
            self._say_news()
        return not self.has_unseen_move

    def make_way(self) -> bool:
        if self.can_undo:  # the last move was the teacher's
            if not self._now.is_open:
                self._begin_next_round()
            elif not self._now.is_class_standing:
                self.roll()
        return self.is_waiting

    def enter(self, faces: Faces) -> None:
        self._game.throw(faces, is_entered=True)
        self._playback.note_real_roll(faces)
        self._prepare_unseen()

    @property
    def can_undo(self) -> bool:
        return self._game.can_undo and not self._stage.is_won

    def undo(self) -> None:
        """Take back All sat, or the last entry of real dice. Ask `can_undo` first."""
        self._game.undo()
        self._coming = None
        self._catch_up()
        self._host.sound(Sound.BACK)
        self._report(reports.undo(self._now))
        self._say_news()

    # What time brings.

    def _leave_round(self) -> None:
        if self._game.lesson.has_real_dice or self._now.winners:
            super()._leave_round()
        else:
            self._coming = Stage.caught_up(self._record, self._host.timing, clock=self._playback.now)
            self._say_news()

    def _move_unasked(self, dt: float) -> None:
        if self._now.is_class_standing or self._playback.is_in_undo_pause:
            return
        would_end_undo = self.can_undo and self._game.lesson.has_real_dice
        pause = self._host.timing.pause(UNDO_GRACE if would_end_undo else _BETWEEN_PIGS_ROLLS)
        if self._playback.age >= pause:
            self.roll()
