"""What the computer pigs say. Each level has a manner, and every line is kind and true of its moment."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from pig.i18n import N_, _
from pig.match.setup import Setup
from pig.rules.events import Event, Rolled, ends_turn
from pig.rules.position import Move, Position
from pig.rules.variant import Effect
from pig.strategy.levels import Level
from pig.timeline import drama

_QUIET_TURNS = 3  # between one line and the next
_NERVOUS_TOTAL = 18


class Moment(Enum):
    GREETING = auto()
    NERVES = auto()  # its own turn total has grown large
    LEADS = auto()
    OWN_LOSS = auto()
    THEIR_LOSS = auto()  # a person's
    THEIR_BANK = auto()
    THEY_ARE_CLOSE = auto()
    WON = auto()
    LOST = auto()
    SHARED = auto()


_LINES = {
    Level.GENTLE: {  # a toddler
        # Translators: Gentle is a baby piglet. All these lines go in small bubbles.
        Moment.GREETING: N_("Hello! Will you play with me?"),
        Moment.NERVES: N_("Ooh, it's all wobbly!"),
        Moment.LEADS: N_("Look! I'm in front!"),
        Moment.OWN_LOSS: N_("Splish splash! I like mud."),
        Moment.THEIR_LOSS: N_("Oh no! Do you need a hug?"),
        Moment.THEIR_BANK: N_("Wow! So many coins!"),
        Moment.THEY_ARE_CLOSE: N_("You're nearly there!"),
        Moment.WON: N_("I did it! Again, again!"),
        Moment.LOST: N_("That was fun! Again, again!"),
        Moment.SHARED: N_("We won together!"),
    },
    Level.EASY: {  # a dozy farmhand
        # Translators: Easy is a sleepy farmer. What gets heavy is the tower of coins on its back.
        Moment.GREETING: N_("Howdy. Nice night for a race."),
        Moment.NERVES: N_("Getting heavy up there…"),
        Moment.LEADS: N_("Well, would you look at that."),
        Moment.OWN_LOSS: N_("Ah well. Time for a mud nap."),
        Moment.THEIR_LOSS: N_("Happens to every pig, friend."),
        Moment.THEIR_BANK: N_("Now that's a fine harvest."),
        Moment.THEY_ARE_CLOSE: N_("Whoa! Wait for me!"),
        Moment.WON: N_("Slow and steady. Good race!"),
        Moment.LOST: N_("Good race. I need a nap."),
        Moment.SHARED: N_("Room for all of us up here."),
    },
    Level.MEDIUM: {  # a showman
        # Translators: Medium is a showman with a moustache. “Roll up” calls the crowd.
        Moment.GREETING: N_("Roll up, roll up! It's showtime!"),
        Moment.NERVES: N_("Steady, moustache, steady…"),
        Moment.LEADS: N_("Ta-da! Into the lead!"),
        Moment.OWN_LOSS: N_("My bow tie! Ruined!"),
        Moment.THEIR_LOSS: N_("Rotten luck! But what a dive!"),
        Moment.THEIR_BANK: N_("Bravo! What a bank!"),
        Moment.THEY_ARE_CLOSE: N_("Gadzooks! You're nearly home!"),
        Moment.WON: N_("Thank you! An encore, perhaps?"),
        Moment.LOST: N_("Bravo! I tip my hat."),
        Moment.SHARED: N_("Let us take a bow together!"),
    },
    Level.HARD: {  # a professor
        # Translators: Hard is a courteous professor.
        Moment.GREETING: N_("Good evening. Shall we begin?"),
        Moment.NERVES: N_("Hmm. Let me check my sums."),
        Moment.LEADS: N_("I make that first place."),
        Moment.OWN_LOSS: N_("Even professors get muddy."),
        Moment.THEIR_LOSS: N_("The dice owe nobody, I'm afraid."),
        Moment.THEIR_BANK: N_("A handsome sum. Noted!"),
        Moment.THEY_ARE_CLOSE: N_("Oh my. You are rather close."),
        Moment.WON: N_("A pleasure. Shall we test it again?"),
        Moment.LOST: N_("Beaten fair and square. Splendid!"),
        Moment.SHARED: N_("A tie! How very tidy."),
    },
}


class Quip(NamedTuple):
    seat: int
    level: Level
    moment: Moment

    @property
    def line(self) -> str:
        return _(_LINES[self.level][self.moment])


class Banter:
    """Picks a game's few lines from its events alone, so that a continued game repeats none."""

    def __init__(self, setup: Setup, so_far: Iterable[Event]) -> None:
        self._said: set[tuple[Level, Moment]] = set()
        self._quiet_until = 1  # a count of turns; the first belongs to the greeting
        for event in so_far:
            self.after(event, setup)

    def after(self, event: Event, setup: Setup) -> Quip | None:
        moment = _moment(event, setup)
        if moment is None or event.after.winners or event.before.turns_played < self._quiet_until:
            return None
        mover = event.before.seat
        for seat in _computers(setup) if mover in setup.people else [mover]:
            level = setup.seats[seat].level
            if level and (level, moment) not in self._said:
                self._said.add((level, moment))
                self._quiet_until = event.before.turns_played + _QUIET_TURNS
                return Quip(seat, level, moment)
        return None


def greeting(setup: Setup) -> Quip | None:
    return _first_to_say(setup, _computers(setup), Moment.GREETING)


def last_word(setup: Setup, final: Position) -> Quip | None:
    """From a computer that won, or else from the one that came closest."""
    computers = sorted(_computers(setup), key=lambda seat: -final.scores[seat])
    if not any(seat in final.winners for seat in computers):
        return _first_to_say(setup, computers, Moment.LOST)
    return _first_to_say(setup, computers, Moment.WON if len(final.winners) == 1 else Moment.SHARED)


def _computers(setup: Setup) -> list[int]:
    return [index for index, seat in enumerate(setup.seats) if seat.level]


def _first_to_say(setup: Setup, seats: list[int], moment: Moment) -> Quip | None:
    level = setup.seats[seats[0]].level if seats else None
    return Quip(seats[0], level, moment) if level else None


def _moment(event: Event, setup: Setup) -> Moment | None:
    is_person = event.before.seat in setup.people
    if event.before.is_last_round or event.after.is_last_round:
        return None
    if event.move is Move.BANK:
        if not is_person:
            return Moment.LEADS if drama.takes_lead(event) else None
        if drama.comes_near_goal(event) and event.after.scores[event.before.seat] > event.before.rival_score:
            return Moment.THEY_ARE_CLOSE
        return Moment.THEIR_BANK if event.before.turn_total >= drama.BIG_BANK else None
    if isinstance(event, Rolled) and (ends_turn(event) or event.effect is Effect.RESTART):
        if drama.Mishap.of(drama.points_lost(event)) < drama.Mishap.FALL:
            return None
        return Moment.THEIR_LOSS if is_person else Moment.OWN_LOSS
    return Moment.NERVES if not is_person and event.after.turn_total >= _NERVOUS_TOTAL else None
