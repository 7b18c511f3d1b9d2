"""Particular ways in which a result once went to the wrong person, and the saves that ids must open."""

import copy
import json
import shutil

import pytest

from pig.cli import main
from pig.match.prizes import Feat, Outfit, Rosette
from pig.rules.registry import CLASSIC
from pig.strategy.levels import Level
from pig.ui.shell.draft import Draft
from pig.ui.shell.roster import Roster
from tests.session.sessions import FIRST_SEAT_WINS, contents, id_of, open_session, play, read, think
from tests.session.test_family import family_in, tallies, write_family
from tests.storage.conftest import SAMPLES
from tests.storage.test_waiting import unreadable


def players(names):
    return "--players", names, "--goal", "10"


def roster_of(session):
    return Roster(session, Draft(session))


def win(folder, names, *flags):
    with open_session(folder, *players(names), *flags) as session:
        play(session, FIRST_SEAT_WINS)


def test_a_deleted_persons_match_is_a_guests_and_a_newcomer_of_that_name_gets_none_of_it(tmp_path):
    win(tmp_path, "Red,easy", "--first-to", "2")
    with open_session(tmp_path) as session:
        roster_of(session).delete(id_of(session, "Red"))
        roster_of(session).add("Red")
    with open_session(tmp_path) as session:
        game = play(session, "1 6 6", session.unfinished.latest)
    assert (game.setup.names, game.series_after.winner) == (("Player 2", "Chip"), 0)
    assert tallies(tmp_path) == {"Red": (0, 0)}


def test_a_rename_to_a_name_that_another_copy_has_just_given_keeps_two_people_and_says_so(tmp_path):
    win(tmp_path, "Red,easy")
    with open_session(tmp_path) as first:
        win(tmp_path, "Green,easy")
        roster_of(first).rename(id_of(first, "Red"), "Green")
        first.folder.wait()
        think(first)
        assert list(first.folder.notices) == [
            "Another copy of Pig has changed the people, so Green is saved as Green 2."
        ]
        assert [person.name for person in first.people.people] == ["Green 2", "Green"]
    assert tallies(tmp_path) == {"Green 2": (1, 1), "Green": (1, 1)}


def test_a_rename_made_while_the_file_cannot_be_opened_waits_with_the_win(tmp_path, monkeypatch):
    monkeypatch.setattr("pig.storage.savefile._LOAD_WAIT_SECONDS", 0)
    monkeypatch.setattr("pig.storage.writer._HELD_SECONDS", 0)
    win(tmp_path, "Red,easy")
    with unreadable(tmp_path / "family.json"), open_session(tmp_path, *players("Red,easy")) as session:
        roster_of(session).rename(id_of(session, "Red"), "Green")
        play(session, FIRST_SEAT_WINS)
    assert read(tmp_path / "family.waiting.json")["version"] == 2
    assert tallies(tmp_path) == {"Green": (2, 2)}


def test_the_first_player_cannot_become_someone_with_whom_they_have_a_game_waiting(tmp_path):
    win(tmp_path, "Player 1,easy")
    with open_session(tmp_path, *players("Player 1,Red")) as session:
        play(session, "4")
    win(tmp_path, "Player 1,easy")
    with open_session(tmp_path) as session:
        assert "taken" in roster_of(session).objection("red", asker=session.people.called("Player 1"))


def test_two_seats_that_another_copy_makes_one_person_count_once(tmp_path):
    win(tmp_path, "Player 1,easy")
    win(tmp_path, "Red,easy")
    with open_session(tmp_path, *players("Player 1,Red")) as first, open_session(tmp_path) as second:
        game = play(first, "6")
        roster_of(second).rename(id_of(second, "Player 1"), "Red")
        second.folder.wait()
        play(first, "6", game)
    (red,) = family_in(tmp_path).people
    assert (red.name, red.games, red.wins, red.beaten) == ("Red", 3, 3, {})


@pytest.mark.parametrize("guest", ["player 2", "PLAYER 2", "Player 2"])
def test_a_guests_name_in_any_case_saves_nobody(tmp_path, guest):
    win(tmp_path, f"{guest},Red")
    assert tallies(tmp_path) == {"Red": (1, 0)}


@pytest.mark.parametrize(("one", "other"), [("İpek", "ipek"), ("IŞIK", "\u0131ş\u0131k"), ("Iris", "iris")])
def test_a_turkish_name_is_one_person_in_any_case(tmp_path, one, other):
    win(tmp_path, f"{one},easy")
    win(tmp_path, f"{other},easy")
    assert tallies(tmp_path) == {one: (2, 2)}


def test_two_people_whom_an_older_pig_told_apart_stay_two(tmp_path):
    write_family(tmp_path, {"name": "İpek"}, {"name": "ipek"})
    win(tmp_path, "ipek,easy")
    assert tallies(tmp_path) == {"İpek": (0, 0), "ipek": (1, 1)}


def test_a_name_put_in_a_seat_by_hand_seats_that_person(tmp_path):
    win(tmp_path, "Green,easy")
    win(tmp_path, "Red,easy")
    settings = read(tmp_path / "settings.json")
    settings["setup"]["seats"][0]["name"] = "Green"
    (tmp_path / "settings.json").write_text(json.dumps(settings))
    with open_session(tmp_path, "--goal", "10") as session:
        play(session, FIRST_SEAT_WINS)
    assert tallies(tmp_path) == {"Green": (2, 2), "Red": (1, 1)}


@pytest.fixture
def released(tmp_path):
    return shutil.copytree(SAMPLES.with_name("v1-history"), tmp_path / "saves")


def test_two_people_from_a_released_save_can_swap_names_and_keep_all_that_is_theirs(released):
    def belongings(session, name):
        person = session.people.called(name)
        games = [game.id for game in session.history.games if person.id in game.setup.line_up]
        return person.games, person.wins, person.records, games, session.history.skills(person.id)

    with open_session(released) as session:
        before = belongings(session, "Zoë"), belongings(session, "Даша")
        history = (released / "history.json").read_bytes()
        for old, new in (("Zoë", "Spare"), ("Даша", "Zoë"), ("Spare", "Даша")):
            roster_of(session).rename(id_of(session, old), new)
    (released / "history.json").write_bytes(history)  # as if a kill had come before it was written
    with open_session(released) as session:
        assert (belongings(session, "Даша"), belongings(session, "Zoë")) == before
        assert session.history.games[0].setup.names == ("Даша", "Prof")


def test_records_are_filled_in_from_a_released_history_once(released, capsys):
    before = contents(released)
    assert main(["stats", "--json", "--data-dir", str(released)]) == 0
    against = [person["against"] for person in json.loads(capsys.readouterr().out)["people"]]
    assert against == [{"hard": {"wins": 1, "losses": 0, "ties": 0}}, {}]
    assert contents(released) == before
    for _ in range(2):
        win(released, "Zoë,hard", "--variant", "classic")
    assert family_in(released).called("Zoë").record_against(Level.HARD) == (3, 0, 0)


@pytest.mark.parametrize(("flags", "version"), [((), 1), (("--first-to", "2"), 2), (("--real-dice",), 2)])
def test_a_game_that_the_first_release_would_misread_has_a_version_that_it_leaves_alone(
    tmp_path, flags, version
):
    with open_session(tmp_path, *players("Red,Blue"), *flags) as session:
        play(session, "4")
    assert read(tmp_path / "game.json")["version"] == version


def as_an_older_pig_keeps_it(game):
    del game["recorded"], game["handed_over"], game["setup"]["ids"]
    return game


def test_a_game_that_an_older_pig_counted_joins_the_record_of_someone_whom_this_one_added(tmp_path):
    win(tmp_path, "Red,easy")
    history = read(tmp_path / "history.json")
    history["games"].append(as_an_older_pig_keeps_it(copy.deepcopy(history["games"][0])) | {"id": "older"})
    (tmp_path / "history.json").write_text(json.dumps(history))
    assert family_in(tmp_path).called("Red").record_against(Level.EASY) == (2, 0, 0)


def test_an_older_pigs_waiting_result_with_a_guest_in_it_can_go_on_waiting(tmp_path, monkeypatch):
    monkeypatch.setattr("pig.storage.savefile._LOAD_WAIT_SECONDS", 0)
    monkeypatch.setattr("pig.storage.writer._HELD_SECONDS", 0)
    win(tmp_path, "Red,easy")
    shares = [{"name": "Red", "pig": 0, "games": 1, "wins": 1}, {"name": "Player 2", "pig": 1, "games": 1}]
    older = {"version": 1, "results": [{"id": "older", "people": shares}]}
    (tmp_path / "family.waiting.json").write_text(json.dumps(older))
    with unreadable(tmp_path / "family.json"):
        win(tmp_path, "Red,easy")
    assert tallies(tmp_path) == {"Red": (3, 3)}


def test_an_id_that_no_person_could_have_is_damage_and_never_reaches_the_family(tmp_path):
    win(tmp_path, "Red,easy")
    settings = read(tmp_path / "settings.json")
    settings["setup"]["ids"]["Red"] = "x" * 65
    (tmp_path / "settings.json").write_text(json.dumps(settings))
    with open_session(tmp_path, "--goal", "10") as session:
        assert "is not an id" in " ".join(session.folder.notices)
        play(session, FIRST_SEAT_WINS)
    assert tallies(tmp_path)["Red"] == (1, 1)


def test_what_was_meant_for_someone_whom_another_copy_has_deleted_goes_to_nobody(tmp_path):
    win(tmp_path, "Red,Green")
    with open_session(tmp_path) as first:
        roster = roster_of(first)
        red = id_of(first, "Red")
        with open_session(tmp_path) as second:
            roster_of(second).delete(red)
        roster.add("Blue")
        first.folder.wait()
        think(first)
        before = first.people
        assert roster.give_rosette(red, CLASSIC, Rosette.PUZZLES) is None
        assert roster.give_feat(red, Feat.CUP) is None
        roster.dress(red, Outfit(hat=None, has_wings=True))
        roster.rename(red, "Pink")
        assert first.people == before


def test_two_people_whom_an_older_pig_told_apart_each_keep_their_seat_in_its_game(tmp_path):
    write_family(tmp_path, {"name": "İpek"}, {"name": "ipek"})
    seats = [{"player": "person", "name": name, "pig": pig} for pig, name in enumerate(["İpek", "ipek"])]
    setup = {"variant": "classic", "goal": 10, "seats": seats}
    game = {"version": 1, "id": "older", "setup": setup, "starter": 1, "moves": ["roll 6"]}
    (tmp_path / "game.json").write_text(json.dumps(game))
    with open_session(tmp_path) as session:
        play(session, "6", session.unfinished.latest)
    assert tallies(tmp_path) == {"İpek": (1, 0), "ipek": (1, 1)}
