"""Roll and Bank on keys that menus also use, as on a clicker that has no other buttons."""

from itertools import permutations

import pytest

from pig.storage.settings import Settings
from pig.ui.framework.input.intents import Context, Intent, intent_of, menu_keys
from pig.ui.framework.input.press import KEYS, Press
from tests.ui.games import kinds

KEY_NAMES = ["up", "down", "left", "right", "tab", "space", "return", "page down", "page up", "[2]", "b"]


def mapping(roll, bank):
    return {"roll": (f"key:{roll}", "pad:a", "button:0"), "bank": (f"key:{bank}", "pad:b", "button:1")}


def test_of_any_two_keys_one_presses_and_the_other_moves_on_and_enter_and_esc_still_work():
    for roll, bank in permutations(KEY_NAMES, 2):
        settings = Settings(**mapping(roll, bank))
        keys = menu_keys(settings)
        assert set(keys) == {f"key:{roll}", f"key:{bank}"}
        codes = [keys.presses, keys.moves_on, "key:return", "key:escape"]
        intents = [intent_of(Press(KEYS, code), settings, Context.MENU) for code in codes]
        assert intents == [Intent.CONFIRM, Intent.NEXT, Intent.CONFIRM, Intent.BACK], (roll, bank)


@pytest.mark.parametrize(("roll", "bank"), [("down", "up"), ("right", "left"), ("page down", "page up")])
def test_two_keys_alone_spell_a_name_start_a_game_and_play_it(launch, roll, bank):
    def choose(*ids):
        for id in ids:
            game.step(dt=0.6)
            for _ in game.page.focusable:
                if game.front.focus != id:
                    game.key(bank)
            assert game.front.focus == id
            game.step(dt=0.6)
            game.key(roll)

    game = launch("--dice", "4,4", glances=True)
    game.services.change_settings(**mapping(roll, bank))
    choose("seat 1", "guest", "seat 0", "dress", "name", "key 1", "key 14", "done", "done", "play")
    assert game.draft.names[0] == "Bo"
    game.move(roll, bank)
    game.until_ready()
    assert kinds(game) == ["roll", "bank"]


def test_the_buttons_screen_stops_promising_the_arrows_once_one_is_taken(launch):
    game = launch()
    game.click("settings", "tab controls", "controls")
    assert "Arrows, Enter and Esc always work" in game.words
    game.click("roll")
    game.key("down")
    assert "In menus, Down chooses and B moves on." in game.words


@pytest.mark.parametrize(("roll", "bank"), [("down", "up"), ("right", "left"), ("page down", "page up")])
def test_two_keys_alone_enter_the_faces_of_real_dice_and_bank(launch, roll, bank):
    game = launch("--players", "Ann,Bo", "--real-dice", glances=True)
    game.services.change_settings(**mapping(roll, bank))
    for id in ("face 4", "bank"):
        for _ in game.page.focusable:
            if game.front.focus != id:
                game.key(bank)
        game.wait(1)
        game.key(roll)
        game.wait(1)
    assert game.moves() == [("roll", 0, [4]), ("bank", 0, None)]


@pytest.mark.parametrize(("back", "scene"), [("page up", "pause"), ("b", "play")])
def test_a_clickers_back_pauses_a_race_with_nothing_to_bank(launch, back, scene):
    game = launch()
    game.wait(1)
    game.key("page down")
    game.until_ready()
    game.key(back)
    assert game.scene == scene


def test_a_clickers_back_that_is_pressed_twice_banks_and_does_not_pause(launch):
    game = launch("--players", "Ann,Bo", "--dice", "4")
    game.move("page down", "page up")
    for _ in range(10):
        game.wait(0.3)
        game.key("page up")
    assert (kinds(game), game.scene) == (["roll", "bank"], "play")


def test_the_clickers_hint_does_not_follow_to_the_next_screen(launch):
    game = launch()
    game.key("page up")
    assert "On a clicker" in game.words
    game.click("settings")
    assert "On a clicker" not in game.words


def test_bank_says_pause_while_a_clickers_back_would_pause(launch):
    game = launch("--dice", "4")
    game.wait(1)
    game.key("page down")
    game.until_ready()
    assert ("PAUSE" in game.words, "BANK" in game.words) == (True, False)
    game.move("page down")
    game.until_ready()
    assert ("PAUSE" in game.words, "BANK" in game.words) == (False, True)


@pytest.mark.parametrize("way", [("school",), ("school", "class"), ("school", "why 20")])
def test_the_clickers_hint_covers_no_words(launch, way):
    game = launch()
    game.click(*way)
    game.wait(1)
    game.key("page up")
    (hint,) = [text.box for text in game.page.texts if "On a clicker" in text.line]
    beside = [text.line for text in game.page.texts if text.box.y < hint.bottom and hint.y < text.box.bottom]
    assert len(beside) == 1, beside
