"""Games that finish while the records cannot be read, and files that another program holds."""

import json
import sys
from contextlib import contextmanager
from itertools import product

import pytest

from pig.rules.position import GOALS
from pig.rules.registry import VARIANTS
from pig.storage import stats
from pig.strategy.levels import Level
from tests.session.sessions import (
    DUEL,
    FIRST_SEAT_WINS,
    SECOND_SEAT_WINS,
    contents,
    open_session,
    play,
    read,
    results,
    saved_results,
)
from tests.waiting import eventually

windows_only = pytest.mark.skipif(sys.platform != "win32", reason="only there does an open file stop others")


@pytest.fixture(autouse=True)
def short_waits(monkeypatch):
    monkeypatch.setattr("pig.storage.savefile._LOAD_WAIT_SECONDS", 0)
    monkeypatch.setattr("pig.storage.disk._PAUSE_SECONDS", 0.1)


@contextmanager
def unreadable(path):
    """The system itself refuses to open the file, even for root."""
    if sys.platform == "win32":
        import _winapi

        no_sharing = 0
        handle = _winapi.CreateFile(
            str(path), _winapi.GENERIC_READ, no_sharing, 0, _winapi.OPEN_EXISTING, 0, 0
        )
        try:
            yield
        finally:
            _winapi.CloseHandle(handle)
    else:
        away = path.rename(path.with_suffix(".away"))
        path.symlink_to(path.name)  # a link to itself
        try:
            yield
        finally:
            away.replace(path)


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr("pig.storage.writer._HELD_SECONDS", 0)


def test_games_finished_in_several_runs_are_counted_as_if_nothing_had_happened(saves, tmp_path, impatient):
    def play_two_runs(folder):
        for scripts in ((FIRST_SEAT_WINS, "4"), (SECOND_SEAT_WINS, "5 6", "3 3 6")):
            with open_session(folder, *DUEL, "--variant", "classic") as session:
                for script in scripts:
                    play(session, script)
        return session

    (untroubled := tmp_path / "untroubled").mkdir()
    (untroubled / "stats.json").write_bytes((saves / "stats.json").read_bytes())
    play_two_runs(untroubled)
    with unreadable(saves / "stats.json"):
        assert results(play_two_runs(saves)) == (4, 2, 1)
    assert saved_results(saves) == (4, 2, 1)
    assert read(saves / "stats.json") | {"counted": 0} == read(untroubled / "stats.json") | {"counted": 0}
    assert not list(saves.glob("*waiting*"))


def test_a_second_copys_win_waits_too(saves, impatient):
    with unreadable(saves / "stats.json"), open_session(saves), open_session(saves, *DUEL) as second:
        play(second, FIRST_SEAT_WINS)
    assert saved_results(saves) == (2, 1, 1)


def test_a_kiosks_win_waits_too(saves, impatient):
    (saves / "stats.json").rename(saves / "kiosk.json")
    with unreadable(saves / "kiosk.json"), open_session(saves, "--kiosk", *DUEL) as session:
        play(session, FIRST_SEAT_WINS)
    with open_session(saves, "--kiosk") as session:
        assert results(session) == (2, 1, 1)


def test_a_crash_before_the_waiting_file_goes_counts_nothing_twice(saves, impatient, monkeypatch):
    monkeypatch.setattr("pig.storage.results_file._RECENT_IDS", 2)
    with unreadable(saves / "stats.json"), open_session(saves, *DUEL) as session:
        for _ in range(5):
            play(session, FIRST_SEAT_WINS)
    waiting = (saves / "stats.waiting.json").read_bytes()
    for _ in range(2):
        assert saved_results(saves) == (6, 1, 1)
        (saves / "stats.waiting.json").write_bytes(waiting)


def test_nothing_waits_once_the_file_can_be_read_again_in_the_same_run(saves, impatient):
    with open_session(saves, *DUEL) as session, unreadable(saves / "stats.json"):
        play(session, FIRST_SEAT_WINS)
    assert not list(saves.glob("*waiting*"))
    assert saved_results(saves) == (2, 1, 1)


@windows_only
@pytest.mark.parametrize("name", ["stats.json", "stats.backup.json", "game.json", "game.backup.json"])
def test_a_file_that_a_scanner_holds_is_saved_once_released_with_no_notice(saves, monkeypatch, name):
    monkeypatch.setattr("pig.storage.writer._HELD_SECONDS", 600)
    (saves / "game.json").unlink()  # so that the duel's games are the ones in that file
    with open_session(saves, *DUEL) as session:
        play(session, "6")
        with (saves / name).open("rb") as held:
            play(session, FIRST_SEAT_WINS)
            play(session, "4")
            assert held.read() == (saves / name).read_bytes()
        eventually(lambda: not session.folder.writer._failing_since, "the writer to catch up")
        files = contents(saves)
    assert not session.folder.notices
    assert (files["stats.json"], files["game.json"]) == (
        files["stats.backup.json"],
        files["game.backup.json"],
    )
    assert len(json.loads(files["stats.json"])["records"]) == 3
    assert json.loads(files["game.json"])["moves"] == ["roll 4"]


@windows_only
def test_a_file_that_stays_held_is_reported(saves, impatient):
    with (saves / "stats.json").open("rb"), open_session(saves, *DUEL) as session:
        play(session, FIRST_SEAT_WINS)
    assert ["Another program is holding a file" in notice for notice in session.folder.notices] == [True]
    assert saved_results(saves) == (2, 1, 1)


def test_a_win_among_every_possible_record_reads_only_a_few_of_them(tmp_path, monkeypatch):
    every = product(VARIANTS, Level, GOALS)
    records = [
        {"variant": variant, "level": level, "goal": goal, "wins": 1} for variant, level, goal in every
    ]
    (tmp_path / "stats.json").write_text(json.dumps({"version": 1, "records": records}))
    rows_read, read_record = [], stats._read_record
    with open_session(tmp_path, *DUEL) as session:
        play(session, FIRST_SEAT_WINS)  # the writer checks a file that it did not write itself
        monkeypatch.setattr(stats, "_read_record", lambda row: rows_read.append(row) or read_record(row))
        play(session, FIRST_SEAT_WINS)
        session.stats.add_choices(stats.Choices(1, 1))
    assert len(rows_read) <= len(VARIANTS) * len(Level)
    assert results(session) == saved_results(tmp_path) == (len(records) + 2, 0, 0)
