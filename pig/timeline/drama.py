"""How much drama a moment is worth. Pictures, sounds and timings all ask here, so that they agree."""

from enum import IntEnum

from pig.rules.events import Event
from pig.rules.position import Position
from pig.rules.risk import at_risk
from pig.rules.variant import Effect, chances

# Sizes, in points.
BIG_BANK = 20
BIG_LOSS = 30
_HARD_FALL = 15

_LAST_STRETCH = 5  # a pig is near the goal in the last fifth of the track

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
        if points_lost >= BIG_LOSS:
            return Mishap.DISASTER
        if points_lost >= _HARD_FALL:
            return Mishap.FALL
        return Mishap.STUMBLE if points_lost else Mishap.SHRUG


def points_lost(event: Event) -> int:
    """Return what a move that ended badly cost, from the turn total and the score together."""
    before = event.before
    return before.score + before.turn_total - event.after.scores[before.seat]


def could_finish(position: Position) -> bool:
    """Whether some roll from here would take the mover over the line."""
    outcomes = chances(position.variant, position.state, position.needed)
    return any(outcome.effect is Effect.FINISH for _chance, outcome in outcomes)


def is_suspenseful(position: Position) -> bool:
    """Whether a roll from here deserves a drum roll. It is decided before the dice are known."""
    stake = at_risk(position).usual.points(position)
    return stake >= BIG_LOSS or could_finish(position)


def takes_lead(event: Event) -> bool:
    """Whether the mover was behind a rival, and is now ahead of them all."""
    before = event.before
    if len(before.scores) == 1:  # a class may have a single pace pig
        return False
    return before.score < before.rival_score < event.after.scores[before.seat]


def comes_near_goal(event: Event) -> bool:
    """Whether this move brought the mover's score into the last stretch."""
    before = event.before
    near = before.goal - before.goal // _LAST_STRETCH
    return before.score < near <= event.after.scores[before.seat]
