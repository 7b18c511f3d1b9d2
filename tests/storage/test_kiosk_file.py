"""kiosk.json: the first release's opens whole, and the visitors' totals hold only what visitors did."""

import json
import re
import shutil
from pathlib import Path

import pytest

from pig.match.setup import Way
from tests.session.sessions import open_session, play, read, results

SAMPLES = Path(__file__).parent / "samples"
KIOSK = "--kiosk", "--goal", "10"


def test_the_first_releases_file_opens_whole_and_its_faces_start_the_chart(tmp_path):
    shutil.copy(SAMPLES / "v1-kiosk" / "kiosk.json", tmp_path)
    before = read(tmp_path / "kiosk.json")
    with open_session(tmp_path, *KIOSK) as session:
        assert (results(session), session.stats.visitors.faces) == ((1, 0, 0), (0, 0, 1, 0, 1, 1))
        play(session, "6 6")
        assert session.stats.visitors.faces == (0, 0, 1, 0, 1, 3)
        assert not session.folder.notices
    after = read(tmp_path / "kiosk.json")
    assert after["visitor_faces"] == after["people_faces"] == [0, 0, 1, 0, 1, 3]
    assert (after["version"], after["choices"]) == (1, before["choices"])


def test_a_file_with_visitors_totals_opens_whole(tmp_path):
    shutil.copy(SAMPLES / "v1-kiosk-visitors" / "kiosk.json", tmp_path)
    with open_session(tmp_path, "--kiosk") as session:
        visitors = session.stats.visitors
        assert visitors.faces == (1, 12, 10, 10, 1, 8)
        assert visitors.early_faces == ((0, 12, 10, 10, 0, 0),)
        assert visitors.banks == {("classic", 50): (13, 105)}
        assert results(session) == (1, 0, 0)


def test_computers_are_left_out_and_abandoned_games_count_once(tmp_path):
    with open_session(tmp_path, *KIOSK) as session:
        play(session, "3 2 bank 4 4 bank 1")
        session.forget_visitor()
        session.forget_visitor()
        play(session, "6")  # and then the kiosk is stopped
    saved = read(tmp_path / "kiosk.json")
    assert saved["visitor_faces"] == [1, 1, 1, 0, 0, 1]
    assert saved["banks"] == [{"variant": "classic", "goal": 10, "times": 1, "points": 5}]


def test_a_shared_die_counts_once_and_only_while_a_visitor_stands(tmp_path):
    with open_session(tmp_path, "--kiosk", "--together", "--players", "Red,Blue,easy") as session:
        match = session.start(session.offer[0])
        assert match.setup.way is Way.TOGETHER
        match.throw((4,))
        match.bank(0)
        match.throw((3,))
        match.bank(1)
        match.throw((6,))
        match.bank(2)
    assert session.stats.visitors.faces == (0, 0, 1, 1, 0, 0)
    assert session.stats.visitors.banks == {("classic", 50): (2, 11)}


def test_the_file_stops_growing_but_for_its_digits(tmp_path):
    def size_after(games):
        for _ in range(games):
            play(session, "2 " * 100)
        return len(re.sub(r"\b\d{1,9}\b", "0", (tmp_path / "kiosk.json").read_text()))

    with open_session(tmp_path, "--kiosk", "--goal", "200") as session:
        assert size_after(50) == size_after(20) < 2000


def test_a_later_versions_totals_are_kept(tmp_path):
    theirs = {"variant": "snake-eyes", "goal": 500, "times": 3, "points": 40, "note": "new"}
    (tmp_path / "kiosk.json").write_text(json.dumps({"version": 1, "banks": [theirs]}))
    with open_session(tmp_path, *KIOSK) as session:
        play(session, "2 bank 6 6")
    assert read(tmp_path / "kiosk.json")["banks"][0] == theirs


@pytest.mark.parametrize(
    "damage", [{"visitor_faces": [1, 2]}, {"early_faces": [7]}, {"banks": [{"goal": 5}]}]
)
def test_damaged_totals_are_named_and_set_aside(tmp_path, damage):
    (tmp_path / "kiosk.json").write_text(json.dumps({"version": 1, **damage}))
    with open_session(tmp_path, *KIOSK) as session:
        (notice,) = session.folder.notices
    assert next(iter(damage)) in notice
    assert (tmp_path / "kiosk.damaged-1.json").exists()
