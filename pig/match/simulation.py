"""Plays many games between computer players, through the real engine."""

from collections.abc import Iterator, Sequence
from math import sqrt
from typing import NamedTuple

from pig.match.dice import Dice
from pig.rules.engine import opening, play
from pig.rules.position import Move, Position
from pig.rules.variant import State, Variant
from pig.strategy.levels import Level
from pig.strategy.players import Player, Strategy, strategy

_TURNS_REMEMBERED = 20_000
_Z_95 = 1.959964  # 95% of a normal distribution lies within this many standard deviations


class Tally(NamedTuple):
    """How the games of a simulation have gone so far."""

    games: int
    wins: tuple[int, ...]  # by seat, shared wins not included
    ties: int  # games whose win was shared


def simulate(
    variant: Variant, goal: int, players: Sequence[Player], games: int, seed: int | None
) -> Iterator[Tally]:
    """Return an iterator that plays the games, and gives the running tally after each.

    The seats take turns to start. A bad request raises `ValueError` here, before any game is played.
    """
    if games < 1:
        raise ValueError(f"the number of games must be at least 1, not {games}")
    first = opening(variant, goal, (0,) * len(players))
    return _tallies(first, _strategies(players, variant, goal), games, Dice(seed))


def interval(wins: int, games: int) -> tuple[float, float]:
    """Return the 95% Wilson interval of a win rate."""
    if not games:
        return 0.0, 1.0
    centre = wins + _Z_95**2 / 2
    margin = _Z_95 * sqrt(wins * (games - wins) / games + _Z_95**2 / 4)
    scale = games + _Z_95**2
    return max((centre - margin) / scale, 0.0), min((centre + margin) / scale, 1.0)


def _strategies(players: Sequence[Player], variant: Variant, goal: int) -> list[Strategy]:
    table = None
    if Level.HARD in players:
        from pig.strategy.solver import solved  # numpy is slow to import, and only Hard needs it

        table = solved(variant, goal)
        table.remember(_TURNS_REMEMBERED)
    return [strategy(player, table) for player in players]


def _tallies(first: Position, players: Sequence[Strategy], games: int, dice: Dice) -> Iterator[Tally]:
    wins = [0] * len(players)
    ties = 0
    for played in range(1, games + 1):
        starter = (played - 1) % len(players)
        winners = _play_game(first._replace(seat=starter), players, dice)
        if len(winners) == 1:
            wins[winners[0]] += 1
        else:
            ties += 1
        yield Tally(played, tuple(wins), ties)


def _play_game(position: Position, players: Sequence[Strategy], dice: Dice) -> tuple[int, ...]:
    """Play to the end, and return the winners."""
    # These are looked up once, since the loop runs millions of times.
    roll = Move.ROLL
    ordinary = State.ORDINARY
    count = position.variant.dice
    turn_total = 0
    rolls = 0  # that have added to the turn total
    while not position.winners:
        if position.turn_total != turn_total:
            turn_total = position.turn_total
            rolls = rolls + 1 if turn_total else 0
        has_choice = turn_total or position.state is not ordinary
        move = players[position.seat](position, rolls) if has_choice else roll
        faces = dice.throw(count) if move is roll else ()
        position = play(position, move, faces).after
    return position.winners
