from functools import partial
from math import sqrt
from random import Random
from statistics import fmean, stdev

import pytest

from pig.match.dice import Dice
from pig.rules.engine import opening
from pig.rules.position import Move
from pig.rules.registry import CLASSIC, VARIANTS
from pig.strategy.levels import Level
from pig.strategy.players import choose
from pig.strategy.review import Review, stars
from pig.strategy.story import lesson, turning_point
from tests.rules.games import hold_at, in_every_variant, played_out, scripted
from tests.strategy.tables import judged, table_for


def review(events, table):
    return Review(tuple(judged(events, table)))


def hard_against_whim(variant, seed):
    """The last position and the review of a game with head starts, in which seat 1 plays at random."""
    table, whim = table_for(variant, 50), Random(-seed - 1)

    def move(position):
        if position.seat == 0:
            return choose(Level.HARD, position, table)
        return position.stop if position.stop and whim.random() < 0.25 else Move.ROLL

    start = opening(variant, 50, (whim.randrange(20), whim.randrange(30)), starter=seed % 2)
    events = played_out(start, move, Dice(seed))
    return events[-1].after, review(events, table)


def reviewed(script, variant=CLASSIC, scores=(0, 0)):
    return review(scripted(opening(variant, 50, scores), script), table_for(variant, 50))


def given_away(game, seat):
    return sum(step.loss for step in game.steps if step.seat == seat)


@in_every_variant
def test_luck_and_choices_account_for_the_result(variant):
    for seed in range(40):
        end, game = hard_against_whim(variant, seed)
        result = {(0,): 1, (1,): 0, (0, 1): 0.5}[end.winners]
        explained = game.start[0] + game.luck(0) - game.luck(1) - given_away(game, 0) + given_away(game, 1)
        assert explained == pytest.approx(result, abs=1e-9)
        assert [step.before for step in game.steps[1:]] == [step.after for step in game.steps[:-1]]


@in_every_variant
def test_hard_loses_nothing_by_its_choices(variant):
    for seed in range(20):
        _, game = hard_against_whim(variant, seed)
        best, choices = game.choices(0)
        assert (given_away(game, 0), best, lesson(game, [0])) == (0, choices, None)
        assert game.skill(0) in (1, None)


@in_every_variant
def test_luck_averages_zero_for_good_and_bad_players_alike(variant):
    games = [hard_against_whim(variant, seed)[1] for seed in range(300)]
    for seat in (0, 1):
        luck = [game.luck(seat) for game in games]
        assert abs(fmean(luck)) < 4 * stdev(luck) / sqrt(len(luck))


def test_luck_and_loss_are_the_movers():
    six, one, two, bank = reviewed("6 1 2 bank").steps
    assert six.luck > 0 > one.luck
    assert (two.seat, two.loss, bank.luck) == (1, 0, 0)
    assert bank.loss == pytest.approx(bank.after[0] - bank.before[0])
    assert bank.loss > 0


def test_a_forced_roll_is_not_a_choice():
    game = reviewed("2 3 bank 1")
    assert [step.is_choice for step in game.steps] == [False, True, True, False]
    assert (game.choices(0), game.choices(1)) == ((1, 2), (0, 0))


def test_a_shared_win_is_worth_a_half():
    assert reviewed("6 6", VARIANTS["speed"], (45, 45)).steps[-1].after == (0.5, 0.5)


def test_the_turning_point_is_the_biggest_swing_towards_the_winner():
    assert turning_point(reviewed("6 6 6 6 6 6 6 6 1 6 6 6 6", scores=(0, 30))) == 8


def test_a_game_that_only_drifts_has_no_turning_point():
    assert turning_point(reviewed("6 6", scores=(40, 0))) is None


@pytest.mark.parametrize("seats", [2, 4, 8])
def test_skill_rises_as_a_habit_nears_perfect_play_at_any_table(seats):
    def skill(target):
        start = opening(CLASSIC, 50, (0,) * seats)
        games = (played_out(start, partial(hold_at, target), Dice(seed)) for seed in range(24 // seats))
        reviews = [review(events, table_for(CLASSIC, 50)) for events in games]
        return fmean(
            each for game in reviews for seat in game.seats if (each := game.skill(seat)) is not None
        )

    timid, careful, sound = skill(2), skill(10), skill(22)
    assert 0 == timid < careful < sound < 1
    assert stars(timid) == 1 < stars(sound)


def test_skill_is_rated_from_the_fifth_choice():
    assert [reviewed("2 " * rolls).skill(0) for rolls in (5, 6)] == [None, 1]


def test_a_seat_with_no_choice_has_no_skill_and_one_with_no_roll_no_luck():
    game = reviewed("1 6", scores=(0, 45, 0))
    assert [game.skill(seat) for seat in game.seats] == [None] * 3
    assert [game.clovers(seat) is None for seat in game.seats] == [False, False, True]


@pytest.mark.parametrize(
    ("seats", "least"), [(2, 0.01), (3, 0.015), pytest.param(8, 0.015, marks=pytest.mark.sweep)]
)
def test_a_slip_costs_more_than_the_odds_could_be_out(seats, least):
    start, table = opening(CLASSIC, 100, (0,) * seats), table_for(CLASSIC, 100)
    games = (played_out(start, partial(hold_at, 14 + 2 * seed), Dice(seed)) for seed in range(12))
    steps = [step for events in games for step in judged(events, table) if step.loss]
    assert max(step.loss for step in steps if not step.is_slip) < least
    assert least <= min(step.loss for step in steps if step.is_slip) < least + 0.003


def test_a_game_with_no_moves_is_not_reviewed():
    with pytest.raises(ValueError, match="no moves"):
        reviewed("")
