"""Drawing one line of text, in any script."""

import subprocess
import sys
from pathlib import Path

import pygame
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from pig.ui.framework import theme
from pig.ui.framework.text import fonts
from pig.ui.framework.text.fonts import BLACK, BOLD, Weight
from pig.ui.framework.text.lettering import LINE, lettering, text_width
from pig.ui.framework.text.runs import runs

NAMES = ["Αλέξης", "محمد علي", "דוד", "प्रिया", "น้ำผึ้ง", "小明", "さくら", "민준", "தமிழ்"]


def ink(text, px=100, outline=0):
    """Return the box round what is drawn for this text."""
    return lettering(text, px, theme.CREAM, BLACK, outline=outline).get_bounding_rect(128)


def needs_font_for(text):
    if not all(fonts.system_file_for(letter) for letter in text if letter.isalpha()):
        pytest.skip(f"no installed font has {text!a} (Debian: fonts-noto-core, fonts-wqy-microhei)")


def test_the_weights_are_bold_and_black():
    assert [fonts.nunito(weight).style_name for weight in Weight] == ["Bold", "Black"]


@given(
    st.text(st.characters(exclude_categories=()) | st.characters(max_codepoint=0x2100), max_size=16),
    st.integers(1, 70),
    st.sampled_from(Weight),
    st.integers(0, 5),
)
@example("", 20, BLACK, 2)
@example("\0", 20, BLACK, 0)
@example("a\ud800", 20, BOLD, 0)
@example("\u200b\u200d\ufe0f", 20, BOLD, 1)
@example("\u0301", 20, BOLD, 0)
@example(" \u0301\u3164", 20, BOLD, 0)
@example("Z" + "\u0301\u0323" * 40, 20, BOLD, 0)
@example("👨\u200d👩\u200d👧 🐷", 20, BOLD, 0)
def test_any_text_draws_at_the_promised_size(text, px, weight, outline):
    size = text_width(text, px, weight) + 2 * outline, round(px * LINE) + 2 * outline
    assert lettering(text, px, theme.GOLD, weight, outline=outline).size == size


@pytest.mark.parametrize("px", [14, 26, 61, 200])
def test_capitals_are_vertically_centred(px):
    box = ink("HE", px)
    assert abs(box.top - (round(px * LINE) - box.bottom)) <= 1 + px / 50


def test_descenders_and_accents_fit_the_line():
    box = ink("ÉÜÑgjpqy")
    assert 0 < box.top < box.bottom < 125


def test_pairs_are_kerned_but_digits_keep_their_columns():
    assert text_width("To", 100, BLACK) < text_width("T", 100, BLACK) + text_width("o", 100, BLACK) - 4
    assert len({text_width(str(number), 100, BLACK) for number in range(10, 100)}) == 1


@pytest.mark.parametrize("outline", [1, 2, 3, 5, 8, 14, 25])
def test_the_outline_is_even_and_inked(outline):
    plain = ink("O")
    outlined = ink("O", outline=outline)
    assert outlined == plain.inflate(2 * outline, 2 * outline).move(outline, outline)
    picture = lettering("O", 100, "red", BLACK, outline=outline)
    assert picture.get_at((outlined.centerx, outlined.top))[:3] == pygame.Color(theme.INK)[:3]


def test_a_combining_mark_sits_over_its_letter():
    assert text_width("x\u0301", 100, BLACK) == text_width("x", 100, BLACK)
    assert ink("x\u0301").top < ink("x").top


def test_latin_and_cyrillic_need_no_system_font():
    assert [run.file for run in runs("Zoë, Łucja & Дмитрий · 5")] == [None]


@pytest.mark.parametrize("name", NAMES, ids=ascii)
def test_a_name_in_another_script_is_one_run_beside_the_english(name):
    needs_font_for(name)
    named, english = runs(f"{name} rolled a 5.")
    assert (named.text, named.missing) == (name, False)
    assert (english.text, english.file) == (" rolled a 5.", None)
    assert ink(name).height > 40


def test_right_to_left_names_leave_their_numbers_in_place():
    needs_font_for("דוד")
    assert [(run.text, run.right_to_left) for run in runs("דוד לוי 41, שרה 12")] == [
        ("דוד לוי", True),
        (" 41, ", False),
        ("שרה", True),
        (" 12", False),
    ]


@pytest.mark.parametrize("joined", ["ببب", "क्ष"], ids=ascii)
def test_letters_that_join_are_shaped(joined):
    needs_font_for(joined)
    apart = sum(text_width(letter, 100, BLACK) for letter in joined if letter.isalpha())
    assert text_width(joined, 100, BLACK) < 0.85 * apart


def test_a_letter_that_no_font_has_draws_a_placeholder():
    assert [run.missing for run in runs("a\ud800")] == [False, True]
    assert ink("\ud800").height > 60


def test_lettering_still_draws_after_pygame_has_quit():
    script = (
        "import pygame; from pig.ui.framework.text.lettering import fonts, lettering;"
        "lettering('ab \\u03b1', 20, 'red', fonts.BLACK); pygame.quit();"
        "lettering('cd \\u03b2', 20, 'red', fonts.BLACK)"
    )
    subprocess.run([sys.executable, "-c", script], check=True, cwd=Path(__file__).parents[4])
