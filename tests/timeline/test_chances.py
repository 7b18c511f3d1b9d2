"""Only a finished game is 0% or 100%."""

import pytest

from pig.rules.position import Position
from pig.rules.registry import VARIANTS
from pig.strategy.table import Odds
from pig.timeline.advice import odds_in_words
from pig.timeline.chances import exact_percent


@pytest.mark.parametrize(
    ("chance", "places", "words"),
    [
        (0.997, 0, "over 99%"),
        (0.997, 1, "99.7%"),
        (0.99996, 1, "over 99.9%"),
        (1.0, 4, "over 99.9999%"),
        (0.004, 0, "under 1%"),
        (-1e-12, 1, "under 0.1%"),
        (0.5, 0, "50%"),
    ],
)
def test_an_open_game_is_never_rounded_to_a_certainty(chance, places, words):
    assert exact_percent(chance, places=places) == words


def test_the_coach_calls_only_a_bank_that_ends_the_game_hopeless():
    far_behind = Position(VARIANTS["classic"], 1000, scores=(0, 999), turn_total=2)
    assert odds_in_words(far_behind, Odds(1e-9, 0.0), places=1).count("under 0.1%") == 2
    last_turn = Position(VARIANTS["speed"], 100, scores=(100, 50), turn_total=2, seat=1, turns_played=1)
    assert odds_in_words(last_turn, Odds(0.05, 0.0), places=1).endswith("Bank 0.0%.")
