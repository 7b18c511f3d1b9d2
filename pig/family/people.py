"""The saved people. A person is known by their name, in any letter case."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from pig.match.names import likeness
from pig.match.prizes import PRIZE_HATS, ROSETTES_FOR_WINGS, USUAL_OUTFIT, Hat, Outfit, Rosette
from pig.match.setup import FIRST_PLAYER, Seat, Setup, free_looks, is_unnamed, shown_name

MOST_PEOPLE = 24


@dataclass(frozen=True)
class Person:
    name: str
    look: int = 0
    outfit: Outfit = USUAL_OUTFIT
    head_start: int = 0
    games: int = 0
    wins: int = 0
    cups: int = 0  # matches won
    best_turn: int = 0
    beaten: Mapping[str, int] = field(default_factory=dict)  # how often, by the likeness of the loser's name
    raced: frozenset[str] = frozenset()  # the stalls whose race they have finished, by variant id
    rosettes: frozenset[tuple[str, Rosette]] = frozenset()

    @property
    def shown_name(self) -> str:
        return shown_name(self.name)

    @property
    def seat(self) -> Seat:
        return Seat(self.name, None, self.look, self.head_start, self.outfit)

    def wins_over(self, other: "Person") -> int:
        return self.beaten.get(likeness(other.name), 0)

    def owns(self, hat: Hat) -> bool:
        return len(self.rosettes) >= PRIZE_HATS.get(hat, 0)

    @property
    def owns_wings(self) -> bool:
        return len(self.rosettes) >= ROSETTES_FOR_WINGS


def is_guest(name: str) -> bool:
    """Of those who have given no name, only the first player is remembered."""
    return is_unnamed(name) and name != FIRST_PLAYER


@dataclass(frozen=True)
class Family:
    people: tuple[Person, ...] = ()
    games: int = 0

    def find(self, name: str) -> Person | None:
        wanted = likeness(name)
        return next((person for person in self.people if likeness(person.name) == wanted), None)

    def at(self, setup: Setup, index: int) -> Person | None:
        """Who is in this seat, unless it is a guest or a computer."""
        return None if setup.seats[index].level else self.find(setup.english_names[index])

    @property
    def is_full(self) -> bool:
        return sum(person.name != FIRST_PLAYER for person in self.people) >= MOST_PEOPLE

    def has_room_for(self, name: str) -> bool:
        return name == FIRST_PLAYER or not (is_guest(name) or self.is_full)

    def rarest_look(self, looks: Sequence[int]) -> int:
        """For someone new, so that each has a pig of their own for as long as there are enough."""
        owners = Counter(person.look for person in self.people if person.name != FIRST_PLAYER)
        return min(looks, key=lambda look: owners[look])

    def recognised(self, setup: Setup) -> Setup:
        """The set-up with each saved person under their own name and as their own pig."""
        known = {index: person for index in setup.people if (person := self.at(setup, index))}
        seats = list(setup.with_distinct_names().seats)
        for index, person in known.items():
            seats[index] = replace(person.seat, head_start=seats[index].head_start)
        computers = [index for index, seat in enumerate(seats) if seat.level]
        newcomers = [index for index in setup.people if index not in known]
        placed: dict[int, Seat] = {}
        for index in (*known, *computers, *newcomers):  # the first to want a pig gets it
            others = list(placed.values())
            if index in newcomers:
                placed[index] = replace(seats[index], look=self.rarest_look(free_looks(others)))
            else:
                placed[index] = beside(others, seats[index])
        return setup.with_seats([placed[index] for index in range(len(seats))])


def beside(others: Sequence[Seat], seat: Seat) -> Seat:
    """The seat, on a borrowed pig if its own is taken. It keeps its hat, to be known by."""
    free = free_looks(others)
    if seat.look in free:
        return seat
    return replace(seat, look=free[0], outfit=seat.outfit._replace(hat=seat.outfit.hat_on(seat.look)))
