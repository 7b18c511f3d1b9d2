"""The computer players. None of them sees the dice.

Gentle and Easy are wind-up rules of one card. Medium changes its card to chase a leader, and weighs a reroll.
Hard plays whichever move the solved table says wins more often.
"""

from collections.abc import Callable
from functools import cache, partial

from pig.rules.position import Move, Position
from pig.rules.risk import score_at_risk
from pig.strategy.levels import Level
from pig.strategy.table import Table
from pig.strategy.wind_up import Limits, Rule

TARGETS = {Level.GENTLE: 6, Level.EASY: 15, Level.MEDIUM: 20}  # the turn totals that they bank at
CHASE_WITHIN = 25  # Medium chases a leader who is this close to the goal...
CHASE_TARGET = 32  # ...by rolling on to this turn total

_MEDIUM_TARGET = TARGETS[Level.MEDIUM]

# Five faces in six keep the turn total on a reroll, and add 4 on average. The sixth costs the score.
_GOOD_FACES = 5
_MEAN_GOOD_FACE = 4

Player = Level | Rule

Strategy = Callable[[Position, int], Move]
"""Picks a move from the position, and from how many scoring rolls have made its turn total."""


def choose(player: Player, position: Position, table: Table | None, *, rolls: int = 0) -> Move:
    """Return the move that this player makes in this position. Only Hard needs the table.

    `rolls` is how many scoring rolls have made the turn total. Only a rule with a `rolls` card needs it.
    """
    return strategy(player, table)(position, rolls)


def strategy(player: Player, table: Table | None) -> Strategy:
    """Return the function that picks this player's moves. Only Hard needs the table."""
    if isinstance(player, Rule):
        return player.move
    if player is Level.HARD:
        if table is None:
            raise ValueError("Hard needs a solved table")
        return partial(_hard, table)
    if player is Level.MEDIUM:
        return _medium
    return _hold(TARGETS[player]).move


def limits(player: Player, *, score: int, rival: int, goal: int) -> Limits:
    """Return how far this player takes a turn of Classic. Hard has no such limits, so do not ask for it.

    Duels rely on the limits changing at most once as both scores rise together.
    """
    if isinstance(player, Rule):
        rule = player
    elif player is Level.MEDIUM:
        rule = _mediums_rule(score, leader=rival, goal=goal)
    else:
        rule = _hold(TARGETS[player])
    return rule.limits(score=score, rival=rival, goal=goal)


@cache
def _hold(target: int) -> Rule:
    return Rule(hold=target)


def _mediums_rule(score: int, *, leader: int, goal: int) -> Rule:
    is_chasing = leader > score and leader >= goal - CHASE_WITHIN
    return _hold(CHASE_TARGET if is_chasing else _MEDIUM_TARGET)


def _medium(position: Position, rolls: int) -> Move:
    staked_score = score_at_risk(position)
    if position.is_second_chance:
        to_gain = _GOOD_FACES * (position.turn_total + _MEAN_GOOD_FACE)
        return Move.ROLL if to_gain > (staked_score or 0) else Move.GIVE_UP
    if staked_score is None:
        rule = _mediums_rule(position.score, leader=max(position.scores), goal=position.goal)
    else:
        rule = _hold(max(1, _MEDIUM_TARGET - staked_score))
    return rule.move(position, rolls)


def _hard(table: Table, position: Position, _rolls: int) -> Move:
    return table.odds_at(position).best_move(position)
