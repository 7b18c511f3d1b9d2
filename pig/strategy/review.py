"""Splits a finished game into luck and choices. Every chance comes from the table that Hard plays by."""

import math
from collections import Counter
from collections.abc import Collection, Generator, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from pig.rules.engine import play
from pig.rules.events import Event, Rolled
from pig.rules.position import Move, Position
from pig.rules.variant import every_throw
from pig.strategy.coach import TOO_CLOSE
from pig.strategy.table import Odds, Table

Chances = tuple[float, ...]  # of winning, by seat

SLIP = 0.01  # of the winning chance; a choice that gives away this much is a slip
ESTIMATED_SLIP = 0.015  # with three or more, where the chances may be a point out

MOST_MARKS = 5  # clovers for luck, and stars for skill
FEWEST_CHOICES = 5  # clear ones, for a seat's skill to be rated
USUAL_LUCK = 3  # clovers
# The least that earns a second, third, fourth and fifth mark.
_LUCK_FOR_CLOVERS = (-0.4, -0.125, 0.125, 0.4)  # for two; at a bigger table there is less chance to move
_SKILL_FOR_STARS = (0.65, 0.85, 0.95, 0.99)


class Step(NamedTuple):
    """One move of a finished game, with everyone's chances around it.

    A move changes the chances twice. The choice takes them from `before` to `chosen`, and the dice, if any
    are thrown, from `chosen` to `after`. The first change is the mover's doing, and the second is luck.
    """

    event: Event
    odds: Odds  # the mover's, before the move
    before: Chances
    chosen: Chances  # once the move was chosen, and before any dice landed
    after: Chances
    better: Chances  # as `chosen` would have been after the better move
    is_guided: bool = False  # the mover was shown what to press, so the choice is not theirs to answer for

    @property
    def seat(self) -> int:
        return self.event.before.seat

    @property
    def is_estimate(self) -> bool:
        """Whether the chances are estimated, as they are with three or more players."""
        return len(self.event.before.scores) > 2

    @property
    def gap(self) -> float:
        """How much better one move was than the other. It is 0 where there was no choice."""
        return 0.0 if self.odds.stop is None or self.is_guided else abs(self.odds.roll - self.odds.stop)

    @property
    def is_choice(self) -> bool:
        """Whether the mover could have stopped as well as rolled, and chose for themselves."""
        return self.odds.stop is not None and not self.is_guided

    @property
    def loss(self) -> float:
        """The winning chance that the mover's choice gave away. It is 0 for the better move."""
        has_rolled = isinstance(self.event, Rolled)
        return 0.0 if has_rolled == self.odds.rolls else self.gap

    @property
    def is_slip(self) -> bool:
        """Whether the choice cost enough to be pointed out."""
        return self.loss >= (ESTIMATED_SLIP if self.is_estimate else SLIP)

    @property
    def luck(self) -> float:
        """What the dice added to the mover's chance."""
        return self.luck_for(self.seat)

    def with_seats(self, seats: int) -> "Step":
        """Return the step with chances for so many seats. One that had not joined yet had none."""
        absent = (0.0,) * (seats - len(self.before))
        return self._replace(
            before=self.before + absent,
            chosen=self.chosen + absent,
            after=self.after + absent,
            better=self.better + absent,
        )

    def luck_for(self, seat: int) -> float:
        """Return what the mover's dice added to any seat's chance."""
        return self.after[seat] - self.chosen[seat] if isinstance(self.event, Rolled) else 0.0


@dataclass
class _Totals:
    """One seat's figures, added up over a game."""

    luck: float = 0.0
    best: int = 0  # choices that were best, or too close to call
    made: int = 0  # all choices
    clear: int = 0  # choices that were not too close to call
    at_stake: float = 0.0  # what the worse move, every time, would have given away
    kept: float = 0.0  # the part of that which was not given away
    has_moved: bool = False


@dataclass(frozen=True)
class Review:
    """A finished game, judged move by move, with each seat's luck and skill added up.

    It is made from the steps that `judging` yields. The review's screens draw it, and `story` finds what it
    comes to. With two players it accounts for the result exactly: a seat's starting chance, plus its own luck
    and its rival's losses, less its rival's luck and its own losses, is its share of the win.
    """

    steps: tuple[Step, ...]

    def __post_init__(self) -> None:
        if not self.steps:
            raise ValueError("there are no moves to review")
        seats = len(self.steps[-1].after)
        if len(self.steps[0].before) < seats:
            object.__setattr__(self, "steps", tuple(step.with_seats(seats) for step in self.steps))

    @property
    def start(self) -> Chances:
        """Each seat's chance before the first move."""
        return self.steps[0].before

    @property
    def seats(self) -> range:
        return range(len(self.start))

    @property
    def winners(self) -> tuple[int, ...]:
        return self.steps[-1].event.after.winners

    def luck(self, seat: int) -> float:
        """Return what this seat's own rolls added to its chance."""
        return self._totals[seat].luck

    def choices(self, seat: int) -> tuple[int, int]:
        """Return how many choices were best, and how many there were. Too close to call counts as best."""
        return self._totals[seat].best, self._totals[seat].made

    def skill(self, seat: int) -> float | None:
        """Return the share that a seat kept of the winning chance that hung on its choices.

        1 is the better move every time and 0 the worse, with each choice weighed by how much it mattered.
        It means the same at any table and goal. It is None if too few choices were clear enough to count.
        """
        own = self._totals[seat]
        return own.kept / own.at_stake if own.clear >= FEWEST_CHOICES else None

    def clovers(self, seat: int) -> int | None:
        """Return a seat's luck from 1 to 5, where 3 is usual, or None if it never rolled."""
        if not self._totals[seat].has_moved:
            return None
        luck = self.luck(seat) * math.sqrt(len(self.seats) / 2)
        return _marks(luck, _LUCK_FOR_CLOVERS)

    # The screens ask for these on every frame, however long the game was.

    @cached_property
    def lines(self) -> tuple[tuple[float, ...], ...]:
        """Each seat's chance at the start and after every move."""
        return tuple(zip(self.start, *(step.after for step in self.steps), strict=True))

    @cached_property
    def _totals(self) -> list[_Totals]:
        totals = [_Totals() for _ in self.seats]
        for step in self.steps:
            own = totals[step.seat]
            gap = step.gap
            loss = step.loss
            own.has_moved = True
            own.luck += step.luck
            if step.is_choice:
                own.made += 1
                if loss < TOO_CLOSE:
                    own.best += 1
            if gap >= TOO_CLOSE:
                own.clear += 1
                own.at_stake += gap
                own.kept += gap - loss
        return totals


def stars(skill: float) -> int:
    """Return a skill as a number of stars, from 1 to 5."""
    return _marks(skill, _SKILL_FOR_STARS)


def _marks(figure: float, thresholds: Sequence[float]) -> int:
    """Return one mark, and another for each threshold that the figure reaches."""
    return 1 + sum(1 for least in thresholds if figure >= least)


def judging(events: Sequence[Event], table: Table, *, guided: Collection[int] = ()) -> Iterator[Step | None]:
    """Yield a step for each move, so that a game can be judged a little at a time.

    With three or more players one move can need a dozen estimates, so None is yielded after each, as a pause.
    The `guided` seats have their luck worked out, but no choice of theirs counts as good or bad.
    """
    for event in events:
        odds = table.odds_at(event.before)
        before = table.chances_at(event.before)
        best = odds.best_move(event.before)
        is_exact = len(event.before.scores) == 2
        if is_exact:
            better = before  # exact chances already count on the better move
        else:
            yield None
            # An estimate shifts a little when the turn passes, so the better move is worked out too.
            better = yield from _chances_after(event.before, best, table)
        if event.move is best:
            chosen = better
        else:
            chosen = yield from _chances_after(event.before, event.move, table)
        after = table.chances_at(event.after)
        is_guided = event.before.seat in guided
        yield Step(event, odds, before=before, chosen=chosen, after=after, better=better, is_guided=is_guided)


def _chances_after(position: Position, move: Move, table: Table) -> Generator[None, None, Chances]:
    """Return everyone's chances once this move is chosen. For a roll, that is the mean over every throw."""
    if move is not Move.ROLL:
        return table.chances_at(play(position, move).after)
    throws = every_throw(position.variant.dice)
    ways = Counter(play(position, Move.ROLL, faces).after for faces in throws)
    weighed = []
    for after, count in ways.items():
        weighed.append([count * chance for chance in table.chances_at(after)])
        if len(position.scores) > 2:
            yield None
    return tuple(sum(parts) / ways.total() for parts in zip(*weighed, strict=True))
