"""Solved tables, shared between tests."""

from functools import cache

from pig.strategy.review import judging
from pig.strategy.solver import solved


@cache
def table_for(variant, goal):
    table = solved(variant, goal)
    table.remember(5000)
    return table


def chance(seat, position):
    """This seat's chance of winning a two-player game, finished or not."""
    if position.winners:
        return (seat in position.winners) / len(position.winners)
    value = table_for(position.variant, position.goal).odds_at(position).value
    return value if seat == position.seat else 1 - value


def judged(events, table):
    return [step for step in judging(events, table) if step]
