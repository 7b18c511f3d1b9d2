"""Breaking lines, and fitting words into a space."""

import pytest

from pig.ui.framework.text.breaking import pieces
from pig.ui.framework.text.fonts import BOLD
from pig.ui.framework.text.lettering import lettering, text_width
from pig.ui.framework.text.runs import runs
from pig.ui.framework.text.typesetting import fit_line, fit_paragraph
from tests.ui.framework.text.test_lettering import needs_font_for


@pytest.mark.parametrize(
    "expected",
    [
        "Roll |or |Bank?",
        "Ann (0), |Bo (14) |and |Cy |(new)",
        "Lancer\u00a0! |Oui",
        "掷|骰|子，|得|分。",
        "他|说|“存|分”|吧！",
        "Ann|掷|出|了|12|点",
        "ちょっ|と|ター|ン",
        "주사위를 |굴려요",
        "ทอย\u200b|ลูกเต๋า",
    ],
    ids=ascii,
)
def test_where_a_line_may_break(expected):
    assert "|".join(pieces(expected.replace("|", ""))) == expected


def test_a_paragraph_with_no_spaces_wraps_whole():
    text = "掷骰子得分，在掷出一点之前把分数存起来。" * 2
    fitted = fit_paragraph(text, width=150, height=400, largest=16, smallest=14, weight=BOLD)
    assert "".join(fitted.lines) == text
    assert not fitted.is_cut
    assert all(text_width(line, fitted.px, BOLD) <= 150 and line[0] not in "，。" for line in fitted.lines)


def test_a_line_ends_with_a_sentence_when_that_takes_no_more_lines():
    text = "Under 20, roll again. Over 20, sit down."
    width = text_width("Under 20, roll again. Over 20,", 16, BOLD)
    fitted = fit_paragraph(text, width=width, height=100, largest=16, smallest=14, weight=BOLD)
    assert list(fitted.lines) == ["Under 20, roll again.", "Over 20, sit down."]


def test_a_line_with_no_spaces_ends_at_a_comma_when_that_takes_no_more_lines():
    width = text_width("掷出一点，分数被抢", 16, BOLD)
    text = "掷出一点，分数被抢走了！"
    fitted = fit_paragraph(text, width=width, height=60, largest=16, smallest=14, weight=BOLD)
    assert fitted.lines == ("掷出一点，", "分数被抢走了！")


def fitted_into(share, text):
    """Fit a line into this share of the width that it has at its smallest size."""
    width = round(share * text_width(text, 14, BOLD))
    return fit_line(text, width=width, largest=30, smallest=14, weight=BOLD)


def test_a_line_shrinks_then_narrows_and_only_then_is_cut():
    text = "Alexandria 2"
    shrunk = fitted_into(1.3, text)
    narrowed = fitted_into(0.9, text)
    cut = fitted_into(0.6, text)
    assert (shrunk.lines, shrunk.narrowing) == ((text,), 1) and 14 < shrunk.px < 30
    assert (narrowed.lines, narrowed.px) == ((text,), 14) and narrowed.narrowing < 1
    assert cut.is_cut and cut.lines[0].startswith("Ale") and cut.lines[0].endswith("2")


def test_a_shortened_right_to_left_name_keeps_its_halves_in_order():
    needs_font_for("דוד")
    name = "אלכסנדרה רוזנברג"
    (line,) = fitted_into(0.5, name).lines
    assert "…" in line
    assert "".join(run.text for run in reversed(runs(line))) == line


@pytest.mark.parametrize("name", ["﷽" * 16, "W" * 16, "प्रि" * 4], ids=ascii)
@pytest.mark.parametrize("width", [20, 45, 90])
def test_no_name_is_wider_than_its_space(name, width):
    fitted = fit_line(name, width=width, largest=20, smallest=14, weight=BOLD)
    picture = lettering(fitted.lines[0], fitted.px, "red", BOLD, narrowing=fitted.narrowing)
    assert picture.width <= width
