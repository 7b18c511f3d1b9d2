"""Sitting players down at a set-up, and keeping its seats true when people change.

A seat holds a copy of its person's name and pig, which goes stale. Three functions take the copy afresh from
the family, and each does all that the one before it does:

- `named` brings ids and names up to date. It is enough for a finished game, whose pigs stay as they were.
- `dressed` also brings pigs and outfits, for a game that is still to be played.
- `recognised` first finds who each name is, for seats that were typed and so have no ids.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from pig.family.people import Family
from pig.match.ids import new_id
from pig.match.setup import (
    FIRST_PLAYER,
    FIRST_SETUP,
    LOOKS,
    USUAL_GOALS,
    Seat,
    Setup,
    as_unnamed,
    free_looks,
    guest_name,
    is_unnamed,
    new_seat,
)
from pig.rules.position import SEAT_COUNTS
from pig.strategy.levels import Level

_NOBODY = Family()


def after_choosing(looks: Mapping[str, int], chooser: str, look: int) -> dict[str, int]:
    """Return each person's pig, by their id, once one of them has chosen this pig.

    Whoever had it gets the chooser's old one, or else a spare. With more people than pigs, it is shared.
    """
    after = {**looks, chooser: look}
    if len(looks) <= len(LOOKS):
        for person, own in looks.items():
            if own == look and person != chooser:
                after[person] = next(one for one in (looks[chooser], *LOOKS) if one not in after.values())
    return after


def beside(others: Sequence[Seat], seat: Seat, family: Family = _NOBODY) -> Seat:
    """Return the seat, on a borrowed pig if one of the others has its own. It keeps its own hat.

    If possible, it borrows a pig that belongs to nobody in the family.
    """
    if all(other.look != seat.look for other in others):
        return seat
    own_hat = seat.outfit.hat_on(seat.look)
    return replace(
        seat, look=family.rarest_look(free_looks(others)), outfit=seat.outfit._replace(hat=own_hat)
    )


def others_than(setup: Setup, index: int) -> list[Seat]:
    """Return every seat but the one at this index, which may be one past the end."""
    return [other for place, other in enumerate(setup.seats) if place != index]


def in_place_of(setup: Setup, index: int, seat: Seat) -> Setup:
    """Return the set-up with this player at this index, which may be one past the end.

    Their head start is cut to below the goal, and they borrow a pig if someone has theirs.
    """
    seats = others_than(setup, index)
    seat = replace(seat, head_start=min(seat.head_start, setup.goal - 1))
    seats.insert(index, beside(seats, seat))
    return setup.with_seats(seats)


def as_latecomer(setup: Setup, seat: Seat) -> Seat:
    """Return the seat as it would be at the end of this set-up."""
    return in_place_of(setup, len(setup.seats), seat).seats[-1]


def swapped(setup: Setup, one: int, other: int) -> Setup:
    """Return the set-up with two players in each other's places."""
    seats = list(setup.seats)
    seats[one] = setup.seats[other]
    seats[other] = setup.seats[one]
    return setup.with_seats(seats)


def unseated(setup: Setup, index: int) -> Setup | None:
    """Return the set-up without this seat, or None if that would leave too few."""
    others = others_than(setup, index)
    return setup.with_seats(others) if len(others) >= SEAT_COUNTS[0] else None


def named(family: Family, setup: Setup) -> Setup:
    """Return the set-up with each saved person under their present id and name.

    A deleted person's seat becomes a guest's. So does the second of two seats that turn out to be one
    person's, since nobody can beat themselves.
    """
    seats = list(setup.seats)
    seated: set[str] = set()
    for index in setup.people:
        seat = seats[index]
        person = family.in_seat(seat)
        if person and person.id not in seated:
            seated.add(person.id)
            seats[index] = replace(seat, name=person.name, person=person.id)
        elif person or family.has_deleted(seat.person):
            seats[index] = Seat(guest_name(seats), level=None, look=seat.look, head_start=seat.head_start)
    return setup.with_seats(seats)


def dressed(family: Family, setup: Setup) -> Setup:
    """Return the set-up with each saved person under their present name, pig and outfit, little or not.

    Of two who have the same pig, whoever is already on it keeps it. Guests make way for everyone.
    """
    setup = named(family, setup)
    wanted = dict(enumerate(setup.seats))
    for index, seat in enumerate(setup.seats):
        if person := family.in_seat(seat):
            wanted[index] = replace(person.seat, head_start=seat.head_start)

    def priority(index: int) -> tuple[bool, bool]:
        is_saved = family.in_seat(wanted[index]) is not None
        is_on_it_already = wanted[index].look == setup.seats[index].look
        return is_saved, is_on_it_already

    by_priority = sorted(wanted, key=priority, reverse=True)
    placed: dict[int, Seat] = {}
    for index in by_priority:
        if all(other.look != wanted[index].look for other in placed.values()):
            placed[index] = wanted[index]
    for index in by_priority:  # the rest borrow only now, so that none takes a pig that its owner wants
        if index not in placed:
            placed[index] = beside(list(placed.values()), wanted[index], family)
    return setup.with_seats([placed[index] for index in wanted])


def with_usual_head_starts(family: Family, setup: Setup) -> Setup:
    """Return the set-up with each saved person on their usual head start, and everyone else on 0."""
    people = [family.in_seat(seat) for seat in setup.seats]
    seats = [
        replace(seat, head_start=person.head_start if person else 0)
        for seat, person in zip(setup.seats, people, strict=True)
    ]
    return setup.with_seats(seats).with_rules_of(setup)  # which cuts any that reach the goal


def first_game(family: Family, seat: Seat) -> Setup:
    """Return the game that someone is offered when they have never played alone.

    A little one gets the gentlest rival, and the shortest race of which their head start is under half.
    """
    setup = FIRST_SETUP
    if seat.is_little:
        goal = next((goal for goal in USUAL_GOALS if goal > 2 * seat.head_start), USUAL_GOALS[-1])
        setup = replace(in_place_of(setup, 1, new_seat((), Level.GENTLE)), goal=goal)
    return with_usual_head_starts(family, in_place_of(setup, 0, seat))


def recognised(family: Family, setup: Setup) -> Setup:
    """Return a set-up of typed names with each as the saved person of that name, a guest, or someone new."""
    typed = [replace(seat, name=as_unnamed(seat.name) or seat.name) for seat in setup.seats]
    seats = list(setup.with_seats(typed).with_distinct_names().seats)
    newcomers = []
    for index in setup.people:
        name = seats[index].name
        if person := family.called(name):
            seats[index] = replace(person.seat, head_start=seats[index].head_start)
        elif name == FIRST_PLAYER or not is_unnamed(name):
            newcomers.append(index)
    placed = [seat for index, seat in enumerate(seats) if index not in newcomers]
    room = family.room
    for index in newcomers:
        if seats[index].name == FIRST_PLAYER:
            id = family.id_for_first_player
        else:
            id = new_id() if room > 0 else ""  # with no room, they play as a guest
            room -= 1
        seats[index] = replace(seats[index], look=family.rarest_look(free_looks(placed)), person=id)
        placed.append(seats[index])
    return dressed(family, setup.with_seats(seats))
