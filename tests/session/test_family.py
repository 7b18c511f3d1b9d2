"""Who becomes a saved person, and what is counted for them."""

import shutil

import pytest

from pig.match.prizes import Hat
from pig.match.setup import new_seat
from pig.strategy.levels import Level
from tests.households import NAMES, family_file
from tests.session.sessions import (
    DUEL,
    FIRST_SEAT_WINS,
    SECOND_SEAT_WINS,
    contents,
    open_session,
    play,
    results,
)
from tests.storage.conftest import SAMPLES

PAIR = "--players", "Ann,Bo", "--goal", "10"


def family_in(folder):
    with open_session(folder) as session:
        assert not session.folder.notices
        return session.family.now


def tallies(folder):
    return {person.name: (person.games, person.wins) for person in family_in(folder).people}


def write_family(folder, *people):
    (folder / "family.json").write_text(family_file(*people)["family.json"])


def test_a_game_counts_for_each_person_and_only_duels_with_a_computer_reach_the_records(tmp_path):
    with open_session(tmp_path, "--players", "Ann,Bo,easy", "--goal", "10") as session:
        play(session, "4 bank 6 5")
        assert results(session) == (0, 0, 0)
    ann, bo = family_in(tmp_path).people
    assert (ann.games, ann.wins, ann.best_turn, ann.wins_over(bo)) == (1, 0, 4, 0)
    assert (bo.games, bo.wins, bo.best_turn, bo.wins_over(ann)) == (1, 1, 11, 1)


def test_those_who_share_a_win_have_not_beaten_each_other(tmp_path):
    with open_session(tmp_path, "--players", "Ann,Bo,Cy", "--goal", "10", "--variant", "speed") as session:
        play(session, "6 6 6 6 1")
    ann, bo, cy = family_in(tmp_path).people
    assert (ann.wins, bo.wins, ann.wins_over(bo), ann.wins_over(cy), bo.wins_over(cy)) == (1, 1, 0, 1, 1)


def test_a_summary_counts_once_however_often_it_is_given(tmp_path):
    with open_session(tmp_path, *PAIR) as session:
        summary = play(session, FIRST_SEAT_WINS).summary
        session.family.count(summary)
    with open_session(tmp_path) as session:
        session.family.count(summary)
    assert tallies(tmp_path) == {"Ann": (1, 1), "Bo": (1, 0)}


def test_someone_who_left_gets_nothing_from_the_computer_that_played_on(tmp_path):
    with open_session(tmp_path, *PAIR) as session:
        match = play(session, "2 bank")
        match.hand_over(1, new_seat((), Level.EASY))
        play(session, "6 6", match)
    assert tallies(tmp_path) == {"Ann": (1, 0), "Bo": (0, 0)}


def test_a_name_in_any_case_is_that_person_with_their_pig_and_hat(tmp_path):
    write_family(tmp_path, {"name": "Zoë", "pig": 3, "hat": "crown"}, {"name": "Bo", "pig": 3})
    with open_session(tmp_path, "--players", "easy,ZOË,bo,Cy", "--goal", "10") as session:
        seats = play(session, "1 6 6").setup.seats
    assert [seat.name for seat in seats] == ["", "Zoë", "Bo", "Cy"]
    assert (seats[1].look, seats[1].outfit.hat, seats[2].outfit.hat) == (3, Hat.CROWN, Hat.CAP)
    assert len({seat.look for seat in seats}) == 4
    assert tallies(tmp_path) == {"Zoë": (1, 1), "Bo": (1, 0), "Cy": (1, 0)}
    assert family_in(tmp_path).called("Bo").look == 3  # the other pig was only borrowed


def test_the_twenty_fifth_name_plays_as_a_guest_and_is_told(tmp_path):
    write_family(tmp_path, *({"name": name} for name in NAMES))
    with open_session(tmp_path, "--players", "Zed,Ann", "--goal", "10") as session:
        play(session, SECOND_SEAT_WINS)
        assert list(session.folder.notices) == ["Pig has room for 24 people, so Zed plays as a guest."]
    assert (tuple(tallies(tmp_path)), tallies(tmp_path)["Ann"]) == (NAMES, (1, 1))


def test_names_in_old_settings_become_people_and_outlast_the_set_up(tmp_path):
    shutil.copy(SAMPLES.with_name("v1-every-setting") / "settings.json", tmp_path)
    before = contents(tmp_path)
    habits = [("Ann", 4, 0), ("Bo", 0, 20)]
    assert [(one.name, one.look, one.head_start) for one in family_in(tmp_path).people] == habits
    assert contents(tmp_path) == before
    with open_session(tmp_path, "--players", "easy,medium,gentle") as session:
        play(session)
    assert [(one.name, one.look, one.head_start) for one in family_in(tmp_path).people] == habits


@pytest.mark.parametrize("flags", [DUEL, (*PAIR, "--first-to", "2")])
def test_a_kiosk_stores_no_person(tmp_path, flags):
    with open_session(tmp_path, "--kiosk", *flags) as session:
        play(session, FIRST_SEAT_WINS)
    assert set(contents(tmp_path)) <= {"kiosk.json", "kiosk.backup.json"}
    assert not any(b"Ann" in saved for saved in contents(tmp_path).values())
