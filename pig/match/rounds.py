"""The record of a game of rounds, and what it looks like from one seat."""

from bisect import bisect_left, bisect_right
from itertools import groupby, takewhile

from pig.rules import rounds
from pig.rules.events import Event, Rolled, Stopped
from pig.rules.position import Move, Position
from pig.rules.rounds import Round, RoundEvent, Sat, Thrown
from pig.rules.variant import FACES, Faces

_NO_GOAL = 1_000_000  # a position must have a goal, so the class game's has one that nobody can reach


class RoundRecord:
    """The moves of a game of rounds, which both one die for all and the class game keep.

    Where the game stands is read from the last event, so deleting events from the end takes moves back.
    """

    def __init__(self, first: Round) -> None:
        self.first = first
        self.events: list[RoundEvent] = []
        self.seats = len(first.scores)  # when this grows, the new seats stand from the start of a round

    @property
    def now(self) -> Round:
        """The moment that the next move is made from. Once a round has ended, it is the start of the next."""
        latest = self.events[-1].after if self.events else self.first
        if self.events and (latest.is_open or latest.winners):
            return latest
        fresh = rounds.next_round(latest) if self.events else latest
        while len(fresh.scores) < self.seats:
            fresh = rounds.with_latecomer(fresh)
        return fresh

    @property
    def scoring_rolls(self) -> int:
        """How many throws have added to the total as it now stands."""
        this_round = takewhile(lambda event: event.after.total > 0, reversed(self.events))
        return sum(isinstance(event, Thrown) for event in this_round)

    def events_of_round(self, number: int) -> list[RoundEvent]:
        """Return one round's events. It does not read the others, so a long game stays quick to load."""

        def round_of(event: RoundEvent) -> int:
            return event.before.number

        start = bisect_left(self.events, number, key=round_of)
        end = bisect_right(self.events, number, key=round_of)
        return self.events[start:end]

    def throw(self, faces: Faces) -> Thrown:
        """Record a throw for everyone standing."""
        event = rounds.throw(self.now, faces)
        self.events.append(event)
        return event

    def sit(self, seat: int | None) -> Sat:
        """Record that this seat banks the total. A seat of None means the class."""
        event = rounds.sit(self.now, seat)
        self.events.append(event)
        return event


def by_round(events: list[RoundEvent]) -> list[list[RoundEvent]]:
    """Split the events into a list for each round."""
    return [list(group) for _, group in groupby(events, lambda event: event.before.number)]


def throws_in(events: list[RoundEvent]) -> tuple[Faces, ...]:
    return tuple(event.faces for event in events if isinstance(event, Thrown))


def face_counts(events: list[RoundEvent]) -> tuple[int, ...]:
    """Return how often each face came up, from 1 to 6."""
    shown = [face for faces in throws_in(events) for face in faces]
    return tuple(shown.count(face) for face in FACES)


def seen_from(now: Round, seat: int) -> Position:
    """Return a moment of a round as a position in which this seat is the mover.

    A seat's part in a round is a turn, so computers, pictures and the scorecard can treat it as one.
    """
    return Position(
        now.variant,
        goal=now.goal or _NO_GOAL,
        scores=now.scores,
        seat=seat,
        turn_total=now.total if seat in now.standing else 0,
        turns_played=(now.number - 1) * len(now.scores) + seat,
        winners=now.winners,
    )


def touches(event: RoundEvent, seat: int) -> bool:
    """Whether the event is this seat's own bank, or a throw that it stood for."""
    return seat == event.seat if isinstance(event, Sat) else seat in event.before.standing


def as_turn_event(event: RoundEvent, seat: int) -> Event:
    """Retell an event as a move in the turn of a seat that it touched."""
    before = seen_from(event.before, seat)
    after = seen_from(event.after, seat)
    if seat not in event.after.standing:  # its turn is over
        after = after._replace(turns_played=after.turns_played + 1)
    if isinstance(event, Sat):
        return Stopped(before, after, Move.BANK)
    return Rolled(before, after, event.faces, event.effect)
