"""Games of turns, from the first roll to the podium."""

from pig.timeline.beats import Act
from tests.walks.steps import EIGHT, WIDEST, landed, settle

_PLAYED = '{"version": 1, "has_played": true}'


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
    game.click("scorecard")
    yield "scorecard-2", settle(game)
    game.click("back", "home", "records")
    yield "records", settle(game)
    game.click("past games")
    yield "past-games", settle(game)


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
    yield "who-leaves", settle(game)
    game.pick("Eli")
    yield "who-plays-on", settle(game)
    game.click("easy", "resume")
    game.finish()
    yield "result-8", settle(game)
    game.click("scorecard")
    yield "scorecard-8", settle(game)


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


def couch(launch):
    people = '[{"name": "Ann", "little": true, "head_start": 20}, {"name": "Bo", "pig": 2}]'
    files = {"family.json": f'{{"version": 1, "people": {people}}}', "settings.json": _PLAYED}
    for players in ("Ann,Bo", EIGHT):
        seats = players.count(",") + 1
        game = launch("--players", players, "--dice", "6,5,1,4", files=files)
        game.move("r", "r")
        landed(game).key("p", "c")
        yield f"cheer-{seats}", settle(game)
        game.move("r")
        game.until_ready()
        yield f"take-the-die-{seats}", settle(game)
    game.key("escape")
    game.click("home", "seat 0", "dress", "little", "little")
    yield "little-one", settle(game)
    game = launch("--players", "Cy,Di", "--dice", "1", files=files)
    while game.now < 4:
        game.key("r")
    yield "let-go", game
    game = launch("--players", "medium,Ann", "--dice", "2,3,2,4,3,2,5", files=files)
    game.wait(0.4)
    game.key("r")
    game.until_ready()
    yield "hurried", settle(game)


def long_names(launch):
    flags = "--variant", "speed", "--goal", "200", "--head-start", ",".join(["198"] * 8), "--pace", "fast"
    game = launch("--players", WIDEST, "--dice", ",".join("6" * 8), *flags)
    game.move("r")
    game.until_ready()
    yield "long-names", settle(game)
    game.finish()
    yield "long-names-result", settle(game)
