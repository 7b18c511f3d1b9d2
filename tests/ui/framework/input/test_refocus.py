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


@pytest.mark.parametrize("delay", [0.0, 0.6])
def test_a_tab_left_over_from_alt_tab_does_not_move_the_focus(game, delay):
    game.step(LOST)
    game.step(GAINED)
    game.step(key_event("tab"), dt=delay)
    game.step(key_event("tab"), dt=0.8)
    game.step(key_event("tab", is_down=False))
    game.key("space")
    assert made(game) == ["roll"]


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
