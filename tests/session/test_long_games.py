"""A game of any length is opened, continued and summed up with work in proportion to its moves."""

import json
import sys
from functools import partial

import pytest


@pytest.fixture
def launch(launch):
    return partial(launch, size=(400, 240), fps=2, glances=True)


def calls_made_by(work):
    """Count function calls, which unlike seconds are the same on every run."""
    calls = 0

    def count(frame, event, argument):
        nonlocal calls
        calls += 1

    sys.setprofile(count)
    try:
        work()
    finally:
        sys.setprofile(None)
    return calls


def saved_after_pig_outs(launch, flags, count):
    """Return the files of a game to 10 in which so many 1s have been rolled, and nothing else."""
    game = launch("--players", "Ann,Bo", "--goal", "10", *flags)
    game.close()
    saved = json.loads((game.folder / "game.json").read_text())
    return {"game.json": json.dumps(saved | {"moves": ["roll 1"] * count})}


def win_and_look_back(launch, files):
    """Continue a saved game, win it, open its scorecard, and let it be reviewed and judged."""
    game = launch("--resume", "--dice", "6,6", files=files)
    for _ in range(2):
        game.until_ready()
        game.step(dt=0.6)
        game.key("6" if game.front.face_entry else "r")
    game.until(lambda: game.scene == "result")
    game.click("scorecard")
    while game.app.work():
        pass


@pytest.mark.parametrize("flags", [(), ("--together",), ("--real-dice",)], ids=["turns", "together", "real"])
def test_opening_and_finishing_a_long_game_is_linear(launch, flags):
    def cost(count):
        files = saved_after_pig_outs(launch, flags, count)
        return calls_made_by(lambda: win_and_look_back(launch, files))

    cost(0)  # which draws the art
    fixed = cost(0)
    assert cost(600) - fixed < 2.3 * (cost(300) - fixed)


def test_one_die_for_all_opens_after_ten_thousand_rounds(launch):
    game = launch("--resume", files=saved_after_pig_outs(launch, ["--together"], 10_000))
    assert game.frame.now.number == 10_001
