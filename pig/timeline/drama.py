"""How much drama a moment is worth. Pictures, sounds and timings all ask here, so that they agree."""

from enum import IntEnum

from pig.rules.events import Event
from pig.rules.position import Position
from pig.rules.risk import at_risk
from pig.rules.variant import Effect, chances

BIG_BANK = 20
BIG_LOSS = 30
_HARD_FALL = 15

# Moments in a beat's motion, from 0 to 1.
SPLASH = 0.3  # a falling pig meets the mud
FLAG_PLANTED = 0.85
TAPE_BREAKS = 0.5


class Mishap(IntEnum):
    """The size of a loss."""

    SHRUG = 0
    STUMBLE = 1
    FALL = 2
    DISASTER = 3

    @staticmethod
    def of(points_lost: int) -> "Mishap":
        if points_lost >= _HARD_FALL:
            return Mishap.DISASTER if points_lost >= BIG_LOSS else Mishap.FALL
        return Mishap.STUMBLE if points_lost else Mishap.SHRUG


def points_lost(event: Event) -> int:
    """By a move that ended badly."""
    before = event.before
    return before.score + before.turn_total - event.after.scores[before.seat]


def could_finish(position: Position) -> bool:
    results = chances(position.variant, position.state, position.needed)
    return any(result.effect is Effect.FINISH for _, result in results)


def is_suspenseful(position: Position) -> bool:
    """Whether a roll from here deserves a drum roll. It is decided before the dice are known."""
    return could_finish(position) or at_risk(position).usual.points(position) >= BIG_LOSS


def takes_lead(event: Event) -> bool:
    """The mover was behind a rival, and is now ahead of them all."""
    before = event.before
    return before.score < before.rival_score < event.after.scores[before.seat]


def comes_near_goal(event: Event) -> bool:
    before = event.before
    near = before.goal - before.goal // 5
    return before.score < near <= event.after.scores[before.seat]
