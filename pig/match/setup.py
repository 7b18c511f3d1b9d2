"""Who sits where, and what they are playing to."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property, lru_cache
from gettext import NullTranslations
from itertools import count

from pig import i18n
from pig.i18n import _
from pig.match.names import distinct, likeness
from pig.match.prizes import USUAL_OUTFIT, Outfit
from pig.rules.engine import opening
from pig.rules.position import Position
from pig.rules.registry import CLASSIC
from pig.rules.rounds import can_be_shared
from pig.rules.variant import Variant
from pig.strategy.levels import Level
from pig.strategy.table import TableKey

LOOKS = range(8)
USUAL_GOALS = (30, 50, 100, 150)
USUAL_LOOK = {Level.GENTLE: 6, Level.EASY: 3, Level.MEDIUM: 5, Level.HARD: 1}

# How the saves mark a person who has not given a name. It is shown in the player's language.
_UNNAMED = "Player {number}"
_ANY_UNNAMED = re.compile(r"Player ([1-9][0-9]?)")
FIRST_PLAYER = _UNNAMED.format(number=1)


class Way(StrEnum):
    """How the dice are shared and thrown."""

    TURNS = "turns"
    TOGETHER = "together"  # one die for all
    REAL_DICE = "real-dice"  # in turns, and people enter the faces that they threw


@dataclass(frozen=True)
class Seat:
    name: str  # empty for a computer, unless it took over from a person
    level: Level | None  # None for a person
    look: int  # which pig; no two seats share one, so it also identifies the seat when the order changes
    head_start: int = 0
    outfit: Outfit = USUAL_OUTFIT


@dataclass(frozen=True)
class Setup:
    seats: tuple[Seat, ...]
    variant: Variant = CLASSIC
    goal: int = 100
    first_to: int = 1  # more than one win makes it a series
    way: Way = Way.TURNS

    @property
    def names(self) -> tuple[str, ...]:
        """What players read and hear."""
        return _translated_names(self.seats, i18n.in_use())

    @property
    def english_names(self) -> tuple[str, ...]:
        """What the saves and the event log hold, whatever the language."""
        return distinct(_english_name(seat, index) for index, seat in enumerate(self.seats))

    @property
    def table_key(self) -> TableKey:
        return TableKey(self.variant, self.goal)

    @cached_property
    def people(self) -> tuple[int, ...]:
        return tuple(index for index, seat in enumerate(self.seats) if seat.level is None)

    @property
    def named_people(self) -> tuple[Seat, ...]:
        """The people's seats, each under the name that the saves know it by."""
        names = self.english_names
        return tuple(replace(self.seats[index], name=names[index]) for index in self.people)

    @property
    def opponent(self) -> Level | None:
        """The computer's level, if this is one person against one computer on even terms."""
        if len(self.seats) != 2 or len(self.people) != 1 or self.longest_head_start:
            return None
        if self.way is not Way.TURNS:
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

    def with_distinct_names(self) -> "Setup":
        """Namesakes keep the numbers that tell them apart, whoever leaves or changes places."""
        named = dict(zip(self.people, self.named_people, strict=True))
        return self.with_seats([named.get(index, seat) for index, seat in enumerate(self.seats)])

    def with_way(self, way: Way) -> "Setup":
        """Classic stands in for a variant whose dice cannot be shared."""
        is_unfit = way is Way.TOGETHER and not can_be_shared(self.variant)
        return replace(self, way=way, variant=CLASSIC if is_unfit else self.variant)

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


def is_unnamed(name: str) -> bool:
    return bool(_ANY_UNNAMED.fullmatch(name))


def shown_name(name: str) -> str:
    unnamed = _ANY_UNNAMED.fullmatch(name)
    # Translators: the name of anyone who has not given one.
    return _("Player {number}").format(number=unnamed[1]) if unnamed else name


def is_reserved(name: str) -> bool:
    """Whether Pig calls a computer or an unnamed player this, in English or in the player's language."""
    guests = [_UNNAMED.format(number=number) for number in range(1, 100)]
    taken = (*guests, *map(shown_name, guests), *Level, *(level.label for level in Level))
    return likeness(name) in map(likeness, taken)


def _english_name(seat: Seat, index: int) -> str:
    if seat.name:
        return seat.name
    return seat.level.capitalize() if seat.level else _UNNAMED.format(number=index + 1)


@lru_cache(maxsize=8)
def _translated_names(seats: tuple[Seat, ...], language: NullTranslations) -> tuple[str, ...]:
    """The language is only there to key the cache: names are asked for many times a frame."""

    def translated(seat: Seat, index: int) -> str:
        if seat.level and not seat.name:
            return seat.level.label
        return shown_name(_english_name(seat, index))

    return distinct(translated(seat, index) for index, seat in enumerate(seats))


def unused_name(seats: Sequence[Seat], index: int) -> str:
    """For the seat at this index: its own number, unless someone else has that."""
    taken = {seat.name for other, seat in enumerate(seats) if other != index}
    names = (_UNNAMED.format(number=number) for number in count(index + 1))
    return next(name for name in names if name not in taken)


def free_looks(seats: Sequence[Seat]) -> list[int]:
    """The computers' own pigs come last."""
    free = [look for look in LOOKS if all(seat.look != look for seat in seats)]
    return sorted(free, key=lambda look: look in USUAL_LOOK.values())


def new_seat(seats: Sequence[Seat], level: Level | None, name: str = "") -> Seat:
    """A seat to add to these, with a pig and a name that are still free."""
    free = free_looks(seats)
    if level is None:
        return Seat(name or unused_name(seats, len(seats)), None, free[0])
    return Seat("", level, USUAL_LOOK[level] if USUAL_LOOK[level] in free else free[0])


def seat_players(players: Sequence[str | Level]) -> tuple[Seat, ...]:
    """Seats for these names and levels, in order."""
    seats: dict[int, Seat] = {}
    for index, player in enumerate(players):  # computers sit down first, so that each gets its own pig
        if isinstance(player, Level):
            seats[index] = new_seat(list(seats.values()), player)
    for index, player in enumerate(players):
        if not isinstance(player, Level):
            seats[index] = new_seat(list(seats.values()), None, player)
    return tuple(seats[index] for index in range(len(players)))


FIRST_SETUP = Setup(seat_players((FIRST_PLAYER, Level.MEDIUM)))
