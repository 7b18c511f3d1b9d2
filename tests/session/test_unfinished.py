"""Each line-up keeps its own unfinished game, in a file of its own."""

import pytest

from pig.family.tour import TOUR
from pig.match.prizes import Rosette
from pig.strategy.levels import Level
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


def test_taking_over_from_a_computer_leaves_ones_own_waiting_game(tmp_path):
    leave(tmp_path, "Ann")
    with open_session(tmp_path, "--players", "hard,easy", "--goal", "10") as session:
        watched = play(session, "5")
        watched.hand_over(0, session.people.called("Ann").seat)
        session.save(watched)
    with open_session(tmp_path) as session:
        assert [game.position.turn_total for game in session.unfinished.games] == [5, 4]


def test_taking_over_from_a_computer_drops_none_of_twelve_waiting_games(tmp_path):
    for name in NAMES[:12]:
        leave(tmp_path, name)
    with open_session(tmp_path, "--players", "hard,medium", "--goal", "10") as session:
        watched = play(session, "5")
        watched.hand_over(0, session.people.called(NAMES[3]).seat)
        play(session, "6", watched)
        assert session.people.called(NAMES[3]).wins == 1
    assert waiting(tmp_path) == list(NAMES[11::-1])


def test_a_game_with_no_moves_neither_hides_nor_costs_the_same_players_other_one(tmp_path):
    leave(tmp_path, "Ann")
    with open_session(tmp_path, "--players", "Bo,easy", "--goal", "10") as session:
        empty = play(session)
        empty.hand_over(0, session.people.called("Ann").seat)
        session.save(empty)
        assert session.unfinished.of(empty.setup).position.turn_total == 4
        assert session.would_discard(empty.setup) is None
        session.start(empty.setup)
        assert [game.position.turn_total for game in session.unfinished.games] == [0, 4]


@pytest.mark.parametrize(
    ("flags", "script", "record"),
    [
        ((), "4", (1, 0, 0)),
        (("--first-to", "3"), FIRST_SEAT_WINS, (1, 0, 0)),
        (("--first-to", "3"), "1 6 6", (0, 0, 0)),
    ],
    ids=["a single game", "a match whose only win went with the leaver", "a match that the rival leads"],
)
def test_a_restart_undoes_a_hand_over_unless_earlier_wins_came_with_it(tmp_path, flags, script, record):
    leave(tmp_path, "Bo", FIRST_SEAT_WINS)
    with open_session(tmp_path, "--players", "Ann,hard", "--goal", "10", *flags) as session:
        play(session, script)
        game = session.unfinished.latest
        game.hand_over(0, session.people.called("Bo").seat)
        again = session.restart(game)
        play(session, "1 6 6" if again.starter else "6 6", again)
        assert session.people.called("Bo").record_against(Level.HARD) == record
