"""Each level beats the one below."""

from itertools import product
from math import sqrt
from statistics import fmean, stdev

import pytest

from pig.match.dice import Dice
from pig.match.simulation import interval, simulate
from pig.rules.engine import opening
from pig.rules.registry import CLASSIC
from pig.strategy.levels import Level
from pig.strategy.players import choose
from pig.strategy.review import Review
from tests.rules.games import in_every_variant, played_out
from tests.strategy.classic_arena import exact_win_rate, win_rates
from tests.strategy.tables import judged, table_for

EASY, MEDIUM, HARD = Level.EASY, Level.MEDIUM, Level.HARD


def game_between(levels, variant, goal, starter, dice):
    table = table_for(variant, goal)
    start = opening(variant, goal, (0, 0), starter)
    return played_out(start, lambda position: choose(levels[position.seat], position, table), dice)


@pytest.mark.sweep
@pytest.mark.parametrize("levels", [(HARD, EASY), (HARD, MEDIUM), (MEDIUM, EASY)], ids="-".join)
def test_the_higher_level_wins_more_of_6000_games(levels):
    *_, tally = simulate(CLASSIC, 100, levels, 6000, seed=1)
    assert interval(tally.wins[0], tally.games)[0] > 0.5


@pytest.mark.parametrize(
    ("first", "second", "goal", "expected"),
    [
        (HARD, EASY, 50, 0.59013),
        (HARD, MEDIUM, 50, 0.54592),
        (MEDIUM, EASY, 50, 0.59515),
        (HARD, EASY, 100, 0.58785),
        (HARD, MEDIUM, 100, 0.53026),
        (MEDIUM, EASY, 100, 0.57505),
        (HARD, 20, 100, 0.53992),
        (HARD, 25, 100, 0.52107),
    ],
)
def test_the_exact_classic_win_rates(first, second, goal, expected):
    assert exact_win_rate(first, second, goal) == pytest.approx(expected, abs=1e-5)


@in_every_variant
@pytest.mark.parametrize(
    ("levels", "games"), [((HARD, MEDIUM), 120), ((MEDIUM, EASY), 260)], ids=["hard", "medium"]
)
def test_the_higher_level_wins_in_every_variant(variant, levels, games):
    """Luck averages zero, so results with the luck taken out show the win rate in far fewer games."""
    dice, results = Dice(1), []
    for game in range(games):
        events = game_between(levels, variant, 100, game % 2, dice)
        story = Review(tuple(judged(events, table_for(variant, 100))))
        edge_from_starting = story.start[0] - 0.5
        results.append(story.steps[-1].after[0] - story.luck(0) + story.luck(1) - edge_from_starting)
    assert fmean(results) - 3 * stdev(results) / sqrt(games) > 0.5


@pytest.mark.sweep
@pytest.mark.parametrize(("seats", "least"), [(3, 0.37), (4, 0.295), (8, 0.18)])
def test_one_hard_among_mediums(seats, least):
    # The bars are about five standard errors below the true rates.
    assert win_rates([HARD] + [MEDIUM] * (seats - 1), 100, games=72_000, seed=1)[0] >= least


@pytest.mark.parametrize("goal", [50, 100])
def test_every_game_ends_with_one_winner(goal):
    dice = Dice(goal)
    for levels, starter, _ in product(product((EASY, MEDIUM, HARD), repeat=2), (0, 1), range(60)):
        end = game_between(levels, CLASSIC, goal, starter, dice)[-1].after
        (winner,) = end.winners
        assert end.scores[winner] >= goal > end.scores[1 - winner]
