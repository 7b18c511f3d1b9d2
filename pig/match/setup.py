"""Who sits where, and what they are playing to."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count

from pig.match.names import distinct
from pig.rules.engine import opening
from pig.rules.position import Position
from pig.rules.registry import CLASSIC
from pig.rules.variant import Variant
from pig.strategy.levels import Level

LOOKS = range(8)
USUAL_GOALS = (30, 50, 100, 150)
USUAL_LOOK = {Level.GENTLE: 6, Level.EASY: 3, Level.MEDIUM: 5, Level.HARD: 1}


@dataclass(frozen=True)
class Seat:
    name: str  # empty for a computer, unless it took over from a person
    level: Level | None  # None for a person
    look: int  # which pig; no two seats share one, so it also identifies the seat when the order changes
    head_start: int = 0


@dataclass(frozen=True)
class Setup:
    seats: tuple[Seat, ...]
    variant: Variant = CLASSIC
    goal: int = 100

    @cached_property
    def names(self) -> tuple[str, ...]:
        return distinct(
            seat.name or (seat.level.label if seat.level else f"Player {number}")
            for number, seat in enumerate(self.seats, 1)
        )

    @cached_property
    def people(self) -> tuple[int, ...]:
        return tuple(index for index, seat in enumerate(self.seats) if seat.level is None)

    @property
    def opponent(self) -> Level | None:
        """The computer's level, if this is one person against one computer on even terms."""
        if len(self.seats) != 2 or len(self.people) != 1 or self.longest_head_start:
            return None
        return self.seats[1 - self.people[0]].level

    def opening(self, starter: int = 0) -> Position:
        return opening(self.variant, self.goal, tuple(seat.head_start for seat in self.seats), starter)

    def with_seats(self, seats: Sequence[Seat]) -> "Setup":
        return replace(self, seats=tuple(seats))

    def with_seat(self, index: int, seat: Seat) -> "Setup":
        """Replace a seat. Whoever had its pig gets the old one in exchange."""
        freed = self.seats[index].look
        seats = [replace(other, look=freed) if other.look == seat.look else other for other in self.seats]
        seats[index] = seat
        return self.with_seats(seats)

    def with_goal(self, goal: int) -> "Setup":
        return replace(self, goal=goal)

    @property
    def longest_head_start(self) -> int:
        return max(seat.head_start for seat in self.seats)

    def against(self, level: Level | None) -> "Setup":
        """The first person here, against one computer or one friend."""
        people = [replace(self.seats[index], head_start=0) for index in self.people]
        first = people[0] if people else new_seat((), None)
        if level is None and len(people) > 1:
            return self.with_seats(people[:2])
        return self.with_seats((first, new_seat((first,), level)))


def unused_name(seats: Sequence[Seat], index: int) -> str:
    """For the seat at this index: its own number, unless someone else has that."""
    taken = {seat.name for other, seat in enumerate(seats) if other != index}
    return next(name for number in count(index + 1) if (name := f"Player {number}") not in taken)


def new_seat(seats: Sequence[Seat], level: Level | None, name: str = "") -> Seat:
    """A seat to add to these, with a pig and a name that are still free."""
    free = [look for look in LOOKS if all(seat.look != look for seat in seats)]
    free.sort(key=lambda look: look in USUAL_LOOK.values())  # the computers' own pigs go last
    if level is None:
        return Seat(name or unused_name(seats, len(seats)), None, free[0])
    return Seat("", level, USUAL_LOOK[level] if USUAL_LOOK[level] in free else free[0])


def seat_players(players: Sequence[str | Level]) -> tuple[Seat, ...]:
    """Seats for these names and levels, in order."""
    seats: dict[int, Seat] = {}
    # Computers sit down first, so that each gets its own pig.
    for index, player in sorted(enumerate(players), key=lambda entry: not isinstance(entry[1], Level)):
        level, name = (player, "") if isinstance(player, Level) else (None, player)
        seats[index] = new_seat(list(seats.values()), level, name)
    return tuple(seats[index] for index in range(len(players)))


FIRST_SETUP = Setup(seat_players(("Player 1", Level.MEDIUM)))
