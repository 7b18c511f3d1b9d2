"""Erasing the records, from the quiet corner of Settings."""

import pytest

from pig.match.prizes import PRIZES

GAME = ("--players", "Ann,easy", "--dice", ",".join("6" * 17))


@pytest.fixture
def with_a_win(launch):
    """Ann has won one game, has another unfinished, and is looking at Settings."""
    game = launch(*GAME, fps=10, glances=True)
    game.finish(bank_at=100)
    game = launch("--players", "Ann,hard", "--dice", "3", again=True, fps=10, glances=True)
    game.move("r")
    game.until_ready()
    game = launch(again=True, fps=10, glances=True)
    game.click("settings")
    return game


def ann(game):
    (person,) = [person for person in game.session.family.now.people if person.name == "Ann"]
    return person


def test_erasing_asks_first_and_a_masher_erases_nothing(with_a_win):
    game = with_a_win
    game.front.focus = "erase"
    game.key("return", "return", "return")
    assert game.scene == "confirm"
    assert "People keep" in game.words
    game.click("safe")
    assert game.scene == "settings"
    assert game.session.stats.now.records
    assert ann(game).wins == 1


def test_erasing_takes_the_results_and_leaves_what_it_promised(with_a_win, launch):
    game = with_a_win
    before = ann(game)
    won = [prize for prize in PRIZES if before.has_won(prize)]
    assert won
    game.click("erase", "risky")
    assert game.scene == "settings"
    assert "The records have been erased." in game.words

    game = launch(again=True)
    after = ann(game)
    assert game.session.stats.now.records == ()
    assert not game.session.history.games
    assert after.wins == 0
    assert after.seat == before.seat
    assert [prize for prize in PRIZES if after.has_won(prize)] == won
    game.click("continue")
    assert game.frame.position.turn_total == 3


def test_a_paused_game_does_not_offer_it(launch):
    game = launch(*GAME)
    game.key("escape")
    game.click("settings")
    assert game.scene == "settings"
    assert game.page.control("erase") is None
