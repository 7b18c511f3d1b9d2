"""What someone has just won, and what they could win next."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from pig.family.feats import RIVAL_FEATS, feats_in
from pig.family.people import Family, Person
from pig.family.workshop import CHALLENGES
from pig.match.prizes import PRIZES, Feat, Prize, Rosette
from pig.match.summary import Summary


class Winnings(NamedTuple):
    """What is presented at one time: a person's new rosette and prizes, or one prize that several won."""

    person: str  # their id
    rosette: Rosette | None
    prizes: tuple[Prize, ...]
    sharers: tuple[str, ...] = ()  # the ids of the others who won it too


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
    """Return what a game wins for its people, the winners first, given the family before it is counted."""
    setup = game.setup
    everyones = []
    for index in sorted(setup.people, key=lambda index: index not in game.winners):
        seat = setup.seats[index]
        person = family.in_seat(seat)
        if person is None and not family.has_room_for(seat):
            continue  # nothing is kept of a guest
        rosette = (setup.variant.id, game.rosette) if game.rosette and index in game.winners else None
        won = winnings_of(person or Person.new_in(seat), rosette=rosette, feats=feats_in(game, index))
        if won:
            everyones.append(won)
    return tuple(_with_shared_prizes_apart(everyones))


def _with_shared_prizes_apart(everyones: Sequence[Winnings]) -> Iterator[Winnings]:
    """Yield what each person won alone, and then each prize that they are the first of several to win."""
    owners = {prize: [won.person for won in everyones if prize in won.prizes] for prize in PRIZES}
    for won in everyones:
        own = tuple(prize for prize in won.prizes if owners[prize] == [won.person])
        if own or won.rosette:
            yield won._replace(prizes=own)
        for prize in won.prizes:
            first, *others = owners[prize]
            if others and first == won.person:
                yield Winnings(first, rosette=None, prizes=(prize,), sharers=tuple(others))


def next_rosette_prize(person: Person) -> Prize | None:
    """Return the next prize that the Tour has for this person, or None if they have them all."""
    return next((prize for prize in PRIZES if prize.rosettes and not person.has_won(prize)), None)


def next_prize(person: Person) -> Prize | None:
    """Return the prize that is most within a person's reach, or None if they have them all.

    That is the easiest feat left, unless they are touring and one rosette short of a prize. A little one is
    offered the workshop last, and anyone else with a head start is offered the rivals last.
    """
    from_tour = next_rosette_prize(person)
    if from_tour and person.raced and from_tour.rosettes == len(person.rosettes) + 1:
        return from_tour
    left = [prize for prize in PRIZES if prize.feat and not person.has_won(prize)]
    if from_tour:
        left.append(from_tour)
    out_of_reach = []
    if person.is_little:
        out_of_reach = [challenge.feat for challenge in CHALLENGES]
    elif person.head_start:
        out_of_reach = list(RIVAL_FEATS.values())
    return min(left, key=lambda prize: prize.feat in out_of_reach, default=None)
