"""The trophies, the past games, and the giving of prizes."""

import json

from pig.match.prizes import Feat
from tests.households import family_file, full_house, long_history
from tests.walks.steps import WIDEST, settle


def _presented(game):
    game.click("again")
    game.wait(1)
    return settle(game)


def shelves(launch):
    files = full_house() | long_history()
    family = json.loads(files["family.json"])
    stats = json.loads(files["stats.json"])
    family["people"][0] |= {"feats": list(Feat), "records": [row | {"wins": 60} for row in stats["records"]]}
    stats |= {"streak": 2, "best_streak": 19, "best_turn": 71, "choices": [{"best": 3, "made": 4}] * 50}
    stats |= {"people_faces": [9400 + 90 * face for face in range(6)], "computer_faces": [12_000] * 6}
    game = launch(files=files | {"family.json": json.dumps(family), "stats.json": json.dumps(stats)})
    game.click("records", "person Ann")
    yield "records-everything", settle(game)
    game.click("medium")
    yield "records-rival", settle(game)
    game.click("back", "charts")
    yield "records-charts", settle(game)
    game.click("back", "person Bartholomew Hall")
    yield "records-household", settle(game)
    game.click("next prize")
    yield "seat-locked-prize", settle(game)
    game.click("back", "past games")
    yield "past-games-unclear", settle(game)
    for name, person in (("better", "Ann"), ("few", "Chloé"), ("worse", "Даша")):
        game.click("whose")
        game.pick(person)
        yield f"past-games-{name}", settle(game)


def prize_giving(launch):
    flags = "--goal", "40", "--pace", "fast", "--dice"
    game = launch("--players", "Bartholomew Hall,Bo,easy,hard", *flags, "6,6,6,6,6,6,6")
    game.finish(bank_at=40)
    yield "prizes-two", _presented(game)
    game.click("wear")
    game.wait(1)
    yield "prizes-shared", settle(game)

    game = launch("--players", WIDEST, *flags, "6,6,6,6,6,6,6")
    game.finish(bank_at=40)
    _presented(game).click("wear")
    game.click(next(control.id for control in game.page.controls if control.id.startswith("person ")))
    game.wait(1)
    yield "prizes-shared-8", settle(game)

    ann = {"name": "Ann", "feats": list(Feat), "tour": {"classic": ["raced", "hard"]}}
    game = launch("--pace", "fast", "--dice", ",".join("6" * 14), files=family_file(ann))
    game.click("tour", "visitor", "person Ann", "classic", "race")
    game.finish(bank_at=80)
    yield "prizes-rosette", _presented(game)
