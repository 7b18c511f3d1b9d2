"""One game by keyboard, which the person wins."""

import json

FLAGS = "--players", "Zoë,gentle", "--goal", "20", "--dice", "4,5,2,2,1,6,6", "--pace", "fast"


def play_to_the_result(screen, game):
    game.expect("ready", turn_total=0)
    screen.key("r")
    game.expect("ready", turn_total=4)
    screen.key("r")
    game.expect("ready", turn_total=9)
    screen.key("b")
    game.expect("ready", seat=0, scores=[9, 0])
    screen.key("r")
    game.expect("ready", turn_total=6)
    screen.key("r")
    game.expect("end", winners=[0], scores=[21, 0])
    game.expect("scene", name="result")


def assert_saved(game):
    def saved(name):
        return json.loads((game.saves / name).read_bytes())

    won = {"variant": "classic", "level": "gentle", "goal": 20, "wins": 1, "losses": 0, "ties": 0}
    assert saved("stats.json")["records"] == [won]
    assert saved("settings.json")["setup"]["seats"][0]["name"] == "Zoë"
    assert not (game.saves / "errors.log").exists()
