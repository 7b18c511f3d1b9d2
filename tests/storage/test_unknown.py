"""Variants and levels from a later version, and names that cannot be shown as they are written."""

import json
from dataclasses import replace

import pytest

from pig.cli import main
from pig.rules.registry import CLASSIC
from tests.households import NAMES
from tests.session.sessions import DUEL, FIRST_SEAT_WINS, contents, open_session, play, read, results

LATER_RECORDS = [
    {"variant": "snake-eyes", "level": "easy", "goal": 10, "wins": 5, "losses": 2, "ties": 0},
    {"variant": "classic", "level": "brutal", "goal": 10, "wins": "many"},
    {"variant": "classic", "level": "easy", "goal": 500, "wins": 1},
]


def rewrite(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


@pytest.mark.parametrize(
    ("row", "cause"), [*zip(LATER_RECORDS, ['"snake-eyes"', '"brutal"', "500"], strict=True)]
)
def test_an_unknown_record_is_kept_and_counting_goes_on(saves, row, cause):
    stats = read(saves / "stats.json")
    stats["records"].insert(0, row)
    for name in ("stats.json", "stats.backup.json"):
        (saves / name).write_text(json.dumps(stats))
    with open_session(saves, *DUEL) as session:
        play(session, FIRST_SEAT_WINS)
        play(session, FIRST_SEAT_WINS)
    assert results(session) == (3, 1, 1)
    (notice,) = session.folder.notices
    assert notice.startswith("1 record in stats.json is kept but not shown")
    assert cause in notice
    won = {"variant": "no-pig-out", "level": "easy", "goal": 10, "wins": 2, "losses": 0, "ties": 0}
    assert read(saves / "stats.json")["records"] == [*stats["records"], won]
    assert not list(saves.glob("*damaged*"))


def test_the_stats_command_lists_the_known_records_and_tells_of_the_rest(saves, capsys):
    stats = read(saves / "stats.json")
    (saves / "stats.json").write_text(json.dumps(stats | {"records": stats["records"] + LATER_RECORDS}))
    assert main(["stats", "--json", "--data-dir", str(saves)]) == 0
    output, errors = capsys.readouterr()
    assert json.loads(output)["records"] == stats["records"]
    assert "3 records in stats.json are kept" in errors


@pytest.mark.parametrize(("old", "new"), [('"no-pig-out"', '"snake-eyes"'), ('"medium"', '"brutal"')])
def test_a_set_up_with_something_unknown_keeps_its_seats_and_stays_in_the_file(saves, old, new):
    with open_session(saves) as session:
        setup = session.settings.now.setup
    rewrite(saves / "settings.json", old, new)
    written = read(saves / "settings.json")
    with open_session(saves) as session:
        session.settings.change(volume=10)
    assert session.settings.now.setup == (replace(setup, variant=CLASSIC) if "snake" in new else setup)
    assert [new in notice for notice in session.folder.notices] == [True]
    assert read(saves / "settings.json") == written | {"volume": 10}
    assert not list(saves.glob("*damaged*"))


def test_an_unknown_kiosk_variant_stays_in_the_file(tmp_path):
    (tmp_path / "settings.json").write_text('{"version": 1, "kiosk_variant": "snake-eyes"}')
    with open_session(tmp_path, *DUEL) as session:
        play(session)
    assert session.settings.now.kiosk_variant is CLASSIC
    assert read(tmp_path / "settings.json")["kiosk_variant"] == "snake-eyes"


@pytest.mark.parametrize(("old", "new"), [('"no-pig-out"', '"snake-eyes"'), ('"medium"', '"brutal"')])
def test_an_unknown_game_stays_until_a_new_one_needs_its_place_and_is_then_kept(saves, old, new):
    rewrite(saves / "game.json", old, new)
    before = contents(saves)
    with open_session(saves) as session:
        assert session.unfinished.latest is None
    assert [new in notice for notice in session.folder.notices] == [True]
    assert contents(saves) == before

    for name in NAMES[:12]:
        assert contents(saves)["game.json"] == before["game.json"]
        with open_session(saves, "--players", f"{name},easy") as session:
            play(session, "4")
    assert "kept as game.unknown-1.json" in session.folder.notices[-1]
    assert (saves / "game.unknown-1.json").read_bytes() == before["game.json"]
    assert read(saves / "game.json")["moves"] == ["roll 4"]


@pytest.mark.parametrize("file", ["settings.json", "game.json"])
@pytest.mark.parametrize(
    ("written", "shown"), [("Zo\\udceb", "Zo"), ("Bartholomew-Smith", "Bartholomew-Smit")]
)
def test_a_name_that_loses_letters_is_named(saves, file, written, shown):
    rewrite(saves / file, "Zoë", written)
    with open_session(saves) as session:
        (notice,) = session.folder.notices
    assert notice.startswith(f'The name "{written}" in {file}')
    assert notice.endswith(f'shows it as "{shown}".')
    assert shown in (session.settings.now.setup.names[0], session.unfinished.latest.setup.names[0])
