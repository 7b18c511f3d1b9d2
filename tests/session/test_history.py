"""Past games and skills: what is kept, for whom, and that it is kept once."""

import json
import shutil
from dataclasses import replace
from datetime import date

import pytest

from pig.family.people import Family
from pig.family.seating import recognised
from pig.match.ids import new_id
from pig.match.prizes import Hat, Outfit
from pig.match.setup import Setup, Way, seat_players
from pig.rules.registry import VARIANTS
from pig.storage.documents import LARGEST_FILE
from pig.storage.past_games import LONGEST_RECORD, past_game, read_past_game
from pig.strategy.levels import Level
from tests.households import played_out
from tests.session.sessions import DUEL, FIRST_SEAT_WINS, contents, id_of, open_session, play, read, think
from tests.storage.conftest import SAMPLES
from tests.storage.test_formats import EDITORS
from tests.storage.test_waiting import unreadable

FRIENDS = "--players", "Ann,Bo", "--goal", "12"
ROLLS_ON = "2 2 2 2 2 2"  # rightly, five times, which is enough to be rated
ANN_BANKS_TOO_SOON = f"{'2 bank 1 ' * 4} 2 bank {ROLLS_ON}"


def skills(session, *names):
    return [session.history.skills(id_of(session, name)) for name in names]


TRIO = recognised(Family(), Setup(seat_players(("Ann", "Bo", Level.EASY)), goal=50))
SETUPS = [replace(TRIO, variant=variant) for variant in VARIANTS.values()]
SETUPS += [
    SETUPS[0].with_way(Way.TOGETHER),
    SETUPS[2].with_way(Way.TOGETHER),
    SETUPS[0].with_way(Way.REAL_DICE),
]


@pytest.mark.parametrize("setup", SETUPS, ids=lambda setup: f"{setup.variant.id} {setup.way}")
def test_a_game_reopens_as_it_was_played(setup):
    match = played_out(setup, seed=5)
    row = json.loads(json.dumps(past_game(match, date(2030, 1, 2)).as_row()))
    again = read_past_game(row).rebuilt()
    assert (again.id, again.setup, again.events) == (match.id, match.setup, match.events)


def test_skill_is_recorded_once_without_a_review_even_after_closing_too_soon(tmp_path):
    with open_session(tmp_path, *FRIENDS) as session:
        play(session, ANN_BANKS_TOO_SOON)
    for _ in range(2):
        with open_session(tmp_path) as session:
            think(session)
            assert skills(session, "ann", "Bo") == [(0.0,), (1.0,)]


def test_two_copies_judge_a_game_once_and_keep_each_others_games(tmp_path):
    with open_session(tmp_path, *FRIENDS) as first:
        play(first, ANN_BANKS_TOO_SOON)
        with open_session(tmp_path, *FRIENDS) as second:
            play(second, ROLLS_ON)
            think(second)
        think(first)
    with open_session(tmp_path) as session:
        assert len(session.history.games) == 2
        assert skills(session, "Ann", "Bo") == [(0.0, 1.0), (1.0,)]


def test_a_persons_skills_outlast_their_games(tmp_path):
    with open_session(tmp_path, *FRIENDS) as session:
        play(session, ANN_BANKS_TOO_SOON)
        think(session)
    with open_session(tmp_path, *DUEL, "--goal", "12") as session:
        ids = [play(session, ROLLS_ON).id for _ in range(52)]
        think(session)
    with open_session(tmp_path) as session:
        assert [game.id for game in session.history.games] == ids[2:]
        assert skills(session, "Ann", "Bo") == [(1.0,) * 50, (1.0,)]


@pytest.mark.parametrize("flags", [("--kiosk", "--goal", "10"), ("--players", "easy,hard", "--goal", "10")])
def test_a_kiosk_and_computers_alone_keep_nothing(tmp_path, flags):
    with open_session(tmp_path, *flags) as session:
        assert play(session, FIRST_SEAT_WINS).is_over
        think(session)
    assert not list(tmp_path.glob("history*"))


def test_the_largest_history_fits_its_file_and_a_longer_game_is_left_out(tmp_path):
    seats = seat_players([letter * 16 for letter in "😀😁😂😃😄😅😆😇"])
    dressed = tuple(replace(seat, outfit=Outfit(max(Hat, key=len), True), person=new_id()) for seat in seats)
    game = past_game(played_out(Setup(dressed, goal=10), 1), date.today())
    with open_session(tmp_path) as session:
        for number in range(50):
            session.history.add(game._replace(id=f"{number:064}", moves="b " * (LONGEST_RECORD // 2)))
        session.history.add(game._replace(id="endless", moves="b " * LONGEST_RECORD))
    assert "endless" not in (tmp_path / "history.json").read_text(encoding="utf-8")
    most_skills = 48 * len(json.dumps({"name": "x" * 64, "id": new_id(), "skills": [1000] * 50}) + ",\n    ")
    assert 800_000 < (tmp_path / "history.json").stat().st_size + most_skills < LARGEST_FILE


@pytest.fixture
def saves(tmp_path):
    return shutil.copytree(SAMPLES.with_name("v1-history"), tmp_path / "saves")


def test_games_wait_while_the_file_cannot_be_opened(saves, monkeypatch):
    monkeypatch.setattr("pig.storage.savefile._LOAD_WAIT_SECONDS", 0)
    monkeypatch.setattr("pig.storage.writer._HELD_SECONDS", 0)
    before = [row["id"] for row in read(saves / "history.json")["games"]]
    with unreadable(saves / "history.json"), open_session(saves, *FRIENDS, "--variant", "classic") as session:
        ids = [play(session, ANN_BANKS_TOO_SOON).id for _ in range(2)]
        think(session)
    for _ in range(2):
        with open_session(saves) as session:
            think(session)
            assert [game.id for game in session.history.games] == before + ids
            assert skills(session, "Ann") == [(0.0, 0.0)]
    assert not (saves / "history.waiting.json").exists()


def edit(saves, change):
    document = read(saves / "history.json")
    change(document)
    (saves / "history.json").write_text(json.dumps(document))


@pytest.mark.parametrize(
    ("key", "value", "cause"),
    [
        ("moves", "4 7 b", '"7" is not a game\'s moves. Look at "games" > 1 > "moves".'),
        ("moves", "", "is not a game's moves."),
        ("day", "01/02/2030", "is not a date like 2030-12-31."),
        ("winners", [], '"winners" is missing.'),
        ("winners", [9], "9 is not a whole number from 0 to 1."),
        ("scores", [3], "is not a list of 2 items."),
    ],
)
def test_damage_is_named_and_the_file_is_kept(saves, key, value, cause):
    edit(saves, lambda document: document["games"][0].update({key: value}))
    damaged = (saves / "history.json").read_bytes()
    with open_session(saves) as session:
        (notice,) = session.folder.notices
    assert cause in notice
    assert (saves / "history.damaged-1.json").read_bytes() == damaged


def test_a_newer_file_is_left_alone_and_this_runs_games_are_still_shown(saves):
    edit(saves, lambda document: document.update(version=9))
    before = (saves / "history.json").read_bytes()
    with open_session(saves, *FRIENDS, "--variant", "classic") as session:
        play(session, ANN_BANKS_TOO_SOON)
        think(session)
        assert "history.json is from a newer Pig." in session.folder.notices[0]
        assert (len(session.history.games), skills(session, "Bo")) == (1, [(1.0,)])
    assert (saves / "history.json").read_bytes() == before
    assert not (saves / "game.json").exists()


def test_unknown_variants_and_keys_are_kept(saves):
    def from_the_future(document):
        document["games"][0]["setup"]["variant"] = "hog"
        document["games"][1]["mood"] = document["people"][0]["mood"] = "jolly"

    edit(saves, from_the_future)
    with open_session(saves, *FRIENDS, "--variant", "classic") as session:
        assert "1 record in history.json is kept but not shown." in session.folder.notices[0]
        play(session, FIRST_SEAT_WINS)
        session.family.rename(id_of(session, "Zoë"), "Zed")
        session.follow_family()
    written = (saves / "history.json").read_text(encoding="utf-8")
    assert (written.count('"hog"'), written.count('"jolly"')) == (1, 2)


def assert_opens_as_the_sample(saves):
    """The game wrote the sample. Every later version must open it to these values: never edit either."""
    with open_session(saves) as session:
        think(session)
        assert not session.folder.notices
    games = [
        (
            game.setup.english_names,
            game.setup.variant.id,
            game.setup.way,
            game.rebuilt().position.scores,
            game.people,
        )
        for game in session.history.games
    ]
    assert games == [
        (("Zoë", "Hard"), "classic", Way.TURNS, (30, 0), (0,)),
        (("Zoë", "Даша", "Medium"), "no-pig-out", Way.TURNS, (8, 0, 30), (0, 1)),
        (("Даша", "Zoë"), "swine", Way.TURNS, (32, 0), (0, 1)),
        (("Zoë", "Easy", "Medium"), "classic", Way.TOGETHER, (23, 16, 30), (0,)),
    ]
    assert {game.day for game in session.history.games} == {date(2026, 12, 25)}
    assert skills(session, "Zoë", "Даша") == [(0.779, 0.469), (1.0, 0.797)]


def test_the_sample_opens_and_opening_changes_nothing(saves):
    before = contents(saves)
    assert_opens_as_the_sample(saves)
    assert contents(saves) == before


@pytest.mark.parametrize("editor", EDITORS)
def test_an_edited_sample_reads_the_same(saves, editor):
    path = saves / "history.json"
    path.write_bytes(EDITORS[editor](path.read_text("utf-8")))
    assert_opens_as_the_sample(saves)


def test_a_history_that_is_nearly_too_large_is_never_made_unreadable(saves):
    """It has been added to by hand, with no spaces, and its games have still to be judged."""
    document = read(saves / "history.json")
    game = document["games"][0] | {"judged": False}
    size = len(json.dumps(game, ensure_ascii=False, separators=(",", ":")).encode()) + 1
    document["games"] = [game | {"id": f"{number:016x}"} for number in range(int(0.97 * LARGEST_FILE / size))]
    (saves / "history.json").write_text(
        json.dumps(document, ensure_ascii=False, separators=(",", ":")), "utf-8"
    )
    with open_session(saves) as session:
        session.history.judge(document["games"][-1]["id"], {0: 1.0})
    with open_session(saves) as session:
        assert not session.folder.notices
        assert session.history.games[-1].is_judged
    assert len(read(saves / "history.json")["games"]) == len(document["games"])


def test_a_change_that_could_not_be_read_again_is_refused_and_the_file_kept(saves):
    document = read(saves / "history.json")
    document["notes"] = "x" * (LARGEST_FILE - 20 - len(json.dumps(document, ensure_ascii=False).encode()))
    (saves / "history.json").write_text(json.dumps(document, ensure_ascii=False), "utf-8")
    with open_session(saves, *FRIENDS, "--variant", "classic") as session:
        for _ in range(3):
            play(session, FIRST_SEAT_WINS)
        assert "history.json would be too large to read again." in session.folder.notices[0]
    assert (saves / "history.json").stat().st_size <= LARGEST_FILE
    with open_session(saves) as session:
        assert len(session.history.games) == len(document["games"]) + 3
    assert not list(saves.glob("*damaged*"))
