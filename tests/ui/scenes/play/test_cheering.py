"""Those who wait for their turn can cheer, which changes nothing in the game."""

import pytest

from pig.timeline.beats import Act
from pig.timeline.cues import Mood, Sound
from pig.ui.race import acting
from tests.ui.games import PLAYED, QUICK, friends


@pytest.mark.parametrize("way", ["key", "number", "sign", "pad"])
def test_a_waiting_person_cheers_and_the_game_is_as_it_was(launch, plug, way):
    game = friends(launch, "4", glances=True)
    if way == "pad":
        pad = plug(game)
        game.services.devices.claims.claim(pad.id, game.frame.setup.seats[1].look)
        pad.tap("a")
        game.step()
    elif way == "sign":
        game.click("sign 1", touch=True)
    else:
        game.key("p" if way == "key" else "2")
    game.wait(0.3)
    assert [cheer["seat"] for cheer in game.log("cheer")] == [1]
    assert acting.watcher_mood(game.frame, 1) is Mood.CHEERING
    assert "Good luck!" in game.words
    game.wait(1.5)
    assert (game.frame.cheers, game.moves()) == ((), [])


def test_a_press_that_is_too_soon_for_another_cheer_still_shows_on_the_sign(launch):
    game = friends(launch, "4", glances=True)
    game.key("p")
    game.wait(0.5)
    game.key("p")
    assert (len(game.log("cheer")), game.page.state.sunk) == (1, "sign 1")


def test_the_movers_own_key_is_answered_by_a_hand_on_roll(launch, hand):
    game = launch("--players", "Ann,Bo", files=PLAYED, glances=True)
    game.until_ready()
    assert hand(game) is None
    game.key("q")
    assert (hand(game), game.moves()) == ("roll", [])


def test_the_mover_and_a_computer_do_not_cheer(launch):
    game = launch("--players", "Ann,easy", glances=True)
    game.key("q", "1", "p", "2")
    assert game.log("cheer") == []


@pytest.mark.parametrize(("sixes", "pose"), [(0, Mood.CHEERING), (2, Mood.URGING), (5, Mood.HIDING)])
@pytest.mark.parametrize("face", [1, 6])
def test_a_cheer_suits_the_stake_whatever_is_in_the_air_and_never_gloats(launch, sixes, pose, face):
    game = friends(launch, "6," * sixes + str(face), **QUICK)
    game.move(*"r" * sixes)
    game.wait(1)
    game.key("r")
    game.wait(0.2)
    game.key("p")
    assert game.director.is_tumbling
    assert game.frame.cheering(1) is pose
    game.until(lambda: not game.director.is_tumbling)
    if face == 1:
        assert [(cheer.mood, cheer.line) for cheer in game.frame.cheers] == [(Mood.HIDING, "")]


def test_cheering_is_limited_in_rate_and_delays_nobody(launch, sounds):
    game = launch("--players", "Ann,Bo,Cy,Di", "--dice", "4", **QUICK)
    while game.now < 4:
        game.key("p", "c", "u")
        assert sum(bool(cheer.line) for cheer in game.frame.cheers) <= 1
    assert len(game.log("cheer")) == 3 * 3
    assert len([sound for sound, _ in sounds if sound is Sound.SQUEAL]) == 3
    game.key("r")
    assert game.director.is_tumbling


def test_someone_alone_cheers_a_computer_with_bank(launch):
    game = launch("--players", "medium,Ann", "--dice", "4,4,4", glances=True)
    game.key("b")
    game.wait(1.5)
    assert len(game.log("cheer")) == 1
    assert game.frame.beat.act is not Act.BANK
