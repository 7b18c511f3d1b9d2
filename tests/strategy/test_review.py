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
from pig.strategy.review import Review, judged, slip_size
from tests.rules.games import in_every_variant, played_out, scripted
from tests.strategy.tables import table_for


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


@in_every_variant
def test_luck_and_choices_account_for_the_result(variant):
    for seed in range(40):
        end, game = hard_against_whim(variant, seed)
        result = {(0,): 1, (1,): 0, (0, 1): 0.5}[end.winners]
        explained = game.start + game.luck(0) - game.luck(1) - game.loss(0) + game.loss(1)
        assert explained == pytest.approx(result, abs=1e-9)
        assert [step.before for step in game.steps[1:]] == [step.after for step in game.steps[:-1]]


@in_every_variant
def test_hard_loses_nothing_by_its_choices(variant):
    for seed in range(20):
        _, game = hard_against_whim(variant, seed)
        best, choices = game.choices(0)
        assert (game.loss(0), best, game.costliest([0])) == (0, choices, ())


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
    assert bank.loss == pytest.approx(bank.after - bank.before)
    assert bank.loss > 0


def test_a_forced_roll_is_not_a_choice():
    game = reviewed("2 3 bank 1")
    assert [step.is_choice for step in game.steps] == [False, True, True, False]
    assert (game.choices(0), game.choices(1)) == ((1, 2), (0, 0))


def test_a_shared_win_is_worth_a_half():
    assert reviewed("6 6", VARIANTS["speed"], (45, 45)).steps[-1].after == 0.5


def test_the_turning_point_is_the_biggest_swing_towards_the_winner():
    assert reviewed("6 6 6 6 6 6 6 6 1 6 6 6 6", scores=(0, 30)).turning_point == 8


def test_the_costliest_moments_are_three_at_most_and_worst_first():
    game = reviewed("2 bank 2 bank 3 bank 4 bank 5 bank 6 bank 2 bank")
    losses = sorted((step.loss for step in game.steps), reverse=True)
    assert [step.loss for step in game.costliest([0, 1])] == losses[:3]
    assert {step.seat for step in game.costliest([1])} == {1}


def test_a_slip_made_twice_is_one_moment():
    greedy_turn = "6 6 6 6 6 6 1 "
    once, twice = reviewed(greedy_turn, scores=(0, 0)), reviewed(greedy_turn + "1 " + greedy_turn)
    assert twice.loss(0) == pytest.approx(2 * once.loss(0))
    assert twice.costliest([0]) == once.costliest([0]) != ()


def test_slips_are_marked_at_1_2_and_5_points():
    assert [slip_size(loss) for loss in (0, 0.0099, 0.01, 0.02, 0.049, 0.05, 0.9)] == [0, 0, 1, 2, 2, 3, 3]


def test_only_a_two_player_game_with_moves_is_reviewed():
    with pytest.raises(ValueError, match="two-player"):
        reviewed("1", scores=(0, 0, 0))
    with pytest.raises(ValueError, match="no moves"):
        reviewed("")
