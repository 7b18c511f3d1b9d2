"""The groups who have played together, and the score between them."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from pig.family.people import Family
from pig.family.record import Contest, Record
from pig.match.setup import Setup


class LineUp(NamedTuple):
    """A group of players: how they last set up their game, and how many games each has won among them."""

    setup: Setup
    wins: Mapping[str, int]  # by `Setup.players`


def wins_between(family: Family, line_ups: Iterable[LineUp], setup: Setup) -> tuple[int, ...]:
    """Return the score between a set-up's players so far, as each seat's wins.

    One person against a rival has their record at this variant and goal. Two people have how often each has
    beaten the other, in games of any size. Any other group has the games that just those players played.
    """
    people = {index: person for index in setup.people if (person := family.in_seat(setup.seats[index]))}
    if setup.opponent and people:
        ((index, person),) = people.items()
        record = person.records.get(Contest(setup.opponent, setup.variant.id, setup.goal), Record())
        return (record.wins, record.losses) if index == 0 else (record.losses, record.wins)
    if len(people) == len(setup.seats) == 2:
        first, second = people.values()
        return first.wins_over(second), second.wins_over(first)
    wins = next((known.wins for known in line_ups if known.wins.keys() == setup.line_up), {})
    return tuple(wins.get(player, 0) for player in setup.players)
