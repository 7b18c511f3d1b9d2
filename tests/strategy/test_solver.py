import json
import subprocess
import sys
from dataclasses import replace
from functools import cache
from itertools import product
from pathlib import Path
from random import Random
from statistics import fmean

import numpy as np
import pytest

from pig.rules.engine import play
from pig.rules.position import Position
from pig.rules.registry import CLASSIC, VARIANTS
from pig.rules.variant import Effect, Finish, State, Throw
from pig.strategy import solver
from pig.strategy.solver import solve, solved
from tests.rules.games import every_position, every_roll, in_every_variant
from tests.strategy.plain_solver import PlainSolver
from tests.strategy.tables import chance, table_for

# From an independent solver, written in C for this project. It shares no code with this one.
REFERENCE = json.loads(Path(__file__).with_name("reference-odds.json").read_text())
STARTERS_CHANCES = {
    "classic": {50: 0.546151, 100: 0.530593, 150: 0.524873},
    "no-pig-out": {50: 0.588848, 100: 0.545314, 150: 0.529618},
    "two-dice": {50: 0.543840, 100: 0.529895, 150: 0.524397},
    "double-pig": {50: 0.539910, 100: 0.520949, 150: 0.512728},
    "exact": {50: 0.532833, 100: 0.525468, 150: 0.521828},
    "swine": {50: 0.545499, 100: 0.532035, 150: 0.526112},
    "speed": {50: 0.490964, 100: 0.492289, 150: 0.494584},
    "skunk": {50: 0.537559, 100: 0.519559, 150: 0.511870},
}
in_every_referenced_variant = pytest.mark.parametrize(
    "variant", [VARIANTS[id] for id in STARTERS_CHANCES], ids=list(STARTERS_CHANCES)
)


def invented(base, name, rows, finish=None):
    variant = VARIANTS[base]
    return replace(
        variant, id=name, name=name, rows={**variant.rows, **rows}, finish=finish or variant.finish
    )


INVENTED = [
    invented("two-dice", "lucky-eyes", {(State.ORDINARY, Throw.TWO_ONES): (Effect.KEEP, State.ORDINARY)}),
    invented("swine", "lasting-bonus", {(State.BONUS, Throw.ONE): (Effect.KEEP, State.BONUS)}),
    # Here a player with no turn total would like to bank, and must not.
    invented(
        "swine",
        "risky-bonus",
        {
            (State.ORDINARY, Throw.ONE): (Effect.KEEP, State.BONUS),
            (State.BONUS, Throw.PLAIN): (Effect.WIPE, State.ORDINARY),
            (State.BONUS, Throw.ONE): (Effect.WIPE, State.ORDINARY),
            (State.BONUS, Throw.TWO_ONES): (Effect.WIPE, State.ORDINARY),
        },
    ),
    invented("double-pig", "double-speed", {}, Finish.ROUND),
    invented("no-pig-out", "exact-with-rerolls", {}, Finish.EXACT),
]


def check_against_plain_solver(variant, goal):
    table, plain = table_for(variant, goal), PlainSolver(variant, goal)
    for position in every_position(variant, goal):
        odds = table.odds_at(position)
        last = position.turns_played == 1
        roll, stop = plain.odds(*position.scores, position.turn_total, position.state, last)
        assert abs(odds.roll - roll) < 1e-9, position
        if stop is None:
            assert odds.stop is None, position
        else:
            assert abs(odds.stop - stop) < 1e-9, position
            assert odds.rolls == (roll > stop) or abs(roll - stop) < 1e-9, position


def check_against_engine(position):
    odds = table_for(position.variant, position.goal).odds_at(position)
    assert abs(odds.roll - fmean(chance(0, roll.after) for roll in every_roll(position))) < 1e-9, position
    if position.stop:
        assert abs(odds.stop - chance(0, play(position, position.stop).after)) < 1e-9, position


@pytest.mark.parametrize("goal", [2, 8, 15, 24])
def test_classic_agrees_with_the_plain_solver_everywhere(goal):
    check_against_plain_solver(CLASSIC, goal)


@in_every_variant
@pytest.mark.parametrize("goal", [3, 15])
def test_every_variant_agrees_with_the_plain_solver_everywhere(variant, goal):
    check_against_plain_solver(variant, goal)


@pytest.mark.parametrize("variant", INVENTED, ids=lambda variant: variant.id)
def test_a_variant_that_is_only_data_is_solved(variant):
    check_against_plain_solver(variant, 14)
    for position in Random(1).sample(list(every_position(variant, 30)), 100):
        check_against_engine(position)


@in_every_referenced_variant
def test_the_reference_positions(variant):
    cases = [case for case in REFERENCE if case["variant"] == variant.id]
    assert len(cases) == 30
    for case in cases:
        last = case["state"] == "last"
        state = State(case["state"]) if case["state"] and not last else State.ORDINARY
        odds = table_for(variant, case["goal"]).odds(case["score"], case["rival"], case["turn"], state, last)
        assert odds == pytest.approx((case["roll"], case["bank"]), abs=1e-9), case


@in_every_referenced_variant
def test_the_starters_chance(variant):
    for goal, expected in STARTERS_CHANCES[variant.id].items():
        assert table_for(variant, goal).odds(0, 0, 0).value == pytest.approx(expected, abs=1e-6)


@in_every_variant
@pytest.mark.parametrize(("goal", "stride"), [(50, 1), (100, 3), (150, 7)])
def test_a_turn_worked_out_in_full_is_worth_what_the_table_says(variant, goal, stride):
    table = table_for(variant, goal)
    sides = (False, True) if variant.finish is Finish.ROUND else (False,)
    for score, rival, last in product(range(0, goal, stride), range(1, goal, stride), sides):
        stored = 1 - table.odds(0, score, rival, last=not last).stop
        assert abs(table.odds(score, rival, 0, last=last).value - stored) < 1e-9, (score, rival, last)


@in_every_variant
def test_the_odds_are_the_average_of_what_the_engine_does_next(variant):
    for position in Random(1).sample(list(every_position(variant, 20)), 300):
        check_against_engine(position)
    for score, rival, turn_total in product((0, 37, 88), (0, 61, 99), (2, 11)):
        for state in variant.states:
            check_against_engine(Position(variant, 100, (score, rival), 0, turn_total, state))


def test_the_longest_solve_at_the_highest_goal():
    for scores in product((0, 90, 199), repeat=2):
        check_against_engine(Position(VARIANTS["double-pig"], 200, scores))


@pytest.mark.parametrize(
    ("score", "rival", "turn_total"), [(0, 0, 0), (0, 12, 6), (10, 5, 0), (4, 18, 9), (15, 15, 3)]
)
def test_self_play_wins_as_often_as_the_table_says(score, rival, turn_total):
    table, pick = table_for(CLASSIC, 20), Random(1).choice

    @cache
    def next_positions(position):
        events = every_roll(position) if table.odds_at(position).rolls else [play(position, position.stop)]
        return [event.after._replace(turns_played=0) for event in events]

    start, wins = Position(CLASSIC, 20, (score, rival), 0, turn_total), 0
    for _ in range(30_000):
        position = start
        while not position.winners:
            position = pick(next_positions(position))
        wins += position.winners == (0,)
    assert wins / 30_000 == pytest.approx(table.odds_at(start).value, abs=0.012)


@in_every_variant
def test_progress_rises_from_0_to_1_in_many_steps(variant):
    progress = list(solve(variant, 40))
    assert progress == sorted(progress)
    assert (progress[0], progress[-1]) == (0, 1)
    assert len(set(progress)) > 2


@in_every_variant
def test_the_first_guess_does_not_change_the_answer(variant, monkeypatch):
    usual = table_for(variant, 70)
    monkeypatch.setattr(solver, "_first_guess", lambda goal: 0.5)
    assert np.abs(np.array(solved(variant, 70).starts) - usual.starts).max() < 1e-9


def test_a_solve_that_does_not_settle_says_so(monkeypatch):
    monkeypatch.setattr(solver, "_MOST_SWEEPS", 2)
    with pytest.raises(ArithmeticError, match="do not settle"):
        solved(CLASSIC, 50)


def test_only_solving_imports_numpy():
    code = "import sys, pig.match.simulation, pig.strategy.review; sys.exit('numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True, cwd=Path(__file__).parents[2])
