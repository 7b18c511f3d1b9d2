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


class Occasion(Enum):
    """Something that a computer has a line for."""

    GREETING = auto()
    NERVES = auto()  # its own turn total has grown large
    LEADS = auto()  # it has banked its way into the lead
    OWN_LOSS = auto()  # it has lost a lot of points
    THEIR_LOSS = auto()  # a person has
    THEIR_BANK = auto()  # a person has banked a lot
    THEY_ARE_CLOSE = auto()  # a person leads, and has come near the goal
    WON = auto()
    LOST = auto()
    SHARED = auto()


_LINES = {
    Level.GENTLE: {  # a toddler
        # Translators: Gentle is a baby piglet. All these lines go in small bubbles.
        Occasion.GREETING: N_("Hello! Will you play with me?"),
        Occasion.NERVES: N_("Ooh, it's all wobbly!"),
        Occasion.LEADS: N_("Look! I'm in front!"),
        Occasion.OWN_LOSS: N_("Splish splash! I like mud."),
        Occasion.THEIR_LOSS: N_("Oh no! Do you need a hug?"),
        Occasion.THEIR_BANK: N_("Wow! So many coins!"),
        Occasion.THEY_ARE_CLOSE: N_("You're nearly there!"),
        Occasion.WON: N_("I did it! Again, again!"),
        Occasion.LOST: N_("That was fun! Again, again!"),
        Occasion.SHARED: N_("We won together!"),
    },
    Level.EASY: {  # a dozy farmhand
        # Translators: this rival is a sleepy farm pig. What gets heavy is the tower of coins on its back.
        Occasion.GREETING: N_("Howdy. Nice night for a race."),
        Occasion.NERVES: N_("Getting heavy up there…"),
        Occasion.LEADS: N_("Well, would you look at that."),
        Occasion.OWN_LOSS: N_("Ah well. Time for a mud nap."),
        Occasion.THEIR_LOSS: N_("Happens to every pig, friend."),
        Occasion.THEIR_BANK: N_("Now that's a fine harvest."),
        Occasion.THEY_ARE_CLOSE: N_("Whoa! Wait for me!"),
        Occasion.WON: N_("Slow and steady. Good race!"),
        Occasion.LOST: N_("Good race. I need a nap."),
        Occasion.SHARED: N_("Room for all of us up here."),
    },
    Level.MEDIUM: {  # a cowboy showman
        # Translators: this rival is a cowboy showman with a moustache. “Roll up” calls the crowd.
        Occasion.GREETING: N_("Roll up, roll up! It's showtime!"),
        Occasion.NERVES: N_("Steady, moustache, steady…"),
        Occasion.LEADS: N_("Ta-da! Into the lead!"),
        Occasion.OWN_LOSS: N_("My bow tie! Ruined!"),
        Occasion.THEIR_LOSS: N_("Rotten luck! But what a dive!"),
        Occasion.THEIR_BANK: N_("Bravo! What a bank!"),
        Occasion.THEY_ARE_CLOSE: N_("Gadzooks! You're nearly home!"),
        Occasion.WON: N_("Thank you! An encore, perhaps?"),
        Occasion.LOST: N_("Bravo! I tip my hat."),
        Occasion.SHARED: N_("Let us take a bow together!"),
    },
    Level.HARD: {  # a professor
        # Translators: Hard is a courteous professor.
        Occasion.GREETING: N_("Good evening. Shall we begin?"),
        Occasion.NERVES: N_("Hmm. Let me check my sums."),
        Occasion.LEADS: N_("I make that first place."),
        Occasion.OWN_LOSS: N_("Even professors get muddy."),
        Occasion.THEIR_LOSS: N_("The dice owe nobody, I'm afraid."),
        Occasion.THEIR_BANK: N_("A handsome sum. Noted!"),
        Occasion.THEY_ARE_CLOSE: N_("Oh my. You are rather close."),
        Occasion.WON: N_("A pleasure. Shall we test it again?"),
        Occasion.LOST: N_("Beaten fair and square. Splendid!"),
        Occasion.SHARED: N_("A tie! How very tidy."),
    },
}


class Quip(NamedTuple):
    """One line from a computer. It is put into words only when asked, since the language can change."""

    seat: int
    level: Level
    occasion: Occasion

    @property
    def line(self) -> str:
        return _(_LINES[self.level][self.occasion])


class Banter:
    """Picks the few lines that the computers say during one game.

    The director shows it every event. It leaves some quiet turns after each line, and no level says the same
    line twice. It goes by the events alone, so one that is given a resumed game's events repeats nothing.
    """

    def __init__(self, setup: Setup, so_far: Iterable[Event]) -> None:
        self._said: set[tuple[Level, Occasion]] = set()
        self._quiet_until = 1  # a count of turns; the first belongs to the greeting
        for event in so_far:
            self.after(event, setup)

    def after(self, event: Event, setup: Setup) -> Quip | None:
        """Return what a computer says about this event, if anything, and remember that it was said."""
        occasion = _occasion(event, setup)
        if occasion is None or event.after.winners or event.before.turns_played < self._quiet_until:
            return None
        mover = event.before.seat
        # Any computer may remark on a person's move, but a computer's own move is for it alone.
        speakers = _computers(setup) if mover in setup.people else [mover]
        for seat in speakers:
            level = setup.seats[seat].level
            if level and (level, occasion) not in self._said:
                self._said.add((level, occasion))
                self._quiet_until = event.before.turns_played + _QUIET_TURNS
                return Quip(seat, level, occasion)
        return None


def greeting(setup: Setup) -> Quip | None:
    """Return what the first computer says as a game begins, if one is playing."""
    return _said_by_first(setup, _computers(setup), Occasion.GREETING)


def last_word(setup: Setup, final: Position) -> Quip | None:
    """Return what is said after a game: by a computer that won, or else by the one that came closest."""
    best_first = sorted(_computers(setup), key=lambda seat: -final.scores[seat])
    if not any(seat in final.winners for seat in best_first):
        return _said_by_first(setup, best_first, Occasion.LOST)
    return _said_by_first(setup, best_first, Occasion.WON if len(final.winners) == 1 else Occasion.SHARED)


def _computers(setup: Setup) -> list[int]:
    return [index for index, seat in enumerate(setup.seats) if seat.level]


def _said_by_first(setup: Setup, seats: list[int], occasion: Occasion) -> Quip | None:
    """Return the line of the first computer in these seats, if there is one."""
    for seat in seats:
        if level := setup.seats[seat].level:
            return Quip(seat, level, occasion)
    return None


def _occasion(event: Event, setup: Setup) -> Occasion | None:
    """Return what is worth a remark in this event. Nothing is, in a last round."""
    if event.before.is_last_round or event.after.is_last_round:
        return None
    is_person = event.before.seat in setup.people
    if event.move is Move.BANK:
        if is_person:
            return _occasion_of_their_bank(event)
        return Occasion.LEADS if drama.takes_lead(event) else None
    if isinstance(event, Rolled) and (ends_turn(event) or event.effect is Effect.RESTART):
        if drama.Mishap.of(drama.points_lost(event)) < drama.Mishap.FALL:
            return None
        return Occasion.THEIR_LOSS if is_person else Occasion.OWN_LOSS
    if not is_person and event.after.turn_total >= _NERVOUS_TOTAL:
        return Occasion.NERVES
    return None


def _occasion_of_their_bank(bank: Event) -> Occasion | None:
    before = bank.before
    is_ahead = bank.after.scores[before.seat] > before.rival_score
    if is_ahead and drama.comes_near_goal(bank):
        return Occasion.THEY_ARE_CLOSE
    return Occasion.THEIR_BANK if before.turn_total >= drama.BIG_BANK else None
