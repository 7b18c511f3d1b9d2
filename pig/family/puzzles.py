"""Picks "Roll or Bank?" puzzles: real positions in which the solver finds one move clearly better."""

from collections.abc import Sequence
from itertools import cycle
from random import Random
from typing import NamedTuple

from pig.match.scorecard import throws_at_stake
from pig.rules.engine import opening, play
from pig.rules.events import Event, ends_turn
from pig.rules.position import Move, Position
from pig.rules.risk import at_risk
from pig.rules.variant import FACES, Faces, State
from pig.strategy.table import Table

PUZZLE_GOAL = 100
# With these, tossing a coin wins one go in 52.
PUZZLES_FOR_ROSETTE = 10
HEARTS = 3  # a wrong answer takes one, and a go ends with the last
CLEAR_CUT = 0.02  # the least difference between the two moves' chances of winning

_USUAL_BANK = 20
_LEAST_AT_STAKE = 6  # the smallest turn total worth asking about
_TRIES = 60  # turns, which take a few milliseconds
_PATTERNS = ((True,), (False,), (True, False), (False, True))  # answers that can be repeated without looking


class Puzzle(NamedTuple):
    """A position in which to choose between rolling and stopping, and the right answer."""

    position: Position
    throws: tuple[Faces, ...]  # that led to it
    rolls: bool  # the answer


class _Sort(NamedTuple):
    """The sort of puzzle that is wanted. A field of None accepts either."""

    is_obvious: bool | None = None  # the rule of thumb gives the right answer
    rolls: bool | None = None
    is_special: bool | None = None  # in a state that only this variant has


def obviously_rolls(position: Position) -> bool:
    """Whether the rule of thumb rolls here.

    It takes a safe roll, banks at 20, and rerolls only to save as much as it risks.
    """
    if at_risk(position).is_safe:
        return True
    if position.is_second_chance:
        return position.turn_total >= position.score
    return position.turn_total < _USUAL_BANK


class Attempt:
    """One go at a stall's puzzles. It is won with enough right answers, and lost with the last heart.

    Its puzzles are all dealt at the start. The rule of thumb answers all but two, so someone who knows only
    that can still win. They come in an order that one button, or the two in turn, cannot win.
    """

    def __init__(self, table: Table, chance: Random) -> None:
        self.puzzles = _deal(table, chance)
        self.solved = 0
        self.hearts = HEARTS

    @property
    def next_puzzle(self) -> Puzzle:
        """The first that has not been answered. There is one until the go is won or lost."""
        return self.puzzles[self.solved + HEARTS - self.hearts]

    @property
    def is_won(self) -> bool:
        return self.solved == PUZZLES_FOR_ROSETTE

    @property
    def is_lost(self) -> bool:
        return self.hearts == 0

    def note_answer(self, *, is_right: bool) -> None:
        if is_right:
            self.solved += 1
        else:
            self.hearts -= 1


def _deal(table: Table, chance: Random) -> list[Puzzle]:
    """Return as many different puzzles as one go can need."""
    obvious_pair = [_Sort(is_obvious=True, rolls=True), _Sort(is_obvious=True, rolls=False)]
    surprises = [_Sort(is_obvious=False, rolls=True), _Sort(is_obvious=False, rolls=False)]
    has_states = len(table.variant.states) > 1
    specials = [_Sort(is_obvious=True, is_special=True)] * 2 if has_states else obvious_pair
    dealt: list[Puzzle] = []
    for sort in (*obvious_pair * 4, *surprises, *specials):
        dealt.append(_search(table, chance, sort, seen={puzzle.position for puzzle in dealt}))
    chance.shuffle(dealt)
    while any(_would_win(pattern, dealt) for pattern in _PATTERNS):
        chance.shuffle(dealt)
    return dealt


def _would_win(pattern: Sequence[bool], dealt: Sequence[Puzzle]) -> bool:
    right = sum(puzzle.rolls == answer for puzzle, answer in zip(dealt, cycle(pattern)))
    return right >= PUZZLES_FOR_ROSETTE


def _search(table: Table, chance: Random, sort: _Sort, seen: set[Position]) -> Puzzle:
    """Play random turns until one holds a new puzzle of this sort.

    Some games have few clear surprises that favour banking, so in the end it settles for either answer.
    """
    tries = 0
    while True:
        wanted = sort if sort.is_obvious or tries < _TRIES else sort._replace(rolls=None)
        for puzzle in _clear_cut_in_a_turn(table, chance):
            if puzzle.position not in seen and _is_of_sort(puzzle, wanted):
                return puzzle
        tries += 1


def _is_of_sort(puzzle: Puzzle, sort: _Sort) -> bool:
    position = puzzle.position
    actual = _Sort(
        is_obvious=puzzle.rolls == obviously_rolls(position),
        rolls=puzzle.rolls,
        is_special=position.state is not State.ORDINARY,
    )
    return all(wanted in (None, found) for wanted, found in zip(sort, actual, strict=True))


def _clear_cut_in_a_turn(table: Table, chance: Random) -> list[Puzzle]:
    """Roll on from random scores until the turn ends, and return the puzzles met on the way, shuffled."""
    scores = _score(table, chance), _score(table, chance)
    position = opening(table.variant, table.goal, scores)
    events: list[Event] = []
    found: list[Puzzle] = []
    while True:
        faces = tuple(chance.choices(FACES, k=table.variant.dice))
        events.append(play(position, Move.ROLL, faces))
        if ends_turn(events[-1]):
            chance.shuffle(found)
            return found
        position = events[-1].after
        odds = table.odds_at(position)
        is_clear = odds.stop is not None and abs(odds.roll - odds.stop) >= CLEAR_CUT
        if is_clear and position.turn_total >= _LEAST_AT_STAKE:
            found.append(Puzzle(position, throws_at_stake(events), odds.rolls))


def _score(table: Table, chance: Random) -> int:
    """Pick a believable score: 0, or from 4 to a little short of the goal.

    Nobody can have banked 1, and with two dice nobody can have banked 2 or 3.
    """
    return chance.choice([0, *range(4, table.goal - 2)])
