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
_LEAST_AT_STAKE = 6
_TRIES = 60  # turns, which take a few milliseconds


class Puzzle(NamedTuple):
    position: Position
    throws: tuple[Faces, ...]  # that led to it
    rolls: bool  # the answer


class _Kind(NamedTuple):
    is_obvious: bool | None = None  # None for either
    rolls: bool | None = None
    is_special: bool | None = None  # in a state that only this variant has


def obviously_rolls(position: Position) -> bool:
    """The rule of thumb: bank at 20, and reroll only to save more than it risks."""
    if position.is_second_chance:
        return position.turn_total >= position.score
    return position.turn_total < _USUAL_BANK


def puzzles(table: Table, chance: Random) -> Iterator[Puzzle]:
    """An endless supply, which never repeats.

    Every five hold an obvious roll, an obvious bank and two surprises, in no set order.
    """
    seen: set[Position] = set()
    has_states = len(table.variant.states) > 1
    while True:
        kinds = [_Kind(True, True), _Kind(True, False), _Kind(False, True), _Kind(False, False)]
        kinds.append(_Kind(is_special=True) if has_states else _Kind(rolls=False))
        chance.shuffle(kinds)
        for kind in kinds:
            puzzle = _search(table, chance, kind, seen)
            seen.add(puzzle.position)
            yield puzzle


def _search(table: Table, chance: Random, kind: _Kind, seen: set[Position]) -> Puzzle:
    """Some games have few clear surprises that favour banking, so it settles for any surprise in the end."""
    tries = 0
    while True:
        wanted = kind if tries < _TRIES else kind._replace(rolls=None)
        for puzzle in _clear_cut_in_a_turn(table, chance):
            if puzzle.position not in seen and _is_of_kind(puzzle, wanted):
                return puzzle
        tries += 1


def _is_of_kind(puzzle: Puzzle, kind: _Kind) -> bool:
    position = puzzle.position
    actual = _Kind(
        puzzle.rolls == obviously_rolls(position), puzzle.rolls, position.state is not State.ORDINARY
    )
    return all(wanted in (None, found) for wanted, found in zip(kind, actual, strict=True))


def _clear_cut_in_a_turn(table: Table, chance: Random) -> list[Puzzle]:
    """Roll on from random scores until the turn ends."""
    scores = _score(table, chance), _score(table, chance)
    position = opening(table.variant, table.goal, scores)
    events: list[Event] = []
    found: list[Puzzle] = []
    while True:
        events.append(play(position, Move.ROLL, tuple(chance.choices(FACES, k=table.variant.dice))))
        if ends_turn(events[-1]):
            chance.shuffle(found)
            return found
        position = events[-1].after
        odds = table.odds_at(position)
        is_clear = odds.stop is not None and abs(odds.roll - odds.stop) >= CLEAR_CUT
        if is_clear and position.turn_total >= _LEAST_AT_STAKE:
            found.append(Puzzle(position, throws_at_stake(events), odds.rolls))


def _score(table: Table, chance: Random) -> int:
    """Nobody can have banked a score of 1."""
    return chance.choice([0, *range(4, table.goal - 2)])
