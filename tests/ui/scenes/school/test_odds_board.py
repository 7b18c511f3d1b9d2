"""The odds board, worked as a teacher would."""

import json
from random import Random

import pytest

from pig.cli import main
from pig.rules.registry import VARIANTS
from tests.driver import click_events, key_event
from tests.strategy.test_choice_map import rolls_at
from tests.walks.boards import worked_out


@pytest.fixture
def opened(launch_full_size):
    game = launch_full_size(fps=10)
    game.click("help", "tab tips", "odds board")
    return worked_out(game)


@pytest.fixture
def game(opened):
    opened.click("map", "overhang")
    opened.front.focus = "total"
    return worked_out(opened)


def figures(game):
    spot = game.front.spot
    return spot.score, spot.rival, spot.turn_total


def pixel(game, point):
    return tuple(round(each * game.page.scale) for each in point)


def tap(game, point):
    game.step(dt=0.6)
    game.step(*click_events(pixel(game, point)))
    worked_out(game)


def test_it_opens_on_the_start_of_a_game_in_plain_words(opened):
    assert figures(opened) == (0, 0, 0)
    assert "you win about 53 games in 100. Roll until you have 21, then bank." in opened.words
    assert "Roll 53.1% Bank Not yet" in opened.words
    assert "Who will win? You 53.1% Rival 46.9%" in opened.words


def test_the_turn_total_skips_what_no_throw_can_score(opened):
    opened.key("right")
    assert figures(opened) == (0, 0, 2)
    opened.click("variant", "variant")  # two dice
    opened.front.focus = "total"
    totals = []
    for _ in range(2):
        opened.key("right")
        totals.append(opened.front.spot.turn_total)
    assert totals == [4, 5]


def test_its_first_surprise_is_the_famous_overhang(game):
    assert figures(game) == (41, 49, 27)
    assert "A surprise! Bank with 22 to 26 and 28 to 56, or else roll." in game.words
    assert "Roll 65.6% Bank 65.5%" in game.words
    game.key("left")
    assert "Roll 64.4% Bank 64.5%" in game.words
    game.key("right", "right")
    assert "Roll 66.6% Bank 66.7%" in game.words


def test_the_map_is_painted_where_it_is_tapped(game):
    for score, total, paint in ((30, 60, "gold"), (60, 9, "grass"), (75, 20, "grass"), (62, 22, "gold")):
        point = game.front.chart.middle_of(goal=100, score=score, turn_total=total)
        red, green, *_ = game.picture().get_at(pixel(game, point))
        assert (red > green) == (paint == "gold")
        tap(game, point)
        assert figures(game) == (score, 49, total)
        game.click("overhang")
        worked_out(game)


def test_a_tap_past_the_finish_line_stops_short_of_the_goal(game):
    tap(game, game.front.chart.middle_of(goal=100, score=50, turn_total=80))
    assert figures(game) == (50, 49, 49)


def test_a_held_arrow_speeds_up_and_goes_round(game):
    game.step(key_event("left"))
    game.wait(4)
    game.step(key_event("left", is_down=False))
    before = game.front.spot.turn_total
    assert 27 < before < 59
    game.key("left")
    assert game.front.spot.turn_total == before - 1


def test_surprise_me_leads_back_from_any_game(game):
    game.click("variant", "goal", "overhang")
    assert (game.front.spot.variant.id, game.front.spot.goal, *figures(game)) == ("classic", 100, 41, 49, 27)
    game.click("overhang")
    assert figures(game) == (53, 30, 20)
    assert "A surprise!" in worked_out(game).words


def test_it_never_disagrees_with_pig_odds(game, capsys):
    random = Random(2)
    seen = set()
    game.click(*["goal"] * 7, across=0.1)
    for _ in VARIANTS:
        for _ in range(6):
            score = random.randrange(20)
            total = random.randrange(4, 10)
            tap(game, game.front.chart.middle_of(goal=30, score=score, turn_total=total))
            game.front.focus = "rival"
            game.key(*["right"] * random.randrange(8))
            if game.page.control("state"):
                game.click("state")
            spot = worked_out(game).front.spot
            state = "last" if spot.is_last else spot.state.replace("ordinary", "")
            rules = "--variant", spot.variant.id, "--goal", "30", *(("--state", state) if state else ())
            assert main(["odds", *map(str, figures(game)), *rules, "--json"]) == 0
            told = json.loads(capsys.readouterr().out)
            game.click("map")
            shown = [text.line for text in worked_out(game).page.texts if text.line.endswith("%")]
            game.click("map")
            value = max(told["roll"], told["bank"])
            extremes = {"under 0.1%": 0.0005, "over 99.9%": 0.9995}
            chances = [extremes.get(each) or float(each[:-1]) / 100 for each in shown]
            assert chances == pytest.approx([told["roll"], told["bank"], value, 1 - value], abs=0.00051)
            assert rolls_at(game.front.map.columns[spot.score], spot.turn_total) == (told["best"] == "roll")
            seen.add(state)
        game.click("variant")
    assert seen == {"", "pending", "spent", "bonus", "last"}


def test_hard_plays_on_after_a_tour_of_the_board(launch):
    game = launch("--players", "Ann,hard", "--goal", "20", "--seed", "1", fps=10)
    game.key("f1")
    game.click("tab tips", "odds board", *["variant"] * 4, "back", "back")
    game.finish()
    assert game.scene == "result"
