"""A variant that the game could not play or show is refused as it is made."""

from dataclasses import replace

import pytest

from pig.rules.registry import CLASSIC, VARIANTS
from pig.rules.variant import Effect, State, Throw, VariantError
from tests.rules.games import in_every_variant

TWO_DICE = VARIANTS["two-dice"]
SWINE = VARIANTS["swine"]


def refusal(variant, **changes):
    with pytest.raises(VariantError) as refused:
        replace(variant, id="new", **changes)
    return str(refused.value)


@pytest.mark.parametrize("dice", [0, 3])
def test_it_has_one_die_or_two(dice):
    complaint = refusal(TWO_DICE, dice=dice, example=(4,) * dice)
    assert complaint == f"the variant 'new' must have one die or two, not {dice}"


@pytest.mark.parametrize("example", [(), (4,), (4, 4, 4), (0, 4), (4, 7)], ids=str)
def test_its_dice_can_throw_its_example(example):
    assert refusal(TWO_DICE, example=example).endswith(f"a face from 1 to 6 for each die, not {example}")


def test_it_has_rules_to_show():
    assert "at least one sentence" in refusal(CLASSIC, rules=())


@in_every_variant
def test_no_row_can_be_left_out(variant):
    for state, throw in variant.rows:
        rest = {key: row for key, row in variant.rows.items() if key != (state, throw)}
        assert refusal(variant, rows=rest).endswith(
            f"has no row for Throw.{throw.name} in State.{state.name}"
        )


def test_it_has_rows_for_the_start_of_a_turn():
    assert refusal(CLASSIC, rows={}).endswith("has no row for Throw.PLAIN in State.ORDINARY")


@pytest.mark.parametrize(
    ("variant", "throw", "row", "complaint"),
    [
        (CLASSIC, Throw.ONE, (Effect.KEEP, State.PENDING), "no row for Throw.PLAIN in State.PENDING"),
        (CLASSIC, Throw.DOUBLE, (Effect.SCORE, State.ORDINARY), "its dice cannot show"),
        (CLASSIC, Throw.ONE, (Effect.FINISH, State.ORDINARY), "only the finish rule"),
        (CLASSIC, Throw.ONE, (Effect.OVERSHOOT, State.ORDINARY), "only the finish rule"),
        (CLASSIC, Throw.PLAIN, (Effect.KEEP, State.ORDINARY), "no throw that scores in State.ORDINARY"),
        (SWINE, Throw.ONE, (Effect.PIG_OUT, State.BONUS), "must lead to State.ORDINARY"),
        (SWINE, Throw.ONE, (Effect.RESTART, State.BONUS), "must lead to State.ORDINARY"),
        (SWINE, Throw.ONE, (Effect.KEEP, State.BONUS), "go round several states without scoring"),
    ],
)
def test_a_row_that_cannot_be_played_is_refused(variant, throw, row, complaint):
    assert complaint in refusal(variant, rows={**variant.rows, (State.ORDINARY, throw): row})
