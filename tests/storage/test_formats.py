"""What each file means, however it was saved and whoever wrote it."""

import codecs
import json
import re
from pathlib import Path

import pytest

from pig.match.ids import id_from_name
from pig.match.setup import Seat, Setup, new_seat
from pig.rules.position import Position
from pig.rules.registry import CLASSIC, VARIANTS
from pig.rules.variant import State
from pig.storage.folder import Folder
from pig.storage.settings import Motion, Pace, Settings, SettingsFile
from pig.storage.stats import Stats
from pig.strategy.levels import Level
from tests.session.sessions import DUEL, FIRST_SEAT_WINS, contents, open_session, play, read, saved_results

NAMES = ("settings", "stats", "game")
NO_PIG_OUT = VARIANTS["no-pig-out"]


def person(name, look, head_start=0):
    """A seat from a file that has no ids."""
    return Seat(name, None, look, head_start, person=id_from_name(name))


def rival(level):
    return new_seat((), level)


def assert_opens_as_the_samples(folder):
    """The game wrote the samples. Every later version must open them to these values: never edit either."""

    def setup(head_start):
        seats = person("Zoë", 0), person("Даша", 2, head_start), rival(Level.MEDIUM)
        return Setup(seats, NO_PIG_OUT, 50)

    with open_session(folder) as session:
        assert not session.folder.notices
    assert session.settings.now == Settings(
        pace=Pace.FAST, volume=60, mute=True, has_played=True, setup=setup(0)
    )
    assert session.stats.now == Stats(
        records=((CLASSIC, Level.HARD, 30, 1, 1, 0), (VARIANTS["speed"], Level.EASY, 10, 0, 0, 1)),
        streak=0,
        best_streak=1,
        best_turn=16,
        people_faces=(5, 6, 3, 0, 2, 5),
        computer_faces=(7, 9, 8, 4, 8, 9),
        choices=((7, 9), (3, 4), (1, 1)),
        counted=("f3e701574fbbae46", "78fff46cf3ee077d", "11f8685aaed34fdc"),
    )
    match = session.unfinished.latest
    assert (match.id, match.setup, match.handed_over) == ("952245c47df74a90", setup(10), False)
    assert match.position == Position(NO_PIG_OUT, 50, (10, 10, 20), 0, 5, State.SPENT, turns_played=3)


def test_version_1_files_open_and_opening_changes_nothing(saves):
    before = contents(saves)
    assert_opens_as_the_samples(saves)
    assert contents(saves) == before


EDITORS = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "ANSI": lambda text: text.replace("Даша", json.dumps("Даша")[1:-1]).encode("cp1252"),
    "capitals": lambda text: text.upper().replace("ZOË", "Zoë").replace("ДАША", "Даша").encode(),
    "title case": lambda text: text.title().encode(),
    "quoted numbers": lambda text: re.sub(r": (\d+|true|false)", r': "\1"', text).encode(),
}


@pytest.mark.parametrize("editor", EDITORS)
def test_an_edited_file_reads_and_saves_like_a_clean_one(saves, editor):
    for name in NAMES:
        path = saves / f"{name}.json"
        path.write_bytes(EDITORS[editor](path.read_text("utf-8")))
    assert_opens_as_the_samples(saves)
    with open_session(saves, *DUEL) as session:
        play(session, FIRST_SEAT_WINS)
    assert saved_results(saves) == (2, 1, 1)
    assert (saves / "settings.json").read_text("utf-8").lower().count('"name"') == 2


def test_a_minimal_stats_file_opens(tmp_path):
    record = {"variant": "classic", "level": "hard", "goal": 100, "wins": 3, "losses": 4, "ties": 0}
    (tmp_path / "stats.json").write_text(json.dumps({"version": 1, "records": [record]}))
    assert saved_results(tmp_path) == (3, 4, 0)


def with_unknown_keys(value):
    if isinstance(value, dict):
        return {key: with_unknown_keys(item) for key, item in value.items()} | {"later": [{"é": None}]}
    return [with_unknown_keys(item) for item in value] if isinstance(value, list) else value


def test_unknown_keys_survive_at_every_depth(saves):
    def unknown_keys():
        return [
            json.dumps(read(saves / f"{name}.json")).count('"later": [{"\\u00e9": null}]') for name in NAMES
        ]

    for name in NAMES:
        path = saves / f"{name}.json"
        path.write_text(json.dumps(with_unknown_keys(read(path))))
    assert unknown_keys() == [5, 6, 5]
    with open_session(saves, "--players", "Ann,hard", "--goal", "30", "--variant", "classic") as session:
        session.settings.change(setup=session.unfinished.latest.setup.with_goal(100))
        play(session, "4", session.unfinished.latest)
        assert read(saves / "game.json")["moves"][-1] == "roll 4"
        assert unknown_keys() == [5, 6, 5]
        play(session, "6 6 6 6 6")
    assert read(saves / "stats.json")["records"][0] == with_unknown_keys(
        {"variant": "classic", "level": "hard", "goal": 30, "wins": 2, "losses": 1, "ties": 0}
    )


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("version", [9, "9", 8.1, 20300101])
@pytest.mark.parametrize("is_mid_run", [False, True])
def test_a_file_from_a_newer_version_is_left_untouched(saves, name, version, is_mid_run):
    path, newer = saves / f"{name}.json", json.dumps({"version": version, "records": "elsewhere"})
    if not is_mid_run:
        path.write_text(newer)
    if is_mid_run and name == "game":
        path.unlink()  # so that this run's game is the one that uses the file
    with open_session(saves, *DUEL) as session:
        path.write_text(newer)
        play(session, FIRST_SEAT_WINS)
    assert path.read_text() == newer
    (notice,) = session.folder.notices
    assert notice.startswith(f"{name}.json is from a newer Pig")


def test_a_newer_game_file_is_not_deleted_with_our_game(saves):
    (saves / "game.json").unlink()
    with open_session(saves, *DUEL) as session:
        match = play(session, "6")
        (saves / "game.json").write_text('{"version": 9}')
        match.hand_over(0, new_seat((), Level.EASY))
        session.save(match)
    assert read(saves / "game.json") == {"version": 9}


EVERY_SETTING = Settings(
    motion=Motion.REDUCED,
    pace=Pace.RELAXED,
    coach=True,
    volume=30,
    music=10,
    mute=True,
    speak=True,
    fullscreen=True,
    display=1,
    rumble=False,
    roll=("key:left ctrl", "pad:rt", "button:3"),
    bank=("key:space", "pad:x", "button:4"),
    kiosk_variant=NO_PIG_OUT,
    kiosk_goal=30,
    kiosk_idle=90,
    attract_sound=True,
    has_played=True,
    setup=Setup((person("Ann", 4), rival(Level.HARD)), VARIANTS["swine"], 150),
    group=Setup((person("Ann", 4), person("Bo", 0, 20), rival(Level.EASY)), CLASSIC, 50),
)


def test_a_version_1_file_with_every_setting_changed_opens_whole():
    folder = Folder(Path(__file__).parent / "samples" / "v1-every-setting")
    assert SettingsFile(folder, {}, read_only=True).now == EVERY_SETTING
    assert not folder.notices
