"""A kiosk, as its visitors and its operator see it."""

import json

from tests.ui.scenes.kiosk.logos import MUSEUM
from tests.walks.steps import EIGHT, settle

BUSY_DAY = {
    "kiosk.json": json.dumps(
        {
            "version": 1,
            "records": [{"variant": "classic", "level": "easy", "goal": 50, "wins": 1204, "losses": 1311}],
            "visitor_faces": [2071, 2013, 2104, 1998, 2066, 2093],
            "early_faces": [[3, 9, 2, 5, 10, 5], [62, 43, 49, 58, 44, 51]],
            "banks": [{"variant": "classic", "goal": 50, "times": 400, "points": 5560}],
        }
    )
}
HOSTED = {
    "settings.json": json.dumps(
        {
            "version": 1,
            "kiosk_title": "Musée Zoë Grandma",
            "kiosk_logo": "logo.svg",
            "kiosk_languages": ["en"],
        }
    ),
    "logo.svg": MUSEUM,
}


def kiosk(launch):
    game = launch("--kiosk", "--idle", "40", "--kiosk-together", files=BUSY_DAY)
    yield "attract-title", settle(game)
    game.step(dt=8)
    yield "attract-lesson", settle(game)
    game.step(dt=8.5)
    yield "attract-first-rolls", settle(game)
    game.step(dt=6)
    yield "attract-all-rolls", settle(game)
    game.step(dt=7)
    game.wait(3)
    yield "attract-game", landed_demo(game)
    game.key("r")
    yield "invite", settle(game)
    game.click("pig")
    yield "pick-a-pig", settle(game)
    game.click("pig 4")
    yield "invite-by-touch", settle(game)
    game.click("offer 4")
    yield "pick-pigs-empty", settle(game)
    game.click("pig 1", "pig 6", "pig 3", "pig 4")
    game.key("tab")
    yield "pick-pigs", settle(game)
    game.click("turns")
    game.key("escape")
    yield "kiosk-pause", settle(game)
    game.click("help", "tab keys")
    yield "kiosk-buttons", settle(game)
    game.key("tab")
    game.step(dt=40)
    yield "idle", settle(game)


def kiosk_results(launch):
    game = launch("--kiosk", "--dice", "6,6,5,1,6,6,6,6,6,6", files=BUSY_DAY)
    game.key("r")
    game.click("offer 1")
    game.move(*"rrrbrrrrrr")
    yield "takeaway", result(game)
    game = launch("--kiosk", "--goal", "10", "--dice", "4,2,4")
    game.key("r")
    game.click("offer 1")
    game.move(*"rrr")
    yield "takeaway-no-bank", result(game)
    game = launch("--kiosk", "--kiosk-together", "--dice", ",".join("6" * 9), files=BUSY_DAY)
    game.key("r")
    game.click("offer 4", "pig 1", "pig 6", "pig 3", "pig 4", "together")
    game.key("x")
    yield "group-rules", settle(game)
    game.click("play")
    answer(game, "rbr")
    yield "roll-call", settle(game)
    answer(game, "rr" + "rrr" + "brr" + "rr" + "br" + "rrr")
    yield "takeaway-four", result(game)
    game = launch("--kiosk", "--players", EIGHT, "--dice", ",".join("6" * 10), "--goal", "30")
    game.key("r")
    yield "invite-one-table", settle(game)
    game.click("offer 0")
    game.move(*"rrbrbrrrrr")
    yield "takeaway-eight", result(game)


def kiosk_settings(launch):
    game = launch()
    game.click("settings", "tab kiosk", "kiosk_together", "more", "more")
    game.click(next(control.id for control in game.page.controls if control.id.startswith("language ")))
    yield "kiosk-languages", settle(game)
    game = launch(files=BUSY_DAY | HOSTED)
    game.click("settings", "tab kiosk", "more")
    yield "kiosk-host", settle(game)
    game.click("kiosk_title")
    yield "kiosk-host-name", settle(game)
    game.click("back", "tab kiosk", "kiosk_preview")
    yield "preview-title", settle(game)
    game.step(dt=8)
    yield "preview-lesson", settle(game)
    game.step(dt=24)
    game.wait(3)
    yield "preview-game", landed_demo(game)
    game.key("r")
    yield "preview-invite", settle(game)
    game = launch("--kiosk", files=HOSTED)
    game.step(dt=19)
    game.wait(3)
    yield "attract-game-hosted", landed_demo(game)


def answer(game, keys):
    for key in keys:
        game.until_ready()
        game.wait(0.4)
        game.key(key)


def result(game):
    game.until(lambda: game.scene == "result", limit=15)
    game.step(dt=5)
    return settle(game)


def landed_demo(game):
    """A die in the air may cover a figure."""
    director = game.director
    game.until(lambda: not director.is_tumbling and all(text.box.y > 0 for text in game.page.texts))
    return game
