"""The computer players. Each move depends on the position alone."""

from collections.abc import Callable
from functools import partial

from pig.rules.position import Move, Position
from pig.rules.risk import Loss, at_risk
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
    if level is Level.MEDIUM:
        return _medium
    return partial(hold_at, TARGETS[level])


def hold_at(target: int, position: Position) -> Move:
    """Bank at `target`, as Gentle and Easy do. Reroll only with no score to lose."""
    stop = position.stop
    if stop is Move.GIVE_UP:
        return stop if _score_at_risk(position) else Move.ROLL
    if stop is None or position.turn_total < target or position.is_last_round or at_risk(position).is_safe:
        return Move.ROLL
    return stop


def _score_at_risk(position: Position) -> int:
    return position.score if at_risk(position).usual is Loss.EVERYTHING else 0


def _medium(position: Position) -> Move:
    score, target = position.score, TARGETS[Level.MEDIUM]
    if position.is_second_chance:
        # Five faces in six keep the turn total and add 4 on average; the sixth costs the score.
        is_worth_it = 5 * (position.turn_total + 4) > _score_at_risk(position)
        return Move.ROLL if is_worth_it else Move.GIVE_UP
    if at_risk(position).usual is Loss.EVERYTHING:
        return hold_at(target - score, position)  # the score is now part of the stake
    leader = max(position.scores)
    is_chasing = leader > score and leader >= position.goal - CHASE_WITHIN
    return hold_at(CHASE_TARGET if is_chasing else target, position)


def _hard(table: Table, position: Position) -> Move:
    return table.odds_at(position).best_move(position)
