from itertools import pairwise
from statistics import fmean

import pytest

from pig.match.dice import Dice
from pig.match.match import Match
from pig.match.questions import questions
from pig.match.setup import FIRST_SETUP
from pig.rules.position import Move
from pig.rules.registry import CLASSIC, VARIANTS
from pig.strategy.review import Review
from tests.match.reviewed_games import ALL_GOALS, in_short_games_then_all, reviewed_games
from tests.rules.games import hold_at, in_every_variant
from tests.strategy.tables import judged, table_for


def quizzes(variant, goals):
    """Each game, and for each of its questions the odds and whether it was a mistake."""
    for match, review in reviewed_games(variant, goals):
        table = table_for(variant, match.setup.goal)
        asked = [(each, table.odds_at(each.position)) for each in questions(match, review, table)]
        wrong = [bool(each.made) and (each.made.move is Move.ROLL) != odds.rolls for each, odds in asked]
        yield match, review, asked, wrong


@in_short_games_then_all
@in_every_variant
def test_questions_are_peoples_own_and_have_a_clear_answer(variant, goals):
    for match, review, asked, wrong in quizzes(variant, goals):
        people, least = match.setup.people, 0.003 if len(review.seats) == 2 else 0.015
        for question, odds in asked:
            assert question.position.seat in people
            assert abs(odds.roll - odds.stop) >= least
            assert all(first.after == second.before for first, second in pairwise(question.moves))
        assert len({question.position._replace(turns_played=0) for question, _ in asked}) == len(asked)
        assert sum(wrong) <= wrong.count(False) + 1
        assert any(wrong) or not any(step.is_slip and step.seat in people for step in review.steps)


@pytest.mark.sweep
def test_the_order_does_not_tell_slips_from_good_calls():
    every_quiz = [wrong for variant in VARIANTS.values() for *_, wrong in quizzes(variant, ALL_GOALS)]
    mixed = [wrong for wrong in every_quiz if len(wrong) >= 4]
    usual = fmean(fmean(wrong) for wrong in mixed)
    assert 0.25 < usual < 0.55
    for place in (0, 1, 2, -1):
        assert abs(fmean(wrong[place] for wrong in mixed) - usual) < 0.1


def test_someone_who_always_banks_early_cannot_just_press_roll():
    table = table_for(CLASSIC, 100)
    for seed in range(20):
        match, dice = Match(FIRST_SETUP, id=str(seed + 1)), Dice(seed)
        while not match.is_over:
            match.make(hold_at(10, match.position), dice)
        asked = questions(match, Review(tuple(judged(match.events, table))), table)
        assert {table.odds_at(question.position).rolls for question in asked} == {True, False}
