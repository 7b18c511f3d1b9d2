"""Kills and second copies, with real processes."""

import json
import subprocess
import sys
import time

import pytest

from tests.cli.processes import finished, next_event, started
from tests.session.sessions import DUEL, FIRST_SEAT_WINS, open_session, play, saved_results

SECOND_COPY = """
import sys
from tests.session.sessions import DUEL, FIRST_SEAT_WINS, play, open_session
with open_session(sys.argv[1], *DUEL) as session:
    print(*session.folder.notices, session.unfinished.latest, flush=True)
    for _ in range(30):
        play(session, FIRST_SEAT_WINS)
    input()
    play(session, FIRST_SEAT_WINS)
    play(session, "2")
"""

many_kills = [
    pytest.mark.sweep,
    pytest.mark.skipif(sys.platform == "win32", reason="with no fork, each kill can take several seconds"),
]


@pytest.mark.parametrize("kills", [12, pytest.param(120, marks=many_kills)])
@pytest.mark.parametrize("flags", [(), ("--first-to", "2")], ids=["games", "matches"])
def test_kills_lose_no_game_and_count_none_twice(tmp_path, flags, kills):
    status, games, errors = finished("-m", "tests.storage.killer", tmp_path, kills, *flags)
    assert (status, errors) == (0, "")
    assert int(games) > kills // 10


@pytest.mark.parametrize("kills", [6, pytest.param(60, marks=many_kills)])
@pytest.mark.parametrize("file", ["kiosk", "settings"])
def test_kills_lose_and_double_nothing_in_the_other_files(tmp_path, file, kills):
    status, saves, errors = finished("-m", "tests.storage.tally_killer", tmp_path, kills, file)
    assert (status, errors) == (0, "")
    assert int(saves) >= kills


@pytest.mark.parametrize("kills", [6, pytest.param(120, marks=many_kills)])
def test_a_kill_leaves_each_thing_that_a_family_does_either_done_or_not(tmp_path, kills):
    status, output, errors = finished("-m", "tests.storage.family_killer", tmp_path, kills)
    assert (status, errors) == (0, "")
    seen = json.loads(output)
    assert seen["move"] > 0
    if kills > 100:
        assert {"rename", "merge", "delete", "wind_up", "family.waiting.json"} <= seen.keys()


@pytest.mark.parametrize("delay", [pytest.param(0, marks=pytest.mark.sweep), 0.4])
def test_the_real_game_killed_around_its_last_roll_counts_it_once(tmp_path, delay):
    with open_session(tmp_path, "--players", "easy,Ann", "--goal", "10") as session:
        play(session, "6")
    flags = "main.py", "--data-dir", tmp_path, "--resume", "--dice", "6", "--pace", "fast", "--events", "-"
    with started(*flags) as game:
        assert next_event(game, "start")["turn_total"] == 6
        time.sleep(delay)
    with started(*flags) as game:
        if next_event(game, "scene")["name"] == "play":
            next_event(game, "roll")
    assert saved_results(tmp_path) == (0, 1, 0)


def test_two_copies_keep_all_wins_and_only_the_first_has_the_game_file(tmp_path):
    with open_session(tmp_path, *DUEL) as first:
        play(first, "3")
        with started("-c", SECOND_COPY, tmp_path, stdin=subprocess.PIPE) as second:
            greeting = second.stdout.readline()
            for _ in range(30):
                play(first, FIRST_SEAT_WINS)
            play(first, "5")
            before = (tmp_path / "game.json").read_bytes()
            assert second.communicate("\n") == ("", "")
    assert greeting.startswith("Pig is already running")
    assert greeting.endswith("None\n")
    assert (tmp_path / "game.json").read_bytes() == before
    assert saved_results(tmp_path) == (61, 0, 0)
    with open_session(tmp_path) as session:
        assert [(person.name, person.wins) for person in session.family.now.people] == [("Ann", 61)]
        assert len({game.id for game in session.history.games}) == 50
