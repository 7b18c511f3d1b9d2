"""Work per frame in the games for a whole room, in a real window at 1080p."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.benchmarks.frames import time_frames
from tests.ui.platform.desktop import Desktop

SIZE = 1920, 1080
EIGHT = "Ann,gentle,easy,medium,hard,easy,medium,hard"


def together(game):
    game.key("r")
    while game.scene == "play":
        if game.frame.now.total >= 18 and game.director.may_bank(0):
            game.key("1")
        game.step()


def class_game(game):
    while game.scene == "play":
        game.key("b" if game.frame.now.total > 25 else "r")
        game.wait(1.5)


def why_twenty(game):
    for count in (10, 100, 10_000):
        game.click(f"run {count}")
        game.until(lambda: not game.front.is_busy)


def odds_board(game):
    """Classic, and then the slowest map of all: No Pig Out to 200."""
    for presses in (["overhang"], ["rival"], ["goal"] * 10 + ["variant"], ["state"], ["rival"], ["total"]):
        game.click(*presses)
        game.until(lambda: not game.front.is_busy)


WAYS_IN = {why_twenty: "why 20", odds_board: "odds board"}
RUNS = {
    "one die for all, eight seats": (together, "--together", "--players", EIGHT),
    "the class game": (class_game, "--class"),
    "Why 20?": (why_twenty,),
    "the odds board": (odds_board,),
}


def play(name):
    from tests.driver import Game

    os.environ["SDL_VIDEODRIVER"] = "x11"  # this package had set it to the dummy
    script, *flags = RUNS[name]
    with tempfile.TemporaryDirectory() as folder:
        game = Game(
            Path(folder, "saves"), *flags, "--seed", "7", "--fullscreen", size=SIZE, fps=60, solves=False
        )
        if not flags:
            game.click("help", "tab tips", WAYS_IN[script])
        frames = time_frames(game)
        game.wait(2)
        frames.clear()  # the launch has figures of its own
        script(game)
        game.close()
    times = sorted(spent for spent, is_at_rest in frames if not is_at_rest)
    return {"p99": times[len(times) * 99 // 100], "longest": times[-1]}


def measure():
    with tempfile.TemporaryDirectory() as folder, Desktop() as desktop:
        desktop.open(Path(folder), SIZE)
        for name in RUNS:
            result = json.loads(
                subprocess.check_output((sys.executable, "-m", __name__, name), env=desktop.environment)
            )
            yield f"Frame work, 99th percentile, {name}", result["p99"], 16, "ms"
            yield f"Longest frame, {name}", result["longest"], 33, "ms"


if __name__ == "__main__":
    print(json.dumps(play(sys.argv[1])))
