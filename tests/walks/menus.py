"""Help, the settings, empty records, a notice, and one switch."""

from tests.walks.steps import settle


def menus(launch):
    game = launch()
    game.click("variant", "swine", "help")
    for tab in ("Basics", "Rules", "Tips", "Rivals", "Keys"):
        game.click(f"tab {tab.lower()}")
        yield f"help-{tab.lower()}", settle(game)
    game.click("back", "settings")
    for tab in ("Game", "Sound", "Screen", "Kiosk", "Controls"):
        game.click(f"tab {tab.lower()}")
        yield f"settings-{tab.lower()}", settle(game)
    game.click("language")
    yield "language", settle(game)
    game.click("back", "controls", "roll")
    game.key("left ctrl")
    game.click("bank")
    yield "controls", settle(game)
    game.key("escape", "escape")
    game.click("erase")
    yield "erase", settle(game)
    game.click("risky")
    yield "erased", settle(game)
    game.click("back")
    game.click("records")
    yield "records-empty", settle(game)


def one_switch(launch):
    game = launch("--one-switch", "--players", "Ann,Bo", "--dice", "4")
    game.move("space")
    game.until_ready()
    game.until(lambda: game.front.focus == "bank")
    yield "one-switch", game
    game.until(lambda: game.app.presenter.scanner.is_resting)
    yield "one-switch-resting", settle(game)


def trouble(launch):
    game = launch(files={"stats.json": '{"version": 1, "reco'})
    yield "notice", settle(game)
