"""The class game: pupils keep their own scores, and five pace pigs play along."""

from dataclasses import dataclass
from functools import lru_cache
from gettext import NullTranslations

from pig import i18n
from pig.i18n import counted
from pig.match.rounds import RoundRecord
from pig.match.setup import Seat, Setup
from pig.rules.registry import CLASSIC
from pig.rules.rounds import Sat, first_round
from pig.rules.variant import Faces, Variant

SITTING_POINTS = (10, 15, 20, 25, 30)
USUAL_ROUNDS = 5
_LOOKS = (6, 3, 2, 4, 1)


@dataclass(frozen=True)
class Lesson:
    """What the teacher has chosen."""

    rounds: int = USUAL_ROUNDS
    variant: Variant = CLASSIC
    has_real_dice: bool = False


def pace_pigs(variant: Variant = CLASSIC) -> Setup:
    # Translators: the short name of a pace pig, which sits down (banks) at this total.
    names = (counted("Sits at {count}", point) for point in SITTING_POINTS)
    return Setup(tuple(Seat(name, None, look) for name, look in zip(names, _LOOKS, strict=True)), variant)


@lru_cache(maxsize=2)
def _pace_pigs_in(language: NullTranslations, variant: Variant) -> Setup:
    """The language is only there to key the cache: it names the pigs, and may change in a pause."""
    return pace_pigs(variant)


class ClassGame:
    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self.record = RoundRecord(first_round(lesson.variant, (0,) * len(SITTING_POINTS), last=lesson.rounds))
        self.is_total_hidden = False
        self._undo_points: list[int] = []  # the record's length before each move that can be taken back

    @property
    def setup(self) -> Setup:
        return _pace_pigs_in(i18n.in_use(), self.lesson.variant)

    @property
    def can_undo(self) -> bool:
        return bool(self._undo_points)

    def throw(self, faces: Faces, is_entered: bool = False) -> None:
        """Pace pigs sit as soon as they can, so their banks are part of the same move."""
        length = len(self.record.events)
        after = self.record.throw(faces).after
        self._undo_points = [*self._undo_points, length] if is_entered else []
        for seat in after.standing:
            if after.total >= SITTING_POINTS[seat]:
                self.record.sit(seat)

    def sit_class(self) -> Sat:
        event = self.record.sit(None)
        if self.lesson.has_real_dice:
            self._undo_points.append(len(self.record.events) - 1)
        return event

    def undo(self) -> None:
        del self.record.events[self._undo_points.pop() :]
