"""A win typed from real dice can be taken back from the result, and is counted once if it is not."""

import shutil

import pytest

from pig.timeline.beats import Act

REAL = "--real-dice", "--players", "Ann,Bo", "--goal", "10"


def type_to_the_result(game, keys):
    game.step(dt=0.6)
    game.key(*keys)
    game.until(lambda: game.scene == "result")
    return game


def results(game):
    """Return each person's games and wins, and how many past games there are."""
    people = [(person.games, person.wins) for person in game.session.people.people]
    return people, len(game.session.history.games)


def test_a_typed_win_is_in_the_podiums_score_before_it_is_counted(launch):
    game = type_to_the_result(launch(*REAL), "56")
    game.click("again")
    type_to_the_result(game, "156")
    assert "Ann 2 11" in game.words


@pytest.mark.parametrize("way", ["button", "key", "pad"])
def test_undo_on_the_result_takes_the_win_back_however_long_after(launch, plug, way):
    game = type_to_the_result(launch(*REAL), "56")
    game.click("scorecard", "back")
    game.step(dt=600)
    assert "Ann wins!" in game.words
    if way == "button":
        game.click("undo")
    elif way == "key":
        game.key("backspace")
    else:
        plug(game).press("x")
    assert (game.scene, game.frame.position.turn_total) == ("play", 5)
    type_to_the_result(game, "166")
    assert "Bo wins!" in game.words
    game.click("home")
    assert results(game) == ([(1, 0), (1, 1)], 1)
    assert [entry["event"] for entry in game.log("end", "undo")] == ["end", "undo", "end"]


def test_undo_works_during_the_fireworks(launch):
    game = launch(*REAL)
    game.step(dt=0.6)
    game.key("5", "6")
    game.until(lambda: game.frame.beat.act is Act.WIN)
    game.key("backspace")
    game.wait(6)
    assert (game.scene, game.frame.position.turn_total) == ("play", 5)
    assert results(launch(again=True)) == ([(0, 0), (0, 0)], 0)


@pytest.mark.parametrize("way_out", ["home", "escape", "again", "close", "kill"])
def test_a_typed_win_is_counted_once_however_its_result_is_left(launch, tmp_path, way_out):
    game = type_to_the_result(launch(*REAL), "56")
    assert results(game) == ([(0, 0), (0, 0)], 0)
    if way_out in ("home", "again"):
        game.click(way_out)
        assert (game.scene != "confirm", results(game)) == (True, ([(1, 1), (1, 0)], 1))
    elif way_out == "escape":
        game.step(dt=0.6)
        game.key("escape")
        assert (game.session.unfinished.latest, results(game)) == (None, ([(1, 1), (1, 0)], 1))
    elif way_out == "kill":
        as_it_was = shutil.copytree(game.folder, tmp_path / "killed", ignore=shutil.ignore_patterns("*.lock"))
        game.close()
        shutil.rmtree(game.folder)
        as_it_was.rename(game.folder)
    for _ in range(2):
        assert results(launch(again=True)) == ([(1, 1), (1, 0)], 1)


def test_the_score_of_a_match_follows_an_undo(launch):
    game = type_to_the_result(launch(*REAL, "--first-to", "2"), "56")
    assert "Ann leads the match" in game.words
    game.click("undo")
    type_to_the_result(game, "166")
    assert "Bo leads the match" in game.words
    game.click("again")
    assert (game.frame.series.wins, game.frame.position.seat) == ((0, 1), 1)


def test_a_win_that_a_computer_rolled_has_no_undo(launch):
    game = launch("--real-dice", "--players", "Ann,easy", "--goal", "10", "--dice", "6,6")
    type_to_the_result(game, "1").key("backspace")
    assert (game.scene, game.page.control("undo"), results(game)) == ("result", None, ([(1, 0)], 1))
