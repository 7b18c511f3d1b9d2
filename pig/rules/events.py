"""What the engine reports. Each event holds the positions on both sides of it."""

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
