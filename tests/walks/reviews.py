"""The end of a game: its result, review, quiz and practice game, and the earning of a rosette."""

from pig.timeline.beats import Act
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
    yield "result-practice", settle(game)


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


def defeats_and_typed_wins(launch):
    game = launch(
        "--players", "Bartholomew Hall,easy", "--goal", "10", "--first-to", "2", "--dice", "4,4,6,6,6,6"
    )
    game.move("r", "r", "b")
    game.until(lambda: game.frame.beat.act is Act.WIN)
    yield "race-lost", settle(game)
    game.finish()
    yield "result-lost", settle(game)
    game.click("again")
    game.finish()
    yield "result-match-lost", settle(game)
    game = launch("--players", WIDEST, "--real-dice", "--goal", "20")
    settle(game).key(*"6666")
    game.until(lambda: game.scene == "result")
    yield "result-typed", settle(game)


def earning_rosettes(launch):
    game = launch("--seed", "2", "--dice", "6,6,1", "--pace", "fast")
    game.click("tour", "classic", "puzzles", "roll")
    while not game.front.attempt.is_lost:
        game.click("next", "roll")
    yield "puzzles-lost", settle(game)
    game.click("back", "hard")
    game.move("r", "r", "b")
    game.until_ready()
    game.click("coach")
    yield "no-hints", settle(game)
    game.click("pause", "home", "tour")
    yield "tour-waiting", settle(game)
    game.click("classic")
    yield "stall-waiting", settle(game)
