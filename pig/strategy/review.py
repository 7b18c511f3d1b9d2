"""Splits a finished game into luck and choices. Every chance comes from the table that Hard plays by."""

import math
from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import NamedTuple

from pig.rules.engine import play
from pig.rules.events import Event, Rolled
from pig.rules.position import Move, Position
from pig.rules.variant import FACES
from pig.strategy.coach import TOO_CLOSE
from pig.strategy.table import Odds, Table

Chances = tuple[float, ...]  # of winning, by seat

SLIP = 0.01
ESTIMATED_SLIP = 0.015  # with three or more, where the chances may be a point out

MOST_MARKS = 5  # clovers for luck, and stars for skill
USUAL_LUCK = 3
_LUCK_FOR_CLOVERS = (-0.4, -0.125, 0.125, 0.4)  # for two; at a bigger table there is less chance to move
_SKILL_FOR_STARS = (0.65, 0.85, 0.95, 0.99)


class Step(NamedTuple):
    event: Event
    odds: Odds  # the mover's, before the move
    before: Chances
    chosen: Chances  # once the move was chosen, and before any dice landed
    after: Chances
    better: Chances  # as `chosen` would have been after the better move

    @property
    def seat(self) -> int:
        return self.event.before.seat

    @property
    def is_estimate(self) -> bool:
        return len(self.before) > 2

    @property
    def gap(self) -> float:
        """How much better one move was than the other. 0 where there was no choice."""
        return 0.0 if self.odds.stop is None else abs(self.odds.roll - self.odds.stop)

    @property
    def is_choice(self) -> bool:
        return self.odds.stop is not None

    @property
    def loss(self) -> float:
        """What the mover's choice gave away."""
        return 0.0 if isinstance(self.event, Rolled) == self.odds.rolls else self.gap

    @property
    def is_slip(self) -> bool:
        return self.loss >= (ESTIMATED_SLIP if self.is_estimate else SLIP)

    @property
    def luck(self) -> float:
        """What the dice added to the mover's chance."""
        return self.luck_for(self.seat)

    def luck_for(self, seat: int) -> float:
        """What the mover's dice added to anyone's chance."""
        return self.after[seat] - self.chosen[seat] if isinstance(self.event, Rolled) else 0.0


@dataclass
class _Totals:
    luck: float = 0.0
    loss: float = 0.0
    best: int = 0
    made: int = 0
    at_stake: float = 0.0  # what the worse move, every time, would have given away
    kept: float = 0.0
    has_moved: bool = False


@dataclass(frozen=True)
class Review:
    steps: tuple[Step, ...]

    def __post_init__(self) -> None:
        if not self.steps:
            raise ValueError("there are no moves to review")

    @property
    def start(self) -> Chances:
        return self.steps[0].before

    @property
    def seats(self) -> range:
        return range(len(self.start))

    @property
    def winners(self) -> tuple[int, ...]:
        return self.steps[-1].event.after.winners

    def luck(self, seat: int) -> float:
        """What this seat's own rolls added to its chance."""
        return self._totals[seat].luck

    def loss(self, seat: int) -> float:
        return self._totals[seat].loss

    def choices(self, seat: int) -> tuple[int, int]:
        """How many choices were best, out of how many. Too close to call counts as best."""
        return self._totals[seat].best, self._totals[seat].made

    def skill(self, seat: int) -> float | None:
        """The share that a seat kept of the winning chance that hung on its choices.

        1 is the better move every time and 0 the worse, with each choice weighed by how much it mattered.
        It means the same at any table and goal. None if every choice was too close to call, or forced.
        """
        own = self._totals[seat]
        return own.kept / own.at_stake if own.at_stake else None

    def clovers(self, seat: int) -> int | None:
        """A seat's luck from 1 to 5, where 3 is usual. None if it never rolled."""
        if not self._totals[seat].has_moved:
            return None
        luck = self.luck(seat) * math.sqrt(len(self.seats) / 2)
        return 1 + sum(luck >= least for least in _LUCK_FOR_CLOVERS)

    # The screens ask for these on every frame, however long the game was.

    @cached_property
    def lines(self) -> tuple[tuple[float, ...], ...]:
        """Each seat's chance at the start and after every move."""
        return tuple(zip(self.start, *(step.after for step in self.steps), strict=True))

    @cached_property
    def _totals(self) -> list[_Totals]:
        totals = [_Totals() for _ in self.seats]
        for step in self.steps:
            own, gap, loss = totals[step.seat], step.gap, step.loss
            own.has_moved = True
            own.luck += step.luck
            own.loss += loss
            if step.is_choice:
                own.made += 1
                own.best += loss < TOO_CLOSE
            if gap >= TOO_CLOSE:
                own.at_stake += gap
                own.kept += gap - loss
        return totals


def stars(skill: float) -> int:
    """A skill from 1 to 5."""
    return 1 + sum(skill >= least for least in _SKILL_FOR_STARS)


def judging(events: Sequence[Event], table: Table) -> Iterator[Step | None]:
    """Each move's step, with a pause (None) after every estimate, since one move can need a dozen."""
    for event in events:
        odds, before = table.odds_at(event.before), table.chances_at(event.before)
        best, is_exact = odds.best_move(event.before), len(before) == 2
        if not is_exact:
            yield None
        # Exact chances already count on the better move. An estimate shifts a little when the turn passes.
        better = before if is_exact else (yield from _chances_after(event.before, best, table))
        chosen = (
            better if event.move is best else (yield from _chances_after(event.before, event.move, table))
        )
        yield Step(event, odds, before, chosen, table.chances_at(event.after), better)


def _chances_after(position: Position, move: Move, table: Table) -> Generator[None, None, Chances]:
    """For a roll, the mean over every throw."""
    if move is not Move.ROLL:
        return table.chances_at(play(position, move).after)
    throws = product(FACES, repeat=position.variant.dice)
    ways = Counter(play(position, Move.ROLL, faces).after for faces in throws)
    weighed = []
    for after, count in ways.items():
        weighed.append([count * chance for chance in table.chances_at(after)])
        if len(position.scores) > 2:
            yield None
    return tuple(sum(parts) / ways.total() for parts in zip(*weighed, strict=True))
