"""Each line-up keeps its own unfinished game, in a file of its own."""

from pig.family.tour import TOUR
from pig.match.prizes import Rosette
from tests.households import NAMES
from tests.session.sessions import FIRST_SEAT_WINS, contents, open_session, play, read


def leave(folder, name, script="4"):
    with open_session(folder, "--players", f"{name},easy", "--goal", "10") as session:
        play(session, script)


def waiting(folder):
    with open_session(folder) as session:
        return [game.setup.names[0] for game in session.unfinished.games]


def test_twelve_games_wait_the_latest_first_and_finishing_one_touches_no_other(tmp_path):
    for name in NAMES[:12]:
        leave(tmp_path, name)
    assert waiting(tmp_path) == list(NAMES[11::-1])
    before = contents(tmp_path)
    with open_session(tmp_path) as session:
        play(session, "6", session.unfinished.games[-3])
    after = contents(tmp_path)
    changed = {name for name in before if name.startswith("game") and after.get(name) != before[name]}
    assert changed == {"game-3.json", "game-3.backup.json"}
    assert NAMES[2] not in waiting(tmp_path)


def test_a_thirteenth_game_asks_about_the_oldest_unless_one_has_nothing_to_lose(tmp_path):
    for name in NAMES[:12]:
        leave(tmp_path, name)
    with open_session(tmp_path, "--players", "Zed,easy") as session:
        assert session.would_discard(session.asked_for).setup.names[0] == NAMES[0]
    leave(tmp_path, NAMES[5], script="")
    with open_session(tmp_path, "--players", "Zed,easy") as session:
        assert session.would_discard(session.asked_for) is None
        play(session, "4")
    assert set(waiting(tmp_path)) == {"Zed", *NAMES[:12]} - {NAMES[5]}


def test_a_race_of_the_tour_waits_beside_the_same_players_own_game(tmp_path):
    with open_session(tmp_path, "--players", "Ann,gentle") as session:
        own = play(session, "4")
        race = TOUR[0].race(session.people.called("Ann"), Rosette.RACE)
        assert session.would_discard(race, Rosette.RACE) is None
        play(session, "5", session.start(race, Rosette.RACE))
    assert read(tmp_path / "game-2.json")["version"] == 2
    with open_session(tmp_path) as session:
        assert session.unfinished.of(race).id == own.id
        assert session.unfinished.of(race, Rosette.RACE).position.turn_total == 5


def test_one_damaged_game_costs_no_other(tmp_path):
    for name in NAMES[:3]:
        leave(tmp_path, name)
    for name in ("game-2.json", "game-2.backup.json"):
        (tmp_path / name).write_text("{")
    assert waiting(tmp_path) == [NAMES[2], NAMES[0]]
    assert (tmp_path / "game-2.damaged-1.json").read_text() == "{"


def test_the_next_game_of_a_match_stays_in_its_file(tmp_path):
    leave(tmp_path, "Ann")
    with open_session(tmp_path, "--players", "Bo,easy", "--goal", "10", "--first-to", "2") as session:
        play(session, FIRST_SEAT_WINS)
    assert read(tmp_path / "game-2.json")["stakes"]["wins"] == [1, 0]
    assert waiting(tmp_path) == ["Bo", "Ann"]
