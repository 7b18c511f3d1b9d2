"""family.json has the guarantees of every other file."""

import json
import shutil
from dataclasses import replace
from random import Random

import pytest

from pig.family.people import Person
from pig.family.tour import TOUR
from pig.match.ids import id_from_name
from pig.match.prizes import Hat, Outfit, Rosette
from pig.match.series import Series
from pig.match.setup import Seat, Setup
from pig.match.summary import Summary
from tests.households import NAMES
from tests.session.sessions import FIRST_SEAT_WINS, contents, id_of, open_session, play, read
from tests.session.test_family import PAIR, family_in, tallies, write_family
from tests.storage.conftest import SAMPLES
from tests.storage.test_waiting import unreadable

FAMILY_SAMPLES = SAMPLES.with_name("v1-family")


@pytest.fixture
def played(tmp_path):
    with open_session(tmp_path, *PAIR) as session:
        play(session, FIRST_SEAT_WINS)
    return tmp_path


def test_the_samples_open_to_what_was_played(tmp_path):
    with open_session(shutil.copytree(FAMILY_SAMPLES, tmp_path / "saves")) as session:
        assert not session.folder.notices
        zoe, dasha = session.family.now.people
        assert session.unfinished.latest.series == Series(2, (1, 0))
        assert session.unfinished.latest.setup.seats[0].outfit == Outfit(Hat.PROPELLER)
    raced, rosettes = frozenset({"classic"}), frozenset({("classic", Rosette.RACE)})
    assert (zoe.name, zoe.look, zoe.outfit, zoe.head_start) == ("Zoë", 0, Outfit(Hat.PROPELLER), 0)
    assert (zoe.games, zoe.wins, zoe.cups, zoe.best_turn, zoe.beaten) == (2, 2, 0, 54, {dasha.id: 1})
    assert (zoe.raced, zoe.rosettes) == (raced, rosettes)
    assert dasha == Person(dasha.id, "Даша", look=2, games=1)
    assert session.unfinished.latest.setup.players == (zoe.id, dasha.id)


@pytest.mark.parametrize(
    ("people", "cause"),
    [
        ([{"name": "Ann", "wins": -1}], '"people" > 1 > "wins"'),
        ([{"name": "Ann"}, {"name": "ANN"}], "same name"),
        ([{"name": "Ann", "id": "7"}, {"name": "Bo", "id": "7"}], "same id"),
        ([{"name": " "}], "is not a name"),
        ([{"pig": 2}], '"name" is missing'),
        ([{"name": "Ann", "beaten": {"Bo": "often"}}], '"beaten" > "Bo"'),
        ([{"name": "Ann", "tour": {"classic": 3}}], "is not a list"),
        ([{"name": f"Pig {number}"} for number in range(5000)], "at most 24 people"),
    ],
)
def test_damage_is_named_and_kept_and_the_last_good_copy_is_used(played, people, cause):
    write_family(played, *people)
    damaged = (played / "family.json").read_bytes()
    with open_session(played) as session:
        (notice,) = session.folder.notices
    assert cause in notice
    assert (played / "family.damaged-1.json").read_bytes() == damaged
    assert tallies(played) == {"Ann": (1, 1), "Bo": (1, 0)}


def test_a_newer_file_is_never_changed(played):
    (played / "family.json").write_text('{"version": 2, "people": "elsewhere"}')
    before = contents(played)["family.json"]
    with open_session(played, *PAIR) as session:
        play(session, FIRST_SEAT_WINS)
        session.family.delete(id_of(session, "Bo"))
        assert "family.json is from a newer Pig" in session.folder.notices[0]
    assert contents(played)["family.json"] == before


def test_unknown_keys_hats_and_stalls_survive_a_game_and_a_new_name(tmp_path):
    extras = {"age": 7, "hat": "fez", "tour": {"snake-eyes": ["race"], "classic": ["juggling"]}}
    write_family(tmp_path, {"name": "Ann", **extras})
    with open_session(tmp_path, *PAIR) as session:
        play(session, FIRST_SEAT_WINS)
        session.family.keep_habits(replace(session.people.called("Ann").seat, look=5))
        session.family.rename(id_of(session, "Ann"), "Anna")
        assert not session.family.now.called("anna").rosettes
    assert (
        read(tmp_path / "family.json")["people"][0].items() >= {"name": "Anna", "wins": 1, **extras}.items()
    )


def test_a_file_edited_by_hand_reads_the_same(tmp_path):
    person = {"NAME": "Ann", "Wins": "3", "Hat": "CHEF", "Beaten": {"BO": "2"}, "Tour": {"Classic": ["RACE"]}}
    (tmp_path / "family.json").write_text(json.dumps({"Version": 1, "People": [person]}), encoding="utf-16")
    with open_session(tmp_path, *PAIR) as session:
        play(session, FIRST_SEAT_WINS)
    ann, bo = family_in(tmp_path).people
    assert (ann.wins, ann.outfit.hat, ann.wins_over(bo), len(ann.rosettes)) == (4, Hat.CHEF, 3, 1)


def test_games_and_rosettes_wait_while_the_file_cannot_be_opened(played, monkeypatch):
    monkeypatch.setattr("pig.storage.savefile._LOAD_WAIT_SECONDS", 0)
    monkeypatch.setattr("pig.storage.writer._HELD_SECONDS", 0)
    with unreadable(played / "family.json"), open_session(played, *PAIR) as session:
        play(session, FIRST_SEAT_WINS)
        play(session, FIRST_SEAT_WINS)
        session.family.give_rosette(session.people.called("Bo").seat, TOUR[0].variant, Rosette.PUZZLES)
    assert len(read(played / "family.waiting.json")["results"]) == 3
    for _ in range(2):
        assert tallies(played) == {"Ann": (3, 3), "Bo": (3, 0)}
    assert family_in(played).called("Bo").rosettes == {("classic", Rosette.PUZZLES)}
    assert "family.waiting.json" not in contents(played)


def test_two_copies_keep_each_others_people(played):
    with (
        open_session(played, *PAIR) as first,
        open_session(played, "--players", "Cy,Ann", "--goal", "10") as second,
    ):
        play(second, FIRST_SEAT_WINS)
        first.family.rename(id_of(first, "Bo"), "Bob")
    assert tallies(played) == {"Ann": (2, 1), "Bob": (1, 0), "Cy": (1, 1)}
    ann, bob, _cy = family_in(played).people
    assert ann.beaten == {bob.id: 1}


def test_an_older_pig_that_saves_another_game_does_not_inherit_the_match(tmp_path):
    shutil.copy(FAMILY_SAMPLES / "game.json", tmp_path)
    (tmp_path / "game.json").write_text(json.dumps(read(tmp_path / "game.json") | {"id": "another"}))
    with open_session(tmp_path) as session:
        assert session.unfinished.latest.series is None


def count_random_games(session, games):
    """Eight of the 24 at a time, so that everyone comes to have beaten everyone."""
    chance = Random(1)
    for number in range(games):
        names = enumerate(chance.sample(NAMES, 8))
        seats = tuple(Seat(name, None, look, person=id_from_name(name)) for look, name in names)
        setup = Setup(seats, chance.choice(TOUR).variant)
        rosette = chance.choice((None, None, *Rosette))
        best_turns = (chance.randrange(80),) * 8
        session.family.count(Summary(f"{number:016x}", setup, (0,), best_turns, (0,) * 8, rosette=rosette))


@pytest.mark.parametrize("games", [55, pytest.param(300, marks=pytest.mark.sweep)])
def test_the_file_stops_growing(tmp_path, games):
    with open_session(tmp_path) as session:
        count_random_games(session, games)
    saved = read(tmp_path / "family.json")
    assert (saved["games"], len(saved["counted"])) == (games, 50)
    assert (tmp_path / "family.json").stat().st_size < 80_000
