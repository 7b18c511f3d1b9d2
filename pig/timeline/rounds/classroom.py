"""Directs the class game."""

from pig.match.class_game import SITTING_POINTS, ClassGame
from pig.match.dice import Dice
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
    """

    def __init__(self, game: ClassGame, dice: Dice, host: Host[RoundFrame]) -> None:
        self._game = game
        self._dice = dice
        english_names = tuple(f"Sits at {point}" for point in SITTING_POINTS)
        super().__init__(game.record, host, logged_names=english_names)

    # What is on screen.

    @property
    def setup(self) -> Setup:
        return self._game.setup

    def _status_of(self, stage: Stage) -> str:
        if stage.is_won:
            return wording.score_to_beat(stage.now)
        return wording.class_status(stage.now, stage.so_far, is_total_hidden=self._game.is_total_hidden)

    @property
    def frame(self) -> RoundFrame:
        # A hidden total comes out when the round ends, for the pupils to check their sums.
        is_total_hidden = self._game.is_total_hidden and self._now.is_open
        return super().frame._replace(is_total_hidden=is_total_hidden)

    @property
    def seen(self) -> int:
        """How many of the record's events have been shown."""
        return self._stage.seen

    # What the teacher does.

    @property
    def is_waiting(self) -> bool:
        return self._is_live and self._record.now.is_class_standing

    @property
    def may_sit(self) -> bool:
        """Whether All sat would be taken now."""
        return self.is_waiting and self._record.now.may_bank(None)

    def roll(self) -> None:
        """Throw the screen's dice. Ask `is_waiting` first."""
        self._show_banks()
        faces = self._dice.throw(self.setup.variant.dice)
        self._game.throw(faces)
        self._throw_dice(faces, PERSON if self._now.is_class_standing else COMPUTER)

    def sit_class(self) -> None:
        """Record that the last pupil has sat down. Ask `may_sit` first."""
        self._show_banks()
        self._game.sit_class()
        self._note_move()

    def enter(self, faces: Faces) -> None:
        """Record a throw of real dice. Ask `is_waiting` first."""
        self._show_banks()
        self._game.throw(faces, is_entered=True)
        self._playback.note_real_roll(faces)
        self._prepare_unseen()

    @property
    def can_undo(self) -> bool:
        return self._game.can_undo and not self._stage.is_won

    def undo(self) -> None:
        """Take back the last entry. Ask `can_undo` first."""
        self._game.undo()
        self._catch_up()
        self._host.sound(Sound.BACK)
        self._report(reports.undo(self._now))
        self._say_news()

    # What time brings.

    def _move_unasked(self, dt: float) -> None:
        if self._now.is_class_standing or self._playback.is_in_undo_pause:
            return
        pause = self._host.timing.pause(UNDO_GRACE if self.can_undo else _BETWEEN_PIGS_ROLLS)
        if self._playback.age >= pause:
            self.roll()
