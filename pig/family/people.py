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
    """Someone whom the game remembers: their pig, their results, and how far they are on the Tour.

    A person is known by their name alone. The prizes that they own are not stored, but follow from how many
    rosettes they have.
    """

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
    rosettes: frozenset[tuple[str, Rosette]] = frozenset()  # each with its stall's variant id

    @property
    def shown_name(self) -> str:
        return shown_name(self.name)

    @property
    def seat(self) -> Seat:
        """The seat that this person takes in a game."""
        return Seat(self.name, level=None, look=self.look, head_start=self.head_start, outfit=self.outfit)

    def wins_over(self, other: "Person") -> int:
        """Return how often this person has beaten the other."""
        return self.beaten.get(likeness(other.name), 0)

    def owns(self, hat: Hat) -> bool:
        """Whether this person may wear the hat. One that is not a prize is everyone's."""
        return len(self.rosettes) >= PRIZE_HATS.get(hat, 0)

    @property
    def owns_wings(self) -> bool:
        return len(self.rosettes) >= ROSETTES_FOR_WINGS


def is_guest(name: str) -> bool:
    """Whether a player of this name goes unremembered. Of the unnamed, only the first player is saved."""
    return is_unnamed(name) and name != FIRST_PLAYER


@dataclass(frozen=True)
class Family:
    """Everyone who is saved on this computer.

    It never changes: the family's file in `pig.storage` makes a new one for each edit. Names are compared by
    `likeness`, so "ANN" finds Ann. The unnamed first player is kept like anyone else, but does not count
    towards the limit on people.
    """

    people: tuple[Person, ...] = ()
    games: int = 0

    def find(self, name: str) -> Person | None:
        """Return the person with this name, however it is written, or None."""
        wanted = likeness(name)
        return next((person for person in self.people if likeness(person.name) == wanted), None)

    def at(self, setup: Setup, index: int) -> Person | None:
        """Return the saved person in this seat, or None for a computer or someone who is not saved."""
        return None if setup.seats[index].level else self.find(setup.english_names[index])

    @property
    def is_full(self) -> bool:
        return sum(person.name != FIRST_PLAYER for person in self.people) >= MOST_PEOPLE

    def has_room_for(self, name: str) -> bool:
        """Whether someone new could be saved under this name."""
        return name == FIRST_PLAYER or not (is_guest(name) or self.is_full)

    def rarest_look(self, looks: Sequence[int]) -> int:
        """Return the one of these pigs that the fewest people have.

        Someone new is given it, so that each has a pig of their own for as long as there are enough.
        """
        owners = Counter(person.look for person in self.people if person.name != FIRST_PLAYER)
        return min(looks, key=lambda look: owners[look])

    def recognised(self, setup: Setup) -> Setup:
        """Return the set-up with each saved person under their own name and as their own pig."""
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
    """Return the seat, on a borrowed pig if one of the others has its own.

    It keeps its hat, to be known by.
    """
    free = free_looks(others)
    if seat.look in free:
        return seat
    own_hat = seat.outfit.hat_on(seat.look)
    return replace(seat, look=free[0], outfit=seat.outfit._replace(hat=own_hat))
