from copy import copy
from itertools import cycle, product
from random import Random

import pytest

from pig.family.puzzles import CLEAR_CUT, PUZZLE_GOAL, Attempt, obviously_rolls
from pig.family.tour import TOUR
from pig.rules.position import Move
from pig.rules.registry import VARIANTS
from pig.strategy.coach import Reason, advise
from tests.strategy.tables import table_for


def test_the_tour_has_a_stall_for_each_of_seven_variants():
    assert len({stall.variant for stall in TOUR} & {*VARIANTS.values()}) == len(TOUR) == 7


def wins(attempt, answers):
    """Play a copy of a go with these answers, where True is Roll, and return whether it is won."""
    attempt = copy(attempt)
    answers = iter(answers)
    while not (attempt.is_won or attempt.is_lost):
        attempt.note_answer(is_right=next(answers) == attempt.next_puzzle.rolls)
    return attempt.is_won


@pytest.mark.parametrize("stall", TOUR, ids=lambda stall: stall.variant.id)
def test_puzzles_are_fresh_and_clear_cut_and_need_the_rule_of_thumb_but_no_more(stall):
    table = table_for(stall.variant, PUZZLE_GOAL)
    seen = set()
    for seed in range(8):
        attempt = Attempt(table, Random(seed))
        for position, throws, rolls in attempt.puzzles:
            advice = advise(position, table)
            assert abs(advice.odds.roll - advice.odds.stop) >= CLEAR_CUT
            assert (advice.move is Move.ROLL, advice.reason is Reason.TOO_CLOSE) == (rolls, False)
            assert sum(sum(faces) for faces in throws if 1 not in faces) == position.turn_total
            seen.add(position)
        by_thumb = [obviously_rolls(puzzle.position) for puzzle in attempt.puzzles]
        assert by_thumb != [puzzle.rolls for puzzle in attempt.puzzles]
        assert wins(attempt, by_thumb)
        for pattern in ([True], [False], [True, False], [False, True]):
            assert not wins(attempt, cycle(pattern))
    assert len(seen) >= 94


def test_an_order_that_taking_turns_would_win_is_shuffled_again():
    class Alternating(Random):
        """Its first shuffle of a whole deal puts Roll and Bank in turn."""

        has_rigged = False

        def shuffle(self, items):
            super().shuffle(items)
            is_whole_deal = len({puzzle.position.scores for puzzle in items}) > 1
            if is_whole_deal and not self.has_rigged:
                self.has_rigged = True
                items.sort(key=lambda puzzle: puzzle.rolls)
                items[:] = [items[index] for index in (6, 0, 7, 1, 8, 2, 9, 3, 10, 4, 11, 5)]

    chance = Alternating(0)
    attempt = Attempt(table_for(VARIANTS["classic"], PUZZLE_GOAL), chance)
    assert chance.has_rigged
    assert not wins(attempt, cycle([True, False]))


def test_tossing_a_coin_wins_one_go_in_52():
    attempt = Attempt(table_for(VARIANTS["classic"], PUZZLE_GOAL), Random(1))
    won = [wins(attempt, answers) for answers in product((True, False), repeat=len(attempt.puzzles))]
    assert (sum(won), len(won)) == (79, 4096)
