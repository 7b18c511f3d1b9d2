"""What the next game of a series takes over from the last."""

import pytest

from pig.match.match import Match
from pig.match.setup import Setup, new_seat, seat_players
from pig.rules.position import Move
from pig.strategy.levels import Level


def first_game(*players):
    return Match(Setup(seat_players(players), goal=10, first_to=3))


def after_the_starter_wins(match):
    match.apply(Move.ROLL, (6,))
    match.apply(Move.ROLL, (6,))
    return match.following()


def test_the_next_game_has_the_next_starter_and_the_wins_so_far():
    second = after_the_starter_wins(first_game("Ann", Level.EASY))
    assert (second.starter, second.series.wins) == (1, (1, 0))
    assert second.counts_against is Level.EASY


@pytest.mark.parametrize("games_later", [1, 2])
def test_after_a_hand_over_no_game_of_the_series_counts_against_the_computer(games_later):
    match = first_game("Ann", "Bo")
    match.hand_over(1, new_seat((), Level.HARD))
    for _ in range(games_later):
        match = after_the_starter_wins(match)
    assert (match.setup.names, match.setup.opponent) == (("Ann", "Prof"), Level.HARD)
    assert match.counts_against is None
    assert match.handed_over
