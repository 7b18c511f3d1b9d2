"""Directs the class game, in which the teacher makes every roll until the class has sat down."""

from pig.match.class_game import SITTING_POINTS, ClassGame
from pig.match.dice import Dice
from pig.match.setup import Setup
from pig.rules.variant import Faces
from pig.timeline.cues import Sound
from pig.timeline.rounds import reports, wording
from pig.timeline.rounds.director import RoundDirector, RoundHost
from pig.timeline.rounds.frame import RoundFrame
from pig.timeline.rounds.stage import Stage
from pig.timeline.timing import COMPUTER, PERSON, UNDO_GRACE

_BETWEEN_PIGS_ROLLS = 0.45  # seconds at normal pace


class ClassDirector(RoundDirector):
    def __init__(self, game: ClassGame, dice: Dice, host: RoundHost) -> None:
        self._game, self._dice = game, dice
        self._undo_until = 0.0
        super().__init__(game.record, host, tuple(f"Sits at {point}" for point in SITTING_POINTS))

    @property
    def setup(self) -> Setup:
        return self._game.setup

    def _status_of(self, stage: Stage) -> str:
        if stage.is_won:
            return wording.class_result(stage.now)
        return wording.class_status(stage.now, stage.so_far, self._game.is_total_hidden)

    @property
    def frame(self) -> RoundFrame:
        """A hidden total comes out when the round ends, for the pupils to check their sums."""
        return super().frame._replace(is_total_hidden=self._game.is_total_hidden and self._now.is_open)

    @property
    def seen(self) -> int:
        """How many of the record's events have been shown."""
        return len(self._stage.seen)

    @property
    def is_waiting(self) -> bool:
        return self._is_live and self._record.now.is_class_standing

    @property
    def may_sit(self) -> bool:
        return self.is_waiting and self._record.now.may_bank(None)

    @property
    def can_undo(self) -> bool:
        return self._game.can_undo and not self._stage.is_won

    def roll(self) -> None:
        self._show_banks()
        self._game.throw(self._dice.throw(self.setup.variant.dice))
        self._throw_dice(PERSON if self._now.is_class_standing else COMPUTER)

    def enter(self, faces: Faces) -> None:
        self._show_banks()
        self._game.throw(faces, is_entered=True)
        self._throw_dice(tempo=None)

    def sit_class(self) -> None:
        self._show_banks()
        self._game.sit_class()
        self._note_move()

    def undo(self) -> None:
        self._game.undo()
        self._catch_up()
        self._host.sound(Sound.BACK)
        self._host.report(reports.moment("undo", self._now) | {"text": self.status})
        self._say_news()

    def wait_for_undo(self) -> None:
        self._undo_until = self._clock + UNDO_GRACE

    @property
    def _is_undo_awaited(self) -> bool:
        return self.can_undo and self._clock < self._undo_until

    @property
    def _is_read(self) -> bool:
        """The last entry of the last round can be taken back for as long as a winning one."""
        is_early = self._age < self._stage.shared.beat.hold + UNDO_GRACE
        if self._now.winners and self.can_undo and (is_early or self._is_undo_awaited):
            return False
        return super()._is_read

    def _show_banks(self) -> None:
        """A quick teacher need not wait for the pace pigs to run up and sit."""
        for event in self._coming:
            self._begin(event)

    def _move_unasked(self, dt: float) -> None:
        pause = self._host.timing.pause(UNDO_GRACE if self._game.can_undo else _BETWEEN_PIGS_ROLLS)
        if not self._now.is_class_standing and self._age >= pause and not self._is_undo_awaited:
            self.roll()
