"""A walk through every screen and key moment, for the layout tests and the gallery.

Each leg is given a function that launches the game, and yields (name, game) wherever it is worth a look.
"""

from pig.timeline.beats import Act
from tests.households import full_house

EIGHT = "Ann,Bartholomew Hall,Chloé,Даша,Eli,gentle,medium,hard"
WIDEST = ",".join("W" * 15 + letter for letter in "ABCDEFGH")


def settle(game):
    game.step(dt=0.5)
    game.step(dt=0.5)
    return game


def landed(game, seconds=0.5):
    game.until(lambda: not game.director.is_tumbling)
    game.wait(seconds)
    return game


def menus(launch):
    game = launch()
    yield "menu", settle(game)
    game.click("variant")
    yield "variants", settle(game)
    game.click("swine", "help")
    for tab in ("Basics", "Rules", "Tips", "Rivals", "Keys"):
        game.click(f"tab {tab.lower()}")
        yield f"help-{tab.lower()}", settle(game)
    game.click("back", "settings")
    for tab in ("Game", "Sound", "Screen", "Kiosk", "Controls"):
        game.click(f"tab {tab.lower()}")
        yield f"settings-{tab.lower()}", settle(game)
    game.click("controls", "roll")
    game.key("left ctrl")
    game.click("bank")
    yield "controls", settle(game)
    game.key("escape", "escape", "escape")
    game.click("records")
    yield "records-empty", settle(game)
    for tab in ("Wins", "Bests", "Dice"):
        game.click(f"tab {tab.lower()}")
        yield f"records-empty-{tab.lower()}", settle(game)


def family(launch):
    game = launch()
    game.click("setup")
    yield "setup-2", settle(game)
    game.click(*["add"] * 6, "seat 2", "head start", "head start", "name")
    game.type("Grandma Zoë")
    yield "name", settle(game)
    game.click("done")
    yield "seat", settle(game)
    game.click("done", "seat 7", "player", "done")
    yield "setup-8", settle(game)
    game.click("back")
    yield "menu-8", settle(game)


def duel(launch):
    game = launch("--players", "Player 1,hard", "--seed", "8", "--dice", "4,3,6,5,2,1,6,5,6,4")
    yield "play-first", settle(game)
    game.move("r")
    game.wait(0.2)
    yield "play-tumble", game
    yield "play-prompt", landed(game)
    game.move("r", "r", "r")
    landed(game).key("h")
    yield "play-coach", settle(game)
    game.move("r", "r")
    yield "play-oops", landed(game, 0.95)
    game.until(lambda: game.frame.position.seat == 1 and game.frame.position.turn_total > 8)
    yield "play-computer", game
    game.until_ready()
    while game.frame.position.round < 4 or game.frame.position.turn_total < 12:
        game.move(game.next_move()[0])
        game.until_ready()
    yield "play-2", settle(game)
    game.move("b")
    game.wait(0.4)
    yield "play-bank", game
    game.key("escape")
    yield "pause", settle(game)
    game.click("home")
    yield "menu-continue", settle(game)
    game.click("play")
    yield "confirm", settle(game)
    game.click("safe", "continue")
    game.finish()
    yield "result-2", settle(game)
    game.click("review")
    yield "review", settle(game)
    game.click("retry")
    yield "retry", settle(game)
    game.click("bank")
    yield "retry-answer", settle(game)
    game.click("back", "back", "scorecard")
    yield "scorecard-2", settle(game)
    game.click("back", "home", "records")
    for tab in ("Family", "Wins", "Bests", "Dice"):
        game.click(f"tab {tab.lower()}")
        yield f"records-{tab.lower()}", settle(game)


def crowd(launch):
    flags = "--goal", "50", "--pace", "fast", "--seed", "3", "--head-start", "14,28,2,31,20,0,10,23"
    game = launch("--players", EIGHT, "--variant", "two-dice", "--dice", "6,5,4,4", *flags)
    game.move("r", "r")
    yield "play-8", landed(game)
    game.key("h")
    yield "play-8-coach", settle(game)
    game.key("escape")
    yield "pause-8", settle(game)
    game.click("leave")
    yield "hand-over", settle(game)
    game.click("hand over", "resume")
    game.finish()
    yield "result-8", settle(game)
    game.click("scorecard")
    yield "scorecard-8", settle(game)


def household(launch):
    game = launch(files=full_house())
    game.click("setup", "person Ann", "person Bartholomew Hall", "person Chloé", "first to")
    yield "setup-people", settle(game)
    game.click("more", "new")
    game.type("Zed")
    game.click("done")
    yield "name-refused", settle(game)
    game.click("back", "seat 0", "wings", "hat wizard")
    yield "seat-prizes", settle(game)
    game.click("delete")
    yield "confirm-delete", settle(game)
    game.click("safe", "done", "back", "records")
    yield "records-household", settle(game)
    game.click("tab wins")
    yield "records-many", settle(game)
    game.click("back", "tour")
    yield "tour-complete", settle(game)
    game.click("speed")
    yield "stall-complete", settle(game)
    game.click("back", "prizes")
    yield "prizes-all", settle(game)
    game.click("map", "visitor")
    yield "visitors", settle(game)
    game.click("person Chloé")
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
        game.click("again")
        settle(game)
        yield f"ceremony-{count}", settle(game)


def special_moments(launch):
    def at(variant, dice, *flags):
        return launch("--players", "Ann,Bo", "--variant", variant, "--dice", dice, "--goal", "50", *flags)

    game = at("no-pig-out", "6,5,1,4,1", "--head-start", "24,30", "--coach")
    game.move("r", "r", "r")
    yield "choice", landed(game, 0.8)
    game.move("r")
    yield "spent", landed(game)
    game.move("r")
    yield "wiped", landed(game, 1.3)
    game = at("swine", "4,4,1,3")
    game.move("r")
    yield "bonus", landed(game)
    game.move("r")
    yield "spared", landed(game)
    game = at("exact", "6,6", "--head-start", "40,12")
    game.move("r")
    yield "needed", landed(game)
    game.move("r")
    yield "overshoot", landed(game, 1.0)
    game = at("speed", "6,6,6,6", "--head-start", "40,40")
    game.move("r", "r", "r")
    yield "last-round", landed(game)
    game.move("r")
    game.until(lambda: game.frame.beat.act is Act.WIN)
    yield "win", landed(game)
    game.finish()
    yield "result-shared", settle(game)
    game = launch("--players", "hard,Ann", solves=False)
    game.wait(1.5)
    yield "thinking", game


def long_names(launch):
    flags = "--variant", "speed", "--goal", "200", "--head-start", ",".join(["198"] * 8), "--pace", "fast"
    game = launch("--players", WIDEST, "--dice", ",".join("6" * 8), *flags)
    game.move("r")
    game.until_ready()
    yield "long-names", settle(game)
    game.finish()
    yield "long-names-result", settle(game)


def ways_for_a_room(launch):
    game = launch()
    game.click("variant", "together")
    yield "intro-together", settle(game)
    game.click("back", "real-dice")
    yield "intro-real-dice", settle(game)
    game.click("back", "class")
    yield "intro-class", settle(game)
    game.click("play", "look back")
    yield "look-back-empty", settle(game)
    game.key("f1")
    yield "help-class", settle(game)
    game.click("tab keys")
    yield "help-class-keys", settle(game)
    game.click("tab tips", "why 20")
    yield "why-20-empty", settle(game)
    game.click("run 10")
    game.until(lambda: not game.front.is_busy)
    yield "why-20-10", settle(game)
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


def teach(game, *keys):
    for key in keys:
        game.until_ready()
        game.wait(0.3)
        game.key(key)
    return game


def class_game(launch):
    game = launch("--class", "--rounds", "3", "--dice", "6,6,5,6,1,5,3,4,4,6,2,2,3,2,2,1,5,6,6,6,6,6")
    yield "class-start", settle(game)
    yield "class-oops", landed(teach(game, *"rrrrr"), 1.0)
    yield "class", landed(teach(game, *"rrrrr"), 1.5)
    game.key("h")
    yield "class-hidden", landed(teach(game, *"rrrrr"), 1.5)
    game.key("escape")
    yield "class-pause", settle(game)
    game.click("hide", "look back")
    yield "look-back-long", settle(game)
    game.click("back", "home")
    yield "class-leave", settle(game)
    game.click("safe", "resume")
    teach(game, *"rrb").until(lambda: game.scene == "result")
    yield "class-result", settle(game)
    game.click("look back")
    yield "look-back", settle(game)


def real_dice(launch):
    game = launch("--real-dice", "--players", "Ann,hard", "--variant", "swine")
    yield "real-dice-start", settle(game)
    game.move("4", "4", "6")
    yield "real-dice", settle(game)
    game = launch("--class", "--real-dice")
    yield "class-real-dice", landed(teach(game, "6", "5"), 1.5)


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


def trouble(launch):
    game = launch(files={"stats.json": '{"version": 1, "reco'})
    yield "notice", settle(game)


LEGS = (menus, family, duel, crowd, household, touring, matches, special_moments, long_names, kiosk, trouble)
LEGS += (ways_for_a_room, one_die_for_all, class_game, real_dice)
