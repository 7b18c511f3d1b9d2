"""The class game: pupils keep their own scores, and five pace pigs play along."""

from dataclasses import dataclass
from functools import lru_cache
from gettext import NullTranslations

from pig import i18n
from pig.i18n import counted
from pig.match.rounds import RoundRecord, seen_from
from pig.match.setup import Seat, Setup
from pig.rules.position import Move
from pig.rules.registry import CLASSIC
from pig.rules.rounds import Sat, first_round
from pig.rules.variant import Faces, Variant
from pig.strategy.wind_up import Rule

SITTING_POINTS = (10, 15, 20, 25, 30)  # the total at which each pace pig sits down, by seat
PACE_RULES = tuple(Rule(hold=point) for point in SITTING_POINTS)
USUAL_ROUNDS = 5
_LOOKS = (6, 3, 2, 4, 1)  # by seat


@dataclass(frozen=True)
class Lesson:
    """What the teacher has chosen."""

    rounds: int = USUAL_ROUNDS
    variant: Variant = CLASSIC
    has_real_dice: bool = False


def pace_pigs(variant: Variant = CLASSIC) -> Setup:
    """Return a set-up that seats the five pace pigs, named in the player's language."""
    # Translators: the short name of a pace pig, which sits down (banks) at this total.
    names = (counted("Sits at {count}", point) for point in SITTING_POINTS)
    seats = (Seat(name, level=None, look=look) for name, look in zip(names, _LOOKS, strict=True))
    return Setup(tuple(seats), variant)


@lru_cache(maxsize=2)
def _pace_pigs_in(language: NullTranslations, variant: Variant) -> Setup:
    """Return the pace pigs from a cache. The language is only its key, since it may change in a pause."""
    return pace_pigs(variant)


class ClassGame:
    """A game of rounds for a whole class, on one screen.

    The pupils have no seats and keep their own scores, so the game knows only whether any are still standing.
    The seats belong to the pace pigs, which each sit at a fixed total, for pupils to compare themselves with.
    The classroom's director makes the moves. With real dice, the teacher can take back what they entered.
    """

    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        scores = (0,) * len(SITTING_POINTS)
        self.record = RoundRecord(first_round(lesson.variant, scores, last=lesson.rounds))
        self.is_total_hidden = False  # so that the class must add up the faces
        self._undo_points: list[int] = []  # the record's length before each move that can be taken back

    @property
    def setup(self) -> Setup:
        return _pace_pigs_in(i18n.in_use(), self.lesson.variant)

    @property
    def can_undo(self) -> bool:
        return bool(self._undo_points)

    def throw(self, faces: Faces, *, is_entered: bool = False) -> None:
        """Record a throw, and the banks of the pace pigs that it brings to their totals.

        Faces that were entered from real dice can be taken back, together with those banks. A throw of the
        screen's dice cannot, and nor can anything before it.
        """
        length = len(self.record.events)
        after = self.record.throw(faces).after
        self._undo_points = [*self._undo_points, length] if is_entered else []
        rolls = self.record.scoring_rolls
        for seat in after.standing:
            if PACE_RULES[seat].move(seen_from(after, seat), rolls) is Move.BANK:
                self.record.sit(seat)

    def sit_class(self) -> Sat:
        """Record that the last of the pupils has sat down."""
        event = self.record.sit(None)
        if self.lesson.has_real_dice:
            self._undo_points.append(len(self.record.events) - 1)
        return event

    def undo(self) -> None:
        """Take back the teacher's last entry. Ask `can_undo` first."""
        length = self._undo_points.pop()
        del self.record.events[length:]
