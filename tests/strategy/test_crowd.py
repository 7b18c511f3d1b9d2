"""The chances at a table of three or more."""

import json
from pathlib import Path
from random import Random
from statistics import mean

import pytest

from pig.rules.position import Position
from pig.rules.registry import CLASSIC, VARIANTS
from tests.strategy.tables import table_for

SPEED = VARIANTS["speed"]
in_every_variant = pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)


def any_position(variant, goal, seats, random):
    scores = tuple(random.randrange(goal) for _ in range(seats))
    seat = random.randrange(seats)
    total = random.randrange(goal - scores[seat])
    return Position(variant, goal, scores, seat, total, random.choice(variant.states), random.randrange(30))


def test_the_estimate_is_close_to_the_full_three_player_solution():
    errors = []
    for case in json.loads(Path(__file__).with_name("reference-odds-3.json").read_text()):
        position = Position(CLASSIC, case["goal"], (case["score"], *case["rivals"]), 0, case["turn"])
        roll, bank = table_for(CLASSIC, case["goal"]).odds_at(position)
        assert (bank is None) == (case["bank"] is None)
        errors += [abs(roll - case["roll"])] + ([] if bank is None else [abs(bank - case["bank"])])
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
