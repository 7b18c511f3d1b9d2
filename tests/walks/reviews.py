"""The review of a finished game, its quiz, and a practice game."""

from tests.walks.steps import EIGHT, WIDEST, settle


def reviewed(launch, *flags, bank_at=12):
    game = launch("--pace", "fast", *flags)
    game.finish(bank_at=bank_at)
    game.click("review")
    return settle(game)


def looking_back(launch):
    game = reviewed(launch, "--players", "Ann,hard", "--seed", "8", "--goal", "50")
    yield "review", game
    game.click("seat 0")
    yield "review-facts", settle(game)
    game.click("replay")
    yield "replay", settle(game)
    game.click("moment", "moment", "moment")
    yield "replay-later", settle(game)
    game.click("back", "quiz")
    yield "retry", settle(game)
    game.click("bank")
    yield "retry-answer", settle(game)
    game.click("practise")
    yield "practice", settle(game)
    game.key("escape")
    yield "practice-pause", settle(game)
    game.click("resume")
    game.finish()
    yield "practice-over", settle(game)


def crowded_reviews(launch):
    game = reviewed(
        launch, "--players", EIGHT, "--variant", "two-dice", "--goal", "40", "--seed", "3", bank_at=6
    )
    yield "review-8", game
    game.click("seat 1")
    yield "review-facts-8", settle(game)
    game.click("replay", "moment")
    yield "replay-8", settle(game)
    game = reviewed(
        launch, "--players", "Ann,Bo,easy", "--variant", "no-pig-out", "--goal", "30", "--seed", "5"
    )
    yield "review-3", game
    game.click("replay", "moment")
    yield "replay-3", settle(game)
    flags = (
        "--variant",
        "speed",
        "--goal",
        "20",
        "--head-start",
        ",".join(["18"] * 8),
        "--dice",
        "6,1,6,1,6,6,1,6",
    )
    game = reviewed(launch, "--players", WIDEST, *flags)
    yield "review-shared", game
    game.click("replay")
    yield "replay-shared", settle(game)
    game = launch("--players", "Ann,Bo", "--goal", "10", "--dice", "6,6", solves=False)
    game.finish()
    game.click("review")
    yield "review-thinking", settle(game)
