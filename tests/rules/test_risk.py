"""`at_risk` against what the engine really does."""

from dataclasses import replace

import pytest

from pig.rules.events import ends_turn
from pig.rules.position import Position
from pig.rules.registry import VARIANTS
from pig.rules.risk import Loss, at_risk
from pig.rules.variant import Effect, State, Throw
from pig.timeline import wording
from tests.rules.games import every_position, every_roll, in_every_variant


def points_lost(roll):
    before, after = roll.before, roll.after
    kept = after.scores[before.seat] + (0 if ends_turn(roll) or after.is_second_chance else after.turn_total)
    return max(0, before.score + before.turn_total - kept)


@in_every_variant
def test_the_risk_is_what_the_engine_takes(variant):
    for position in every_position(variant, 14):
        risk, rolls = at_risk(position), list(every_roll(position))
        assert risk.worst.points(position) == max(map(points_lost, rolls))
        if risk.is_any_one:
            cost = risk.usual.points(position)
            assert all(points_lost(roll) == (cost if 1 in roll.faces else 0) for roll in rolls)


@pytest.mark.parametrize("state", [State.PENDING, State.SPENT])
def test_the_buttons_follow_the_rows_and_not_the_name_of_a_state(state):
    harsh = VARIANTS["no-pig-out"]
    mild = replace(harsh, rows={**harsh.rows, (state, Throw.ONE): (Effect.PIG_OUT, State.ORDINARY)})
    assert wording.roll_button(Position(harsh, 100, (40, 0), 0, 5, state)).small_print == "A 1 loses all 45"
    position = Position(mild, 100, (40, 0), 0, 5, state)
    assert (at_risk(position).usual, wording.roll_button(position).small_print) == (Loss.TURN_TOTAL, "")
    assert wording.reminder(position) == ""
