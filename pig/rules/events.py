"""What the engine reports. Each event holds the positions on both sides of it."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from pig.rules.position import Move, Position
from pig.rules.variant import Effect, Faces


class Rolled(NamedTuple):
    """The mover rolled these faces, with this effect."""

    before: Position
    after: Position
    faces: Faces
    effect: Effect

    @property
    def move(self) -> Move:
        return Move.ROLL


class Stopped(NamedTuple):
    """The mover banked or gave up."""

    before: Position
    after: Position
    move: Move


Event = Rolled | Stopped


def ends_turn(event: Event) -> bool:
    """Whether the mover's turn was over after this event. A restart does not end a turn."""
    return event.after.turns_played != event.before.turns_played


def scoring_rolls(events: Sequence[Event]) -> int:
    """Return how many rolls have added to the turn total that these events end on."""
    since_empty = takewhile(lambda event: event.after.turn_total > 0, reversed(events))
    return sum(event.after.turn_total > event.before.turn_total for event in since_empty)
