"""Seeded games of every kind, each with its review."""

from functools import cache
from random import Random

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
GAMES = 80  # of each variant


@cache
def reviewed_games(variant):
    return [_game(variant, Random(f"{variant.id} {number}")) for number in range(GAMES)]


def _game(variant, chance):
    goal, count = chance.choice((12, 12, 30, 50, 50, 100)), chance.choice((2, 2, 2, 2, 3, 3, 4, 5, 6, 7, 8))
    longest_start = chance.choice((1, 1, goal // 2, goal))
    seats = [
        Seat(name, chance.choice((None, None, None, *Level)), look, chance.randrange(longest_start))
        for look, name in enumerate(NAMES[:count])
    ]
    match, table = (
        Match(Setup(tuple(seats), variant, goal), chance.randrange(count)),
        table_for(variant, goal),
    )
    match.id = str(chance.random())
    habits = [chance.choice((3, 8, 15, 20, 40, "rash", "whim", "perfect")) for _ in seats]
    dice = Dice(chance.getrandbits(32))
    while not match.is_over:
        position = match.position
        level, habit = seats[position.seat].level, habits[position.seat]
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
