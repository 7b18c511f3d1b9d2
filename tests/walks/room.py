"""The ways to play for a whole room."""

from pig.timeline.beats import Act
from tests.walks.steps import EIGHT, class_result, landed, settle, teach


def ways_for_a_room(launch):
    game = launch()
    game.click("school")
    yield "school", settle(game)
    game.click("class")
    yield "intro-class", settle(game)
    game.click("variant", "tab pace pigs", "kind 1", "kind 2", "kind 2", "remove 4")
    yield "intro-pace-pigs", settle(game)
    game.click("play", "look back")
    yield "look-back-empty", settle(game)
    game.key("f1")
    yield "help-class", settle(game)
    game.click("tab keys")
    yield "help-class-keys", settle(game)
    game.click("tab tips", "why 20")
    yield "why-20-guess", settle(game)
    game.click("guess 15")
    game.until(lambda: not game.front.is_busy)
    yield "why-20-10", settle(game)
    game.click("why")
    yield "why-20-reason", settle(game)
    game.key(*["right"] * 30)
    yield "why-20-reason-40", settle(game)
    game.click("back")
    yield "why-20-luck", settle(game)
    game.click("run 10000")
    game.until(lambda: not game.front.is_busy)
    yield "why-20", settle(game)


def at_total(game, total):
    game.until(lambda: game.frame.now.total == total)
    game.wait(0.45)
    return game


def one_die_for_all(launch):
    game = launch("--together", "--players", "Ann,medium", "--dice", "4,6,5,1", "--first-to", "2")
    yield "together-start", settle(game)
    game.key("r")
    yield "together-2", at_total(game, 15)
    flags = (
        "--dice",
        "6,5,3,6,1,5,6,6,6,6,6",
        "--goal",
        "50",
        "--head-start",
        "0,0,0,0,9,0,0,4",
        "--first-to",
        "3",
    )
    game = launch("--together", "--players", EIGHT, *flags)
    settle(game).key("r")
    yield "together-8", at_total(game, 11)
    at_total(game, 14).key("1", "4")
    yield "together-8-banked", at_total(game, 20)
    game.key("5", "escape")
    yield "together-pause", settle(game)
    game.click("resume")
    game.until(lambda: not game.frame.now.is_open)
    game.wait(0.9)
    yield "together-oops", game
    game.until(lambda: game.frame.shared.beat.act is Act.WIN)
    game.wait(1.2)
    yield "together-win", game
    game.until(lambda: game.scene == "result")
    yield "together-result", settle(game)
    game.click("scorecard")
    yield "together-scorecard", settle(game)
    flags = "--goal", "50", "--head-start", "40,42,0,39", "--dice", "6,6"
    game = launch("--together", "--players", "Ann,Bo,Chloé,Grandma", *flags)
    settle(game).key("r")
    at_total(game, 6).key("3")
    yield "together-4", landed(game, 0.8)
    game.until(lambda: game.frame.shared.beat.act is Act.WIN)
    game.wait(1.2)
    yield "together-by-a-nose", game


def class_game(launch):
    game = launch("--class", "--rounds", "3", "--dice", "6,6,5,6,1,5,3,4,4,6,2,2,3,2,2,1,5,6,6,6,6,6")
    yield "class-start", settle(game)
    yield "class-oops", landed(teach(game, *"rrrrr"), 1.0)
    yield "class", landed(teach(game, *"rrrrr"), 1.5)
    game.key("h")
    yield "class-hidden", landed(teach(game, *"rrrrr"), 1.5)
    game.key("escape")
    yield "class-pause", settle(game)
    game.click("hide", "pause", "look back")
    yield "look-back-long", settle(game)
    game.click("back", "home")
    yield "class-leave", settle(game)
    game.click("safe", "resume")
    class_result(teach(game, *"rrb"))
    yield "class-result", settle(game)
    game.click("look back")
    yield "look-back", settle(game)


def own_pace_pigs(launch):
    rules = "20,rolls-3,hold-25+rolls-5,hold-200+rolls-20,20"
    game = launch("--class", "--rounds", "1", "--pace-pigs", rules, "--dice", "6,5,4,6,1")
    yield "class-all-sat", landed(teach(game, "page down", "page down", "page up"), 0.2)
    game.key("escape")
    yield "class-pause-undo", settle(game)
    game.click("resume")
    class_result(game)
    yield "class-result-own", settle(game)
    game = launch("--class", "--rounds", "2", "--pace-pigs", "rolls-2", "--dice", "6,5,1,1")
    teach(game, *["page down"] * 3).until_ready()
    yield "class-round-over", settle(game)
    class_result(teach(game, "r"))
    yield "class-result-one", settle(game)
    game.click("pace pigs")
    yield "intro-one-pig", settle(game)
    game.click(*["add pig"] * 4, "kind 0", "hold 1")
    game.key("page down", "page up")
    yield "intro-clicker", settle(game)


def real_dice(launch):
    game = launch("--real-dice", "--players", "Ann,hard", "--variant", "swine")
    yield "real-dice-start", settle(game)
    game.move("4", "4", "6")
    yield "real-dice", settle(game)
    game = launch("--class", "--real-dice")
    yield "class-real-dice", landed(teach(game, "6", "5"), 1.5)
