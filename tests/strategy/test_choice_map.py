import pytest

from pig.rules.registry import CLASSIC, VARIANTS
from pig.rules.variant import State
from pig.strategy.choice_map import CLASSIC_OVERHANGS, ChoiceMap, Spot, overhangs
from pig.strategy.solver import solved


def worked_out(spot):
    map = ChoiceMap(spot)
    while not map.is_done:
        map.work(solved(spot.variant, spot.goal))
    return map


def rolls_at(column, turn_total):
    return next((stretch.rolls for stretch in column if turn_total in stretch.totals), None)


def test_41_against_49_banks_26_and_28_and_rolls_27():
    column = worked_out(Spot(CLASSIC, 100, 0, 49, 0)).columns[41]
    assert [rolls_at(column, total) for total in (26, 27, 28)] == [False, True, False]
    assert [run.totals for run in column if not run.rolls] == [range(22, 27), range(28, 57)]
    assert [run.totals for run in overhangs(column)] == [range(27, 28)]


@pytest.mark.parametrize("spot", CLASSIC_OVERHANGS)
def test_each_surprise_is_an_overhang(spot):
    assert any(spot.turn_total in run.totals for run in overhangs(worked_out(spot).columns[spot.score]))


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_every_cell_is_the_tables_best_move(variant):
    table = solved(variant, 50)
    for state in variant.states:
        for last in (False, True):
            columns = worked_out(Spot(variant, 50, 20, 17, 0, state, last)).columns
            for score in range(50):
                best = [table.odds(score, 17, total, state, last).rolls for total in range(50 - score)]
                assert [rolls_at(columns[score], total) for total in range(51 - score)] == [*best, None]


def test_a_slice_is_a_small_part_and_begins_at_the_spot():
    map = ChoiceMap(Spot(CLASSIC, 100, 41, 49, 27))
    map.work(solved(CLASSIC, 100))
    assert map.columns[41]
    assert sum(map_column != () for map_column in map.columns) < 10


def test_it_keeps_its_picture_for_another_rival_and_drops_it_for_other_rules():
    spot = Spot(VARIANTS["no-pig-out"], 50, 10, 5, 0)
    map = worked_out(spot)
    map.follow(spot._replace(score=3, turn_total=9))
    assert map.is_done
    map.follow(spot._replace(rival=40))
    assert all(map.columns)
    assert not map.is_done
    map.follow(spot._replace(state=State.SPENT))
    assert not any(map.columns)


def test_the_far_columns_keep_up_while_the_rival_keeps_moving():
    spot = Spot(CLASSIC, 100, 41, 49, 27)
    map = worked_out(spot)
    for rival in range(85, 95):  # against these, nothing is ever banked
        map.follow(spot._replace(rival=rival))
        for _ in range(6):
            map.work(solved(CLASSIC, 100))
    assert all(run.rolls for column in map.columns for run in column)
