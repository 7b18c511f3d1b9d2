import pytest

from pig.match.dice import Dice
from pig.match.simulation import interval, simulate
from pig.rules.engine import opening, play
from pig.rules.events import scoring_rolls
from pig.rules.position import Move
from pig.rules.registry import CLASSIC, VARIANTS
from pig.strategy.levels import Level
from pig.strategy.wind_up import Rule
from tests.rules.games import in_every_variant


def seated(players):
    """A number stands for the rule that banks at it."""
    return [Rule(hold=player) if isinstance(player, int) else player for player in players]


def final(variant, goal, players, games, seed):
    *_, tally = simulate(variant, goal, seated(players), games, seed)
    return tally


def test_the_tally_is_given_after_every_game():
    tallies = list(simulate(CLASSIC, 10, [Level.EASY, Rule(hold=20)], 450, 1))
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


@in_every_variant
def test_a_simulation_counts_scoring_rolls_as_a_match_does(variant):
    rules = [Rule(rolls=2), Rule(hold=14, rolls=3, pace=4, dash=8)]
    dice = Dice(3)
    wins = [0, 0]
    for game, tally in enumerate(simulate(variant, 40, rules, 30, 3)):
        position = opening(variant, 40, (0, 0), starter=game % 2)
        events = []
        while not position.winners:
            move = rules[position.seat].move(position, scoring_rolls(events))
            events.append(play(position, move, dice.throw(variant.dice) if move is Move.ROLL else ()))
            position = events[-1].after
        wins[position.winners[0]] += len(position.winners) == 1
        assert list(tally.wins) == wins


def test_shared_wins_count_only_as_ties():
    tally = final(VARIANTS["speed"], 10, [20, 20], 200, 1)
    assert tally.ties > 0
    assert sum(tally.wins) + tally.ties == 200


@in_every_variant
@pytest.mark.parametrize(
    "players", [[1, 1], [200, 200], [*Level, 1, 7, 25, 200]], ids=["timid", "reckless", "eight"]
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
        (100, [20, 0], 10, "hold takes 1 to 200"),
        (100, [20, 20], 0, "at least 1"),
        (5, [20, 20], 10, "goal"),
    ],
)
def test_a_bad_request_is_refused_at_once(goal, players, games, complaint):
    with pytest.raises(ValueError, match=complaint):
        simulate(CLASSIC, goal, seated(players), games, 1)


@pytest.mark.parametrize(
    ("wins", "games", "expected"),
    [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1)), (0, 0, (0, 1))],
)
def test_the_wilson_interval(wins, games, expected):
    assert interval(wins, games) == pytest.approx(expected, abs=1e-4)
