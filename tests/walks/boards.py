"""The odds board, and the boards of past games."""

from tests.households import full_house, long_history
from tests.walks.steps import settle


def worked_out(game):
    game.until(lambda: not game.front.is_busy)
    return settle(game)


def odds_board(launch):
    game = launch()
    game.click("help", "tab tips", "odds board")
    yield "odds-classic", worked_out(game)
    game.click("goal", *["goal"] * 4, across=0.1)
    game.click("variant", "state")
    yield "odds-pending", worked_out(game)
    game.click("variant", "variant", "variant")
    yield "odds-exact", worked_out(game)
    game.click("variant", "variant", "state", "rival")
    yield "odds-speed", worked_out(game)


def past_games(launch):
    game = launch(files=full_house() | long_history())
    game.click("records", "tab games")
    yield "records-fifty", settle(game)
    game.click("tab choices")
    for name, person in (
        ("better", "Ann"),
        ("unclear", "Bartholomew Hall"),
        ("few", "Chloé"),
        ("worse", "Даша"),
    ):
        game.click(f"person {person}")
        yield f"records-choices-{name}", settle(game)
