"""Saves that are symbolic links, as a synced folder or a dotfile manager makes them."""

import os

import pytest

from pig.cli import main
from pig.storage.errorlog import log_error
from tests.cli.processes import posix_only
from tests.session.sessions import DUEL, FIRST_SEAT_WINS, open_session, play, read, results, saved_results
from tests.storage.test_formats import NAMES, assert_opens_as_the_samples

pytestmark = posix_only


@pytest.fixture
def synced(saves, tmp_path):
    """The folder that every file in `saves` is a link into."""
    folder = tmp_path / "synced"
    folder.mkdir()
    for path in list(saves.iterdir()):
        path.rename(folder / path.name)
        path.symlink_to(f"../synced/{path.name}")
    return folder


def links(folder):
    return sorted(path.name for path in folder.iterdir() if path.is_symlink())


def test_saving_and_deleting_reach_the_targets_and_keep_the_links(saves, synced):
    before = links(saves)
    with open_session(saves, *DUEL) as session:
        play(session, "6 6 6 6 6 6", session.unfinished.latest)
        assert not (synced / "game.json").exists()
        play(session, FIRST_SEAT_WINS)
        play(session, "4")
    assert not session.folder.notices
    assert links(saves) == before
    assert saved_results(synced) == (2, 1, 1)
    assert read(synced / "game.json")["moves"] == ["roll 4"]
    assert read(synced / "settings.json")["setup"]["goal"] == 10


@pytest.mark.parametrize("name", NAMES)
def test_a_damaged_target_is_mended_through_its_link(saves, synced, name):
    before = links(saves)
    (synced / f"{name}.json").write_text("{")
    with open_session(saves):
        assert (saves / f"{name}.damaged-1.json").read_text() == "{"
    assert links(saves) == before
    assert_opens_as_the_samples(synced)


def test_a_win_waits_while_the_links_drive_is_unplugged(saves, tmp_path):
    drive = tmp_path / "drive"
    drive.mkdir()
    (saves / "stats.json").rename(drive / "pig.json")
    (saves / "stats.json").symlink_to(drive / "pig.json")
    drive.rename(tmp_path / "unplugged")
    with open_session(saves, *DUEL) as session:
        play(session, FIRST_SEAT_WINS)
        play(session, "4")
    assert results(session) == (2, 1, 1)
    assert f"is a link to {drive / 'pig.json'}, which is not there" in session.folder.notices[0]
    (tmp_path / "unplugged").rename(drive)
    assert saved_results(saves) == (2, 1, 1)
    assert len(read(drive / "pig.json")["records"]) == 3


@pytest.mark.parametrize("inside", ["", "Pig"])
def test_a_data_folder_behind_a_dangling_link_is_explained(tmp_path, capsys, inside):
    link = tmp_path / "link"
    link.symlink_to(tmp_path / "gone")
    cause = f"{link} is a link to {tmp_path / 'gone'}, which is not there."
    with open_session(link / inside, *DUEL) as session:
        play(session, FIRST_SEAT_WINS)
    assert [cause in notice for notice in session.folder.notices] == [True]
    assert main(["stats", "--data-dir", str(link / inside)]) == 0
    assert cause in capsys.readouterr().err


def test_what_a_link_points_to_is_never_replaced_unless_it_is_a_file(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    (saves := tmp_path / "saves").mkdir()
    for name in ("stats.json", "errors.log"):
        (saves / name).symlink_to(pipe)
    with open_session(saves, *DUEL) as session:
        play(session, FIRST_SEAT_WINS)
    assert log_error(saves, ValueError()) is None
    assert pipe.is_fifo()
    assert saved_results(saves) == (1, 0, 0)
