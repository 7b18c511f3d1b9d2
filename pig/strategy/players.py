"""The computer players. Each move depends on the position alone.

Gentle and Easy bank at a fixed turn total. Medium does too, but chases a leader and weighs a reroll. Hard
plays whichever move the solved table says wins more often.
"""

from collections.abc import Callable
from functools import partial

from pig.rules.position import Move, Position
from pig.rules.risk import Loss, at_risk
from pig.strategy.levels import Level
from pig.strategy.table import Table

TARGETS = {Level.GENTLE: 6, Level.EASY: 15, Level.MEDIUM: 20}  # the turn totals that they bank at
CHASE_WITHIN = 25  # Medium chases a leader who is this close to the goal...
CHASE_TARGET = 32  # ...by rolling on to this turn total

# Five faces in six keep the turn total on a reroll, and add 4 on average. The sixth costs the score.
_GOOD_FACES = 5
_MEAN_GOOD_FACE = 4

Strategy = Callable[[Position], Move]


def choose(level: Level, position: Position, table: Table | None) -> Move:
    """Return the move that this level makes in this position. Only Hard needs the table."""
    return strategy(level, table)(position)


def strategy(level: Level, table: Table | None) -> Strategy:
    """Return the function that picks this level's moves. Only Hard needs the table."""
    if level is Level.HARD:
        if table is None:
            raise ValueError("Hard needs a solved table")
        return partial(_hard, table)
    if level is Level.MEDIUM:
        return _medium
    return partial(hold_at, TARGETS[level])


def hold_at(target: int, position: Position) -> Move:
    """Bank at `target`, as Gentle and Easy do, and reroll only with no score to lose.

    It never banks before a safe roll, or once a rival has reached the goal.
    """
    stop = position.stop
    if stop is Move.GIVE_UP:
        return stop if _score_at_risk(position) else Move.ROLL
    if stop is None or position.turn_total < target or position.is_last_round or at_risk(position).is_safe:
        return Move.ROLL
    return stop


def _score_at_risk(position: Position) -> int:
    """Return the banked points that the usual bad throw would wipe."""
    return position.score if at_risk(position).usual is Loss.EVERYTHING else 0


def _medium(position: Position) -> Move:
    score = position.score
    target = TARGETS[Level.MEDIUM]
    if position.is_second_chance:
        to_gain = _GOOD_FACES * (position.turn_total + _MEAN_GOOD_FACE)
        return Move.ROLL if to_gain > _score_at_risk(position) else Move.GIVE_UP
    if at_risk(position).usual is Loss.EVERYTHING:
        return hold_at(target - score, position)  # the score is now part of the stake
    leader = max(position.scores)
    is_chasing = leader > score and leader >= position.goal - CHASE_WITHIN
    return hold_at(CHASE_TARGET if is_chasing else target, position)


def _hard(table: Table, position: Position) -> Move:
    return table.odds_at(position).best_move(position)
