"""Plays games at a big table with most of the luck taken out, so that dozens say as much as thousands."""

from collections import defaultdict

import numpy as np

from pig.rules.engine import play
from pig.rules.position import Move
from pig.rules.variant import Effect, chances


def against_the_leader(table, position):
    """The simple way to play a big table: perfectly, as if only the leading rival were there."""
    last = position.has_played_this_round(position.leading_rival)
    odds = table.odds(position.score, position.rival_score, position.turn_total, position.state, last)
    return odds.best_move(position)


def result_less_luck(table, position, players, dice):
    """Every seat's share of one game's win, less its luck in each turn.

    Luck is how much better the turn ended than it does on average. The estimate says what each ending is
    worth, but luck averages 0 whatever it says: a poor estimate would only leave more noise.
    """
    luck = np.zeros(len(players))
    while not position.winners:
        seat, scores, player = position.seat, position.scores, players[position.seat]
        turns_left = len(scores) - position.turns_played % len(scores)
        worths = np.roll(table.crowd.outlook(scores[seat:] + scores[:seat], turns_left), seat, axis=0)
        luck -= worths @ likely_endings(position, player)
        ending, position = _play_turn(position, player, dice)
        luck += worths[:, ending]
    return np.array(table.chances_at(position)) - luck


def likely_endings(position, player):
    """What `BestTurn.endings` gives, but for any player and straight from the rules."""
    variant, goal, score = position.variant, position.goal, position.score
    places = {Effect.WIPE: 0, Effect.FINISH: goal, Effect.RESTART: goal + 1}
    endings = [0.0] * (goal + 2)
    arrivals = defaultdict(float, {(position.turn_total, position.state): 1.0})
    while arrivals:
        total, state = min(arrivals)
        chance = arrivals.pop((total, state))
        move = player(position._replace(turn_total=total, state=state))
        if move is not Move.ROLL:
            endings[score + total if move is Move.BANK else score] += chance
            continue
        for probability, (effect, points, following) in chances(variant, state, goal - score - total):
            if effect in (Effect.SCORE, Effect.KEEP):
                arrivals[total + points, following] += chance * probability
            else:
                endings[places.get(effect, score)] += chance * probability
    return endings


def _play_turn(start, player, dice):
    """Through the real engine, to the end of the turn or a restart. Returns the ending and the position."""
    position = start
    while position.turns_played == start.turns_played:
        move = player(position)
        event = play(position, move, dice.throw(start.variant.dice) if move is Move.ROLL else ())
        position = event.after
        if move is Move.ROLL and event.effect is Effect.RESTART:
            return start.goal + 1, position
    return min(position.scores[start.seat], start.goal), position


def mean_and_error(results):
    """The mean, and its standard error."""
    return np.mean(results, axis=0), np.std(results, axis=0, ddof=1) / len(results) ** 0.5


def share_of_wins(table, start, player, rival, games, dice):
    """How one player does among rivals who are all alike, sitting in each seat in turn."""
    seats = range(len(start.scores))

    def in_seat(own):
        players = [player if seat == own else rival for seat in seats]
        return result_less_luck(table, start, players, dice)[own]

    return mean_and_error([np.mean([in_seat(own) for own in seats]) for _ in range(games // len(seats))])
