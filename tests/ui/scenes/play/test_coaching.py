"""The coach and the records, as a player meets them."""

import pytest

from tests.ui.games import friends


def coached(game):
    game.until_ready()
    game.step()
    return "%" in game.words


def test_h_asks_the_coach_once(launch):
    game = friends(launch, "4,4")
    game.move("r")
    assert not coached(game)
    game.key("h")
    assert coached(game)
    game.move("r")
    assert not coached(game)


def test_the_setting_keeps_the_coach_on(launch):
    game = friends(launch, "4,4")
    game.click("pause", "settings", "coach", "back", "resume")
    for key in "rrb":
        game.move(key)
        assert coached(game)


def test_with_three_players_the_coach_gives_a_rough_percentage(launch):
    game = launch("--players", "Ann,Bo,Cy", "--dice", "4")
    game.move("r")
    game.until_ready()
    game.wait(1)  # until the pig has run past the bubble's place
    game.key("h")
    assert coached(game)
    assert "about" in game.words


@pytest.fixture
def reviewing(launch):
    """The review of a game in which Ann banked too soon, twice."""
    game = launch("--players", "Ann,easy", "--goal", "20", "--dice", "2,1,3,1,6,6,6", "--pace", "fast")
    game.move("r", "b", "r", "b", "r", "r", "r")
    game.finish()
    game.click("review")
    return game
