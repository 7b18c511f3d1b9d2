"""In the pseudo-language, any plain English that reaches a player has missed gettext."""

import re
from functools import partial

import pytest

from pig.i18n import languages
from tests import households
from tests.pseudo import pseudo_language
from tests.walks import WALKS, menus, races, starting_line
from tests.walks.steps import EIGHT

SEATED = {*re.findall(r"\w+", EIGHT)} - {"gentle", "medium", "hard"}
LANGUAGES = [languages.named(code).name for code in languages.codes()]
NAMES = {*SEATED, *households.NAMES, "Bo", "Cy", "Di", "Gran", "Grandma", "Zed", "Zoë", "ABC", *LANGUAGES}
QUICK_WALKS = (menus.menus, starting_line.first_evening, races.duel)


def english_in(text):
    """Single letters are keys, and file names stay as they are."""
    words = re.findall(r"[^\W\d]+", re.sub(r"[\w.-]+\.(json|svg)|W{3,}\w*|\w*…\w*", "", text))
    return [word for word in words if len(word) > 1 and word.isascii() and word not in NAMES]


@pytest.mark.parametrize(
    "walk", [pytest.param(walk, marks=() if walk in QUICK_WALKS else pytest.mark.sweep) for walk in WALKS]
)
def test_all_that_is_shown_said_or_logged_is_translated(launch_full_size, walk):
    missed = set()
    with pseudo_language():
        for name, game in walk(partial(launch_full_size, "--seed", "1", fps=5, glances=True)):
            labels = [control.label for control in game.page.controls]
            logged = [entry.get("text", "") for entry in game.log()]
            for text in (game.words, game.front.spoken, *labels, *logged):
                missed |= {(name, word) for word in english_in(text)}
    assert missed == set()


def test_the_log_is_english_apart_from_its_text(launch):
    with pseudo_language():
        game = launch("--goal", "10", "--dice", "4")
        game.move("r")
        game.until_ready()
    (start,), (roll,) = game.log("start"), game.log("roll")
    assert (start["players"], roll["outcome"]) == (["Player 1", "Medium"], "scored")
    assert not roll["text"].isascii()


def test_a_name_that_looks_like_a_blank_stays_a_name(launch):
    game = launch("--players", "{count} %s {0},{name}", "--dice", "4")
    game.move("r", "b")
    game.until_ready()
    assert game.frame.status == "{count} %s {0} banked 4. {name} to roll."
