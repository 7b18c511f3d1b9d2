"""The review, its quiz and practice games, as a player meets them."""

import json
from itertools import combinations

import pygame
import pytest

from pig.match.match import Match
from pig.match.setup import Setup, seat_players
from pig.rules.registry import VARIANTS
from pig.strategy.levels import Level
from pig.strategy.story import key_moments
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page, WidgetState
from pig.ui.scenes.review.chance_graph import draw_sample
from pig.ui.scenes.review.graph_layout import graph_layout
from pig.ui.scenes.review.routes import ReviewRoute
from tests.driver import click_events
from tests.match.reviewed_games import in_short_games_then_all, reviewed_games
from tests.rules.games import scripted
from tests.walks.steps import settle


def review_of_a_timid_game(launch, *flags):
    """Ann banked too soon, twice, and then rolled well."""
    dice = "2,1,3,1,6,6,6" + ",6" * 20
    game = launch("--players", "Ann,easy", "--goal", "20", "--dice", dice, "--pace", "fast", *flags)
    game.move("r", "b", "r", "b", "r", "r", "r")
    game.finish()
    game.click("review")
    game.step()
    return game


@pytest.fixture
def reviewing(launch):
    return review_of_a_timid_game(launch)


def test_a_game_whose_table_is_solved_opens_on_its_story_with_no_wait(launch):
    game = launch("--players", "Ann,easy", "--goal", "50", "--seed", "3", "--pace", "fast", glances=True)
    game.finish()
    game.solves = False
    game.click("review")
    assert game.page.control("replay")


def stored(game):
    """Return all that is saved on disk."""
    return {path.name: path.read_bytes() for path in game.folder.rglob("*.json")}


def start_practice(game):
    game.click("quiz", "roll", "practise")
    assert game.scene == "play"


def test_it_opens_on_the_story_with_each_players_facts_one_press_away(reviewing):
    game = reviewing
    assert all(words in game.words for words in ("Ann wins!", "The dice decided it", "Be braver, Ann"))
    assert "%" not in game.words
    game.click("seat 0")
    assert "2 of 4 choices were best." in game.words
    game.click("seat 1")
    assert "Chip was very unlucky." in game.words
    game.click("seat 1")
    assert (game.scene, "Be braver, Ann" in game.words) == ("review", True)


def test_speech_reads_the_marks(reviewing):
    game = reviewing
    marks = "Ann has 4 clovers out of 5 for luck. There were too few choices to give stars."
    assert game.page.control("seat 0").label == marks
    assert game.front.spoken.endswith(marks)


def test_five_choices_are_enough_for_stars(launch):
    game = launch("--players", "Ann,easy", "--goal", "12", "--dice", "2,2,2,2,2,2")
    game.finish()
    game.click("review")
    assert "Ann has 5 stars out of 5 for skill." in settle(game).front.spoken


def test_a_kiosk_has_no_review_or_scorecard(launch):
    game = launch("--kiosk", "--players", "Ann,easy", "--goal", "10", "--dice", "6,6")
    while game.scene != "play":
        game.wait(0.6)
        game.key("r")
    game.finish()
    assert {control.id for control in game.page.controls} == {"again", "home"}


def test_a_1_that_was_given_up_on_is_a_roll_that_went_wrong(launch):
    game = launch(
        "--players", "Red,Blue", "--variant", "no-pig-out", "--goal", "20", "--dice", "6,6,1,6,6,6,6"
    )
    game.move(*"rrrbrrrr")
    game.finish()
    game.click("review", "seat 0")
    assert "1 of 3 rolls went wrong." in game.words


def test_the_lines_of_the_graph_differ_without_their_colours():
    def outline(seat):
        page = Page((800, 480), WidgetState())
        draw_sample(page, Box(0, 0, 120, 12), seat)
        return pygame.image.tobytes(page.sprites[0].surface, "RGBA")[3::4]

    assert len({outline(seat) for seat in range(4)}) == 4


def test_the_race_is_shown_as_it_stood_after_every_move(reviewing):
    game = reviewing
    seen = {}  # the lines on screen, by the number of the move
    game.click("replay", "move")
    for _ in game.moves():
        game.key("right")
        game.step(dt=2)
        seen[game.page.control("move").label.split()[1]] = [text.line for text in game.page.texts]
    assert len(seen) == len(game.moves())
    assert "+12" in seen["8"]
    assert any("A mistake: Ann banked 2." in line for line in seen["2"])
    assert {"Chance: 100%", "Chance: 0%"} <= {*seen["9"]}


def test_key_moments_go_round_both_ways_and_the_graph_can_be_tapped(reviewing):
    game = reviewing
    game.click("replay")

    def move():
        return int(game.page.control("move").label.split()[1])

    forwards = [move()]
    game.key("right")
    while move() != forwards[0]:
        forwards.append(move())
        game.key("right")
    assert forwards == sorted(forwards) and {2, 5} <= {*forwards}
    game.key("left")
    assert move() == forwards[-1]

    stepper = game.page.control("move").box  # the graph is to the left of it

    def tap_graph(x):
        scale = game.page.scale
        game.step(*click_events((round(x * scale), round((stepper.y + 20) * scale))))

    tap_graph(70)
    assert move() == 1
    tap_graph(stepper.x - 30)
    assert move() == 9


@in_short_games_then_all
def test_markers_never_touch_or_leave_the_graph(goals):
    box = Box(8, 8, 464, 170)  # as narrow as it gets, in an upright window
    for _match, review in reviewed_games(VARIANTS["classic"], goals):
        graph = graph_layout(box, key_moments(review, [0]), steps=len(review.steps))
        markers = graph.markers.values()
        assert all(box.x <= marker.x and marker.right <= box.right for marker in markers)
        assert all(first.right <= second.x + 1e-6 for first, second in combinations(markers, 2))


@pytest.mark.parametrize("device", ["keyboard", "pad", "encoder"])
def test_the_quiz_mixes_good_calls_with_slips_and_hides_the_answer(reviewing, plug, device):
    game = reviewing
    told = []  # for each question, whether Ann had banked there
    pad = plug(game, is_mapped=device == "pad")

    def press(action):
        game.wait(0.6)
        if device == "keyboard":
            game.key(action[0])
        else:
            pad.press(pad.moves[action])

    game.click("quiz")
    while game.scene == "retry":
        assert "%" not in game.words and "In the game" not in game.words
        press("roll")
        assert "%" in game.words and "That's the best move!" in game.words
        told.append("Ann banked" in game.words)
        press("roll")
    assert (game.scene, sorted(told)) == ("review", [False, False, True, True])


@pytest.mark.parametrize("flags", [(), ("--first-to", "3")], ids=["single", "match"])
def test_a_practice_game_counts_for_nothing(launch, flags):
    game = review_of_a_timid_game(launch, *flags)
    session = game.session
    before = stored(game), [*session.unfinished.games], session.stats.now
    assert ("game.json" in before[0]) == ("--first-to" in flags)
    start_practice(game)
    for _ in range(2):
        assert "Practice" in game.words
        game.finish()
        assert game.scene == "result"
        assert "nothing counts" in game.words
        game.click("retry")
    game.finish()
    game.click("again")
    assert [route.name for route in game.app.stack.routes] == ["result", "review", "retry"]
    assert (stored(game), [*session.unfinished.games], session.stats.now) == before
    assert [entry.get("practice") for entry in game.log("end")] == [None, True, True, True]


def test_practice_goes_on_from_the_question_and_its_pause_leads_back(reviewing):
    game = reviewing
    game.click("quiz")
    asked = game.front.position, game.front.throws
    game.click("bank", "practise")
    assert (game.frame.position, game.frame.trail) == asked
    game.key("escape")
    assert not game.page.control("leave")
    game.click("home")
    assert (game.scene, game.front.position, game.front.throws) == ("retry", *asked)


def test_a_lost_pad_pauses_the_practice_game(reviewing, plug):
    game = reviewing
    pad = plug(game)
    start_practice(game)
    game.key("f1")
    pad.detach()
    game.step()
    assert [route.name for route in game.app.stack.routes][-3:] == ["retry", "play", "pause"]


def test_an_old_game_of_other_rules_is_reviewed_and_practised_while_another_waits(launch):
    game = launch("--players", "Ann,Bo", "--dice", "4" + ",6" * 30)
    game.move("r", "b")
    game.click("pause", "home", "records")
    before = stored(game)
    old = Match(Setup(seat_players(["Gone", Level.HARD]), VARIANTS["two-dice"], 20))
    old.events = scripted(old.position, "23 bank 12 66 66")
    old.position = old.events[-1].after
    game.front.navigator.go(ReviewRoute(old))
    game.wait(0.2)
    assert "Gone wins!" in game.words
    game.click("replay", "practise")
    game.key("f1")
    assert "Two Dice" in game.words
    game.click("back")
    game.finish()
    game.click("again", "back", "back")
    assert (game.scene, stored(game)) == ("records", before)
    game.click("back", "continue")
    assert game.frame.position.scores == (4, 0)


def test_a_real_dice_game_is_practised_with_dice_on_the_screen(launch):
    game = launch("--players", "Ann,Bo,Cy", "--real-dice", "--goal", "10", "--dice", "6,6")
    for face in "66":
        game.until_ready()
        game.wait(0.6)
        game.key(face)
    game.until(lambda: game.scene == "result")
    game.click("review", "replay", "practise")
    game.finish()
    assert "Back to the review" in game.words
    game.click("again", "back", "back")
    assert game.page.control("undo")  # the real game has not been counted meanwhile


def test_a_very_long_game_is_reviewed_in_slices_and_drawn_in_few_pictures(launch):
    seats = [{"player": "person", "pig": pig} for pig in (0, 1)]
    setup = {"variant": "classic", "goal": 10, "seats": seats}
    saved = {"version": 1, "id": "a", "setup": setup, "starter": 0, "moves": ["roll 1"] * 20_000}
    game = launch("--resume", "--dice", "6,6", files={"game.json": json.dumps(saved)})
    game.finish()
    game.solves = False
    game.click("review")
    slices = 0
    while game.app.chores.think():
        slices += 1
    game.click("replay")
    assert slices > 1000
    assert "of 20,002" in game.words
    assert len(game.page.sprites) < 1000


def test_the_next_key_moment_is_drawn_ahead_and_appears_at_once(launch):
    game = launch("--players", "Ann,Bo", "--goal", "20", "--dice", "2,6,6,5,1,6,6,6", "--pace", "fast")
    game.move("r", "b", "r", "r", "r", "r")
    game.finish(bank_at=20)
    game.click("review")
    settle(game).click("replay")
    settle(game).draw_only_ahead()
    game.click("moment")
    assert "Bo rolled a 6" in game.words
