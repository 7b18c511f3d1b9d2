from itertools import islice
from random import Random

import pytest

from pig.family.puzzles import CLEAR_CUT, PUZZLE_GOAL, obviously_rolls, puzzles
from pig.family.tour import TOUR
from pig.rules.position import Move
from pig.rules.registry import VARIANTS
from pig.strategy.coach import Reason, advise
from tests.strategy.tables import table_for


def test_the_tour_has_a_stall_for_each_of_seven_variants():
    assert len({stall.variant for stall in TOUR} & {*VARIANTS.values()}) == len(TOUR) == 7


@pytest.mark.parametrize("stall", TOUR, ids=lambda stall: stall.variant.id)
def test_puzzles_are_fresh_clear_cut_and_mixed(stall):
    table, seen = table_for(stall.variant, PUZZLE_GOAL), set()
    for seed in range(12):
        five = list(islice(puzzles(table, Random(seed)), 5))
        for position, throws, rolls in five:
            advice = advise(position, table)
            assert abs(advice.odds.roll - advice.odds.stop) >= CLEAR_CUT
            assert (advice.move is Move.ROLL, advice.reason is Reason.TOO_CLOSE) == (rolls, False)
            assert sum(sum(faces) for faces in throws if 1 not in faces) == position.turn_total
            seen.add(position)
        assert {puzzle.rolls for puzzle in five} == {True, False}
        assert {puzzle.rolls == obviously_rolls(puzzle.position) for puzzle in five} == {True, False}
    assert len(seen) >= 58
