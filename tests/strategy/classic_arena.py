"""Classic games in bulk, for win rates too close for a few thousand games to settle.

A player's real choices are read once into an array, by score, leading rival and turn total.
"""

from functools import cache, partial
from itertools import product

import numpy as np

from pig.rules.position import Move, Position
from pig.rules.registry import CLASSIC
from pig.strategy.players import choose
from pig.strategy.wind_up import Rule
from tests.strategy.tables import table_for


@cache
def banking(player, goal):
    """Whether the player banks, by [score, leading rival, score plus turn total]."""
    player = Rule(hold=player) if isinstance(player, int) else player
    move = partial(choose, player, table=table_for(CLASSIC, goal))
    banks = np.zeros((goal, goal, goal + 6), bool)
    for score, rival in product(range(goal), repeat=2):
        furthest, total = 6, 2
        while total <= furthest and score + total < goal:
            if move(Position(CLASSIC, goal, (score, rival), 0, total)) is Move.BANK:
                banks[score, rival, score + total] = True
            else:
                furthest = total + 6
            total += 1
    return banks


@cache
def turn_endings(player, goal):
    """The chance that a turn ends on each score, by [score, leading rival, new score]. The goal is a win."""
    banks = banking(player, goal)
    arrives, ends = np.zeros(banks.shape), np.zeros((goal, goal, goal + 1))
    scores = np.arange(goal)
    arrives[scores, :, scores] = 1
    for reached in range(goal):
        ends[:, :, reached] += arrives[:, :, reached] * banks[:, :, reached]
        each_face = arrives[:, :, reached] * ~banks[:, :, reached] / 6
        ends[scores, :, scores] += each_face
        arrives[:, :, reached + 2 : reached + 7] += each_face[:, :, None]
    ends[:, :, goal] = arrives[:, :, goal:].sum(axis=2)
    return ends


def exact_win_rate(first, second, goal):
    """How often the first player beats the second, with the starter alternating."""
    endings = [turn_endings(first, goal), turn_endings(second, goal)]
    wins = np.zeros((2, goal, goal + 1))  # on starting a turn, by [player, score, rival]
    change = 1
    while change > 1e-8:
        before = wins.copy()
        for player in (0, 1):
            wins[player, :, :goal] = np.einsum("srn,rn->sr", endings[player], 1 - wins[1 - player])
        change = np.abs(wins - before).max()
    return (wins[0, 0, 0] + 1 - wins[1, 0, 0]) / 2


def win_rates(players, goal, games, seed):
    """Each seat's share of the games, with the starter rotating."""
    random, seats = np.random.default_rng(seed), len(players)
    # Row r's running total is lifted by r, so that one sorted search draws an ending from any row.
    ladders = {
        player: (
            turn_endings(player, goal).cumsum(axis=2).reshape(goal**2, -1) + np.arange(goal**2)[:, None]
        ).ravel()
        for player in set(players)
    }
    wins = np.zeros(seats)
    for starter in range(seats):
        scores, seat = np.zeros((seats, games // seats), int), starter
        while scores.size:
            row = scores[seat] * goal + np.delete(scores, seat, axis=0).max(axis=0)
            scores[seat] = ladders[players[seat]].searchsorted(row + random.random(len(row))) % (goal + 1)
            wins[seat] += (scores[seat] == goal).sum()
            scores, seat = scores[:, scores[seat] < goal], (seat + 1) % seats
    return wins / wins.sum()
