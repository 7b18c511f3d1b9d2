"""Held buttons, the keypad, several fingers, and input methods."""

import pygame
import pytest
from pygame import Event

from tests.driver import click_events, key_event
from tests.ui.games import friends, kinds


def hold(game, down, up, seconds):
    game.step(down)
    game.wait(seconds)
    game.step(up)


def hold_key(game, name, seconds=2):
    hold(game, key_event(name), key_event(name, is_down=False), seconds)


@pytest.fixture
def naming(launch):
    """The name screen, with a long name typed."""
    game = launch(fps=30, glances=True)
    game.click("seat 0", "dress", "name")
    game.type("Alexandra")
    return game


def named(game):
    """Press Done, and return the name that the seat was given."""
    game.click("done")
    return game.draft.names[0]


@pytest.mark.parametrize("device", ["key", "mouse"])
def test_erasing_repeats(naming, device):
    naming.wait(0.6)
    if device == "key":
        hold_key(naming, "backspace")
    else:
        hold(naming, *click_events(naming.where("erase")), seconds=2)
    naming.type("Bo")
    assert named(naming) == "Bo"


def test_a_held_d_pad_runs_along_the_keys_and_a_held_a_types_once(naming, plug):
    pad = plug(naming)
    naming.click("key 0")
    pad.hold("right")
    naming.wait(1)
    pad.hold("right", is_down=False)
    naming.wait(1)
    assert naming.front.focus == "key 6"
    pad.hold("a")
    naming.wait(2)
    assert named(naming) == "Alexandraag"


def test_a_held_arrow_runs_through_the_goals_but_flips_a_switch_once(launch):
    game = launch(fps=30)
    game.click("variant", "goal", across=0.1)
    assert game.draft.goal == 80
    hold_key(game, "left", seconds=0.7)
    assert game.draft.goal == 10
    game.click("back", "settings", "coach")
    flips = []
    game.step(key_event("right"))
    for _ in range(60):
        game.step()
        flips.append(game.settings.coach)
    assert flips == [False] * 60


@pytest.mark.parametrize("key", ["r", "space"])
def test_a_held_move_is_one_move(launch, key):
    game = friends(launch, "4,4,4", glances=True)
    hold_key(game, key, seconds=4)
    assert kinds(game) == ["roll"]


def test_a_button_held_into_a_new_screen_does_nothing_there(launch):
    game = launch()
    game.click("seat 0", "back")
    game.wait(0.6)
    hold_key(game, "return")
    assert [entry["name"] for entry in game.log("scene")] == ["menu", "setup", "menu", "setup"]


@pytest.mark.parametrize(("arrow", "digit"), [("up", 8), ("down", 2), ("left", 4), ("right", 6)])
def test_the_keypads_arrows_steer(launch, arrow, digit):
    def focus_after(key):
        game = launch()
        game.key(key)
        return game.front.focus

    assert focus_after(f"[{digit}]") == focus_after(arrow) != "play"


def test_with_num_lock_on_the_keypad_only_types(naming):
    naming.key("[8]", mod=pygame.KMOD_NUM)
    assert naming.front.focus == "done"


def test_a_resting_finger_blocks_no_other_tap(launch):
    game = friends(launch, "4")
    game.step(game.tap_events((3, 3))[0])
    game.step(*game.finger_events(game.where("roll")))
    assert game.director.is_tumbling


def test_a_finger_that_mashes_roll_does_not_hold_up_one_on_bank(launch):
    game = friends(launch, "4,1", "--variant", "no-pig-out")
    for _ in range(30):
        game.step(*game.finger_events(game.where("roll")))
    assert kinds(game) == ["roll", "roll"]
    game.step(*game.finger_events(game.where("bank")))
    game.step()
    assert kinds(game)[-1] == "give-up"


@pytest.mark.parametrize("enter_comes_first", [True, False])
def test_composing_is_shown_and_its_enter_does_not_close_the_screen(naming, monkeypatch, enter_comes_first):
    places = []
    monkeypatch.setattr(pygame.key, "set_text_input_rect", places.append)
    naming.wait(0.6)
    naming.step(Event(pygame.TEXTEDITING, text="はな"))
    assert "Alexandraはな" in naming.words
    (text,) = (text for text in naming.page.texts if "はな" in text.line)
    assert places[-1].collidepoint([side * naming.page.scale for side in text.box.centre])
    enter = [key_event("return"), key_event("return", is_down=False)]
    typed = [Event(pygame.TEXTEDITING, text=""), Event(pygame.TEXTINPUT, text="はな")]
    naming.step(*(enter + typed if enter_comes_first else typed + enter))
    naming.wait(0.6)
    assert naming.scene == "name"
    naming.key("return")
    assert naming.draft.names[0] == "Alexandraはな"


def test_done_keeps_what_is_still_being_composed(naming):
    naming.step(Event(pygame.TEXTEDITING, text="はな"))
    assert named(naming) == "Alexandraはな"


def test_composing_that_is_cut_short_by_the_help_leaves_the_keyboard_working(naming):
    naming.step(Event(pygame.TEXTEDITING, text="はな"))
    naming.wait(1)  # or the help would be refused, as one screen too many in a second
    naming.key("f1", "escape", "escape")
    assert naming.scene == "seat"
