"""A game's events, read as turns and as a ranking."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pig.rules.events import Event, Rolled, ends_turn
from pig.rules.position import Position, is_second_chance
from pig.rules.variant import Effect, Faces, State

_MISHAPS = (Effect.PIG_OUT, Effect.OVERSHOOT, Effect.WIPE, Effect.RESTART)


class Turn(NamedTuple):
    """The moves of one finished turn, which make one entry on the scorecard."""

    events: tuple[Event, ...]

    @property
    def seat(self) -> int:
        return self.events[0].before.seat

    @property
    def round(self) -> int:
        return self.events[0].before.round

    @property
    def throws(self) -> tuple[Faces, ...]:
        return tuple(event.faces for event in self.events if isinstance(event, Rolled))

    @property
    def score(self) -> int:
        """The player's score when the turn was over."""
        return self.events[-1].after.scores[self.seat]

    @property
    def gain(self) -> int:
        """What the turn added to the player's score. A wipe can make it negative."""
        return self.score - self.events[0].before.score


def turns(events: Sequence[Event]) -> list[Turn]:
    """Return the finished turns, leaving out one that is still going on."""
    finished = []
    start = 0
    for end, event in enumerate(events, start=1):
        if ends_turn(event):
            finished.append(Turn(tuple(events[start:end])))
            start = end
    return finished


def most_behind(events: Sequence[Event], *, seats: int) -> tuple[int, ...]:
    """Return the furthest that each seat trailed as one of its turns began, in points gained by play."""
    furthest = [0] * seats
    head_starts = events[0].before.scores if events else ()
    for turn in turns(events):
        scores = turn.events[0].before.scores
        head_starts += scores[len(head_starts) :]  # a latecomer's is the score that they came in on
        gained = [score - start for score, start in zip(scores, head_starts, strict=True)]
        furthest[turn.seat] = max(furthest[turn.seat], max(gained) - gained[turn.seat])
    return tuple(furthest)


def goes_wrong(effect: Effect, state: State) -> bool:
    """Whether a roll with this effect, which leads to this state, has gone wrong.

    A 1 that offers a second chance has, whatever the player then does about it.
    """
    return effect in _MISHAPS or is_second_chance(state)


def went_wrong(event: Event) -> bool:
    """Whether the event is a roll that went wrong."""
    return isinstance(event, Rolled) and goes_wrong(event.effect, event.after.state)


def throws_at_stake(events: Sequence[Event]) -> tuple[Faces, ...]:
    """Return the throws behind the present turn total, the earliest first."""
    throws: list[Faces] = []
    for event in reversed(events):
        if not isinstance(event, Rolled) or ends_turn(event) or event.effect is Effect.RESTART:
            break
        throws.append(event.faces)
    return tuple(reversed(throws))


def ranking(final: Position) -> list[tuple[int, int]]:
    """Return (place, seat) from first to last. Winners share first place, and equal scores share a place."""
    sharing = final.winners or [seat for seat, score in enumerate(final.scores) if score >= final.goal]
    standing = [math.inf if seat in sharing else score for seat, score in enumerate(final.scores)]
    places = []
    for seat, own in enumerate(standing):
        ahead = sum(1 for other in standing if other > own)
        places.append((ahead + 1, seat))
    return sorted(places)
