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

LOOKS = range(8)  # the pigs that a player can be
USUAL_GOALS = (30, 50, 100, 150)
USUAL_LOOK = {Level.GENTLE: 6, Level.EASY: 3, Level.MEDIUM: 5, Level.HARD: 1}  # each computer's own pig

# How the saves mark a person who has not given a name. It is shown in the player's language.
_UNNAMED = "Player {number}"
_ANY_UNNAMED = re.compile(r"Player ([1-9][0-9]?)")
_UNNAMED_NUMBERS = range(1, 100)  # all that the pattern matches
FIRST_PLAYER = _UNNAMED.format(number=1)


class Way(StrEnum):
    """How the dice are shared and thrown."""

    TURNS = "turns"
    TOGETHER = "together"  # one die for all
    REAL_DICE = "real-dice"  # in turns, and people enter the faces that they threw


@dataclass(frozen=True)
class Seat:
    """One player's place in a set-up: who they are, how their pig looks, and the score they start on."""

    name: str  # empty for a computer, unless it took over from a person
    level: Level | None  # None for a person
    look: int  # which pig; no two seats share one, so it also identifies the seat when the order changes
    head_start: int = 0
    outfit: Outfit = USUAL_OUTFIT


@dataclass(frozen=True)
class Setup:
    """All that is chosen before a game: the seats in playing order, the rules, and the way to play.

    The menus and the flags build one, a `Match` is played from it, and the saves hold it. It never changes:
    each `with_` method returns a changed copy. It is not checked until `opening` is asked for, which refuses
    a goal, a head start or a number of seats that the rules do not allow.

    A seat's own name may be empty or the same as another's, so show `names` and save `english_names`.
    """

    seats: tuple[Seat, ...]
    variant: Variant = CLASSIC
    goal: int = 100
    first_to: int = 1  # more than one win makes it a series
    way: Way = Way.TURNS

    @property
    def names(self) -> tuple[str, ...]:
        """The names that players read and hear, by seat. No two are alike."""
        return _translated_names(self.seats, i18n.in_use())

    @property
    def english_names(self) -> tuple[str, ...]:
        """The names that the saves and the event log hold, by seat, whatever the language."""
        return distinct(_english_name(seat, index) for index, seat in enumerate(self.seats))

    @property
    def table_key(self) -> TableKey:
        """Which solved table holds this game's odds."""
        return TableKey(self.variant, self.goal)

    @cached_property
    def people(self) -> tuple[int, ...]:
        """The indexes of the seats that people play."""
        return tuple(index for index, seat in enumerate(self.seats) if seat.level is None)

    @property
    def named_people(self) -> tuple[Seat, ...]:
        """The people's seats, each under the name that the saves know it by."""
        names = self.english_names
        return tuple(replace(self.seats[index], name=names[index]) for index in self.people)

    @property
    def opponent(self) -> Level | None:
        """The computer's level, if this is one person against one computer, in turns and on even terms."""
        if len(self.seats) != 2 or len(self.people) != 1 or self.longest_head_start:
            return None
        if self.way is not Way.TURNS:
            return None
        return self.seats[1 - self.people[0]].level

    def opening(self, starter: int = 0) -> Position:
        """Return the game's first position, with this seat to move."""
        return opening(self.variant, self.goal, tuple(seat.head_start for seat in self.seats), starter)

    def with_seats(self, seats: Sequence[Seat]) -> "Setup":
        return replace(self, seats=tuple(seats))

    def with_seat(self, index: int, seat: Seat) -> "Setup":
        """Return the set-up with one seat replaced. Whoever had its pig gets the old one in exchange."""
        freed = self.seats[index].look
        seats = [replace(other, look=freed) if other.look == seat.look else other for other in self.seats]
        seats[index] = seat
        return self.with_seats(seats)

    def with_distinct_names(self) -> "Setup":
        """Return the set-up with each person's distinct name written into their seat.

        Namesakes then keep the numbers that tell them apart, whoever leaves or changes places.
        """
        named = dict(zip(self.people, self.named_people, strict=True))
        return self.with_seats([named.get(index, seat) for index, seat in enumerate(self.seats)])

    def with_way(self, way: Way) -> "Setup":
        """Return the set-up played another way. It becomes Classic if its dice must be shared and cannot."""
        is_unfit = way is Way.TOGETHER and not can_be_shared(self.variant)
        return replace(self, way=way, variant=CLASSIC if is_unfit else self.variant)

    def with_goal(self, goal: int) -> "Setup":
        return replace(self, goal=goal)

    @property
    def longest_head_start(self) -> int:
        return max(seat.head_start for seat in self.seats)

    def against(self, level: Level | None) -> "Setup":
        """Return a game for two, in which the first person here plays this computer, or for None a friend.

        Neither has a head start.
        """
        people = [replace(self.seats[index], head_start=0) for index in self.people]
        first = people[0] if people else new_seat((), level=None)
        if level is None and len(people) > 1:
            return self.with_seats(people[:2])
        return self.with_seats((first, new_seat((first,), level)))


def is_unnamed(name: str) -> bool:
    """Whether this is what the saves call a person who has not given a name, such as "Player 2"."""
    return bool(_ANY_UNNAMED.fullmatch(name))


def shown_name(name: str) -> str:
    """Return a saved name as players read it: translated if it is "Player 2" or the like."""
    unnamed = _ANY_UNNAMED.fullmatch(name)
    # Translators: the name of anyone who has not given one.
    return _("Player {number}").format(number=unnamed[1]) if unnamed else name


def is_reserved(name: str) -> bool:
    """Whether Pig calls a computer or an unnamed player this, in English or in the player's language."""
    guests = [_UNNAMED.format(number=number) for number in _UNNAMED_NUMBERS]
    taken = (*guests, *map(shown_name, guests), *Level, *(level.label for level in Level))
    return likeness(name) in map(likeness, taken)


def _english_name(seat: Seat, index: int) -> str:
    if seat.name:
        return seat.name
    return seat.level.capitalize() if seat.level else _UNNAMED.format(number=index + 1)


@lru_cache(maxsize=8)
def _translated_names(seats: tuple[Seat, ...], language: NullTranslations) -> tuple[str, ...]:
    """Return the seats' names in the player's language.

    The language is only there to key the cache: names are asked for many times a frame.
    """

    def translated(seat: Seat, index: int) -> str:
        if seat.level and not seat.name:
            return seat.level.label
        return shown_name(_english_name(seat, index))

    return distinct(translated(seat, index) for index, seat in enumerate(seats))


def unused_name(seats: Sequence[Seat], index: int) -> str:
    """Return "Player N" for the seat at this index, with its own number or the next that is free."""
    taken = {seat.name for other, seat in enumerate(seats) if other != index}
    names = (_UNNAMED.format(number=number) for number in count(index + 1))
    return next(name for name in names if name not in taken)


def free_looks(seats: Sequence[Seat]) -> list[int]:
    """Return the pigs that none of these seats has, with the computers' own pigs last."""
    free = [look for look in LOOKS if all(seat.look != look for seat in seats)]
    return sorted(free, key=lambda look: look in USUAL_LOOK.values())


def new_seat(seats: Sequence[Seat], level: Level | None, name: str = "") -> Seat:
    """Return a seat to add to these, with a pig that is still free. A level of None seats a person."""
    free = free_looks(seats)
    if level is None:
        return Seat(name or unused_name(seats, len(seats)), level=None, look=free[0])
    look = USUAL_LOOK[level] if USUAL_LOOK[level] in free else free[0]
    return Seat(name="", level=level, look=look)


def seat_players(players: Sequence[str | Level]) -> tuple[Seat, ...]:
    """Return seats for these names and levels, in order."""
    seats: dict[int, Seat] = {}
    for index, player in enumerate(players):  # computers sit down first, so that each gets its own pig
        if isinstance(player, Level):
            seats[index] = new_seat(list(seats.values()), player)
    for index, player in enumerate(players):
        if not isinstance(player, Level):
            seats[index] = new_seat(list(seats.values()), level=None, name=player)
    return tuple(seats[index] for index in range(len(players)))


FIRST_SETUP = Setup(seat_players((FIRST_PLAYER, Level.MEDIUM)))
