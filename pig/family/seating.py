"""Sitting people down at a set-up, and keeping its seats true when they change."""

from collections.abc import Callable
from dataclasses import replace

from pig.family.people import beside
from pig.match.names import likeness
from pig.match.prizes import Outfit
from pig.match.setup import Seat, Setup, is_unnamed, unused_name
from pig.rules.position import SEAT_COUNTS

Change = Callable[[Setup], Setup]


def seat_of(setup: Setup, name: str) -> int | None:
    """Return the index of the seat that the person with this name plays, or None."""
    names = setup.english_names
    return next((index for index in setup.people if likeness(names[index]) == likeness(name)), None)


def _stand_in_for(setup: Setup, name: str) -> int | None:
    """Return the seat of the computer that took over from this person and still has their name, or None."""
    computers = ((index, seat) for index, seat in enumerate(setup.seats) if seat.level)
    return next((index for index, seat in computers if likeness(seat.name) == likeness(name)), None)


def seated(setup: Setup, seat: Seat) -> Setup | None:
    """Return the set-up with this player seated, or None if there is no room.

    A person takes their seat back from a computer that stands in for them. In a game for two, someone with a
    name takes an unnamed player's seat. Anyone else gets a new seat at the end.
    """
    is_person = seat.level is None
    stand_in = _stand_in_for(setup, seat.name)
    if is_person and stand_in is not None:
        return in_place_of(setup, stand_in, seat)
    unnamed = [index for index in setup.people if is_unnamed(setup.english_names[index])]
    is_duel = len(setup.seats) == SEAT_COUNTS[0]
    if is_duel and unnamed and is_person and not is_unnamed(seat.name):
        return in_place_of(setup, unnamed[0], seat)
    if len(setup.seats) == SEAT_COUNTS[-1]:
        return None
    return in_place_of(setup, len(setup.seats), seat)


def in_place_of(setup: Setup, index: int, seat: Seat) -> Setup:
    """Return the set-up with this player at this index, which may be one past the end.

    Their head start is cut to below the goal. A person gets their own pig back from a computer, but borrows
    another if a person has it.
    """
    others = [other for place, other in enumerate(setup.seats) if place != index]
    seat = replace(seat, head_start=min(seat.head_start, setup.goal - 1))
    if seat.level is None and any(other.level and other.look == seat.look for other in others):
        spare = beside(others, seat).look
        others = [replace(other, look=spare) if other.look == seat.look else other for other in others]
    others.insert(index, beside(others, seat))
    return setup.with_seats(others)


def unseated(setup: Setup, index: int) -> Setup | None:
    """Return the set-up without this seat, or None if that would leave too few."""
    others = [other for place, other in enumerate(setup.seats) if place != index]
    return setup.with_seats(others) if len(others) >= SEAT_COUNTS[0] else None


def renamed(setup: Setup, old: str, new: str) -> Setup:
    """Return the set-up with a person's name changed, unless another person in it has the new name.

    A computer that stands in under the new name goes back to its own.
    """
    index = seat_of(setup, old)
    if index is None or seat_of(setup, new) not in (None, index):
        return setup
    if (stand_in := _stand_in_for(setup, new)) is not None:
        setup = setup.with_seat(stand_in, replace(setup.seats[stand_in], name=""))
    return setup.with_seat(index, replace(setup.seats[index], name=new))


def forgotten(setup: Setup, name: str) -> Setup:
    """Return the set-up with this person's seat kept, but for someone with no name and no outfit."""
    index = seat_of(setup, name)
    if index is None:
        return setup
    stranger = replace(setup.seats[index], name=unused_name(setup.seats, index), outfit=Outfit())
    return setup.with_seat(index, stranger)


def dressed(setup: Setup, name: str, outfit: Outfit) -> Setup:
    """Return the set-up with this person in this outfit, if they have a seat."""
    index = seat_of(setup, name)
    return setup if index is None else setup.with_seat(index, replace(setup.seats[index], outfit=outfit))
