"""The odds board."""

from tests.walks.steps import settle


def worked_out(game):
    game.until(lambda: not game.front.is_busy)
    return settle(game)


def odds_board(launch):
    game = launch()
    game.click("help", "tab tips", "odds board")
    yield "odds-start", worked_out(game)
    game.click("map")
    yield "odds-map", worked_out(game)
    game.click("overhang")
    yield "odds-classic", worked_out(game)
    game.click("goal", *["goal"] * 4, across=0.1)
    game.click("variant", "state")
    yield "odds-pending", worked_out(game)
    game.click("variant", "variant", "variant")
    yield "odds-exact", worked_out(game)
    game.click("variant", "variant", "state", "rival", "map")
    yield "odds-speed", worked_out(game)
