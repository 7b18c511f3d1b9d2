"""The coach, the review and the records, as a player meets them."""

import json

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


def test_with_three_players_the_coach_gives_advice_but_no_percentage(launch):
    game = launch("--players", "Ann,Bo,Cy", "--dice", "4")
    game.move("r")
    game.until_ready()
    before = game.words
    game.key("h")
    assert not coached(game)
    assert game.words != before


@pytest.fixture
def reviewing(launch):
    """The review of a game in which Ann banked too soon, twice."""
    game = launch("--players", "Ann,easy", "--goal", "20", "--dice", "2,1,3,1,6,6,6", "--pace", "fast")
    game.move("r", "b", "r", "b", "r", "r", "r")
    game.finish()
    game.click("review")
    return game


def test_the_review_steps_through_every_move(reviewing):
    game, labels = reviewing, []
    for _ in range(len(game.moves()) + 1):
        labels.append(game.page.control("move").label)
        game.key("right")
    assert len({*labels}) == len(game.moves())
    assert labels[0] == labels[-1]


@pytest.mark.parametrize("device", ["keyboard", "pad", "encoder"])
def test_try_again_hides_the_answer_until_the_player_picks(reviewing, plug, device):
    game = reviewing
    pad = plug(game, is_mapped=device == "pad")

    def press(action):
        game.wait(0.6)
        game.key(action[0]) if device == "keyboard" else pad.press(pad.moves[action])

    game.click("retry")
    for action in ("bank", "roll"):
        assert "%" not in game.words
        press(action)
        assert "%" in game.words
        press("roll")
    assert game.scene == "review"


def test_resetting_the_records_asks_first(reviewing):
    game = reviewing
    game.click("back", "home", "records")
    game.front.focus = "reset"
    game.key("return", "return", "return")
    assert game.scene == "confirm"
    game.click("safe")
    assert game.session.stats.now.records
    game.click("reset", "risky")
    assert (game.scene, game.session.stats.now.records) == ("records", ())


def test_a_very_long_game_is_reviewed_in_slices_and_drawn_in_few_pictures(launch):
    seats = [{"player": "person", "pig": pig} for pig in (0, 1)]
    setup = {"variant": "classic", "goal": 10, "seats": seats}
    saved = {"version": 1, "id": "a", "setup": setup, "starter": 0, "moves": ["roll 1"] * 20_000}
    game = launch("--resume", "--dice", "6,6", files={"game.json": json.dumps(saved)})
    game.finish()
    game.solves = False
    game.click("review")
    slices = 0
    while game.app.chores.think():
        slices += 1
    game.step()
    assert slices > 1000
    assert "of 20002" in game.words
    assert len(game.page.sprites) < 1000
