"""The class game: pupils keep their own scores, and a few pace pigs play along."""

from dataclasses import dataclass
from functools import lru_cache
from gettext import NullTranslations

from pig import i18n
from pig.match.pace_pigs import USUAL_RULES, check_rules, pace_seats
from pig.match.rounds import RoundRecord, seen_from
from pig.match.setup import Setup
from pig.rules.position import Move
from pig.rules.registry import CLASSIC
from pig.rules.rounds import Sat, first_round
from pig.rules.variant import Faces, Variant
from pig.strategy.wind_up import Rule

USUAL_ROUNDS = 5


@dataclass(frozen=True)
class Lesson:
    """What the teacher has chosen. Rules that pace pigs cannot have are refused with a `ValueError`."""

    rounds: int = USUAL_ROUNDS
    variant: Variant = CLASSIC
    has_real_dice: bool = False
    rules: tuple[Rule, ...] = USUAL_RULES  # one for each pace pig, by seat

    def __post_init__(self) -> None:
        check_rules(self.rules)


@lru_cache(maxsize=2)
def _setup_in(language: NullTranslations, lesson: Lesson) -> Setup:
    """Return the pace pigs from a cache. The language is only its key, since it may change in a pause."""
    return Setup(pace_seats(lesson.rules), lesson.variant)


class ClassGame:
    """A game of rounds for a whole class, on one screen.

    The pupils have no seats and keep their own scores, so the game knows only whether any are still standing.
    The seats belong to the pace pigs, which each sit by a rule, for pupils to compare themselves with.
    The classroom's director makes the moves. The teacher can take back All sat, and any real dice entered.
    """

    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        scores = (0,) * len(lesson.rules)
        self.record = RoundRecord(first_round(lesson.variant, scores, last=lesson.rounds))
        self.is_total_hidden = False  # so that the class must add up the faces
        self.is_played_by_arrows = False  # the teacher's clicker sends Down and Up
        self._undo_points: list[int] = []  # the record's length before each move that can be taken back

    @property
    def setup(self) -> Setup:
        return _setup_in(i18n.in_use(), self.lesson)

    @property
    def can_undo(self) -> bool:
        return bool(self._undo_points)

    def throw(self, faces: Faces, *, is_entered: bool = False) -> None:
        """Record a throw, and the banks of the pace pigs whose rules it meets.

        Faces that were entered from real dice can be taken back, together with those banks. A throw of the
        screen's dice cannot, and nor can anything before it. The one exception is a game without real dice,
        whose throws for the pace pigs alone go with the All sat that began them: a stray press is seldom
        noticed until those pigs are rolling.
        """
        length = len(self.record.events)
        is_for_class = self.record.now.is_class_standing
        after = self.record.throw(faces).after
        if is_entered:
            self._undo_points.append(length)
        elif is_for_class or self.lesson.has_real_dice:
            self._undo_points.clear()
        rolls = self.record.scoring_rolls
        for seat in after.standing:
            if self.lesson.rules[seat].move(seen_from(after, seat), rolls) is Move.BANK:
                self.record.sit(seat)

    def sit_class(self) -> Sat:
        """Record that the last of the pupils has sat down."""
        event = self.record.sit(None)
        self._undo_points.append(len(self.record.events) - 1)
        return event

    def undo(self) -> None:
        """Take back the teacher's last entry. Ask `can_undo` first."""
        length = self._undo_points.pop()
        del self.record.events[length:]
