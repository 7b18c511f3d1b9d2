"""The class game and Why 20?, as a teacher plays them."""

import re
from functools import partial

import pytest

from pig.match.experiment import POINTS, best_points, exact_means
from pig.timeline.cues import Sound
from tests.walks.steps import teach

DOWN = "page down"
UP = "page up"


@pytest.fixture
def launch(launch):
    """These tests look at the screen only once they have finished waiting."""
    return partial(launch, glances=True)


def settled(game):
    game.until_ready()
    game.wait(1.2)
    return game


def test_a_clicker_plays_it_to_the_end_and_nothing_is_kept(launch):
    game = launch("--class", "--rounds", "2", "--dice", "6,5,4,1,6,6,6,6,6")
    teach(game, DOWN, DOWN, DOWN, DOWN, DOWN, UP).until(lambda: game.scene == "result")
    assert [(bank["seat"], bank["standing"]) for bank in game.log("bank")[:2]] == [
        (0, [1, 2, 3, 4]),
        (1, [2, 3, 4]),
    ]
    (end,) = game.log("end")
    assert (end["scores"], end["winners"]) == ([23, 33, 24, 30, 30], [1])
    game.wait(1)
    game.key(DOWN)
    assert game.scene == "why-20"
    assert not {path.stem for path in game.folder.glob("*.json")} & {"game", "stats", "family"}


def test_the_round_goes_on_after_the_pace_pigs_have_sat(launch):
    game = settled(teach(launch("--class", "--dice", "6,6,6,6,6,6,1"), *"rrrrrr"))
    game.wait(5)
    assert (game.frame.now.number, game.frame.now.standing, game.frame.total) == (1, (), 36)
    teach(game, "r").until(lambda: game.frame.now.number == 2)
    assert game.log("roll")[-1]["text"] == "Oops! It's a 1. All who stood lose 36."
    assert game.frame.face_counts == (1, 0, 0, 0, 0, 6)


def test_in_skunk_two_ones_are_shown_and_said_to_cost_those_standing_their_scores(launch, listen):
    game = launch("--class", "--variant", "skunk", "--dice", "6,6,6,6,6,6,1,2,6,5,1,1")
    voice = listen(game)
    game.services.change_settings(speak=True)
    teach(game, *"rrrrrr").until(lambda: game.frame.shared.beat.is_mishap)
    assert "Back to 0!" in game.words
    wiped = game.log("roll")[-1]
    assert (wiped["outcome"], wiped["scores"], game.frame.total) == ("wiped", [23, 0, 0, 0, 0], 11)
    assert "All who stood lose their whole score." in wiped["text"]
    assert wiped["text"] in voice.lines
    game.key("l")
    game.step()
    assert "Two 1s came up, and all who stood went back to 0." in game.words


@pytest.mark.parametrize(("variant", "is_warned"), [("skunk", True), ("two-dice", False)])
@pytest.mark.parametrize("way", ["--class", "--together"])
def test_the_help_warns_of_two_ones_only_in_skunk(launch, way, variant, is_warned):
    game = launch(way, "--variant", variant)
    game.until_ready()
    game.key("f1")
    assert game.scene == "help"
    assert ("Two 1s take their whole score too!" in game.front.spoken) is is_warned


@pytest.mark.parametrize("key", ["b", "3"])
def test_a_press_that_is_no_move_gets_a_nudge(launch, sounds, key):
    game = teach(launch("--class"), key)
    game.wait(3)
    assert ((Sound.NUDGE, 0) in sounds, game.log("roll", "bank")) == (True, [])


def test_a_hidden_total_is_shown_and_said_nowhere_until_the_round_ends(launch, listen):
    game = launch("--class", "--dice", "6,5,6,1")
    voice = listen(game)
    game.services.change_settings(speak=True)
    settled(teach(game, *"hrrr"))
    seen = game.words
    for control in ("pause", "look back"):
        game.click(control)
        seen += " " + game.words
    assert not {"11", "17"} & set(re.findall(r"\d+", " ".join([seen, *voice.lines])))
    game.click("back", "resume")
    teach(game, "r").until(lambda: not game.director.is_tumbling)
    assert "lose 17" in game.words


def test_looking_back_shows_each_rounds_totals_but_not_a_die_in_the_air(launch):
    game = teach(launch("--class", "--dice", "6,5,1,3,4,6"), *"rrrrrr")
    game.key("l")
    game.step()
    assert game.front.spoken.startswith("The faces were 3 and 4.")
    game.key("left")
    assert "Round 1 of 5 6 11 0 A 1 came up, and all who stood lost 11." in game.words


def test_it_leaves_an_unfinished_game_alone_and_asks_before_it_is_lost(launch):
    game = launch("--players", "Ann,Bo", "--dice", "4")
    game.move("r")
    game = teach(launch("--class", again=True), "r", "escape")
    game.click("home", "risky", "continue")
    assert game.frame.position.turn_total == 4


def test_with_reduced_motion_a_roll_is_a_few_still_pictures(launch):
    game = settled(teach(launch("--class", "--dice", "6,6", "--motion", "reduced", fps=30), "r"))
    game.key("r")
    game.wait(0.2)  # the button comes up again
    pictures = set()
    for _ in range(60):
        game.step()
        pictures.add(game.pixels())
    assert len(pictures) == 3  # a blank die, the new total, and the pig that sits at 10


def test_real_dice_are_undone_as_far_as_the_games_own_roll(launch):
    game = teach(launch("--class", "--real-dice", "--dice", "1"), "6", "5", "1")
    game.wait(0.3)
    game.key("backspace", "backspace")
    game.wait(0.3)
    assert [(undo["turn_total"], undo["scores"][0]) for undo in game.log("undo")] == [(11, 11), (6, 0)]
    assert game.frame.face_counts == (0, 0, 0, 0, 0, 1)
    teach(game, "b").key("backspace")
    teach(game, "b").until(lambda: game.frame.now.number == 2)
    game.key("backspace")
    assert len(game.log("undo")) == 3


def test_the_exact_curve_peaks_at_20_and_21():
    exact = dict(zip(POINTS, exact_means(), strict=True))
    assert best_points(exact_means()) == [20, 21]
    assert (exact[2], exact[20]) == (pytest.approx(20 / 6), pytest.approx(8.1418, abs=5e-5))


def test_more_rounds_settle_on_the_curve_a_slice_at_a_time(launch):
    game = launch()
    game.click("help", "tab tips", "why 20")
    for count in (10, 100, 10_000):
        game.click(f"run {count}")
        while game.front.is_busy:
            before = game.front.rounds
            game.step()
            assert game.front.rounds - before <= 100
    assert "10,110 rounds played" in game.words
    assert game.front.means == pytest.approx(exact_means(), abs=0.5)
    game.click("clear")
    assert game.front.rounds == 0
