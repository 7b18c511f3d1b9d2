"""The workshop, from a first visit to the last card."""

import json

from tests.walks.steps import settle

ALL_FEATS = ["wind-up-easy", "wind-up-medium", "wind-up-hard"]


def family_of(*people):
    return {"family.json": json.dumps({"version": 1, "people": people})}


def open_workshop(game, *, of=None):
    game.click("school", "workshop")
    if of:
        game.click("whose")
        game.pick(of)
    return game


def acted_out(game):
    game.step(dt=0.1)
    game.step(dt=5)
    return settle(game)


def workshop(launch):
    game = launch()
    game.click("school")
    yield "school-front", settle(game)
    game.click("workshop")
    yield "workshop-first", acted_out(game)
    game.key(*["right"] * 6)
    yield "workshop-prize", acted_out(game)
    game.click("prize", "done")
    yield "workshop-new-card", acted_out(game)
    game.click("dash")
    yield "workshop-dash", acted_out(game)

    maker = {"name": "Bartholomew Hall", "wind_up": "hold-21+pace-8+dash-29", "feats": ALL_FEATS[:2]}
    game = open_workshop(launch("--dice", ",".join("6" * 17), files=family_of(maker)), of=maker["name"])
    game.click("pace")
    yield "workshop-pace", acted_out(game)
    game.click("prize", "done", "rolls")
    yield "workshop-all-cards", acted_out(game)
    game.click("race")
    game.finish(bank_at=100)
    yield "workshop-race-over", settle(game)
