"""A kiosk, as its visitors see it."""

from tests.walks.steps import settle


def kiosk(launch):
    game = launch("--kiosk", "--idle", "40")
    yield "attract-title", settle(game)
    game.step(dt=8)
    yield "attract-lesson", settle(game)
    game.step(dt=10)
    game.wait(3)
    yield "attract-game", landed_demo(game)
    game.key("r")
    yield "invite", settle(game)
    game.step(dt=40)
    yield "idle", settle(game)


def landed_demo(game):
    game.until(lambda: all(text.box.y > 0 for text in game.page.texts))
    return game
