"""The chances at a table of three or more."""

from functools import partial
from random import Random
from statistics import mean

import pytest

from pig.match.dice import Dice
from pig.rules.position import Position
from pig.rules.registry import CLASSIC, VARIANTS
from pig.strategy.levels import Level
from pig.strategy.players import choose
from tests.strategy import reference_3
from tests.strategy.arena import (
    against_the_leader,
    likely_endings,
    mean_and_error,
    result_less_luck,
    share_of_wins,
)
from tests.strategy.tables import table_for

SPEED = VARIANTS["speed"]
in_every_variant = pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)


def any_position(variant, goal, seats, random):
    scores = tuple(random.randrange(goal) for _ in range(seats))
    seat = random.randrange(seats)
    total = random.randrange(goal - scores[seat])
    return Position(variant, goal, scores, seat, total, random.choice(variant.states), random.randrange(30))


def test_the_estimate_is_close_to_the_full_three_player_solution():
    errors = list(reference_3.errors())
    assert mean(errors) < 0.006
    assert max(errors) < 0.025


@in_every_variant
@pytest.mark.parametrize("seats", [2, 3, 5, 8])
def test_the_chances_add_up_to_1_and_agree_with_the_odds(variant, seats):
    table, random = table_for(variant, 50), Random(seats)
    for _ in range(20):
        position = any_position(variant, 50, seats, random)
        chances = table.chances_at(position)
        assert sum(chances) == pytest.approx(1, abs=1e-9)
        assert min(chances) > 0
        assert chances[position.seat] == table.odds_at(position).value


def test_a_shared_win_is_split():
    position = Position(SPEED, 50, (52, 10, 50, 31), winners=(0, 2))
    assert table_for(SPEED, 50).chances_at(position) == (0.5, 0, 0.5, 0)


def test_the_last_round_of_speed_pig_is_exact():
    # Seat 0 has finished and seat 1 has missed. Any roll but a 1 takes seat 2 or 3 to the goal.
    position = Position(SPEED, 50, (53, 49, 45, 48), seat=2, turn_total=3, turns_played=6)
    share = 5 / 6 * (5 / 6 / 3 + 1 / 6 / 2)
    assert table_for(SPEED, 50).odds_at(position) == pytest.approx((share, 0))
    assert table_for(SPEED, 50).chances_at(position) == pytest.approx((1 - 2 * share, 0, share, share))


@in_every_variant
def test_the_estimate_is_close_to_how_games_turn_out(variant):
    table, dice = table_for(variant, 50), Dice(1)
    position = Position(variant, 50, (12, 30, 0, 21, 8), seat=2, turn_total=6, turns_played=7)
    results = [
        result_less_luck(table, position, [partial(choose, Level.HARD, table=table)] * 5, dice)
        for _ in range(60)
    ]
    assert table.chances_at(position) == pytest.approx(mean_and_error(results)[0], abs=0.025)


@in_every_variant
def test_the_endings_of_a_turn_are_worth_what_its_odds_say(variant):
    table, random = table_for(variant, 50), Random(1)
    for _ in range(10):
        position = any_position(variant, 50, 4, random)._replace(seat=0, turn_total=0, turns_played=1)
        endings = likely_endings(position, partial(choose, Level.HARD, table=table))
        assert table.chances_at(position) == pytest.approx(table.crowd.outlook(position.scores, 3) @ endings)


@in_every_variant
def test_only_the_order_of_the_seats_counts(variant):
    table = table_for(variant, 50)
    *first, last = table.chances_at(Position(variant, 50, (12, 30, 0, 21), 1, 6, turns_played=5))
    assert table.chances_at(Position(variant, 50, (21, 12, 30, 0), 2, 6, turns_played=5)) == (last, *first)


def test_in_speed_pig_those_who_have_played_need_all_the_rest_to_miss():
    chances = table_for(SPEED, 50).chances_at(Position(SPEED, 50, (48,) * 8, seat=4, turns_played=4))
    assert chances[:4] == pytest.approx([(1 / 6) ** 4 / 8] * 4)


def test_hard_beats_those_who_watch_only_the_leader():
    table, start = table_for(CLASSIC, 100), Position(CLASSIC, 100, (0,) * 8)
    players = partial(choose, Level.HARD, table=table), partial(against_the_leader, table)
    share, error = share_of_wins(table, start, *players, 32, Dice(1))
    assert share - 2 * error > 1 / 8
