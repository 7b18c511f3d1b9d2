"""Work per frame and peak memory over whole games, each measured in a process of its own."""

import json
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

GAMES = {
    "two seats": ("Ann,hard", "classic", "100"),
    "eight seats, two dice": ("Ann,Bo,Cy,Di,gentle,easy,medium,hard", "swine", "100"),
}
DT = 1 / 60


def play(size, players, variant, goal):
    """From the menu to the end of the celebration, at 60 frames a simulated second."""
    from pig.ui.launch import real_time_loop
    from tests.driver import Game, key_event

    setup = "--players", players, "--variant", variant, "--goal", goal
    with tempfile.TemporaryDirectory() as folder:
        Game(Path(folder, "saves"), *setup, solves=False).close()  # so that the menu remembers it
        Path(folder, "saves", "game.json").unlink()
        game = Game(Path(folder, "saves"), "--seed", "7", size=size, fps=60, solves=False)
        loop, frames = real_time_loop(game.app), []

        def frame(*events, dt=DT):
            game.now += dt
            began = time.perf_counter()
            loop.frame(events, dt)
            frames.append((1000 * (time.perf_counter() - began), game.app.presenter.is_at_rest))
            game.session.folder.wait()

        game.step = frame
        game.wait(1)
        game.step(key_event("return"), key_event("return", False))
        game.finish(bank_at=20)
        game.wait(4.4)
        game.close()
    times = sorted(spent for spent, is_at_rest in frames if not is_at_rest)
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (
        1e6 if sys.platform == "darwin" else 1e3
    )
    return {"p99": times[len(times) * 99 // 100], "longest": times[-1], "memory": megabytes}


def measure():
    for label, size, limit in (("1080p", "1920x1080", 10), ("4K", "3840x2160", 16)):
        for table, setup in GAMES.items():
            command = sys.executable, "-m", __name__, size, *setup
            result = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
            yield f"Frame work, 99th percentile, {label}, {table}", result["p99"], limit, "ms"
            is_hd = label == "1080p"
            yield f"Longest frame, {label}, {table}", result["longest"], 33 if is_hd else None, "ms"
            yield f"Peak memory, {label}, {table}", result["memory"], 150 if is_hd else None, "MB"


if __name__ == "__main__":
    print(json.dumps(play(tuple(map(int, sys.argv[1].split("x"))), *sys.argv[2:])))
