"""The press rules: eager fingers never make a move that was not meant."""

from functools import partial

import pytest

from pig.timeline.beats import Act
from pig.timeline.cues import Sound
from tests.driver import click_events, key_event
from tests.ui.games import finished, friends, kinds, mash

SPEEDS = [
    ("--pace", pace, "--motion", motion) for pace in ("relaxed", "fast") for motion in ("full", "reduced")
]
at_every_speed = pytest.mark.parametrize("speed", SPEEDS, ids=lambda flags: f"{flags[1]}-{flags[3]}")


def test_a_press_sinks_and_sounds_on_the_next_frame(launch, sounds):
    game = friends(launch, "4", fps=60)
    game.key("r")
    assert game.page.state.sunk == "roll"
    assert (Sound.PRESS, 0) in sounds


def test_a_held_key_is_one_press(launch):
    game = friends(launch, "4,4,4")
    mash(game, lambda: game.step(key_event("r")), 4, every=0.8)
    assert kinds(game) == ["roll"]


@at_every_speed
def test_a_double_click_is_one_roll(launch, speed):
    game = friends(launch, "4,4", *speed, fps=50, glances=True)
    game.click("roll")
    game.wait(0.22)
    game.step(*click_events(game.where("roll")))
    game.step(dt=1)
    game.step(dt=1)
    assert kinds(game) == ["roll"]


def test_a_double_press_on_resume_is_not_a_roll(launch):
    game = friends(launch, "4,4")
    game.move("r")
    game.until_ready()
    game.key("escape", "return", "return")
    game.wait(1)
    assert (game.scene, kinds(game)) == ("play", ["roll"])


@pytest.mark.parametrize("key", ["r", "b"])
def test_a_press_lands_a_tumble_and_is_never_a_move(launch, key):
    game = friends(launch, "4,4,4", "--pace", "relaxed")
    game.move("r", "r")
    game.wait(0.3)
    game.key(key)
    assert kinds(game) == ["roll", "roll"]
    game.wait(2)
    assert kinds(game) == ["roll", "roll"]


def test_the_next_press_is_live_as_soon_as_a_safe_roll_lands(launch):
    game = friends(launch, "4,4", "--pace", "fast", fps=30)
    game.key("r")
    game.until(game.moves)
    game.key("r")
    assert game.director.is_tumbling


@pytest.mark.parametrize("device", ["r", "space", "mouse", "pad"])
def test_mashing_never_plays_the_next_turn(launch, plug, device):
    game = friends(launch, "4,1,5", "--pace", "fast")
    if device == "pad":
        pad = plug(game)
        press = lambda: (pad.tap("a"), game.step())  # noqa: E731
    elif device == "mouse":
        press = partial(game.step, *click_events(game.where("roll")))
    else:
        press = partial(game.key, device)
    mash(game, press, 6, every=0.4)
    assert game.moves() == [("roll", 0, [4]), ("roll", 0, [1])]
    game.wait(1.2)
    press()
    game.wait(1)
    assert game.moves()[-1] == ("roll", 1, [5])


def test_mashing_hurries_the_computer_but_stops_at_the_persons_turn(launch):
    def seconds_until_ready(key):
        game = launch("--players", "easy,Ann,Bo", "--dice", "4,4,4,4")
        while not game.director.is_waiting:
            game.key(key)
        seconds = game.now
        mash(game, partial(game.key, key), 2)
        assert {seat for _, seat, _ in game.moves()} == {0}
        return seconds

    assert seconds_until_ready("r") < seconds_until_ready("x") - 1


@at_every_speed
def test_mashing_never_makes_no_pig_outs_choice(launch, speed):
    game = friends(launch, "4,1", "--variant", "no-pig-out", *speed)
    mash(game, partial(game.key, "r"), 4)
    assert [roll["outcome"] for roll in game.log("roll")] == ["scored", "pending"]
    game.key("b")
    game.step()
    assert kinds(game)[-1] == "give-up"


@pytest.mark.parametrize(
    ("is_mapped", "button"),
    [(None, "r"), (None, "b"), (None, "return"), (True, "a"), (True, "b"), (False, 1)],
)
def test_mashing_does_not_skip_the_result(launch, plug, is_mapped, button):
    game = friends(launch, "6,6", "--goal", "10", glances=True)
    pad = None if is_mapped is None else plug(game, is_mapped)
    game.move("r", "r")
    for _ in range(50):
        if pad:
            pad.tap(button)
            game.step()
        else:
            game.key(button)
        assert game.scene == "play" or game.front.focus == "again"
    assert [entry["name"] for entry in game.log("scene")] == ["play", "result"]


def test_a_rested_button_may_step_quickly_through_the_result(launch):
    game = finished(launch, glances=True)
    game.key("b", "b")
    assert game.front.focus == game.page.focusable[2].id


def test_one_masher_does_not_block_another_key(launch):
    game = friends(launch, "1,5")
    mash(game, partial(game.key, "r"), 4)
    assert game.log("ready")[-1]["seat"] == 1
    game.key("r", "space")
    game.wait(1)
    assert game.moves() == [("roll", 0, [1]), ("roll", 1, [5])]


def test_an_early_press_is_nudged(launch, sounds):
    game = friends(launch, "1")
    game.key("r")
    game.until(game.moves)
    game.key("r")
    assert (game.page.state.nudged, sounds[-1][0]) == ("roll", Sound.NUDGE)
    game.wait(0.5)
    assert not game.page.state.nudged


@at_every_speed
@pytest.mark.parametrize("players", ["Ann,Bo", "easy,Bo"])
def test_a_pig_out_stays_a_second_however_it_is_hurried(launch, speed, players):
    game = launch("--players", players, "--dice", "1", *speed, fps=20)
    while game.frame.beat.act is not Act.LOSS:
        game.key("r")
    for _ in range(20):
        game.key("r")
        assert game.frame.beat.act is Act.LOSS


@at_every_speed
def test_a_press_is_never_refused_once_the_log_says_ready(launch, speed):
    game = launch("--seed", "2", "--dice", "3,1,4,2,1,1", *speed, fps=20, glances=True)
    game.click("seat 1", "guest", "variant", "no-pig-out")
    game.front.focus = "play"
    for key in "rrrrbrrb":  # the first starts the game
        readies = len(game.log("ready"))
        game.step(key_event(key))
        game.step(key_event(key, is_down=False), dt=0.1)
        game.until(lambda: len(game.log("ready")) > readies, limit=5)  # noqa: B023
    assert kinds(game) == ["roll", "roll", "roll", "bank", "roll", "roll", "give-up"]


def test_a_continued_second_chance_is_as_safe_from_mashing_as_a_fresh_one(launch):
    game = launch("--players", "Ann,gentle", "--variant", "no-pig-out", "--dice", "4,1")
    game.move("r", "r")
    game = launch(again=True)
    mash(game, partial(game.key, "r"), 2, every=0.3)
    assert (game.scene, game.frame.position.is_second_chance) == ("play", True)
    assert game.moves() == []
