"""Fair dice, and why 20."""

from collections import Counter
from fractions import Fraction
from functools import cache
from statistics import mean

import pytest

from pig.match.dice import Dice
from pig.rules.events import ends_turn
from pig.rules.position import Position
from pig.rules.registry import CLASSIC
from tests.rules.games import every_roll


def holding(turn_total):
    return Position(CLASSIC, 200, (0, 0), turn_total=turn_total)


def test_each_face_is_within_a_point_of_a_sixth():
    counts = Counter(Dice(1).throw(60_000))
    assert {face: count / 60_000 for face, count in counts.items()} == pytest.approx(
        dict.fromkeys(range(1, 7), 1 / 6), abs=0.01
    )


def test_one_more_roll_is_worth_a_sixth_of_what_the_total_lacks_of_20():
    for total in range(41):
        gain = mean(Fraction(roll.after.turn_total - total) for roll in every_roll(holding(total)))
        assert gain == Fraction(20 - total, 6)


@cache
def mean_turn(target, total=0):
    if total >= target:
        return Fraction(total)
    rolls = every_roll(holding(total))
    return mean(
        Fraction(0) if ends_turn(roll) else mean_turn(target, roll.after.turn_total) for roll in rolls
    )


def test_20_and_21_tie_for_the_best_target():
    means = {target: mean_turn(target) for target in range(2, 61)}
    best = max(means.values())
    assert [target for target in means if means[target] == best] == [20, 21]
    assert float(best) == pytest.approx(8.1418, abs=5e-5)
