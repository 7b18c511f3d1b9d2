"""Seeded games of every kind, each with its review.

Games to a high goal are slow to solve and judge, so the quick tests take only the short ones.
"""

from functools import cache
from random import Random

import pytest

from pig.match.dice import Dice
from pig.match.match import Match
from pig.match.setup import Seat, Setup
from pig.rules.position import Move
from pig.strategy.levels import Level
from pig.strategy.players import choose
from pig.strategy.review import Review
from tests.rules.games import hold_at
from tests.strategy.tables import judged, table_for

NAMES = "Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"
SHORT_GOALS = (12, 30)
ALL_GOALS = (12, 30, 50, 100)

_GAMES = 80  # of each variant, over all the goals
_HABITS = (3, 8, 15, 20, 40, "rash", "whim", "perfect")  # a number is the total to bank at

# Gives a test its `goals`: the short ones in the quick tests, and all of them in the sweeps.
in_short_games_then_all = pytest.mark.parametrize(
    "goals",
    [pytest.param(SHORT_GOALS, id="short"), pytest.param(ALL_GOALS, id="all", marks=pytest.mark.sweep)],
)


@cache
def reviewed_games(variant, goals):
    """Return (match, review) for each of the variant's games that has one of these goals."""
    games = []
    for number in range(_GAMES):
        chance = Random(f"{variant.id} {number}")
        goal = chance.choice((12, 12, 30, 50, 50, 100))
        if goal in goals:
            games.append(_reviewed_game(variant, goal, chance))
    return games


def _reviewed_game(variant, goal, chance):
    seats = _random_seats(goal, chance)
    match = Match(Setup(seats, variant, goal), chance.randrange(len(seats)))
    match.id = str(chance.random())
    habits = [chance.choice(_HABITS) for _ in seats]
    dice = Dice(chance.getrandbits(32))
    table = table_for(variant, goal)
    while not match.is_over:
        position = match.position
        level = seats[position.seat].level
        habit = habits[position.seat]
        if level or habit == "perfect":
            move = choose(level or Level.HARD, position, table)
        elif habit == "rash":
            move = Move.ROLL if position.is_second_chance else hold_at(25, position)
        elif habit == "whim":
            move = position.stop if position.stop and chance.random() < 0.3 else Move.ROLL
        else:
            move = hold_at(habit, position)
        match.make(move, dice)
    return match, Review(tuple(judged(match.events, table)))


def _random_seats(goal, chance):
    count = chance.choice((2, 2, 2, 2, 3, 3, 4, 5, 6, 7, 8))
    longest_start = chance.choice((1, 1, goal // 2, goal))
    return tuple(
        Seat(name, chance.choice((None, None, None, *Level)), look, chance.randrange(longest_start))
        for look, name in enumerate(NAMES[:count])
    )
