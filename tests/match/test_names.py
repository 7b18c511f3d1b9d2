import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pig.match.names import LONGEST_NAME, clean_name, distinct
from pig.match.setup import Seat, Setup
from pig.strategy.levels import Level

AWKWARD = st.text(
    st.sampled_from("aAé ب\t\0\u200b\u200c\u200d\u202e\u0301\u0308\ufe0f\u3164\ud800"), max_size=24
)


@pytest.mark.parametrize(
    "name", ["Zoë", "Даша", "美咲", "محمد", "प्रिया", "น้ำ", "علی\u200cرضا", "Mary-Jo O'Neil", "🐷"]
)
def test_names_in_any_script_are_kept(name):
    assert clean_name(name) == name


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Ann \t\n Lee\u00a0", "Ann Lee"),
        ("A\0n\x1bn\ud800", "Ann"),
        ("\ufeffA\u200bn\u200dn\u202e\U000e0100", "Ann"),
        ("Zoe\u0308", "Zoë"),
        ("x" + "\u0301" * 30, "x\u0301\u0301\u0301"),
        ("Bartholomew Hal lives here", "Bartholomew Hal"),
        (" \u200b\u200d\u0301\u3164\u2800\ufe0f\ufffc", ""),
    ],
)
def test_what_draws_nothing_is_dropped(typed, kept):
    assert clean_name(typed) == kept


@given(AWKWARD | st.text())
def test_a_clean_name_is_short_visible_and_stays_the_same(text):
    name = clean_name(text)
    assert len(name) <= LONGEST_NAME
    assert name == name.strip() == clean_name(name)
    assert not name or unicodedata.category(name[0]) not in ("Cc", "Cf", "Cs", "Mn", "Zs")


def test_repeats_are_numbered():
    assert distinct(["Ann", "ANN", "Ann 2", "Ａnn"]) == ("Ann", "ANN 2", "Ann 2 2", "Ａnn 3")
    assert distinct(["Bartholomew H Jr"] * 2)[1] == "Bartholomew H 2"


def test_blank_names_and_twin_computers_can_be_told_apart():
    seats = Seat("Player 2", None, 0), Seat("", None, 1), Seat("", Level.HARD, 2), Seat("", Level.HARD, 3)
    assert Setup(seats).names == ("Player 2", "Player 2 2", "Prof", "Prof 2")
    assert Setup(seats).english_names[2:] == ("Hard", "Hard 2")


def test_a_person_keeps_a_name_that_a_rival_also_has():
    assert Setup((Seat("", Level.GENTLE, 8), Seat("daisy", None, 0))).names == ("Gentle", "daisy")
