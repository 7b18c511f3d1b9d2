"""The record of a game of rounds, and what it looks like from one seat."""

from itertools import groupby

from pig.rules import rounds
from pig.rules.events import Event, Rolled, Stopped
from pig.rules.position import Move, Position
from pig.rules.rounds import Round, RoundEvent, Sat, Thrown
from pig.rules.variant import FACES, Faces

_NO_GOAL = 1_000_000


class RoundRecord:
    def __init__(self, first: Round) -> None:
        self.first = first
        self.events: list[RoundEvent] = []

    @property
    def now(self) -> Round:
        """Where the next move is made from: once a round has ended, the start of the next."""
        latest = self.events[-1].after if self.events else self.first
        return latest if latest.is_open or latest.winners else rounds.next_round(latest)

    def throw(self, faces: Faces) -> Thrown:
        event = rounds.throw(self.now, faces)
        self.events.append(event)
        return event

    def sit(self, seat: int | None) -> Sat:
        event = rounds.sit(self.now, seat)
        self.events.append(event)
        return event


def by_round(events: list[RoundEvent]) -> list[list[RoundEvent]]:
    return [list(group) for _, group in groupby(events, lambda event: event.before.number)]


def throws_in(events: list[RoundEvent]) -> tuple[Faces, ...]:
    return tuple(event.faces for event in events if isinstance(event, Thrown))


def face_counts(events: list[RoundEvent]) -> tuple[int, ...]:
    shown = [face for faces in throws_in(events) for face in faces]
    return tuple(shown.count(face) for face in FACES)


def seen_from(now: Round, seat: int) -> Position:
    """A seat's part in a round is a turn, so computers, pictures and the scorecard can treat it as one."""
    return Position(
        now.variant,
        now.goal or _NO_GOAL,
        now.scores,
        seat,
        now.total if seat in now.standing else 0,
        turns_played=(now.number - 1) * len(now.scores) + seat,
        winners=now.winners,
    )


def touches(event: RoundEvent, seat: int) -> bool:
    return seat == event.seat if isinstance(event, Sat) else seat in event.before.standing


def as_turn_event(event: RoundEvent, seat: int) -> Event:
    """What the event did to a seat that it touched."""
    before, after = seen_from(event.before, seat), seen_from(event.after, seat)
    if seat not in event.after.standing:
        after = after._replace(turns_played=after.turns_played + 1)
    if isinstance(event, Sat):
        return Stopped(before, after, Move.BANK)
    return Rolled(before, after, event.faces, event.effect)
