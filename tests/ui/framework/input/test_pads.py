"""Gamepads and arcade encoders."""

from itertools import permutations

import pygame
import pytest

from pig.storage.settings import Settings
from pig.ui.framework.input.captions import PadFamily
from pig.ui.framework.input.pads import family_of
from tests.ui.games import friends, kinds

either_kind = pytest.mark.parametrize("is_mapped", [True, False], ids=["mapped", "encoder"])


@either_kind
def test_a_whole_game_with_twenty_replugs_in_mid_turn(launch, plug, is_mapped):
    flags = "--seed", "6", "--pace", "fast", "--dice", ",".join("2" * 20)
    game = launch("--players", "Ann,easy", "--goal", "60", *flags, fps=5, glances=True)
    game.finish(bank_at=40)
    undisturbed = game.moves()

    game = launch("--players", "Ann,easy", "--goal", "60", *flags, fps=5, glances=True)
    pad = plug(game, is_mapped)
    for replug in range(20):
        pad.move("roll")
        if replug % 2:  # every other time, the die is still in the air
            game.until_ready()
        pad.unplug()
        assert game.scene == "pause"
        pad.plug()
        pad.choose("resume")
    game.finish(pad.move, bank_at=40)
    assert game.moves() == undisturbed
    pad.choose("again")
    while game.scene == "prizes":
        pad.choose("wear")
    pad.choose("again")
    assert game.scene == "play"


def test_a_pad_that_comes_and_goes_within_a_frame_does_no_harm(launch, plug):
    game = friends(launch, "4")
    pad = plug(game)
    pad.unplug()
    pad.attach()
    pad.detach()
    pad.plug()
    pad.choose("resume")
    pad.move("roll")
    assert game.director.is_tumbling


@pytest.fixture
def couch(launch, plug):
    """Two friends who have each claimed a seat: a pad, then an encoder."""
    game = launch("--dice", "4,5,6,1")
    first = plug(game)
    second = plug(game, is_mapped=False)
    first.choose("seat 1", "guest")
    first.press("x")
    second.choose("seat 1", "pad", "play")
    return game, first, second


def rolls(game, pad):
    """Whether the pad may roll now."""
    pad.move("roll")
    return game.director.is_tumbling


def test_a_claimed_pad_plays_only_its_own_turn_and_the_keyboard_plays_any(couch):
    game, first, second = couch
    assert not rolls(game, second)
    assert rolls(game, first)
    second.move("bank")
    first.move("bank")
    assert not rolls(game, first)
    assert rolls(game, second)
    game.move("b")
    game.until_ready()
    assert [seat for _, seat, _ in game.moves()] == [0, 0, 1, 1]


def test_a_lost_pad_pauses_with_its_owners_name_and_gets_its_seat_back(couch):
    game, first, second = couch
    game.key("escape")
    name = game.draft.names[1]
    mentions = game.words.count(name)
    game.key("escape")
    second.unplug()
    assert (game.scene, game.words.count(name)) == ("pause", mentions + 1)
    first.unplug()
    second.plug()
    first.plug()
    first.choose("resume")
    assert not rolls(game, second)
    assert rolls(game, first)


def test_a_pad_lost_behind_the_help_still_pauses(couch):
    game, first, _ = couch
    game.key("f1")
    first.unplug()
    assert game.scene == "pause"
    game.click("resume")
    assert game.scene == "play"


def test_a_spare_pad_can_be_borrowed_without_taking_the_seat_for_good(couch, plug):
    game, first, _ = couch
    first.unplug()
    spare = plug(game, is_mapped=False)
    spare.choose("resume")
    assert rolls(game, spare)
    first.plug()
    assert not rolls(game, spare)
    assert rolls(game, first)


@either_kind
def test_a_shared_pad_plays_every_seat(launch, plug, is_mapped):
    game = friends(launch, "4,5")
    pad = plug(game, is_mapped)
    for action in ("roll", "bank", "roll", "bank"):
        pad.move(action)
    game.until_ready()
    assert game.frame.position.scores == (4, 5)


def test_prompts_follow_the_last_device(launch, plug):
    def prompts():
        game.step()
        return {"R", "A", "0"} & {text.line for text in game.page.texts if text.box.y > roll.y}

    game = friends(launch, "4")
    roll = game.page.control("roll").box
    pad = plug(game)
    encoder = plug(game, is_mapped=False)
    assert prompts() == {"R"}
    pad.press("ls")
    assert prompts() == {"A"}
    encoder.lean("x", 1)
    assert prompts() == {"0"}
    game.click("coach")
    assert prompts() == set()
    game.key("x")
    assert prompts() == {"R"}


def test_a_stick_or_hat_moves_the_focus_once_a_push(launch, plug):
    game = launch()
    pad = plug(game)
    encoder = plug(game, is_mapped=False)
    first = game.front.focus
    for wobble in (0.3, 0.65, 0.55, 0.7, 1, 0):
        pad.lean("x", wobble)
    game.step()
    assert game.front.focus != first
    encoder.hat(pygame.HAT_LEFT)
    game.step()
    assert game.front.focus == first


def test_holding_an_encoders_buttons_reaches_the_coach_and_the_pause_and_makes_no_move(launch, plug):
    game = friends(launch, "4")
    encoder = plug(game, is_mapped=False)
    encoder.move("roll")
    game.until_ready()
    encoder.hold(0)
    game.wait(2)
    assert "%" in game.words
    encoder.hold(0, is_down=False)
    game.wait(1)
    encoder.hold(1)
    game.wait(2)
    assert game.scene == "pause"
    encoder.hold(1, is_down=False)
    encoder.choose("resume")
    game.wait(1)
    assert kinds(game) == ["roll"]


def test_an_encoders_button_sinks_at_once_and_moves_when_let_go(launch, plug):
    game = friends(launch, "4")
    encoder = plug(game, is_mapped=False)
    encoder.hold(0)
    game.step()
    assert game.page.state.sunk == "roll"
    game.wait(0.5)
    encoder.hold(0, is_down=False)
    game.step()
    assert game.director.is_tumbling


@pytest.mark.parametrize(
    ("guid", "name", "family"),
    [
        ("030000004c050000cc09000011810000", "Wireless Controller", PadFamily.PLAYSTATION),
        ("0" * 32, "DualSense Wireless Controller", PadFamily.PLAYSTATION),
        ("050000007e0500000920000001800000", "Pro Controller", PadFamily.NINTENDO),
        ("030000005e0400008e02000010010000", "Xbox 360 Controller", PadFamily.XBOX),
    ],
)
def test_a_pad_is_known_by_its_maker_or_name(guid, name, family):
    assert family_of(guid, name) is family


@pytest.mark.parametrize(
    ("family", "shown", "claim"),
    [(PadFamily.PLAYSTATION, {"Options", "Share"}, "Square"), (PadFamily.NINTENDO, {"A", "+", "−"}, "X")],
)
def test_prompts_use_the_pads_own_labels(launch, plug, monkeypatch, family, shown, claim):
    monkeypatch.setattr("pig.ui.framework.input.pads.family_of", lambda *_: family)
    game = launch()
    pad = plug(game)
    pad.choose("help", "tab keys")
    assert {text.line for text in game.page.texts} & {"A", "Start", "+", "−", "Options", "Share"} == shown
    pad.choose("back", "seat 1", "guest")
    assert f"Press {claim} on" in game.words


def test_the_screensaver_waits_while_a_pad_is_in_use(launch, plug):
    game = launch()
    assert pygame.display.get_allow_screensaver()
    plug(game).press("down")
    assert not pygame.display.get_allow_screensaver()
    game.step(dt=600)
    assert pygame.display.get_allow_screensaver()


@pytest.mark.parametrize("is_on", [True, False])
def test_a_pig_out_rumbles_the_rollers_pad_unless_turned_off(launch, plug, monkeypatch, is_on):
    game = launch("--players", "Ann,easy", "--dice", "4,1,1")
    roller = plug(game)
    onlooker = plug(game)
    shaken = []
    real_rumble = game.services.devices.pads.rumble
    monkeypatch.setattr(game.services.devices.pads, "rumble", lambda id: (shaken.append(id), real_rumble(id)))
    if not is_on:
        game.click("pause", "settings", "tab controls", "rumble", "back", "resume")
    roller.move("roll")
    roller.move("roll")
    onlooker.tap("ls")
    game.until_ready()
    assert shaken == [roller.id] * is_on


def remapping(launch):
    """Open the screen that changes the buttons, over a paused game."""
    game = friends(launch, "4,4")
    game.click("pause", "settings", "tab controls", "controls")
    return game


@pytest.mark.parametrize(
    ("is_mapped", "roll", "bank"),
    [(None, "m", "left ctrl"), (None, "b", "r"), (True, "rt", "lt"), (True, "b", "y"), (False, 7, 11)],
)
def test_roll_and_bank_can_be_any_button(launch, plug, is_mapped, roll, bank):
    game = remapping(launch)
    press = game.key if is_mapped is None else plug(game, is_mapped).press
    for action, button in (("roll", roll), ("bank", bank)):
        game.click(action)
        press(button)
    game.click("back", "back", "resume")
    for button in (roll, bank):
        game.wait(1)
        press(button)
    game.until_ready()
    assert kinds(game) == ["roll", "bank"]
    settings = game.settings
    assert not settings.mute
    assert launch(again=True).settings.roll == settings.roll != Settings.roll


def test_taking_the_other_button_swaps_them_and_reset_undoes_it(launch):
    game = remapping(launch)
    game.click("roll")
    game.key("b")
    assert (game.settings.roll[0], game.settings.bank[0]) == ("key:b", "key:r")
    game.click("reset", "roll")
    game.key("escape")
    assert (game.scene, game.settings.roll) == ("controls", Settings.roll)


def test_a_double_press_on_change_is_not_the_new_button(launch):
    game = remapping(launch)
    game.key("return", "return", "q")
    assert game.settings.roll[0] == "key:q"


def test_the_screen_shows_what_is_being_pressed(launch, plug):
    game = remapping(launch)
    encoder = plug(game, is_mapped=False)
    encoder.hold(1)
    game.step()
    held = game.words
    encoder.hold(1, is_down=False)
    game.step()
    assert game.words != held
    assert game.words.split().count("1") == 2  # Bank's own button, and the lamp


def scenes_after_each(game, press, buttons):
    game.step(dt=1)
    scenes = []
    for button in buttons:
        press(button)
        scenes.append(game.scene)
    return scenes


def test_no_mapping_locks_anyone_out(launch, plug):
    game = friends(launch, "4")
    pad = plug(game)
    mappings = [
        ("key:return", "pad:a", "button:0"),
        ("key:space", "pad:b", "button:1"),
        ("key:down", "pad:down", "button:2"),
        ("key:escape", "pad:start", "button:3"),
    ]
    to_next_link_and_back = ["pause", "pause", "setup", "pause", "play"]
    for roll, bank in permutations(mappings, 2):
        game.services.change_settings(roll=roll, bank=bank)
        by_keys = scenes_after_each(game, game.key, ["escape", "tab", "return", "escape", "escape"])
        by_pad = scenes_after_each(game, pad.press, ["start", "down", "a", "b", "b"])
        assert by_keys == by_pad == to_next_link_and_back, (roll, bank)


def test_another_encoders_press_does_not_cancel_a_held_move(couch, plug):
    game, first, second = couch
    first.move("roll")
    first.move("bank")
    game.until_ready()
    game.wait(0.6)
    second.hold(0)
    game.step()
    bystander = plug(game, is_mapped=False)
    bystander.press(1)
    second.hold(0, is_down=False)
    game.step()
    assert game.director.is_tumbling
