import pytest

from pig.match.simulation import interval, simulate
from pig.rules.registry import CLASSIC, VARIANTS
from pig.strategy.levels import Level
from tests.rules.games import in_every_variant


def final(*arguments):
    *_, tally = simulate(*arguments)
    return tally


def test_the_tally_is_given_after_every_game():
    tallies = list(simulate(CLASSIC, 10, [Level.EASY, 20], 450, 1))
    assert [tally.games for tally in tallies] == list(range(1, 451))
    assert all(sum(tally.wins) == tally.games for tally in tallies)


def test_the_seed_decides_the_games():
    first, again, other = (final(CLASSIC, 20, [5, 10, 15], 200, seed) for seed in (1, 1, 2))
    assert first == again != other


def test_the_starter_rotates():
    # In so short a game a fixed starter would win about seven in ten.
    assert final(CLASSIC, 10, [20, 20], 2000, 1).wins[0] == pytest.approx(1000, abs=90)


def test_hold_15_is_easy():
    assert final(CLASSIC, 50, [15, 20], 100, 1) == final(CLASSIC, 50, [Level.EASY, 20], 100, 1)


def test_shared_wins_count_only_as_ties():
    tally = final(VARIANTS["speed"], 10, [20, 20], 200, 1)
    assert tally.ties > 0
    assert sum(tally.wins) + tally.ties == 200


@in_every_variant
@pytest.mark.parametrize(
    "players", [[1, 1], [999, 999], [*Level, 1, 7, 25, 999]], ids=["timid", "reckless", "eight"]
)
def test_any_players_finish(variant, players):
    tally = final(variant, 40, players, 16, 1)
    assert len(tally.wins) == len(players)
    assert sum(tally.wins) + tally.ties == tally.games == 16


@pytest.mark.parametrize(
    ("goal", "players", "games", "complaint"),
    [
        (100, [20], 10, "2 to 8 players"),
        (100, [20] * 9, 10, "2 to 8 players"),
        (100, [20, 0], 10, "hold at 1 or more"),
        (100, [20, 20], 0, "at least 1"),
        (5, [20, 20], 10, "goal"),
    ],
)
def test_a_bad_request_is_refused_at_once(goal, players, games, complaint):
    with pytest.raises(ValueError, match=complaint):
        simulate(CLASSIC, goal, players, games, 1)


@pytest.mark.parametrize(
    ("wins", "games", "expected"),
    [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1)), (0, 0, (0, 1))],
)
def test_the_wilson_interval(wins, games, expected):
    assert interval(wins, games) == pytest.approx(expected, abs=1e-4)
