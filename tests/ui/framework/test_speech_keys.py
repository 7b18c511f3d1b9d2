"""Turning speech on without being able to see, and asking it where things stand."""

import json

import pygame
import pytest

from pig.system.voices import Delivery, install_hint
from tests.ui.games import friends, kinds


def saved(game):
    path = game.folder / "settings.json"
    return json.loads(path.read_text()) if path.exists() else {}


def asked(game, voice):
    voice.lines.clear()
    game.key("f3")
    return voice.lines[0]


@pytest.mark.parametrize(
    "way_in", [(), ("seat 0", "dress", "name"), ("settings", "tab controls", "controls"), ("play",)]
)
def test_f2_turns_speech_on_and_off_anywhere_and_says_so(launch, listen, way_in):
    game = launch()
    game.click(*way_in)
    voice = listen(game)
    game.key("f2")
    assert voice.lines[:3] == [
        "Speech is on. Press F3 to hear where you are.",
        game.front.spoken_on_request,
        game.page.control(game.front.focus).label,
    ]
    assert saved(game)["speak"] is True
    game.key("f2", "tab")
    assert voice.lines[-1] == "Speech off"
    assert saved(game)["speak"] is False


def test_f2_with_no_voice_says_what_to_install(launch):
    game = launch()
    game.key("f2")
    assert [notice["text"] for notice in game.log("notice")] == [install_hint()]


def test_f3_repeats_a_menu_even_while_speech_is_off(launch, listen):
    game = launch()
    voice = listen(game)
    game.key("f3")
    assert voice.lines == [game.front.spoken, game.page.control("play").label]
    assert not game.settings.speak


def test_f3_tells_of_a_race_and_nothing_of_a_roll_in_the_air(launch, listen):
    game = launch("--players", "Ann,Bo", "--dice", "4,6", "--head-start", "7,9", "--goal", "50")
    voice = listen(game)
    game.move("r")
    game.until_ready()
    before = asked(game, voice)
    assert before.startswith("It is Ann's turn, with 4 to bank. Ann has 7. Bo has 9. ")
    assert "50" in before
    game.key("r")
    assert asked(game, voice) == before
    assert game.director.is_tumbling
    game.until_ready()
    assert "with 10 to bank" in asked(game, voice)


def test_f3_tells_who_is_still_in_with_one_die_for_all(launch, listen):
    game = launch("--players", "Ann,Bo", "--together", "--dice", "5", "--goal", "40")
    voice = listen(game)
    game.key("r")
    game.until(lambda: game.director.may_bank(0))
    game.key("1")
    game.wait(1)
    answer = asked(game, voice)
    assert "The total is 5. Ann has 5. Bo has 0, and is still in." in answer
    assert "40" in answer


def test_f3_keeps_a_total_that_the_teacher_has_hidden(launch, listen):
    game = launch("--class", "--dice", "6")
    voice = listen(game)
    game.until_ready()
    game.wait(1)
    game.key("r")
    game.wait(2)
    assert "round 1 of 5. The total is 6." in asked(game, voice)
    game.click("hide")
    assert "6" not in asked(game, voice)


def test_a_pad_and_a_mac_have_their_own(launch, listen, plug, monkeypatch):
    game = launch()
    voice = listen(game)
    pad = plug(game)
    pad.press("ls")
    assert voice.lines[0] == "Speech is on. Press R stick to hear where you are."
    voice.lines.clear()
    pad.press("rs")
    monkeypatch.setattr("pig.ui.framework.input.keyboard.is_a_macs", lambda: True)
    game.key("r", "t", mod=pygame.KMOD_LGUI)
    assert voice.lines.count(game.front.spoken) == 2
    assert not game.settings.speak
    game.click("help", "tab keys")
    assert "Cmd+T" in game.words and "Cmd+R" in game.words


def test_the_keys_step_aside_for_roll_and_bank_and_the_help_says_where_to(launch, listen):
    game = friends(launch, "4")
    game.services.change_settings(roll=("key:f2", "pad:a", "button:0"), bank=("key:f3", "pad:b", "button:1"))
    voice = listen(game)
    game.move("f2", "f3")
    game.until_ready()
    assert (kinds(game), voice.lines) == (["roll", "bank"], [])
    game.key("f5", "f1")
    game.click("tab keys")
    assert "Speech: F5. Read it out: F6." in " ".join(voice.lines)


@pytest.mark.parametrize(
    ("file", "flags", "is_on"),
    [
        ({}, (), True),
        ({"speak": False}, (), False),
        ({"Speak": "off"}, (), False),
        ({}, ("--no-speak",), False),
    ],
)
def test_a_screen_reader_turns_speech_on_unless_the_player_has_chosen(
    launch, listen, monkeypatch, file, flags, is_on
):
    def slow_yes():
        yield
        return True

    monkeypatch.setattr("pig.ui.framework.services.asking_about_screen_reader", slow_yes)
    game = launch(*flags, files={"settings.json": json.dumps({"version": 1, **file})})
    voice = listen(game)
    game.services.ask_system()
    game.wait(1)
    assert (game.front.spoken in voice.lines) is is_on
    assert saved(game) == {"version": 1, **file}
    game.key("f2")
    assert game.settings.speak is not is_on


def test_the_rate_and_the_volume_reach_the_voice(launch, listen):
    game = launch("--speak", "--speech-volume", "60")
    voice = listen(game)
    game.click("settings", "tab sound", "speech_rate")
    assert voice.delivery == Delivery(rate=1.25, volume=0.6)


def test_on_a_kiosk_speech_is_for_one_visitor(launch, listen):
    game = launch("--kiosk", "--idle", "5", fps=5, glances=True)
    voice = listen(game)
    assert asked(game, voice) == "Press or touch to play!"
    game.key("f2")
    assert game.scene == "invite"
    assert game.front.spoken in voice.lines
    game.until(lambda: game.scene == "idle")
    game.click("new")
    assert game.settings.speak
    game.until(lambda: game.scene == "attract")
    assert not game.settings.speak
    assert saved(game) == {}
