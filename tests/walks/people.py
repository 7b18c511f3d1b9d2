"""Saved people, their matches and the Tour."""

from tests.households import full_house
from tests.walks.steps import EIGHT, settle


def household(launch):
    game = launch(files=full_house())
    game.click("seat 0")
    game.pick("Ann")
    game.click("tour")
    yield "tour-complete", settle(game)
    game.click("speed")
    yield "stall-complete", settle(game)
    game.click("back", "visitor")
    game.pick("Chloé")
    yield "tour-halfway", settle(game)
    for stall in ("two-dice", "no-pig-out", "exact"):
        game.click(stall)
        yield f"stall-{stall}", settle(game)
        game.click("back")


def touring(launch):
    game = launch("--seed", "4", "--dice", ",".join("6" * 14), "--pace", "fast")
    game.click("tour")
    yield "tour-first", settle(game)
    game.click("visitor")
    yield "visitor-first", settle(game)
    game.click("back", "classic")
    yield "stall", settle(game)
    game.click("puzzles")
    yield "puzzle", settle(game)
    game.click("roll")
    yield "puzzle-answer", settle(game)
    game.click("back", "race")
    game.finish(bank_at=80)
    yield "result-tour", settle(game)
    game.click("again")
    yield "prize-won", settle(game)
    game.click("wear")
    yield "tour-second", settle(game)


def matches(launch):
    for players, count in (("Ann,Bo", 2), (EIGHT, 8)):
        dice = "6,6," + "1," * (count - 1) + "6,6"
        game = launch(
            "--players", players, "--first-to", "2", "--goal", "10", "--dice", dice, "--pace", "fast"
        )
        game.finish()
        yield f"result-match-{count}", settle(game)
        game.click("home")
        yield f"menu-match-{count}", settle(game)
        game.click("continue")
        yield f"play-match-{count}", settle(game)
        game.finish()
        settle(game)
        yield f"result-cup-{count}", settle(game)
