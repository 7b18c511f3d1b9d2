"""Exact duels agree with an independent solver, and with the moves that the players really make."""

import json
from itertools import islice, product
from pathlib import Path

import pytest

from pig.match.simulation import simulate
from pig.rules.registry import CLASSIC, VARIANTS
from pig.strategy._turn_endings import endings_by_limits
from pig.strategy.duel import Duels, exact_chance
from pig.strategy.levels import Level
from pig.strategy.players import limits
from pig.strategy.wind_up import Rule
from tests.strategy.classic_arena import exact_win_rate
from tests.strategy.tables import table_for

REFERENCE = json.loads(Path(__file__).with_name("reference-duels.json").read_text())


def player(text):
    return Level(text) if text in tuple(Level) else Rule.parse(text)


def finished(steps):
    while True:
        try:
            next(steps)
        except StopIteration as end:
            return end.value


@pytest.mark.parametrize("duel", REFERENCE, ids=lambda duel: " v ".join(duel["players"]))
def test_the_reference_chances(duel):
    first, second = map(player, duel["players"])
    assert exact_chance(first, second, duel["goal"]) == pytest.approx(duel["chance"], abs=1e-9)


@pytest.mark.parametrize("goal", [10, 37])
@pytest.mark.parametrize("rival", Level)
@pytest.mark.parametrize("text", ["hold-1", "hold-200", "hold-9+pace-1+dash-7", "hard"])
def test_a_duel_is_between_the_moves_that_the_players_make(text, rival, goal):
    expected = exact_win_rate(player(text), rival, goal)
    assert exact_chance(player(text), rival, goal) == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize("text", ["hold-200", "hold-9+rolls-3+pace-1+dash-7", "hard"])
def test_duels_side_by_side_end_as_they_do_alone(text):
    rivals = [*Level, Rule(rolls=2), player(text)]
    together = finished(Duels(37, table_for(CLASSIC, 37)).chances(player(text), rivals))
    assert together == pytest.approx([exact_chance(player(text), rival, 37) for rival in rivals], abs=1e-12)


@pytest.mark.parametrize(
    "text", ["easy", "medium", "rolls-4+dash-1", "hold-9+pace-2+dash-17", "hold-9+dash-200"]
)
def test_turns_share_a_plan_exactly_when_they_share_their_limits(text):
    plan_at = finished(endings_by_limits(player(text), 50)).plan_at
    pairs = {
        (plan_at[score, rival], limits(player(text), score=score, rival=rival, goal=50))
        for score, rival in product(range(50), repeat=2)
    }
    assert len(pairs) == len({plan for plan, _ in pairs}) == len({limit for _, limit in pairs})


def test_a_rule_that_counts_rolls_wins_as_often_in_play():
    players = [Rule(rolls=1, dash=10), Rule(hold=12, rolls=3)]
    *_, tally = simulate(CLASSIC, 30, players, 3000, seed=1)
    assert tally.wins[0] / tally.games == pytest.approx(exact_chance(*players, 30), abs=0.025)


def test_two_who_never_bank_in_the_longest_game_are_even():
    assert exact_chance(Rule(hold=200), Rule(rolls=1, dash=200), 200) == pytest.approx(0.5, abs=1e-9)


def test_dropping_a_duel_at_any_point_spoils_no_later_one():
    duels = Duels(20, table_for(CLASSIC, 20))
    for hold, steps in enumerate(range(0, 200, 7), start=1):
        list(islice(duels.chances(Level.HARD, [Rule(hold=hold)]), steps))
        (chance,) = finished(duels.chances(Rule(hold=hold), [Level.HARD]))
        assert chance == exact_chance(Rule(hold=hold), Level.HARD, 20)


def test_a_rival_is_worked_out_only_once_however_many_rules_are_tried():
    duels = Duels(20, table_for(CLASSIC, 20))
    first, *later = (len(list(duels.chances(Rule(hold=5, dash=dash), [Level.HARD]))) for dash in range(1, 13))
    assert max(later) < first - 20


def test_hard_needs_the_right_table():
    with pytest.raises(ValueError, match="needs a solved table"):
        finished(Duels(20).chances(Rule(hold=5), [Level.HARD]))
    with pytest.raises(ValueError, match="Classic to 20"):
        Duels(30, table_for(CLASSIC, 20))
    with pytest.raises(ValueError, match="Two Dice to 20"):
        Duels(20, table_for(VARIANTS["two-dice"], 20))
