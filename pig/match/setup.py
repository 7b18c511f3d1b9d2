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
from pig.match.ids import id_from_name
from pig.match.names import distinct, is_same_name
from pig.match.prizes import OWN_HATS, USUAL_OUTFIT, Outfit
from pig.rules.engine import opening
from pig.rules.position import Position
from pig.rules.registry import CLASSIC
from pig.rules.rounds import can_be_shared
from pig.rules.variant import Variant
from pig.strategy.levels import Level
from pig.strategy.table import TableKey
from pig.strategy.wind_up import Rule

LOOKS = range(8)  # the pigs that a person can be
USUAL_GOALS = (30, 50, 100, 150)
RIVAL_LOOKS = dict(zip(Level, count(len(LOOKS)), strict=False))  # each rival's own pig, which nobody can take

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
    """One player's place in a set-up: who they are, how their pig looks, and the score they start on.

    There are four kinds. A saved person's has their id in `person`, a rival's has a `level`, and a wind-up
    pig's has a `rule`. A guest's has none of those.
    """

    name: str  # only a label; empty for a rival, and its maker's for a wind-up pig
    level: Level | None  # None for a person or a wind-up pig
    look: int  # which pig; no two people share one, so it also identifies a seat when the order changes
    head_start: int = 0
    outfit: Outfit = USUAL_OUTFIT
    person: str = ""  # the id of whoever is credited with its results; empty for a computer or a guest
    rule: Rule | None = None  # a wind-up pig's. It races only in practice games, so no save holds one.
    is_little: bool = False  # a small child, who is shown what to press and cannot play the next turn

    @property
    def computer(self) -> Level | Rule | None:
        """What chooses this seat's moves, or None if a person does."""
        return self.level or self.rule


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

    @cached_property
    def players(self) -> tuple[str, ...]:
        """Who is in each seat, in words that outlast a rename: an id, or else like "Easy" or "Player 2"."""
        return tuple(seat.person or name for seat, name in zip(self.seats, self.english_names, strict=True))

    @property
    def line_up(self) -> frozenset[str]:
        """Who is playing, in no order. Two set-ups with the same line-up share a score and a saved game."""
        return frozenset(self.players)

    @property
    def rules(self) -> tuple[Variant, int, int, Way]:
        """All that is chosen apart from the seats, for comparing with another set-up's."""
        return self.variant, self.goal, self.first_to, self.way

    def seat_of(self, person: str) -> int | None:
        """Return the index of the seat that the person with this id plays, or None."""
        return next((index for index in self.people if self.seats[index].person == person), None)

    @property
    def table_key(self) -> TableKey:
        """The key of the solved table that holds this game's odds."""
        return TableKey(self.variant, self.goal)

    @cached_property
    def people(self) -> tuple[int, ...]:
        """The indexes of the seats that people play, whether they are saved or guests."""
        return tuple(index for index, seat in enumerate(self.seats) if seat.computer is None)

    @property
    def little_ones(self) -> tuple[int, ...]:
        """The indexes of the seats that small children play."""
        return tuple(index for index, seat in enumerate(self.seats) if seat.is_little)

    @property
    def named_people(self) -> tuple[Seat, ...]:
        """The people's seats, each under the name that the saves know it by."""
        names = self.english_names
        return tuple(replace(self.seats[index], name=names[index]) for index in self.people)

    @property
    def opponent(self) -> Level | None:
        """The rival's level, if this is one person against one computer, in turns and on even terms."""
        if len(self.seats) != 2 or len(self.people) != 1 or self.longest_head_start:
            return None
        if self.way is not Way.TURNS:
            return None
        return self.seats[1 - self.people[0]].level

    def is_defeat(self, winners: Sequence[int]) -> bool:
        """Whether people played and none is among these winners. Such a game gets no party."""
        return bool(self.people) and not any(seat in winners for seat in self.people)

    def opening(self, starter: int = 0) -> Position:
        """Return the game's first position, with this seat to move."""
        return opening(self.variant, self.goal, tuple(seat.head_start for seat in self.seats), starter)

    def with_seats(self, seats: Sequence[Seat]) -> "Setup":
        return replace(self, seats=tuple(seats))

    def first(self, count: int) -> "Setup":
        """Return the set-up with only its first seats, as it was before the later ones joined."""
        return self if count >= len(self.seats) else self.with_seats(self.seats[:count])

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

    def with_rules_of(self, other: "Setup") -> "Setup":
        """Return these seats at the other's game. A head start is cut to below its goal."""
        seats = [replace(seat, head_start=min(seat.head_start, other.goal - 1)) for seat in self.seats]
        return other.with_seats(seats)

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
        """Return a game for two, in which the first person here plays this rival.

        If the level is None they play the second person here, or a guest. Neither has a head start.
        """
        people = [replace(self.seats[index], head_start=0) for index in self.people]
        first = people[0] if people else FIRST_SEAT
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


def as_unnamed(name: str) -> str | None:
    """Return "Player N" if the name is a way of writing that, in English or in the player's language."""
    digits = "".join(filter(str.isdecimal, name))
    if not digits or int(digits) not in _UNNAMED_NUMBERS:
        return None
    unnamed = _UNNAMED.format(number=int(digits))
    return unnamed if is_same_name(name, unnamed) or is_same_name(name, shown_name(unnamed)) else None


def is_reserved(name: str) -> bool:
    """Whether `--players` would take this name for a computer or for an unnamed player."""
    return as_unnamed(name) is not None or any(is_same_name(name, level) for level in Level)


def person_called(name: str) -> str:
    """Return the id that a name stands for in a file that gives none, or "" for a guest.

    Of the unnamed players, only the first is ever saved.
    """
    is_guest = not name or (is_unnamed(name) and name != FIRST_PLAYER)
    return "" if is_guest else id_from_name(name)


def wind_up_name(maker: str) -> str:
    """Return what players call the wind-up pig of the person with this saved name."""
    # Translators: the name of the wind-up pig that {name} has built. Keep it short.
    return _("{name}'s pig").format(name=shown_name(maker))


def _english_name(seat: Seat, index: int) -> str:
    if seat.rule:
        return f"{seat.name}'s pig"
    if seat.name:
        return seat.name
    return seat.level.capitalize() if seat.level else _UNNAMED.format(number=index + 1)


@lru_cache(maxsize=8)
def _translated_names(seats: tuple[Seat, ...], language: NullTranslations) -> tuple[str, ...]:
    """Return the seats' names in the player's language.

    The language is only there to key the cache: names are asked for many times a frame.
    """

    def translated(seat: Seat, index: int) -> str:
        if seat.rule:
            return wind_up_name(seat.name)
        if seat.level is None:
            return shown_name(_english_name(seat, index))
        has_namesake = any(is_same_name(other.name, seat.level.rival_name) for other in seats)
        return seat.level.label if has_namesake else seat.level.rival_name

    return distinct(translated(seat, index) for index, seat in enumerate(seats))


def guest_name(seats: Sequence[Seat]) -> str:
    """Return "Player N" for a guest who joins these seats. The first player's number is never a guest's."""
    taken = {seat.name for seat in seats}
    names = (_UNNAMED.format(number=number) for number in count(2))
    return next(name for name in names if name not in taken)


def free_looks(seats: Sequence[Seat]) -> list[int]:
    """Return the people's pigs that none of these seats has. Those whose hat a rival also wears come last."""
    free = [look for look in LOOKS if all(seat.look != look for seat in seats)]
    return sorted(free, key=lambda look: OWN_HATS[look] in OWN_HATS[len(LOOKS) :])


def new_seat(seats: Sequence[Seat], level: Level | None, name: str = "") -> Seat:
    """Return a seat to add to these: a rival's, or a guest's if the level is None.

    A rival that is already racing sends a cousin, who plays the same way on one of the people's pigs.
    """
    if level is None:
        return Seat(name or guest_name(seats), level=None, look=free_looks(seats)[0])
    is_racing = any(seat.look == RIVAL_LOOKS[level] for seat in seats)
    return Seat(name="", level=level, look=free_looks(seats)[-1] if is_racing else RIVAL_LOOKS[level])


def seat_players(players: Sequence[str | Level]) -> tuple[Seat, ...]:
    """Return seats for these names and levels, in order. Nobody in them is a saved person yet."""
    seats: list[Seat] = []
    for player in players:
        if isinstance(player, Level):
            seats.append(new_seat(seats, player))
        else:
            seats.append(new_seat(seats, level=None, name=player))
    return tuple(seats)


FIRST_SEAT = Seat(FIRST_PLAYER, level=None, look=LOOKS[0], person=person_called(FIRST_PLAYER))
FIRST_SETUP = Setup((FIRST_SEAT, new_seat((), Level.MEDIUM)))
