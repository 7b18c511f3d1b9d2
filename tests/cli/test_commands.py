"""`pig odds`, `pig simulate` and `pig stats`."""

import json
import os
import re
import sys
from types import SimpleNamespace

import pytest

from pig.cli import main
from pig.match.simulation import simulate
from pig.rules.position import Position
from pig.rules.registry import CLASSIC, VARIANTS
from tests.cli.processes import finished
from tests.session.sessions import DUEL, FIRST_SEAT_WINS, contents, open_session, play
from tests.strategy.tables import table_for


@pytest.fixture
def pig(capsys):
    """Gives a function that runs a command and returns its output. `pig.errors` then has its errors."""

    def run(line, *more):
        assert main([*line.split(), *map(str, more)]) == 0
        output, run.errors = capsys.readouterr()
        return json.loads(output) if "--json" in line else output

    return run


def test_odds_use_the_defaults_and_not_the_last_set_up(pig):
    with open_session(os.environ["PIG_DATA_DIR"], *DUEL, "--variant", "swine") as session:
        play(session)
    assert pig("odds 0 0 0 --json") == {
        "roll": pytest.approx(0.530593, abs=1e-6),
        "bank": None,
        "best": "roll",
        "exact": True,
    }
    assert pig("odds 0 0 21 --json")["best"] == "bank"


def test_odds_in_each_state(pig):
    def odds(line):
        return pig(f"odds {line} --goal 20 --json")

    giving_up = odds("5 8 4 --variant no-pig-out --state pending")["bank"]
    rival = odds("8 5 0 --variant no-pig-out")["roll"]
    assert giving_up == pytest.approx(1 - rival)
    for variant, state in (("no-pig-out", "spent"), ("swine", "bonus"), ("speed", "last")):
        assert odds(f"5 8 4 --variant {variant} --state {state}") != odds(f"5 8 4 --variant {variant}")
    assert odds("19 22 0 --variant speed")["roll"] == pytest.approx(5 / 12)


def test_odds_against_several_rivals_are_the_coachs_estimate(pig):
    position = Position(CLASSIC, goal=100, scores=(12, 30, 45), seat=1, turn_total=8)
    odds = table_for(CLASSIC, 100).odds_at(position)
    assert pig("odds 30 45,12 8 --json") == {
        "roll": odds.roll,
        "bank": odds.stop,
        "best": "roll",
        "exact": False,
    }
    heading, *_, roll, bank = pig("odds 30 45,12 8").splitlines()
    assert "30 against 45 and 12" in heading
    assert roll.split() == ["Roll", "about", f"{odds.roll:.0%}", "best"]
    assert bank.split() == ["Bank", "about", f"{odds.stop:.0%}"]


@pytest.mark.parametrize(
    ("rivals", "played"),
    [
        ("9,4,6", 0),
        ("9,4,6 --played 2", 2),
        ("9,4,6 --state last", 3),
        ("9,22,6", 2),
        ("9,4,20 --played 3", 3),
    ],
)
def test_odds_in_speed_pig_know_who_has_played_this_round(pig, rivals, played):
    speed = VARIANTS["speed"]
    scores, *flags = rivals.split()
    rival_scores = map(int, scores.split(","))
    position = Position(speed, goal=20, scores=(5, *rival_scores), turn_total=3, turns_played=played)
    answer = pig(f"odds 5 {scores} 3 --variant speed --goal 20 --json", *flags)
    assert (answer["roll"], answer["bank"]) == table_for(speed, 20).odds_at(position)


def test_the_odds_table_names_the_moves(pig):
    *_, reroll, give_up = pig("odds 0 0 6 --goal 20 --variant no-pig-out --state pending").splitlines()
    assert reroll.split()[::2] == ["Reroll", "best"]
    assert give_up.startswith("Give up")


def test_simulate_is_repeatable_and_counts_shared_wins_as_ties(pig):
    line = "simulate --players hard,hold-20 --games 300 --seed 1 --variant speed --goal 20"
    tally = pig(f"{line} --json")
    assert tally == pig(f"{line} --json")
    assert tally["games"] == sum(tally["wins"]) + tally["ties"] == 300
    assert tally["ties"] > 0
    low, high = tally["intervals"][1]
    wins = tally["wins"][1]
    table = " ".join(pig(line).split())
    assert f"hold-20 {wins} {wins / 300:.1%} {low:.1%} to {high:.1%}" in table


def test_simulate_plays_wind_up_rules(pig):
    table = pig("simulate --players dash-9+hold-21,rolls-1 --games 50 --seed 1 --goal 50")
    assert re.findall(r"^(\S+) +\d+ +\d", table, re.MULTILINE) == ["hold-21+dash-9", "rolls-1"]


def test_simulate_works_out_exact_chances(pig):
    line = "simulate --players hold-21+pace-8+dash-29,hard --exact"
    assert pig(f"{line} --json") == {"chances": pytest.approx([0.4953902981, 0.5046097019], abs=1e-9)}
    assert "hold-21+pace-8+dash-29 49.5390% hard 50.4610%" in " ".join(pig(line).split())


@pytest.mark.parametrize(("is_terminal", "reports"), [(True, ["4", "5", "6"]), (False, [])])
def test_progress_follows_the_clock_and_is_shown_only_on_a_terminal(pig, monkeypatch, is_terminal, reports):
    clock = SimpleNamespace(now=0.0, monotonic=lambda: clock.now)

    def slow_games(*arguments, **options):
        for tally in simulate(*arguments, **options):
            clock.now += 0.3 if tally.games <= 6 else 0.001
            yield tally

    monkeypatch.setattr("pig.cli.commands.simulate.time", clock)
    monkeypatch.setattr("pig.cli.commands.simulate.simulate", slow_games)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: is_terminal)
    assert pig("simulate --players easy,medium --games 50 --goal 10 --json")["games"] == 50
    assert re.findall(r"\r(\d+) of 50 games", pig.errors) == reports


def test_stats_lists_the_records_and_changes_no_file(pig, tmp_path):
    assert pig("stats --json --data-dir", tmp_path / "none") == {"records": [], "people": []}
    assert not (tmp_path / "none").exists()
    with open_session(tmp_path, *DUEL) as session:
        play(session, FIRST_SEAT_WINS)
    (tmp_path / "stats.json").write_text("{")
    before = contents(tmp_path)
    assert pig("stats --json --data-dir", tmp_path) == {
        "records": [{"variant": "classic", "level": "easy", "goal": 10, "wins": 1, "losses": 0, "ties": 0}],
        "people": [
            {
                "name": "Ann",
                "games": 1,
                "wins": 1,
                "rosettes": 0,
                "against": {"easy": {"wins": 1, "losses": 0, "ties": 0}},
            }
        ],
    }
    assert "using the last good copy" in pig.errors
    rows = [line.split() for line in pig("stats --data-dir", tmp_path).splitlines()]
    assert rows[1] == ["Classic", "Easy", "10", "1", "0", "0"]
    assert rows[-1] == ["Ann", "1", "1", "0"]
    assert pig("stats --kiosk --json --data-dir", tmp_path) == {"records": [], "people": [], "days": []}
    assert contents(tmp_path) == before


def test_the_commands_import_no_pygame():
    program = """
import sys
from pig.cli import main
for line in ("odds 0 0 0 --goal 10", "simulate --players hard,easy --games 2 --goal 10", "stats", "--help"):
    assert main(line.split()) == 0
sys.exit("pygame" in sys.modules)
"""
    status, _output, errors = finished("-c", program)
    assert (status, errors) == (0, "")
