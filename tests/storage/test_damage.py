import json
import tempfile
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pig.storage.damage import DamagedError
from pig.storage.documents import decode, encode
from pig.storage.errorlog import LARGEST_LOG, log_error
from pig.storage.settings import Settings
from tests.session.sessions import DUEL, FIRST_SEAT_WINS, contents, open_session, play, read, saved_results
from tests.storage.conftest import SAMPLES
from tests.storage.test_formats import NAMES, assert_opens_as_the_samples

ANY_FILE = {
    "empty": (lambda data: b"", "It is empty."),
    "cut short": (lambda data: data[: len(data) // 2], "cut short"),
    "NULs": (lambda data: bytes(len(data)), "It is empty."),
    "NULs at the end": (lambda data: data[:40] + bytes(200), "cut short"),
    "a picture": (lambda data: b"\x89PNG\r\n\x1a\n\x81\x8d", "not UTF-8 text, at line 3"),
    "two encodings": (lambda data: data + "Даша".encode() + b"Zo\xeb", "not UTF-8 text"),
    "a list": (lambda data: b"[" + data + b"]", "not a JSON object"),
    "no version": (lambda data: data.replace(b"version", b"v"), '"version" is missing'),
    "version 0": (
        lambda data: data.replace(b'"version": 1', b'"version": 0'),
        "0 is not a whole number from 1",
    ),
    "deep": (lambda data: b'{"a":' * 100_000 + b"1" + b"}" * 100_000, "nested too deeply"),
    "fairly deep": (lambda data: b'{"version": 1, "a":' + b"[" * 99 + b"]" * 99 + b"}", "nested too deeply"),
    "huge": (lambda data: data + b" " * 2_000_000, "over the limit of 1 MB"),
}
IMPOSSIBLE = [
    (
        "stats",
        '"wins": 1',
        '"wins": -1',
        '-1 is not a whole number from 0 to 9999. Look at "records" > 1 > "wins".',
    ),
    ("stats", '"wins": 1', '"wins": 10000', "10000 is not"),
    ("stats", '"wins": 1', '"wins": true', "true is not"),
    ("stats", '"wins": 1', '"wins": NaN', "NaN is not"),
    ("stats", '"hard"', "4", "4 is not text"),
    ("stats", '"records": [', '"records": {}, "was": [', "is not a list"),
    ("stats", '"speed", "level": "easy", "goal": 10', '"classic", "level": "hard", "goal": 30', "twice"),
    ("stats", '"best": 7', '"best": 10', '"choices" > 1 > "best"'),
    ("game", '"roll 4"', '"roll 7"', "Move 1"),
    ("game", '"roll 4"', '"roll 4 4"', "Move 1"),
    ("game", '"roll 4"', '"bank"', "Move 1"),
    ("game", '"give-up"', '"bank"', "Move 5"),
    ("game", '"goal": 50', '"goal": 11', "Move 9"),
    ("game", '"head_start": 10', '"head_start": 50', "head start"),
    ("game", '"starter": 0', '"starter": 3', '"starter"'),
    ("game", '"pig": 2', '"pig": 0', "same pig"),
    ("game", '"952245c47df74a90"', '""', '"id"'),
]


def assert_recovers(saves, name, damaged, cause):
    before = contents(saves)
    (saves / f"{name}.json").write_bytes(damaged)
    with open_session(saves) as session:
        (notice,) = session.folder.notices
    assert notice.startswith(f"{name}.json could not be read")
    assert cause in notice
    assert f"Pig is using the last good copy. The file is kept as {name}.damaged-1.json" in notice
    assert contents(saves) == before | {f"{name}.damaged-1.json": damaged}
    assert_opens_as_the_samples(saves)


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("kind", ANY_FILE)
def test_a_damaged_file_is_kept_and_the_last_good_copy_used(saves, name, kind):
    damage, cause = ANY_FILE[kind]
    assert_recovers(saves, name, damage((saves / f"{name}.json").read_bytes()), cause)


@pytest.mark.parametrize(("name", "old", "new", "cause"), IMPOSSIBLE)
def test_impossible_values_and_illegal_moves_are_damage(saves, name, old, new, cause):
    assert_recovers(
        saves, name, (saves / f"{name}.json").read_bytes().replace(old.encode(), new.encode()), cause
    )


def test_no_damaged_bytes_are_ever_overwritten(saves):
    (saves / "stats.backup.json").write_text("the copy")
    for text in ("first", "second"):
        (saves / "stats.json").write_text(text)
        with open_session(saves, *DUEL) as session:
            play(session, FIRST_SEAT_WINS)
    assert {b"the copy", b"first", b"second"} < set(contents(saves).values())
    assert saved_results(saves) == (2, 0, 0)


def test_damage_during_a_run_is_mended_at_the_next_save(saves):
    with open_session(saves, *DUEL) as session:
        (saves / "stats.json").write_text("{")
        play(session, FIRST_SEAT_WINS)
    assert (saves / "stats.damaged-1.json").read_text() == "{"
    assert saved_results(saves) == (2, 1, 1)


def test_a_folder_in_the_place_of_a_file_is_set_aside(saves):
    (saves / "stats.json").unlink()
    (saves / "stats.json").mkdir()
    with open_session(saves):
        assert (saves / "stats.damaged-1.json").is_dir()
    assert_opens_as_the_samples(saves)


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("volume", 101),
        ("pace", "warp"),
        ("mute", "maybe"),
        ("roll", ["key:b", "pad:a", "button:0"]),
        ("bank", "b"),
        ("kiosk_variant", 7),
        ("setup", {"variant": "classic", "goal": 100, "seats": []}),
    ],
)
def test_one_bad_setting_costs_only_itself_and_is_named_once(saves, key, value):
    with open_session(saves) as session:
        expected = replace(session.settings.now, **{key: getattr(Settings(), key)})
    edited = json.dumps(read(saves / "settings.json") | {key: value})
    (saves / "settings.json").write_text(edited)
    for notices in (1, 0):
        with open_session(saves) as session:
            assert session.settings.now == expected
        assert [f'"{key}"' in notice for notice in session.folder.notices] == [True] * notices
    assert (saves / "settings.damaged-1.json").read_text() == edited


def test_the_player_sees_the_notice(launch):
    game = launch(files={"stats.json": '{"version": 1, "reco'})
    game.wait(0.2)
    assert game.scene == "menu"
    assert "stats.json could not be read" in game.words


def test_the_error_log_keeps_the_latest_and_stays_bounded(tmp_path):
    for number in range(30):
        path = log_error(tmp_path, ValueError(f"{'Даша' * 2000}\ud800 number {number}"))
    assert path.stat().st_size == LARGEST_LOG
    assert path.read_bytes().endswith(b"number 29\n")
    assert log_error(path / "not a folder", ValueError()) is None


JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats(allow_nan=False)
    | st.text(st.characters(), max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3),
    max_leaves=5,
)


def places(value):
    """Every (container, key) inside a document."""
    keys = list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    return [place for key in keys for place in [(value, key), *places(value[key])]]


@pytest.mark.parametrize("examples", [15, pytest.param(120, marks=pytest.mark.sweep)])
def test_any_value_anywhere_opens_or_is_kept_aside(examples):
    @settings(max_examples=examples)
    @given(st.sampled_from(NAMES), st.integers(0, 999), JSON)
    def try_values(name, place, value):
        assert_opens_or_is_kept_aside(name, place, value)

    try_values()


def assert_opens_or_is_kept_aside(name, place, value):
    document = read(SAMPLES / f"{name}.json")
    container, key = places(document)[place % len(places(document))]
    container[key] = value
    data = json.dumps(document).encode()
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / f"{name}.json").write_bytes(data)
        with open_session(folder, *DUEL) as session:
            play(session)
        session.folder.raise_failure()
        is_unknown = [" has no " in notice or "shows it as" in notice for notice in session.folder.notices]
        assert all(is_unknown) or data in contents(Path(folder)).values()


@given(st.sampled_from(NAMES), st.integers(0, 400), st.integers(0, 9), st.binary(max_size=6))
def test_any_bytes_decode_or_are_called_damaged(name, start, length, patch):
    sample = (SAMPLES / f"{name}.json").read_bytes()
    try:
        document = decode(sample[:start] + patch + sample[start + length :])
    except DamagedError:
        return
    assert isinstance(document, dict)


@given(JSON)
def test_what_is_written_reads_back(value):
    document = {"value": value, "words": 'TRUE "Null" \\', "half a character": "\ud800"}
    assert decode(encode(document)) == document
