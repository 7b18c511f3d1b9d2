"""Presses that were meant for the desktop."""

import pygame
import pytest
from pygame import Event

from tests.driver import click_events, key_event
from tests.ui.games import friends, kinds

LOST = Event(pygame.WINDOWFOCUSLOST)
GAINED = Event(pygame.WINDOWFOCUSGAINED)


@pytest.fixture
def game(launch):
    """Ann has rolled once, and may roll or bank."""
    game = friends(launch, "4,4", glances=True)
    game.move("r")
    game.until_ready()
    return game


def made(game):
    """Return the moves that have been made since that first roll."""
    game.wait(1.5)
    return kinds(game)[1:]


@pytest.mark.parametrize("is_touch", [False, True])
@pytest.mark.parametrize("focus_comes_first", [True, False])
def test_the_click_that_refocuses_only_does_that(game, is_touch, focus_comes_first):
    click = (game.tap_events if is_touch else click_events)(game.where("bank"))
    game.step(LOST)
    game.step(*([GAINED, *click] if focus_comes_first else [*click, GAINED]))
    assert made(game) == []
    game.click("bank")
    assert made(game) == ["bank"]


def test_the_first_click_after_returning_by_keyboard_works(game):
    game.step(LOST)
    game.step(GAINED)
    game.click("bank")
    assert made(game) == ["bank"]


def come_back(game):
    game.step(LOST)
    game.step(GAINED)


@pytest.mark.parametrize("key", ["tab", "r", "b", "space", "escape", "m"])
@pytest.mark.parametrize("first_repeat", [0.0, 0.66])
def test_a_key_held_as_the_window_returns_does_nothing_when_it_repeats(game, key, first_repeat):
    come_back(game)
    game.step(key_event(key), dt=first_repeat)
    game.step(key_event(key), dt=0.8)
    game.step(key_event(key, is_down=False))
    assert (made(game), game.scene, game.settings.mute) == ([], "play", False)
    game.key("space")
    assert made(game) == ["roll"]


def test_an_enter_still_held_from_the_terminal_does_not_press_play(launch):
    game = launch()
    game.step(GAINED)
    game.step(key_event("return"), dt=0.3)
    game.wait(0.5)
    game.step(key_event("return", is_down=False))
    assert game.scene == "menu"


def test_a_tap_soon_after_the_return_is_not_lost(game):
    come_back(game)
    game.step(key_event("b"), dt=0.4)
    game.step(key_event("b", is_down=False), dt=0.1)
    assert made(game) == ["bank"]


def test_a_second_after_the_return_a_key_acts_as_it_goes_down(game):
    come_back(game)
    game.step(key_event("r"), dt=1.05)
    assert game.director.is_tumbling


def test_a_held_letter_types_nothing_and_quick_typing_after_it_keeps_its_order(launch):
    def down(letter):
        return key_event(letter), Event(pygame.TEXTINPUT, text=letter)

    game = launch(glances=True)
    game.click("seat 0", "dress", "name")
    come_back(game)
    game.step(*down("x"), dt=0.3)
    for _ in range(3):
        game.type("x")
    game.step(key_event("x", is_down=False))
    game.step(*down("b"))
    game.step(*down("o"), key_event("b", is_down=False), key_event("o", is_down=False))
    game.click("done")
    assert game.draft.names[0] == "bo"


def test_a_pads_button_held_as_the_window_returns_does_nothing(game, plug):
    pad = plug(game)
    come_back(game)
    pad.hold("b")
    game.step(dt=0.02)
    pad.hold("b", is_down=False)
    assert made(game) == []


@pytest.mark.parametrize(
    ("key", "mod"), [("tab", pygame.KMOD_LALT), ("space", pygame.KMOD_LALT), ("b", pygame.KMOD_LGUI)]
)
def test_the_systems_shortcuts_do_nothing(game, key, mod):
    game.key(key, mod=mod)
    assert (made(game), game.front.focus) == ([], "roll")


def test_a_cabinets_ctrl_button_does_not_block_the_other(game):
    game.services.change_settings(roll=("key:left ctrl", "pad:a", "button:0"))
    game.key("b", mod=pygame.KMOD_LCTRL)
    assert made(game) == ["bank"]


@pytest.mark.parametrize(("flags", "plays_on"), [((), False), (("--kiosk",), True)])
def test_the_tune_stops_behind_other_windows(launch, monkeypatch, flags, plays_on):
    game = launch(*flags)
    tune = []
    monkeypatch.setattr(game.services.audio, "set_tune", tune.append)
    for events in ((), (LOST,), (GAINED,)):
        game.step(*events)
    assert tune == [True, plays_on, True]
