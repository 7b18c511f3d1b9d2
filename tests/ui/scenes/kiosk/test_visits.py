"""What a visit is, as `pig stats --kiosk` reports it."""

import json
from datetime import date

import pytest

from pig.cli import main
from tests.ui.scenes.kiosk.visitors import with_keys

SIXES = "--goal", "10", "--dice", ",".join("6" * 30)


def totals(game, capsys):
    """Return the only day's totals, read from the disk while the kiosk may still be running."""
    capsys.readouterr()
    assert main(["stats", "--kiosk", "--json", "--data-dir", str(game.folder)]) == 0
    days = json.loads(capsys.readouterr().out)["days"]
    if not days:
        return None
    (day,) = days
    assert abs((date.fromisoformat(day.pop("day")) - date.today()).days) <= 1  # it may be midnight
    return day


def test_four_visits_in_three_languages(launch, capsys):
    game = launch("--kiosk", *SIXES, fps=4, glances=True)
    game.key("x")
    game.click("offer 1")
    game.finish()
    assert totals(game, capsys) is None  # a kill now would lose only this visit
    game.click("home")

    game.key("x")
    game.click("language", "language fr", "offer 4", "pig 0", "pig 1", "pig 2", "turns")
    game.finish()
    game.click("again")
    game.until(lambda: game.scene == "attract")

    game.key("x")
    game.click("language", "language de", "offer 0")
    game.until(lambda: game.scene == "idle")
    game.click("new", "offer 0")
    game.finish()
    game.close()

    day = totals(game, capsys)
    assert 0 < day.pop("seconds") < 40
    languages = {"de": 1, "en": 2, "fr": 1}
    assert day == {"visits": 4, "players": 6, "finished": 3, "abandoned": 2, "languages": languages}


@pytest.mark.parametrize(("then", "counted"), [("offer 0", "en"), ("other language", "fr")])
def test_the_invitations_language_counts_only_if_the_visitor_chooses_it(launch, capsys, then, counted):
    game = launch("--kiosk", "--kiosk-languages", "fr", fps=2, glances=True)
    game.step(dt=3)
    game.click("rival 0", then, touch=True)
    game.until(lambda: game.scene == "attract")
    assert totals(game, capsys)["languages"] == {counted: 1}


def test_its_seconds_end_at_its_last_press_and_a_newcomers_presses_are_not_its_own(launch, capsys):
    game = launch("--kiosk", fps=2, glances=True)
    game.wait(5)
    game.key("x")
    game.step(dt=6.5)
    game.key("x")
    game.until(lambda: game.scene == "idle")
    with_keys(game).choose("new")
    first = totals(game, capsys)
    assert (first["visits"], first["players"], first["abandoned"], first["seconds"]) == (1, 0, 0, 7)

    began = game.now
    game.until(lambda: game.scene == "idle")
    game.key("r")  # Keep playing
    stayed = game.now
    game.until(lambda: game.scene == "attract")
    both = totals(game, capsys)
    assert both["visits"] == 2
    assert abs(both["seconds"] - 7 - (stayed - began)) <= 1


def test_the_attract_loop_is_no_visit(launch, capsys):
    game = launch("--kiosk", fps=1, glances=True)
    game.wait(25)
    game.close()
    assert totals(game, capsys) is None


def test_a_restarted_game_is_abandoned_and_its_dice_still_count(launch, capsys):
    game = launch("--kiosk", *SIXES, fps=4, glances=True)
    game.key("x")
    game.click("offer 0")
    game.move("r")
    game.until_ready()
    game.click("pause", "restart", "risky")
    game.finish()
    game.close()
    day = totals(game, capsys)
    assert (day["finished"], day["abandoned"], game.session.stats.visitors.faces[5]) == (1, 1, 3)
