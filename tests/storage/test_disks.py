"""Disks that refuse, and second copies of the game."""

import errno
import os
import sys
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

import pytest

from pig.storage.folder import data_folder
from tests.cli.processes import posix_only
from tests.session.sessions import (
    DUEL,
    FIRST_SEAT_WINS,
    contents,
    open_session,
    play,
    read,
    results,
    saved_results,
)
from tests.storage.test_formats import assert_opens_as_the_samples
from tests.waiting import eventually

NOBODY = 65534


@contextmanager
def full_disk():
    """The system cuts every write short after ten bytes. Windows has no such limit, so its syncs fail."""
    if sys.platform == "win32":
        with patch("os.fsync", side_effect=OSError(errno.ENOSPC, "No space left on device")):
            yield
        return
    import resource

    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (10, usual[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)


@contextmanager
def read_only(folder):
    """Root may write anywhere, so it becomes an ordinary user. Yields a path that this user can reach."""
    user, home = os.geteuid(), Path.cwd()
    os.chdir(folder)
    folder.chmod(0o555)
    try:
        os.seteuid(user or NOBODY)
        yield Path()
    finally:
        os.seteuid(user)
        folder.chmod(0o755)
        os.chdir(home)


def test_a_full_disk_costs_one_notice_and_harms_no_file(saves):
    before = contents(saves)
    with full_disk(), open_session(saves, *DUEL) as session:
        play(session, FIRST_SEAT_WINS)
    assert results(session) == (2, 1, 1)
    (notice,) = session.folder.notices
    assert f"cannot save in {saves}" in notice
    assert contents(saves) == before
    assert not list(saves.glob("*.tmp"))


@pytest.mark.parametrize("later_games", [0, 1])
def test_wins_are_saved_once_the_disk_has_room_again(saves, later_games):
    with open_session(saves, *DUEL) as session:
        with full_disk():
            play(session, FIRST_SEAT_WINS)
            play(session, FIRST_SEAT_WINS)
        for _ in range(later_games):
            play(session, FIRST_SEAT_WINS)
    assert saved_results(saves) == (3 + later_games, 1, 1)


def test_the_last_good_copy_is_not_lost_on_a_full_disk(saves):
    (saves / "stats.json").write_text("")
    with full_disk(), open_session(saves) as session:
        pass
    assert results(session) == (1, 1, 1)
    assert_opens_as_the_samples(saves)


@posix_only
def test_a_read_only_folder_is_read_and_the_game_plays_on(saves):
    (saves / "stats.json").write_text("{")
    before = contents(saves)
    with read_only(saves) as folder, open_session(folder, *DUEL) as session:
        assert session.unfinished.latest.position.turn_total == 5
        play(session, FIRST_SEAT_WINS)
    assert results(session) == (2, 1, 1)
    damage, unwritable = session.folder.notices
    assert "using the last good copy. The file is left as it is" in damage
    assert "You can still play" in unwritable
    assert contents(saves) == before


def test_a_win_is_saved_without_another_move_once_the_disk_has_room(saves):
    with open_session(saves, *DUEL) as session:
        with full_disk():
            play(session, FIRST_SEAT_WINS)
        eventually(lambda: session.stats.is_saved, "the win to be saved")
        assert len(read(saves / "stats.json")["records"]) == 3


@posix_only
def test_a_private_file_stays_private(saves):
    (saves / "stats.json").chmod(0o600)
    with open_session(saves, *DUEL) as session:
        play(session, FIRST_SEAT_WINS)
    assert (saves / "stats.json").stat().st_mode & 0o777 == 0o600


def test_a_data_folder_that_cannot_be_made_still_gives_a_whole_game(launch, tmp_path):
    (tmp_path / "a file").touch()
    game = launch(*DUEL, "--dice", "6,6", "--data-dir", str(tmp_path / "a file" / "saves"), fps=5)
    game.finish()
    assert game.scene == "result"
    (notice,) = game.log("notice")
    assert notice["text"].endswith(f"{tmp_path / 'a file'} is a file, not a folder. You can still play.")


def test_the_flag_beats_the_variable_which_beats_the_usual_folder(monkeypatch):
    monkeypatch.setenv("PIG_DATA_DIR", "~/pig saves")
    assert data_folder("here") == Path("here")
    assert data_folder(None) == Path.home() / "pig saves"
    monkeypatch.setenv("PIG_DATA_DIR", "")
    assert data_folder(None).name == "Pig"


def test_two_copies_keep_each_others_settings(saves):
    with open_session(saves) as first, open_session(saves) as second:
        first.settings.change(volume=10)
        second.settings.change(music=20)
    with open_session(saves) as session:
        assert (session.settings.now.volume, session.settings.now.music) == (10, 20)
