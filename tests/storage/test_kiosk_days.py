"""kiosk.days.json, and how `pig stats` prints it."""

import csv
import json
import shutil
from datetime import date, timedelta
from pathlib import Path
from unittest.mock import patch

import pytest

from pig.cli import main
from tests.session.sessions import contents, open_session, play

SAMPLE = Path(__file__).parent / "samples" / "v1-kiosk-days" / "kiosk.days.json"
KIOSK = "--kiosk", "--goal", "10"
DAY = date(2030, 1, 31)


def visit(session, day, *, language="en"):
    """Have someone win a game in 30 seconds, while the clock says that it is this day."""
    with patch("pig.session.kiosk.date") as calendar:
        calendar.today.return_value = day
        session.note_visitor(last_press=100, language=language)
    play(session, "6 6")
    session.note_visitor(last_press=130, language=language)
    session.forget_visitor()
    session.folder.wait()


@pytest.fixture
def stats(tmp_path, capsys):
    def stats(*flags):
        assert main(["stats", "--kiosk", "--data-dir", str(tmp_path), *flags]) == 0
        return capsys.readouterr().out

    return stats


def visits_by_day(stats):
    return {row["day"]: row["visits"] for row in json.loads(stats("--json"))["days"]}


def write_days(folder, *rows):
    (folder / "kiosk.days.json").write_text(json.dumps({"version": 1, "days": rows}))


def test_the_same_days_as_json_as_csv_and_as_a_table(tmp_path, stats):
    with open_session(tmp_path, *KIOSK) as session:
        visit(session, DAY + timedelta(1), language="zh")
        visit(session, DAY)
        visit(session, DAY, language="fr")
    before = contents(tmp_path)
    figures = {"visits": 2, "players": 2, "finished": 2, "abandoned": 0, "seconds": 60}
    first, _second = json.loads(stats("--json"))["days"]
    assert first == {"day": "2030-01-31", **figures, "languages": {"en": 1, "fr": 1}}
    assert list(csv.reader(stats("--csv").splitlines())) == [
        ["day", "visits", "players", "finished", "abandoned", "seconds", "en", "fr", "zh"],
        ["2030-01-31", "2", "2", "2", "0", "60", "1", "1", "0"],
        ["2030-02-01", "1", "1", "1", "0", "30", "0", "0", "1"],
    ]
    assert " ".join(stats().split()).endswith("2030-02-01 1 1 1 0 30 0 0 1 Total 3 3 3 0 90 1 1 1")
    assert contents(tmp_path) == before


def test_no_visits_yet(stats):
    assert stats("--csv") == "day,visits,players,finished,abandoned,seconds\n"
    assert "No visits have been counted yet." in stats()


@pytest.mark.parametrize(("flags", "words"), [([], "needs --kiosk"), (["--kiosk", "--json"], "--json")])
def test_csv_is_refused_where_it_makes_no_sense(capsys, flags, words):
    assert main(["stats", "--csv", *flags]) == 2
    assert words in capsys.readouterr().err


def test_a_clock_that_jumps_loses_nothing(tmp_path, stats):
    with open_session(tmp_path, *KIOSK) as session:
        for day in (DAY, date(2099, 5, 5), date(1970, 1, 1), DAY - timedelta(3), DAY):
            visit(session, day)
    in_order = [("1970-01-01", 1), ("2030-01-28", 1), ("2030-01-31", 2), ("2099-05-05", 1)]
    assert list(visits_by_day(stats).items()) == in_order


def test_the_401st_day_takes_the_place_of_the_one_left_alone_longest_even_in_1970(tmp_path, stats):
    days = [str(DAY - timedelta(ago)) for ago in range(400)]
    write_days(tmp_path, *({"day": day, "visits": 1} for day in days))
    with open_session(tmp_path, *KIOSK) as session:
        visit(session, date(1970, 1, 1))
        visit(session, DAY + timedelta(1))
    assert set(visits_by_day(stats)) == {"1970-01-01", "2030-02-01", *days[:398]}


def test_two_kiosks_on_one_folder_add_up(tmp_path, stats):
    with open_session(tmp_path, *KIOSK) as one, open_session(tmp_path, *KIOSK) as other:
        for session in (one, other, one, other, other):
            visit(session, DAY)
    assert visits_by_day(stats) == {"2030-01-31": 5}


def test_a_visit_that_cannot_be_added_waits_for_the_next_run(tmp_path, stats):
    def refuse_the_days(path, data):
        if path.name == "kiosk.days.json":
            raise PermissionError
        path.write_bytes(data)

    with patch("pig.storage.disk.write_whole", refuse_the_days), open_session(tmp_path, *KIOSK) as session:
        visit(session, DAY)
    assert visits_by_day(stats) == {"2030-01-31": 1}
    with open_session(tmp_path, *KIOSK) as session:
        visit(session, DAY)
    assert visits_by_day(stats) == {"2030-01-31": 2}


def test_a_file_that_a_kiosk_wrote_opens_whole(tmp_path, stats):
    shutil.copy(SAMPLE, tmp_path)
    assert stats("--csv").splitlines()[1:] == ["2026-12-29,4,5,1,3,45,2,1,1"]


def test_rows_typed_by_hand_and_a_later_versions_keys(tmp_path, stats):
    typed = {"Day": " 2030/1/31", "Visits": "2", "languages": {"EN": 1, "tlh": 1}, "note": "rain"}
    write_days(tmp_path, {"day": "2030-01-31", "visits": 4}, typed)
    with open_session(tmp_path, *KIOSK) as session:
        visit(session, DAY)
    (day,) = json.loads(stats("--json"))["days"]
    assert (day["visits"], day["languages"]) == (7, {"en": 2, "tlh": 1})
    assert "rain" in (tmp_path / "kiosk.days.json").read_text()


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ({"day": "01/02/2030"}, "is not a day written like 2030-01-31"),
        ({"day": "2030-02-31"}, "is not a day written like 2030-01-31"),
        ({"day": "2030-01-31", "visits": -1}, "is not a whole number"),
        ({"day": "2030-01-31", "languages": {"=1+1": 1}}, "is not the code of a language"),
    ],
)
def test_damage_is_named_and_the_file_is_kept(tmp_path, row, cause):
    write_days(tmp_path, row)
    with open_session(tmp_path, *KIOSK) as session:
        (notice,) = session.folder.notices
    assert cause in notice
    assert (tmp_path / "kiosk.days.damaged-1.json").exists()
