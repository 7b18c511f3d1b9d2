"""Splits a two-player game's result into luck and choices."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from pig.rules.events import Event, Rolled
from pig.rules.position import Position
from pig.strategy.coach import TOO_CLOSE
from pig.strategy.table import Odds, Table

SLIP_SIZES = (0.01, 0.02, 0.05)
_MOST_RETRIES = 3


class Step(NamedTuple):
    event: Event
    odds: Odds  # the mover's, before the move
    before: float  # seat 0's chance of winning
    after: float
    luck: float  # what the dice added to the mover's chance
    loss: float  # what the mover's choice gave away

    @property
    def seat(self) -> int:
        return self.event.before.seat

    @property
    def is_choice(self) -> bool:
        return self.odds.stop is not None


@dataclass
class _Totals:
    luck: float = 0.0
    loss: float = 0.0
    best: int = 0
    made: int = 0


@dataclass(frozen=True)
class Review:
    steps: tuple[Step, ...]

    def __post_init__(self) -> None:
        if not self.steps:
            raise ValueError("there are no moves to review")

    @property
    def start(self) -> float:
        """Seat 0's chance before the first move."""
        return self.steps[0].before

    def luck(self, seat: int) -> float:
        return self._totals[seat].luck

    def loss(self, seat: int) -> float:
        return self._totals[seat].loss

    def choices(self, seat: int) -> tuple[int, int]:
        """How many choices were best, out of how many. Too close to call counts as best."""
        return self._totals[seat].best, self._totals[seat].made

    # The review's screen asks for these on every frame, however long the game was.

    @cached_property
    def _totals(self) -> tuple[_Totals, _Totals]:
        totals = _Totals(), _Totals()
        for step in self.steps:
            own = totals[step.seat]
            own.luck += step.luck
            own.loss += step.loss
            if step.is_choice:
                own.made += 1
                own.best += step.loss < TOO_CLOSE
        return totals

    @cached_property
    def turning_point(self) -> int:
        """The step that moved the game furthest towards the way it ended."""
        direction = 1 if self.steps[-1].after >= self.start else -1
        swings = [direction * (step.after - step.before) for step in self.steps]
        return swings.index(max(swings))

    def costliest(self, seats: Collection[int]) -> tuple[Step, ...]:
        """These seats' worst choices, worst first. A position that came up again is given once."""
        slips = [step for step in self.steps if step.seat in seats and step.loss >= TOO_CLOSE]
        distinct: dict[Position, Step] = {}
        for step in sorted(slips, key=lambda step: -step.loss):
            distinct.setdefault(step.event.before._replace(turns_played=0), step)
            if len(distinct) == _MOST_RETRIES:
                break
        return tuple(distinct.values())


def slip_size(loss: float) -> int:
    """0 for no slip, and 1, 2 or 3 from 1, 2 and 5 points of winning chance."""
    return sum(loss >= size for size in SLIP_SIZES)


def judged(events: Sequence[Event], table: Table) -> list[Step]:
    """Any run of a game's moves, so that a long game can be reviewed a little at a time."""
    if any(len(event.before.scores) != 2 for event in events):
        raise ValueError("only a two-player game can be reviewed")
    return [_step(event, table) for event in events]


def _step(event: Event, table: Table) -> Step:
    seat = event.before.seat
    odds = table.odds_at(event.before)
    if isinstance(event, Rolled) or odds.stop is None:
        chosen, luck = odds.roll, _chance(seat, event.after, table) - odds.roll
    else:
        chosen, luck = odds.stop, 0.0
    before, after = _chance(0, event.before, table), _chance(0, event.after, table)
    return Step(event, odds, before, after, luck, odds.value - chosen)


def _chance(seat: int, position: Position, table: Table) -> float:
    if position.winners:
        return (seat in position.winners) / len(position.winners)
    movers = table.odds_at(position).value
    return movers if seat == position.seat else 1 - movers
