"""What someone has just won, and what they could win next."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from pig.family.feats import WINNING_FEATS, feats_in
from pig.family.people import Family, Person
from pig.match.prizes import PRIZES, Feat, Prize, Rosette
from pig.match.summary import Summary


class Winnings(NamedTuple):
    """All that is new to one person, to be presented to them. It is a rosette, or prizes, or both."""

    person: str  # their id
    rosette: Rosette | None
    prizes: tuple[Prize, ...]


def winnings_of(
    person: Person, *, rosette: tuple[str, Rosette] | None = None, feats: Iterable[Feat] = ()
) -> Winnings | None:
    """Return what these would bring a person, or None if nothing is new. A rosette comes with its stall."""
    rosettes = person.rosettes | {rosette} if rosette else person.rosettes
    after = replace(person, rosettes=rosettes, feats=person.feats.union(feats))
    new = [prize for prize in after.prizes if not person.has_won(prize)]
    prizes = tuple(sorted(new, key=lambda prize: prize.feat is not None))  # a rosette's own prize leads
    if rosette and rosette not in person.rosettes:
        _stall, kind = rosette
        return Winnings(person.id, kind, prizes)
    return Winnings(person.id, None, prizes) if prizes else None


def winnings_in(game: Summary, family: Family) -> tuple[Winnings, ...]:
    """Return what a finished game wins for each of its people, given the family before it is counted."""
    setup = game.setup
    everyones = []
    for index in setup.people:
        seat = setup.seats[index]
        person = family.in_seat(seat)
        if person is None and not family.has_room_for(seat):
            continue  # nothing is kept of a guest
        rosette = (setup.variant.id, game.rosette) if game.rosette and index in game.winners else None
        won = winnings_of(person or Person.new_in(seat), rosette=rosette, feats=feats_in(game, index))
        if won:
            everyones.append(won)
    return tuple(everyones)


def next_rosette_prize(person: Person) -> Prize | None:
    """Return the next prize that the Tour has for this person, or None if they have them all."""
    return next((prize for prize in PRIZES if prize.rosettes and not person.has_won(prize)), None)


def next_prize(person: Person) -> Prize | None:
    """Return the prize that is most within a person's reach, or None if they have them all.

    That is the easiest feat left, unless they are touring and one rosette short of a prize. Someone with a
    head start is first offered what can be won with one.
    """
    from_tour = next_rosette_prize(person)
    if from_tour and person.raced and from_tour.rosettes == len(person.rosettes) + 1:
        return from_tour
    left = [prize for prize in PRIZES if prize.feat and not person.has_won(prize)]
    if from_tour:
        left.append(from_tour)
    open_to_them = [prize for prize in left if not (person.head_start and prize.feat in WINNING_FEATS)]
    return next(iter(open_to_them or left), None)
