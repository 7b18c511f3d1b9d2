"""The computer players. Each move depends on the position alone."""

from collections.abc import Callable
from functools import partial

from pig.rules.position import Move, Position
from pig.rules.variant import State
from pig.strategy.levels import Level
from pig.strategy.table import Table

TARGETS = {Level.GENTLE: 6, Level.EASY: 15, Level.MEDIUM: 20}
CHASE_WITHIN = 25  # Medium chases a leader who is this close to the goal...
CHASE_TARGET = 32  # ...by rolling on to this turn total


Strategy = Callable[[Position], Move]


def choose(level: Level, position: Position, table: Table | None) -> Move:
    return strategy(level, table)(position)


def strategy(level: Level, table: Table | None) -> Strategy:
    """Only Hard needs the table."""
    if level is Level.HARD:
        if table is None:
            raise ValueError("Hard needs a solved table")
        return partial(_hard, table)
    return _medium if level is Level.MEDIUM else partial(hold_at, TARGETS[level])


def hold_at(target: int, position: Position) -> Move:
    """Bank at `target`, as Gentle and Easy do. Reroll only with no score to lose."""
    if position.state is State.PENDING:
        return Move.GIVE_UP if position.score else Move.ROLL
    if position.turn_total < target or position.state is State.BONUS or position.is_last_round:
        return Move.ROLL
    return position.stop or Move.ROLL


def _medium(position: Position) -> Move:
    score, target = position.score, TARGETS[Level.MEDIUM]
    if position.state is State.PENDING:
        # Five faces in six keep the turn total and add 4 on average; the sixth costs the score.
        is_worth_it = 5 * (position.turn_total + 4) > score
        return Move.ROLL if is_worth_it else Move.GIVE_UP
    if position.state is State.SPENT:
        return hold_at(target - score, position)  # the score is now part of the stake
    leader = max(position.scores)
    is_chasing = leader > score and leader >= position.goal - CHASE_WITHIN
    return hold_at(CHASE_TARGET if is_chasing else target, position)


def _hard(table: Table, position: Position) -> Move:
    return Move.ROLL if table.odds_at(position).rolls else position.stop or Move.ROLL
