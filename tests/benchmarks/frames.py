"""Work per frame and peak memory over whole games in a real window, each in a process of its own."""

import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.ui.framework.platform.desktop import Desktop

GAMES = {
    "two seats": ("Ann,hard", "classic", "100"),
    "eight seats, two dice": ("Ann,Bo,Cy,Di,gentle,easy,medium,hard", "swine", "100"),
}
SCREENS = (("1080p", (1920, 1080), 10, 200), ("4K", (3840, 2160), 16, 420))  # with limits in ms and MB
DT = 1 / 60


def time_frames(game):
    """From now on the game steps as the real loop does. Returns a list that each frame's work joins."""
    import pygame

    from tests.driver import real_time_loop

    sys.setswitchinterval(0.001)  # as the real loop does
    loop, frames = real_time_loop(game.app), []

    def frame(*events, dt=DT):
        game.now += dt
        began = time.perf_counter()
        loop.frame([*pygame.event.get(), *events], dt)
        frames.append((1000 * (time.perf_counter() - began), game.app.presenter.is_at_rest))
        game.session.folder.wait()

    game.step = frame
    return frames


def play(size, players, variant, goal):
    """From the menu to the end of the celebration, at 60 frames a simulated second."""
    from tests.driver import Game, key_event

    os.environ["SDL_VIDEODRIVER"] = "x11"  # this package had set it to the dummy
    setup = "--players", players, "--variant", variant, "--goal", goal
    with tempfile.TemporaryDirectory() as folder:
        Game(Path(folder, "saves"), *setup, solves=False).close()  # so that the menu remembers it
        Path(folder, "saves", "game.json").unlink()
        game = Game(Path(folder, "saves"), "--seed", "7", "--fullscreen", size=size, fps=60, solves=False)
        frames = time_frames(game)
        game.wait(1)
        game.step(key_event("return"), key_event("return", False))
        game.finish(bank_at=20)
        game.wait(4.4)
        game.close()
    times = [spent for spent, is_at_rest in frames if not is_at_rest]
    return {"p99": percentile_99(times), "longest": max(times), "memory": peak_megabytes()}


def percentile_99(times):
    return sorted(times)[len(times) * 99 // 100]


def peak_megabytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def measure():
    for label, size, frame_limit, memory_limit in SCREENS:
        with tempfile.TemporaryDirectory() as folder, Desktop() as desktop:
            desktop.open(Path(folder), size)
            for game, setup in GAMES.items():
                command = sys.executable, "-m", __name__, "{}x{}".format(*size), *setup
                result = json.loads(subprocess.check_output(command, env=desktop.environment))
                yield f"Frame work, 99th percentile, {label}, {game}", result["p99"], frame_limit, "ms"
                yield (
                    f"Longest frame, {label}, {game}",
                    result["longest"],
                    33 if label == "1080p" else None,
                    "ms",
                )
                yield f"Peak memory, {label}, {game}", result["memory"], memory_limit, "MB"


if __name__ == "__main__":
    print(json.dumps(play(tuple(map(int, sys.argv[1].split("x"))), *sys.argv[2:])))
