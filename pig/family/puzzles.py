"""Picks "Roll or Bank?" puzzles: real positions in which the solver finds one move clearly better."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from pig.match.scorecard import throws_at_stake
from pig.rules.engine import opening, play
from pig.rules.events import Event, ends_turn
from pig.rules.position import Move, Position
from pig.rules.variant import FACES, Faces, State
from pig.strategy.table import Table

PUZZLE_GOAL = 100
PUZZLES_FOR_ROSETTE = 5
CLEAR_CUT = 0.02  # the least difference between the two moves' chances of winning

_USUAL_BANK = 20
_LEAST_AT_STAKE = 6  # the smallest turn total worth asking about
_TRIES = 60  # turns, which take a few milliseconds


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
    """Whether the rule of thumb rolls here: bank at 20, and reroll only to save as much as it risks."""
    if position.is_second_chance:
        return position.turn_total >= position.score
    return position.turn_total < _USUAL_BANK


def puzzles(table: Table, chance: Random) -> Iterator[Puzzle]:
    """Yield puzzles without end, and never the same one twice.

    Every five hold an obvious roll, an obvious bank and two surprises, in no set order.
    """
    seen: set[Position] = set()
    has_states = len(table.variant.states) > 1
    while True:
        sorts = [
            _Sort(is_obvious=True, rolls=True),
            _Sort(is_obvious=True, rolls=False),
            _Sort(is_obvious=False, rolls=True),
            _Sort(is_obvious=False, rolls=False),
            _Sort(is_special=True) if has_states else _Sort(rolls=False),
        ]
        chance.shuffle(sorts)
        for sort in sorts:
            puzzle = _search(table, chance, sort, seen)
            seen.add(puzzle.position)
            yield puzzle


def _search(table: Table, chance: Random, sort: _Sort, seen: set[Position]) -> Puzzle:
    """Play random turns until one holds a new puzzle of this sort.

    Some games have few clear surprises that favour banking, so in the end it settles for either answer.
    """
    tries = 0
    while True:
        wanted = sort if tries < _TRIES else sort._replace(rolls=None)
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
