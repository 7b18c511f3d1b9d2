"""The title, and the screens on which its players, game and way are chosen."""

from pig.match.setup import Way
from tests.households import NAMES, full_house, twelve_games_waiting
from tests.ui.pads import Pad
from tests.walks.steps import EIGHT, WIDEST, settle


def first_evening(launch):
    game = launch()
    yield "title-first", settle(game)
    game.click("seat 1")
    yield "picker-first", settle(game)
    game.click("easy", "seat 0", "dress")
    yield "dressing-room-first", settle(game)
    game.click("head start", "head start", "name")
    game.type("Grandma Zoë")
    yield "name", settle(game)
    game.click("done")
    yield "dressing-room", settle(game)
    game.click("done", *["join", "guest"] * 6)
    yield "title-guests", settle(game)
    game.click("variant")
    yield "variants", settle(game)
    game.click("first to", "first to", "back", "way")
    for way in Way:
        game.click(way)
        yield f"way-{way}", settle(game)
    game.click(Way.TOGETHER, "back", "variant")
    yield "variants-together", settle(game)


def regulars(launch):
    game = launch("--players", "Ann,easy", "--goal", "10", "--dice", "6,6")
    game.finish()
    game.click("home")
    yield "title-duel", settle(game)
    game = launch("--players", "Ann,Bo,Chloé,Даша", "--goal", "10", "--dice", "6,6,4", again=True)
    game.finish()
    game.click("again")
    game.move("r", "b")
    game.until_ready()
    game.click("pause", "home")
    yield "title-four", settle(game)
    game.click("play")
    yield "confirm-four", settle(game)
    game.click("safe", "join", "new")
    game.type("Gran")
    game.click("done")
    yield "dressing-room-newcomer", settle(game)
    game.click("pig 0")
    yield "confirm-swap", settle(game)
    game.click("risky")
    yield "dressing-room-swapped", settle(game)
    game.click("done")
    yield "title-joining", settle(game)
    game.click("seat 4", "remove", "seat 1")
    yield "picker-few", settle(game)
    game.click("back", "line-ups")
    yield "line-ups-one", settle(game)
    game.click("back")
    pad = Pad(game, is_mapped=True)
    try:
        pad.press("x")
        yield "title-by-pad", settle(game)
        pad.choose("seat 0")
        yield "picker-by-pad", settle(game)
    finally:
        pad.detach()


def crowded_lines(launch):
    for name, players in (("eight", EIGHT), ("widest", WIDEST)):
        flags = "--goal", "200", "--first-to", "3", "--head-start", "0,195,0,0,20,0,0,0", "--dice", "6"
        game = launch("--players", players, *flags, again=name == "widest")
        game.move("r", "b")
        game.until_ready()
        game.click("pause", "home")
        yield f"title-{name}", settle(game)
        game.click("play")
        yield f"confirm-{name}", settle(game)
        game.click("safe", "seat 0")
        yield f"picker-{name}", settle(game)
        game.click("back")
    game.click("line-ups")
    yield "line-ups-eight", settle(game)


def full_houses(launch):
    game = launch(files=full_house() | twelve_games_waiting())
    game.click("line-ups")
    yield "line-ups-many", settle(game)
    game.click("more")
    yield "line-ups-more", settle(game)
    game.click("back", "play")
    yield "confirm-room", settle(game)
    game.click("safe", "seat 0")
    yield "picker-24", settle(game)
    game.click("more", "new")
    game.type("Zed")
    game.click("done")
    yield "name-refused", settle(game)
    game.click("back", "back", "seat 0")
    game.pick(NAMES[0])
    game.click("seat 0", "dress", "wings", "hat wizard")
    yield "dressing-room-prizes", settle(game)
    game.click("delete")
    yield "confirm-delete", settle(game)
    game.click("safe", "done", "tour", "visitor")
    yield "picker-people-only", settle(game)
