import pytest

from pig.rules.position import Position
from pig.rules.registry import CLASSIC, VARIANTS
from pig.rules.variant import State
from tests.strategy.tables import table_for

SPEED = VARIANTS["speed"]


def test_from_level_scores_perfect_play_banks_from_21():
    table = table_for(CLASSIC, 100)
    assert [table.odds(0, 0, total).rolls for total in range(30)] == [total < 21 for total in range(30)]


def test_perfect_play_is_not_a_threshold():
    table = table_for(CLASSIC, 100)
    assert [total for total in range(29) if not table.odds(41, 49, total).rolls] == [22, 23, 24, 25, 26, 28]


def test_a_pending_one_can_be_given_up_on_an_empty_turn():
    table = table_for(VARIANTS["no-pig-out"], 50)
    assert table.odds(10, 20, 0).stop is None
    assert table.odds(10, 20, 0, State.PENDING).stop == pytest.approx(1 - table.odds(20, 10, 0).value)


@pytest.mark.parametrize("rival", [50, 55])
def test_against_a_finished_rival_the_chance_is_half_that_of_getting_there(rival):
    assert table_for(SPEED, 50).odds(45, rival, 3) == pytest.approx((5 / 6 / 2, 0))


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ((-1, 0, 0), "negative"),
        ((0, -1, 0), "negative"),
        ((0, 0, -1), "negative"),
        ((40, 0, 10), "below the goal"),
        ((0, 50, 0), "below the goal"),
        ((0, 0, 4, State.BONUS), "no state 'bonus'"),
    ],
)
def test_an_impossible_position_is_refused(arguments, complaint):
    with pytest.raises(ValueError, match=complaint):
        table_for(CLASSIC, 50).odds(*arguments)


@pytest.mark.parametrize(
    "position",
    [
        Position(SPEED, 50, (0, 0)),
        Position(CLASSIC, 100, (0, 0)),
        Position(CLASSIC, 50, (50, 0), winners=(0,)),
    ],
)
def test_another_game_or_a_finished_one_is_refused(position):
    with pytest.raises(ValueError, match=r"this table is for|over"):
        table_for(CLASSIC, 50).odds_at(position)
