"""A person's wind-up pig stays theirs, whatever happens to them or to the file."""

import pytest

from pig.strategy.wind_up import Rule
from tests.session.sessions import id_of, open_session
from tests.session.test_family import write_family


def rules_in(folder):
    with open_session(folder) as session:
        return {person.name: str(person.wind_up) for person in session.family.now.people}


def test_it_follows_a_rename_made_by_a_second_copy(tmp_path):
    write_family(tmp_path, {"name": "Ann"}, {"name": "Bo"})
    with open_session(tmp_path) as first, open_session(tmp_path) as second:
        second.family.rename(id_of(second, "Ann"), "Annie")
        second.family.keep_wind_up(second.family.now.called("Bo").seat, Rule(rolls=3))
        second.folder.wait()
        first.family.keep_wind_up(first.family.now.called("Ann").seat, Rule(hold=25))
    assert rules_in(tmp_path) == {"Annie": "hold-25", "Bo": "rolls-3"}


@pytest.mark.parametrize(
    ("leavers", "heirs", "kept"),
    [
        ("hold-16", None, "hold-16"),
        (None, "hold-16", "hold-16"),
        ("hold-16", "hold-25", "hold-25"),
        ("hold-16+dash-9", "hold-25", "hold-16+dash-9"),
    ],
)
def test_a_merge_keeps_the_pig_that_is_further_on(tmp_path, leavers, heirs, kept):
    write_family(tmp_path, {"name": "Player 1", "wind_up": leavers}, {"name": "Ann", "wind_up": heirs})
    with open_session(tmp_path) as session:
        session.family.merge(id_of(session, "Player 1"), heir=id_of(session, "Ann"))
    assert rules_in(tmp_path) == {"Ann": kept}


def test_erasing_the_records_leaves_it(tmp_path):
    write_family(tmp_path, {"name": "Ann", "wind_up": "rolls-5"})
    with open_session(tmp_path) as session:
        session.family.reset_results()
    assert rules_in(tmp_path) == {"Ann": "rolls-5"}


def test_it_can_be_written_loosely_by_hand(tmp_path):
    write_family(tmp_path, {"name": "Ann", "Wind_Up": " Dash 9 + HOLD 21"})
    assert rules_in(tmp_path) == {"Ann": "hold-21+dash-9"}


@pytest.mark.parametrize("written", ["hold-0", "pace-3", "fly-3", "", 20])
def test_a_bad_rule_is_named_and_the_last_good_one_is_used(tmp_path, written):
    write_family(tmp_path, {"name": "Ann"})
    with open_session(tmp_path) as session:
        session.family.keep_wind_up(session.family.now.called("Ann").seat, Rule(hold=16))
    write_family(tmp_path, {"name": "Ann", "wind_up": written})
    with open_session(tmp_path) as session:
        (notice,) = session.folder.notices
    assert '"people" > 1 > "wind_up"' in notice
    assert rules_in(tmp_path) == {"Ann": "hold-16"}
