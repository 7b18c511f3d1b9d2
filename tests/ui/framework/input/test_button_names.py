"""Keys and buttons as they are written in settings.json."""

import json

import pytest

from pig.storage.buttons import read_codes
from pig.storage.settings import Settings
from pig.ui.framework.input.bindings import may_bind
from pig.ui.framework.input.keyboard import key_press
from tests.driver import key_event
from tests.ui.games import friends, kinds


def with_codes(**codes):
    return {"settings.json": json.dumps({"version": 1, **codes})}


@pytest.mark.parametrize(
    ("written", "key"),
    [
        ("ctrl", "left ctrl"),
        ("Control", "right ctrl"),
        ("LCtrl", "left ctrl"),
        ("left_shift", "left shift"),
        ("spacebar", "space"),
        ("enter", "return"),
        ("enter", "enter"),
        ("PageDown", "page down"),
        ("Up arrow", "up"),
        ("numpad 0", "[0]"),
    ],
)
def test_usual_spellings_work(launch, written, key):
    game = friends(
        launch, "4", files=with_codes(bank=["pad:Circle", f"key: {written}", "button:1"]), glances=True
    )
    game.move("r", key)
    game.until_ready()
    assert (kinds(game), game.log("notice")) == (["roll", "bank"], [])


@pytest.mark.parametrize(
    ("slot", "code", "cause"),
    [
        (0, "key:anykey", "no key or button called"),
        (0, "key:escape", "always pauses"),
        (1, "pad:start", "always pauses"),
        (1, "pad:z", "no key or button called"),
        (2, "button:red", "no key or button called"),
    ],
)
def test_anything_else_is_named_and_the_default_used(launch, slot, code, cause):
    roll = [*Settings.roll[:slot], code, *Settings.roll[slot + 1 :]]
    game = launch(files=with_codes(roll=roll))
    (notice,) = game.log("notice")
    assert code in notice["text"] and cause in notice["text"]
    assert game.settings.roll == Settings.roll


def test_every_key_that_the_game_can_save_reads_back_as_itself(launch):
    launch()
    keys = [*range(1, 0x250), *(scancode | 1 << 30 for scancode in range(512))]
    presses = [key_press(key_event(key, scancode=key % 512)) for key in keys]
    codes = {press.code for press in presses if may_bind(press)}
    assert len(codes) > 400
    assert {read_codes([code, "pad:a", "button:0"])[0] for code in codes} == codes


def test_the_two_enter_keys_can_still_be_told_apart(launch):
    files = with_codes(roll=["key:enter", "pad:a", "button:0"], bank=["key:return", "pad:b", "button:1"])
    game = friends(launch, "4", files=files)
    game.move("enter", "return")
    game.until_ready()
    assert kinds(game) == ["roll", "bank"]
