import json

import pytest

from pig.match.match import Match
from pig.match.setup import new_seat
from pig.rules.position import Move
from pig.storage.stats import Choices
from pig.strategy.levels import Level
from tests.session.sessions import (
    DUEL,
    FIRST_SEAT_WINS,
    SECOND_SEAT_WINS,
    contents,
    open_session,
    play,
    read,
    results,
    saved_results,
)


@pytest.mark.parametrize(
    ("flags", "script", "expected"),
    [
        ("--players Ann,easy", FIRST_SEAT_WINS, (1, 0, 0)),
        ("--players Ann,easy", SECOND_SEAT_WINS, (0, 1, 0)),
        ("--players hard,Ann", SECOND_SEAT_WINS, (1, 0, 0)),
        ("--players Ann,easy --variant speed", "6 6 6 6", (0, 0, 1)),
        ("--players Ann,easy --coach --seed 1 --dice 6,6 --head-start 0,0", FIRST_SEAT_WINS, (1, 0, 0)),
        ("--players Ann,easy", "6", (0, 0, 0)),
        ("--players Ann,easy --head-start 1,0", FIRST_SEAT_WINS, (0, 0, 0)),
        ("--players Ann,easy --head-start 0,1", FIRST_SEAT_WINS, (0, 0, 0)),
        ("--players Ann,Bo", FIRST_SEAT_WINS, (0, 0, 0)),
        ("--players Ann,easy,easy", FIRST_SEAT_WINS, (0, 0, 0)),
        ("--players hard,easy", FIRST_SEAT_WINS, (0, 0, 0)),
    ],
)
def test_only_a_finished_even_game_against_one_computer_counts(tmp_path, flags, script, expected):
    with open_session(tmp_path, "--goal", "10", *flags.split()) as session:
        play(session, script)
        assert results(session) == expected
    assert saved_results(tmp_path) == expected


def test_a_hand_over_is_remembered_and_stops_the_game_counting(tmp_path):
    with open_session(tmp_path, "--players", "Ann,Bo", "--goal", "10") as session:
        match = play(session, "6")
        match.hand_over(1, new_seat((), Level.GENTLE))
        session.save(match)
    with open_session(tmp_path) as session:
        assert play(session, "6", session.unfinished.latest).setup.names == ("Ann", "Daisy")
    assert saved_results(tmp_path) == (0, 0, 0)


def test_a_game_is_dropped_when_the_last_person_leaves(tmp_path):
    with open_session(tmp_path, *DUEL) as session:
        match = play(session, "6")
        match.hand_over(0, new_seat((), Level.HARD))
        session.save(match)
        assert session.unfinished.latest is None
    assert not list(tmp_path.glob("game*.json"))


def test_watching_computers_leaves_the_unfinished_game_alone(tmp_path):
    with open_session(tmp_path, *DUEL) as session:
        play(session, "6")
    before = (tmp_path / "game.json").read_bytes()
    with open_session(tmp_path, "--players", "easy,hard") as session:
        play(session, FIRST_SEAT_WINS)
    assert (tmp_path / "game.json").read_bytes() == before


@pytest.mark.parametrize("was_counted", [False, True])
def test_a_crash_between_the_two_files_counts_the_game_once(tmp_path, was_counted):
    with open_session(tmp_path, *DUEL) as session:
        match = play(session, "6")
        game = read(tmp_path / "game.json") | {"moves": ["roll 6", "roll 6"]}
        if was_counted:
            play(session, "6", match)
    for _ in range(2):
        (tmp_path / "game.json").write_text(json.dumps(game))
        assert saved_results(tmp_path) == (1, 0, 0)
        assert not (tmp_path / "game.json").exists()
        # Letter case in the list of counted games must not make this one look new.
        (tmp_path / "stats.json").write_text((tmp_path / "stats.json").read_text().upper())


def test_counts_stop_at_9999(tmp_path):
    record = {"variant": "classic", "level": "easy", "goal": 10, "wins": 9998, "losses": 9999}
    (tmp_path / "stats.json").write_text(json.dumps({"version": 1, "records": [record], "streak": 9999}))
    with open_session(tmp_path, *DUEL) as session:
        for script in (FIRST_SEAT_WINS, FIRST_SEAT_WINS, SECOND_SEAT_WINS):
            play(session, script)
    assert saved_results(tmp_path) == (9999, 9999, 0)


def test_streaks_best_turn_and_faces_add_up_until_a_reset(tmp_path):
    with open_session(tmp_path, *DUEL) as session:
        for script in (FIRST_SEAT_WINS, "3 1 1 5 4 6", SECOND_SEAT_WINS, FIRST_SEAT_WINS):
            play(session, script)
    with open_session(tmp_path) as session:
        stats = session.stats.now
        assert (stats.streak, stats.best_streak, stats.best_turn) == (1, 2, 15)
        assert (stats.people_faces, stats.computer_faces) == ((1, 1, 1, 1, 1, 5), (1, 0, 0, 0, 0, 2))
        session.stats.reset()
    with open_session(tmp_path) as session:
        assert (session.stats.now.records, session.stats.now.best_turn) == ((), 0)


@pytest.mark.parametrize("games", [100, pytest.param(2000, marks=pytest.mark.sweep)])
def test_the_stats_stay_small_however_many_games_are_played(tmp_path, monkeypatch, games):
    monkeypatch.setattr("os.fsync", lambda _: None)
    with open_session(tmp_path, *DUEL) as session:
        for number in range(games):
            match = Match(session.asked_for)
            match.apply(Move.ROLL, (6,))
            match.apply(Move.ROLL, (6,))
            session.stats.count(match)
            if number % (games // 100) == 0:  # a hundred times, of which fifty are kept
                session.stats.add_choices(Choices(3, 4))
    assert saved_results(tmp_path) == (games, 0, 0)
    assert len(read(tmp_path / "stats.json")["choices"]) == 50
    assert (tmp_path / "stats.json").stat().st_size < 4000


def test_the_next_seat_starts_the_next_game_and_the_score_grows(tmp_path):
    with open_session(tmp_path, "--players", "Ann,Bo,Cy", "--goal", "10") as session:
        setup = session.asked_for
        matches = [play(session, "6 6", session.start(setup)) for _ in range(4)]
        session.save(matches[-1])
        assert [match.starter for match in matches] == [0, 1, 2, 0]
        assert session.wins_between(setup) == (2, 1, 1)
        assert [play(session, "6", session.start(setup)).starter for _ in range(2)] == [1, 1]
        assert session.start(setup.with_goal(30)).starter == 0


def test_a_kiosk_keeps_its_own_records_and_touches_nothing_else(launch):
    game = launch(*DUEL, "--dice", "6,6,4", fps=5)
    game.finish()
    play(game.session, "4")
    launch.close()
    (game.folder / "settings.json").write_text('{"version": 1, "kiosk_goal": 10, "pace": "warp"}')
    before = contents(game.folder)

    game = launch("--kiosk", "--resume", "--dice", "6,6", again=True, fps=5)
    assert game.scene == "attract"
    game.key("r")
    game.click("offer 0")
    game.finish()
    launch.close()
    after = contents(game.folder)
    assert json.loads(after.pop("kiosk.json"))["records"] == [
        {"variant": "classic", "level": "gentle", "goal": 10, "wins": 1, "losses": 0, "ties": 0}
    ]
    for name in ("kiosk.backup.json", "kiosk.days.json", "kiosk.days.backup.json"):
        del after[name]
    assert after == before
