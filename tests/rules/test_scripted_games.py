"""A short game for each sentence of each rule."""

import pytest

from pig.rules.engine import IllegalMoveError, opening
from pig.rules.events import ends_turn
from pig.rules.position import Move
from pig.rules.registry import VARIANTS
from pig.rules.variant import Effect, State
from tests.rules.games import in_every_variant, scripted


def last_event(variant, script, scores=(10, 20), starter=0):
    return scripted(opening(VARIANTS[variant], 50, scores, starter), script)[-1]


def after(variant, script, scores=(10, 20), starter=0):
    return last_event(variant, script, scores, starter).after


def summary(position):
    """Scores, whose turn it is, and the turn total."""
    return position.scores, position.seat, position.turn_total


@pytest.mark.parametrize("variant", ["classic", "no-pig-out", "exact", "speed"])
def test_two_to_six_join_the_turn_total_as_often_as_you_like(variant):
    assert summary(after(variant, "2 3 4 5 6 6")) == ((10, 20), 0, 26)


@pytest.mark.parametrize("variant", ["two-dice", "double-pig", "swine", "skunk"])
def test_both_dice_join_the_turn_total(variant):
    assert summary(after(variant, "23 65 44")) == ((10, 20), 0, 24)


@pytest.mark.parametrize("variant", ["classic", "exact", "speed"])
def test_a_one_loses_the_turn_total_keeps_the_score_and_passes_the_die(variant):
    event = last_event(variant, "4 3 2 1")
    assert (event.effect, summary(event.after)) == (Effect.PIG_OUT, ((10, 20), 1, 0))


@pytest.mark.parametrize("variant", ["two-dice", "double-pig", "swine", "skunk"])
@pytest.mark.parametrize("throw", ["16", "41"])
def test_a_one_on_either_die_is_a_pig_out(variant, throw):
    assert summary(after(variant, f"23 {throw}")) == ((10, 20), 1, 0)


@pytest.mark.parametrize("variant", ["two-dice", "swine"])
def test_two_ones_are_an_ordinary_pig_out(variant):
    assert summary(after(variant, "23 11")) == ((10, 20), 1, 0)


@in_every_variant
def test_banking_adds_the_turn_total_and_passes_the_dice(variant):
    assert summary(after(variant.id, "2 3 bank" if variant.dice == 1 else "23 bank")) == ((15, 20), 1, 0)


@in_every_variant
def test_an_empty_turn_total_cannot_be_banked(variant):
    with pytest.raises(IllegalMoveError):
        after(variant.id, "bank")


@pytest.mark.parametrize(
    ("variant", "script", "final"),
    [
        ("classic", "6 4", 50),
        ("classic", "6 6", 52),
        ("no-pig-out", "6 1 5", 51),
        ("two-dice", "65", 51),
        ("double-pig", "55", 50),
        ("swine", "22 34", 51),
    ],
)
def test_reaching_the_goal_wins_on_the_spot(variant, script, final):
    end = after(variant, script, scores=(40, 20))
    assert (end.winners, end.scores) == ((0,), (final, 20))


def test_one_short_of_the_goal_is_not_a_win():
    assert after("classic", "6 3", scores=(40, 20)).winners == ()


def test_the_die_goes_round_the_table_from_the_starter():
    events = scripted(opening(VARIANTS["classic"], 50, (0, 0, 0), starter=1), "1 1 1 1")
    assert [event.before.seat for event in events] == [1, 2, 0, 1]
    assert [event.before.round for event in events] == [1, 1, 1, 2]


class TestNoPigOut:
    @pytest.mark.parametrize(("script", "turn_total"), [("5 1", 5), ("1", 0)])
    def test_the_first_one_brings_a_choice(self, script, turn_total):
        position = after("no-pig-out", script)
        assert summary(position) == ((10, 20), 0, turn_total)
        assert (position.state, position.stop) == (State.PENDING, Move.GIVE_UP)

    def test_the_choice_cannot_be_dodged_by_banking(self):
        with pytest.raises(IllegalMoveError):
            after("no-pig-out", "5 1 bank")

    def test_giving_up_is_an_ordinary_pig_out(self):
        assert summary(after("no-pig-out", "5 1 give-up")) == ((10, 20), 1, 0)

    def test_a_reroll_keeps_the_turn_total(self):
        position = after("no-pig-out", "5 1 3")
        assert (position.turn_total, position.state) == (8, State.SPENT)

    def test_after_a_reroll_you_roll_and_bank_as_usual(self):
        assert summary(after("no-pig-out", "5 1 3 2 bank")) == ((20, 20), 1, 0)

    @pytest.mark.parametrize("script", ["5 1 1", "5 1 3 4 1"])
    def test_a_second_one_wipes_everything_and_passes_the_die(self, script):
        event = last_event("no-pig-out", script)
        assert (event.effect, summary(event.after)) == (Effect.WIPE, ((0, 20), 1, 0))

    def test_each_turn_has_its_own_second_chance(self):
        assert after("no-pig-out", "1 3 bank 1").state is State.PENDING


def test_double_pig_two_ones_wipe_everything_but_you_keep_the_dice():
    event = last_event("double-pig", "23 11")
    assert (event.effect, summary(event.after)) == (Effect.RESTART, ((0, 20), 0, 0))
    assert not ends_turn(event)


def test_skunk_two_ones_wipe_everything_and_pass_the_dice():
    event = last_event("skunk", "23 11")
    assert (event.effect, summary(event.after)) == (Effect.WIPE, ((0, 20), 1, 0))


class TestPigToANumber:
    def test_landing_on_the_goal_wins(self):
        assert after("exact", "6 4", scores=(40, 20)).winners == (0,)

    def test_going_past_it_is_a_pig_out(self):
        event = last_event("exact", "6 5", scores=(40, 20))
        assert (event.effect, summary(event.after)) == (Effect.OVERSHOOT, ((40, 20), 1, 0))

    @pytest.mark.parametrize(("script", "score"), [("1", 49), ("6 3 1", 40)])
    def test_even_a_one_wins_if_it_lands_exactly(self, script, score):
        end = after("exact", script, scores=(score, 20))
        assert (end.winners, end.scores) == ((0,), (50, 20))


class TestSwine:
    @pytest.mark.parametrize("face", range(2, 7))
    def test_a_double_scores_and_earns_a_bonus_roll(self, face):
        position = after("swine", f"{face}{face}")
        assert (position.turn_total, position.state) == (2 * face, State.BONUS)

    @pytest.mark.parametrize("throw", ["15", "11"])
    def test_a_one_on_the_bonus_roll_scores_nothing_and_the_turn_goes_on(self, throw):
        position = after("swine", f"33 {throw}")
        assert (summary(position), position.state) == (((10, 20), 0, 6), State.ORDINARY)

    def test_otherwise_it_scores_as_usual(self):
        position = after("swine", "33 25")
        assert (position.turn_total, position.state) == (13, State.ORDINARY)

    def test_a_double_on_it_earns_another(self):
        position = after("swine", "33 44")
        assert (position.turn_total, position.state) == (14, State.BONUS)

    def test_only_one_roll_is_safe(self):
        assert summary(after("swine", "33 15 15")) == ((10, 20), 1, 0)

    def test_banking_forfeits_it(self):
        assert summary(after("swine", "33 bank 12 12")) == ((16, 20), 1, 0)


class TestSpeedPig:
    def test_reaching_the_goal_banks_at_once_and_the_round_goes_on(self):
        position = after("speed", "6", scores=(45, 20))
        assert summary(position) == ((51, 20), 1, 0)
        assert position.is_last_round

    @pytest.mark.parametrize("reply", ["1", "6 bank"])
    def test_a_rival_who_falls_short_loses(self, reply):
        assert after("speed", f"6 {reply}", scores=(45, 20)).winners == (0,)

    def test_the_last_in_the_round_wins_at_once(self):
        assert after("speed", "1 6", scores=(45, 45)).winners == (1,)

    def test_all_who_reach_the_goal_share_the_win_whatever_their_scores(self):
        assert after("speed", "5 1 6", scores=(45, 45, 49)).winners == (0, 2)

    def test_the_round_is_counted_from_the_starter(self):
        assert after("speed", "1 6", scores=(45, 45, 45), starter=1).winners == ()
        assert after("speed", "1 6 1", scores=(45, 45, 45), starter=1).winners == (2,)
