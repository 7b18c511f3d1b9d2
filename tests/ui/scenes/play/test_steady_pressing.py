"""Toddlers who keep pressing never play another's turn, and adults in a hurry are never kept waiting."""

from functools import partial
from itertools import cycle

import pytest

from pig.timeline.cues import Mood, Sound
from pig.ui.race import controls
from tests.driver import click_events, key_event
from tests.ui.games import QUICK, friends, kinds, mash, movers


@pytest.mark.parametrize("gap", [0.15, 0.5, 0.75, 1.0])
@pytest.mark.parametrize("pace", ["normal", "fast"])
@pytest.mark.parametrize("device", ["key", "mouse", "finger"])
def test_a_toddler_who_keeps_pressing_plays_only_their_own_turn(launch, device, pace, gap):
    game = launch("--players", "Ann,Bo,Cy", "--dice", "4,1,5", "--pace", pace, **QUICK)
    game.wait(0.6)
    spot = game.where("roll")
    press = {
        "key": partial(game.key, "r"),
        "mouse": lambda: game.step(*click_events(spot)),
        "finger": lambda: game.step(*game.tap_events(spot)),
    }[device]
    mash(game, press, 8, every=gap)
    assert movers(game) == [0, 0]
    game.wait(1.2)
    press()
    game.wait(1)
    assert movers(game) == [0, 0, 1]


def test_a_toddler_who_leans_on_the_key_between_gaps_is_still_pressing_steadily(launch):
    game = friends(launch, "1,5", **QUICK)
    for _ in range(4):
        game.step(key_event("r"))
        game.wait(0.6)
        game.step(key_event("r", is_down=False))
        game.wait(0.95)
    assert movers(game) == [0]


def test_a_masher_neither_blocks_the_next_turn_nor_plays_any_of_it_but_gets_their_own_back(launch):
    game = friends(launch, "1,5,6,4", **QUICK)
    toddler = partial(mash, game, partial(game.key, "r"), every=0.25)
    toddler(3)
    assert "HANDS OFF" in game.words
    game.key("space")
    toddler(2)
    game.key("space")
    toddler(2)
    assert movers(game) == [0, 1, 1]
    assert not game.page.state.nudged
    game.key("b")
    toddler(2)
    assert game.moves()[3:5] == [("bank", 1, None), ("roll", 0, [4])]


@pytest.mark.parametrize("held_for", [0.1, 8])
def test_roll_is_off_for_as_long_as_it_would_be_refused_and_shows_its_rest(launch, monkeypatch, held_for):
    rests = []
    monkeypatch.setattr(controls, "_draw_rest", lambda page, bar, rest: rests.append(rest))
    game = friends(launch, "1,5", **QUICK | {"glances": False})
    mash(game, partial(game.key, "r"), 4, every=0.5)
    game.step(key_event("r"))
    game.wait(held_for)
    game.step(key_event("r", is_down=False))
    assert ("HANDS OFF" in game.words, "ROLL" in game.words) == (True, False)
    rests.clear()
    game.until(lambda: "ROLL" in game.words, limit=2)
    assert rests == sorted(rests) and rests[0] < 0.2 < 0.9 < rests[-1]
    game.move("r")
    game.wait(1)
    assert movers(game) == [0, 1]


def test_mashing_bank_leaves_roll_on(launch):
    game = friends(launch, "4", **QUICK)
    game.move("r")
    mash(game, partial(game.key, "b"), 4, every=0.5)
    assert (game.frame.position.seat, "ROLL" in game.words) == (1, True)


@pytest.mark.parametrize("keys", ["rb", "rrrb", "rrrrrrrbr"])
def test_steady_pressing_of_both_keys_stops_at_the_result_and_enter_still_works(launch, keys):
    game = launch("--players", "Ann,easy", "--goal", "10", "--head-start", "9,0", "--dice", "6", **QUICK)
    presses = cycle(keys)
    mash(game, lambda: game.key(next(presses)), 14, every=0.8)
    assert [entry["name"] for entry in game.log("scene")] == ["play", "result"]
    game.key("return")
    assert game.scene != "result"


@pytest.mark.parametrize("gap", [0.6, 1.0])
@pytest.mark.parametrize("players", ["Ann,Bo", "Ann,easy"])
def test_steady_pressing_wins_the_game_and_stops_at_the_result(launch, players, gap):
    game = launch("--players", players, "--goal", "10", "--dice", "6,6", **QUICK)
    mash(game, partial(game.key, "r"), 12, every=gap)
    assert [entry["name"] for entry in game.log("scene")] == ["play", "result"]
    game.wait(1.2)
    game.key("r")
    assert game.scene == "play"


@pytest.mark.parametrize(("pace", "reaction"), [("relaxed", 0), ("normal", 0), ("fast", 0.2)])
@pytest.mark.parametrize("device", ["keys", "mouse"])
def test_two_brisk_adults_are_never_kept_waiting(launch, sounds, device, pace, reaction):
    game = friends(launch, "4,5,1,1,6,3,3", "--pace", pace, **QUICK)
    turns = ["roll", "bank", "roll", "roll", "roll", "roll", "bank", "roll", "roll", "bank"]
    for id in turns:
        game.step(dt=reaction)
        if device == "keys":
            game.key(id[0])
        else:
            game.step(*click_events(game.where(id)))
        game.until_ready()
    assert kinds(game) == turns
    assert (Sound.NUDGE, 0) not in sounds


def test_ready_is_logged_as_the_turn_arrives_after_a_brisk_bank(launch):
    game = friends(launch, "4", **QUICK)
    game.move("r", "b")
    game.until_ready()
    assert game.log("ready")[-1]["seat"] == 1


@pytest.mark.parametrize("motion", ["full", "reduced"])
def test_no_press_is_refused_once_the_log_says_ready_however_fast_the_turns(launch, motion):
    game = friends(launch, "4,4,4", "--pace", "fast", "--motion", motion, **QUICK)
    for key in "rbrbrb":
        readies = len(game.log("ready"))
        game.key(key)
        game.until(lambda: len(game.log("ready")) > readies, limit=3)  # noqa: B023
        if len(game.moves()) == 1:
            game.wait(1)
    assert kinds(game) == ["roll", "bank"] * 3


def test_an_adult_who_presses_a_moment_early_need_only_press_again(launch):
    game = friends(launch, "4,5", **QUICK)
    game.move("r")
    game.wait(1.5)
    game.key("b")
    game.wait(0.7)
    game.key("r")
    game.wait(0.3)
    game.key("r")
    game.until_ready()
    assert movers(game) == [0, 0, 1]


@pytest.mark.parametrize("gap", [0.15, 0.5, 1.0])
def test_a_person_alone_is_never_locked_out(launch, gap):
    game = launch("--players", "Ann,easy", "--dice", "1,1,1,1,1", **QUICK)
    mash(game, partial(game.key, "r"), 14, every=gap)
    assert movers(game)[:5] == [0, 1, 0, 1, 0]


def test_the_buttons_wear_the_movers_colour_and_face(launch):
    game = friends(launch, "1", glances=True)
    for seat in game.frame.setup.seats:
        roll, bank = controls.move_faces(game.frame)
        assert (roll.wearer, bank.wearer, roll.mood) == (seat, seat, Mood.KEEN)
        game.move("r")
        game.until_ready()
