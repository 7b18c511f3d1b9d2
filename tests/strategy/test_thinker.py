from pig.rules.registry import CLASSIC
from pig.strategy.solver import solved
from pig.strategy.table import TableKey
from pig.strategy.thinker import Thinker

KEYS = [TableKey(CLASSIC, goal) for goal in (10, 11, 12, 13)]


def think(thinker, *keys):
    for key in keys:
        thinker.request(key)
        while thinker.is_busy:
            thinker.work()


def test_looking_for_a_table_changes_nothing():
    thinker = Thinker()
    think(thinker, KEYS[0])
    assert (thinker.table(KEYS[1]), thinker.is_busy) == (None, False)
    assert thinker.table(KEYS[0]).odds(0, 0, 4) == solved(*KEYS[0]).odds(0, 0, 4)


def test_the_three_tables_last_requested_are_kept():
    thinker = Thinker()
    think(thinker, *KEYS[:3], KEYS[0], KEYS[3])
    assert [table and table.goal for table in map(thinker.table, KEYS)] == [10, None, 12, 13]
