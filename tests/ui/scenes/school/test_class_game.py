"""The class game, as a teacher plays it."""

import re
import zlib
from functools import partial
from pathlib import Path

import pytest

from pig.rules.registry import CLASSIC, VARIANTS
from pig.strategy.sitting import exact_score
from pig.strategy.wind_up import Rule
from pig.timeline.beats import Act
from pig.timeline.cues import Sound
from pig.ui.fair import way_pictures
from pig.ui.framework.input.bindings import MoveButton
from pig.ui.race import acting
from tests.driver import key_event
from tests.walks.steps import class_result, teach

DOWN = "page down"
UP = "page up"


@pytest.fixture
def launch(launch):
    """These tests look at the screen only once they have finished waiting."""
    return partial(launch, glances=True)


def click_through(game, *keys):
    for key in keys:
        game.wait(0.6)
        game.key(key)
    return game


def settled(game):
    game.until_ready()
    game.wait(1.2)
    return game


def test_a_clicker_plays_it_to_the_end_and_nothing_is_kept(launch):
    game = launch("--class", "--rounds", "2", "--dice", "6,5,4,1,6,6,6,6,6")
    class_result(teach(game, DOWN, DOWN, DOWN, DOWN, DOWN, UP))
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
    teach(game, "r").until_ready()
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


def test_no_pace_pig_gives_a_hidden_total_away_by_its_place_or_its_spoken_score(launch):
    def places():
        return [acting.runner(lane).place for lane in game.frame.lanes]

    game = launch("--class", "--pace-pigs", "10,20", "--dice", "6,5,6")
    settled(teach(game, *"hrrr"))
    assert (game.frame.kept, places()) == ({0: 11}, [0, 0])
    assert "11" not in game.front.spoken_on_request
    game.key("h")
    assert places() == [11, 17]


def test_looking_back_shows_each_rounds_totals_but_not_a_die_in_the_air(launch):
    game = teach(launch("--class", "--dice", "6,5,1,3,4,6"), *"rrrrrr")
    game.key("l")
    game.step()
    assert "The faces were 3 and 4." in game.front.spoken
    game.key("left")
    assert "6 11 0 A 1 came up, and all who stood lost 11. Round 1 of 5" in game.words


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


@pytest.mark.parametrize(("down", "up"), [(DOWN, UP), ("down", "up")])
def test_a_clicker_reaches_it_from_the_title_in_six_presses(launch, down, up):
    game = launch()
    if down != DOWN:  # arrows steer the menus, until they are chosen as Roll and Bank
        game.services.change_settings(
            roll=("key:down", "pad:a", "button:0"), bank=("key:up", "pad:b", "button:1")
        )
    click_through(game, up, up, up, down, down, down)
    assert game.log("start")[0]["players"][0] == "Sits at 10"


@pytest.mark.parametrize(("down", "up"), [(DOWN, UP), ("down", "up")])
def test_a_clicker_hides_the_total_looks_back_and_takes_back_all_sat(launch, down, up):
    game = launch("--class", "--dice", "6,5,4,4,4,4")
    click_through(game, up, up, up, down)
    assert (game.scene, game.frame.is_total_hidden) == ("play", True)

    teach(game, down, down, up).until(lambda: game.frame.total > 11)
    assert "UNDO" in game.words
    game.key(up)
    now = game.frame.now
    assert (now.is_class_standing, now.total, now.scores) == (True, 11, (11, 0, 0, 0, 0))

    game.wait(1)
    game.step(key_event(up))
    game.wait(2)
    game.step(key_event(up, is_down=False))
    click_through(game, up, down)
    assert "The faces were 6 and 5." in game.front.spoken
    click_through(game, down, down)
    assert (game.scene, game.frame.now.is_class_standing) == ("play", True)


def test_a_game_begun_by_a_clicker_shows_at_once_that_back_pauses(launch):
    game = launch()
    game.click("school", "class")
    settled(click_through(game, DOWN))
    assert "PAUSE" in game.words
    assert "ALL SAT" not in game.words


def test_all_sat_counts_though_a_pace_pig_sits_while_the_clicker_is_down(launch):
    game = teach(launch("--class", "--dice", "6,6"), DOWN, DOWN)
    game.until_ready()
    game.step(key_event(UP))
    assert not game.log("bank")
    game.until(lambda: game.log("bank"))
    game.step(key_event(UP, is_down=False))
    game.wait(0.2)
    assert not game.frame.now.is_class_standing


def test_the_end_of_a_round_stays_until_the_next_roll(launch):
    game = teach(launch("--class", "--dice", "6,5,1,4"), DOWN, DOWN, DOWN)
    game.wait(30)
    assert len(game.frame.shared.trail) == 3
    assert "Next round" in game.words
    assert "It's a 1. All who stood lose 11. Round 2 of 5." in game.words
    ready = game.log("ready")[-1]
    assert (ready["turn_total"], ready["standing"]) == (0, [0, 1, 2, 3, 4])
    assert ready["text"] in game.words
    settled(teach(game, DOWN))
    assert (game.frame.now.number, game.frame.total) == (2, 4)


def test_a_stray_all_sat_can_be_taken_back_at_leisure(launch):
    game = teach(launch("--class", "--dice", "6,1"), DOWN, UP)
    game.wait(30)
    click_through(game, UP).wait(0.2)
    assert (game.frame.now.is_class_standing, game.frame.now.number, game.frame.total) == (True, 1, 6)


def test_a_clickers_blank_screen_button_ends_no_round(launch):
    game = settled(teach(launch("--class", "--dice", "6,2"), DOWN, "b"))
    assert game.frame.now.is_class_standing
    assert game.services.prompt(MoveButton.BANK).icon == "left"
    teach(game, "r", "b").wait(0.2)
    assert not game.frame.now.is_class_standing
    assert game.services.prompt(MoveButton.BANK).word == "B"


def test_b_ends_the_round_after_an_arrow_has_rolled_since_the_button_still_shows_it(launch):
    game = settled(teach(launch("--class", "--dice", "6,2"), "down"))
    assert "ALL SAT B" in game.words
    teach(game, "b").wait(0.2)
    assert not game.frame.now.is_class_standing


def test_a_clicker_is_explained_turns_a_number_both_ways_and_meets_play_before_any_cross(launch):
    game = launch()
    game.click("school", "class", "tab pace pigs")
    click_through(game, UP)
    assert "Back moves the light and Forward chooses." in game.words
    click_through(game, UP, UP, UP)
    assert game.front.focus == "hold 1"
    click_through(game, DOWN, DOWN, UP, DOWN, DOWN, DOWN, DOWN, DOWN, UP, DOWN, UP, UP)
    while game.front.focus != "play":
        assert "remove" not in game.front.focus
        click_through(game, UP)
    click_through(game, DOWN)
    assert game.log("start")[0]["players"][:3] == ["Sits at 10", "Sits at 12", "Sits at 20"]


@pytest.mark.parametrize(
    ("rules", "totals"), [("rolls-4,25,17,17,60", [17, 25]), ("rolls-4,17", [10, 15, 20, 25, 30])]
)
def test_the_classes_own_totals_go_on_to_the_experiment(launch, rules, totals):
    game = class_result(teach(launch("--class", "--rounds", "1", "--pace-pigs", rules, "--dice", "1"), "r"))
    game.wait(2)
    game.click("why 20")
    assert [each.id for each in game.page.controls if "guess" in each.id] == [f"guess {n}" for n in totals]


def test_a_hammered_all_sat_does_not_undo_itself(launch):
    game = teach(launch("--class", "--dice", "6,2,2,2,2,2"), DOWN, UP)
    for _ in range(5):
        game.wait(0.3)
        game.key(UP)
    assert not game.log("undo")


def test_between_rounds_the_class_is_called_to_the_next_and_can_still_read_the_last(launch):
    game = teach(launch("--class", "--pace-pigs", "5", "--dice", "4,5,1"), "r", "r", "b")
    game.until(lambda: game.director.is_between_rounds)
    game.step()
    lines = [text.line for text in game.page.texts]
    assert {"Round 2 of 5", "Stand up!", "9"} <= set(lines)
    assert "Round 1" not in game.words
    assert game.frame.shared.trail == ((4,), (5,))


def test_the_pace_pigs_get_up_from_their_seats_and_the_mud_when_the_class_is_called_to(launch):
    game = teach(launch("--class", "--pace-pigs", "5,20", "--dice", "4,5,1"), "r", "r", "r")
    game.until(lambda: game.director.is_between_rounds)
    frame = game.frame
    assert [(lane.beat.act, lane.position.score) for lane in frame.lanes] == [(Act.TURN, 9), (Act.TURN, 0)]
    assert frame.is_standing(0) and frame.is_standing(1) and not frame.kept


def test_the_counts_of_faces_yet_to_come_up_ride_on_the_rising_gold_line(launch):
    game = launch("--class", "--dice", "5,5,5,5")
    heights = []
    for _roll in range(2):
        settled(teach(game, "r", "r"))
        heights.append(min(text.box.y for text in game.page.texts if text.line == "0"))
    assert heights[1] < heights[0]


def test_all_sat_can_be_taken_back_until_the_next_roll(launch):
    game = teach(launch("--class", "--pace-pigs", "5", "--dice", "6,1,3"), "r", "b")
    game.until(lambda: game.director.is_between_rounds)
    game.click("pause", "undo")
    assert (game.frame.now.number, game.frame.now.total) == (1, 6)
    teach(game, "b", "r").key("backspace")
    assert len(game.log("undo")) == 1


def test_the_pupils_rules_play_in_order_and_the_result_says_how_each_did(launch):
    rules = "Rolls 3, 8 , hold-20+rolls-2,hold-8"
    game = launch("--class", "--rounds", "2", "--pace-pigs", rules, "--dice", "2,3,6,1,6,6,1")
    class_result(teach(game, *"rrrrrrr"))
    assert game.log("start")[0]["players"] == ["rolls-3", "Sits at 8", "hold-20+rolls-2", "Sits at 8"]
    assert game.log("end")[0]["scores"] == [11, 23, 17, 23]
    assert "Sits at 8 (2) Safe in 2 of 2 23" in game.words
    assert "3 rolls Safe in 1 of 2 11 14" in game.words
    assert "The best pace pigs have 23." in game.front.spoken
    assert "The 1 came up 2 times. The 2 came up 1 time." in game.front.spoken


@pytest.mark.parametrize("variant", ["classic", "skunk"])
def test_one_pace_pig_is_spoken_of_as_one(launch, variant):
    game = launch(
        "--class", "--rounds", "1", "--variant", variant, "--pace-pigs", "30", "--dice", "6,6,6,6,6,6"
    )
    class_result(teach(game, "r", "b"))
    assert any("1 pace pig is still standing." in roll["text"] for roll in game.log("roll"))
    assert f"The pace pig has {game.log('end')[0]['scores'][0]}." in game.words


def test_the_teacher_sets_the_rules_and_finds_them_again_after_the_game(launch):
    game = launch("--dice", "1,1,1,1,1")
    game.click("school", "class")
    assert "Also known as Greedy Pig." in game.words
    game.click("tab pace pigs", *["remove 0"] * 4)
    assert not game.page.control("remove 0")
    game.click("kind 0", "rolls 0", "add pig")
    game.key("0", "1", "0", "5")
    game.click("add pig", "kind 2", "kind 2", "rolls 2")
    game.key("2", "5")  # there is no card for 25 rolls, so the 5 starts again
    game.click("play")
    assert game.log("start")[0]["players"] == ["rolls-4", "Sits at 105", "hold-20+rolls-5"]
    class_result(teach(game, *"rrrrr"))
    game.click("pace pigs")
    assert "4 rolls, Sits at 105" in game.front.spoken


def test_a_rules_average_is_exact():
    assert exact_score(CLASSIC, Rule(rolls=3), rounds=5) == pytest.approx(5 * 12 * (5 / 6) ** 3)
    assert exact_score(CLASSIC, Rule(hold=20), rounds=1) == pytest.approx(8.1418, abs=5e-5)
    one_roll = 8 * 25 / 36
    assert exact_score(VARIANTS["skunk"], Rule(rolls=1), rounds=2) == pytest.approx(one_roll * (1 + 35 / 36))


def test_a_guide_shows_as_many_dice_as_the_game_throws(launch, monkeypatch):
    thrown = []
    monkeypatch.setattr(way_pictures, "_draw_die", lambda page, box, face: thrown.append(face))
    game = launch()
    game.click("school", "class")
    for faces in ([5, 1], [2, 3, 1, 4], [2, 3, 1, 1]):
        assert thrown[-len(faces) :] == faces
        game.click("variant")


def test_the_score_sheet_is_one_page_that_fits_a4_and_letter():
    pdf = (Path(__file__).parents[4] / "docs" / "score-sheet.pdf").read_bytes()
    streams = re.findall(rb"stream\n(.*?)\nendstream", pdf, re.DOTALL)
    objects = b"".join(map(zlib.decompress, streams))
    ((width, height),) = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", objects)
    assert (float(width) <= 595.3, float(height) <= 792) == (True, True)


@pytest.mark.parametrize(("rules", "is_told"), [("rolls-3,8,12", True), ("8,12", False)])
def test_when_to_sit_says_so_if_it_leaves_out_a_pace_pig(launch, rules, is_told):
    game = launch("--class", "--rounds", "1", "--pace-pigs", rules, "--dice", "1")
    class_result(teach(game, "r"))
    game.click("why 20")
    note = "Only pigs that sit by total alone, from 2 to 40, take part here."
    assert (note in game.words, note in game.front.spoken) == (is_told, is_told)
