"""Work per frame and peak memory over whole games in a real window, each in a process of its own."""

import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

from tests.benchmarks.bare_frame import MONITORS, BareFrames
from tests.benchmarks.figures import Figure, Timing
from tests.ui.framework.platform.desktop import Desktop

GAMES = {
    "two seats": ("Ann,hard", "classic", "100"),
    "eight seats, two dice": ("Ann,Bo,Cy,Di,gentle,easy,medium,hard", "swine", "50"),
}
DT = 1 / 60


class FrameTimer:
    """Steps a game as the real loop does, and keeps the seconds of each painted frame, by scene.

    The frame that draws a new screen is kept apart. Nothing moves during it, and what the player feels of it
    is the wait for that screen, which the group `presses` judges.
    """

    def __init__(self):
        self.moving = defaultdict(list)
        self.opening = defaultdict(list)

    def take_over(self, game):
        import pygame

        from tests.driver import real_time_loop

        sys.setswitchinterval(0.001)  # as the real loop does
        loop = real_time_loop(game.app)
        presenter = game.app.presenter

        def frame(*events, dt=DT):
            game.now += dt
            last_page = id(presenter.page)  # holding the page itself would keep its pictures in memory
            began = time.perf_counter()
            loop.frame([*pygame.event.get(), *events], dt)
            spent = time.perf_counter() - began
            if id(presenter.page) != last_page:
                kind = self.opening if presenter.renderer.frames_painted == 1 else self.moving
                kind[game.scene].append(spent)
            game.session.folder.wait()

        game.step = frame


def play(size, players, variant, goal):
    """From the menu to the end of the celebration, at 60 frames a simulated second."""
    from tests.driver import Game, key_event

    os.environ["SDL_VIDEODRIVER"] = "x11"  # this package had set it to the dummy
    setup = "--players", players, "--variant", variant, "--goal", goal
    with tempfile.TemporaryDirectory() as folder:
        Game(Path(folder, "saves"), *setup, solves=False).close()  # so that the menu remembers it
        Path(folder, "saves", "game.json").unlink()
        game = Game(Path(folder, "saves"), "--seed", "7", "--fullscreen", size=size, fps=60, solves=False)
        timer = FrameTimer()
        timer.take_over(game)
        game.wait(1)
        game.step(key_event("return"), key_event("return", False))
        game.finish(bank_at=20)
        game.wait(4.4)
        game.close()
    times = [spent for times in timer.moving.values() for spent in times]
    return {"p99": percentile_99(times), "longest": max(times), "memory": peak_megabytes()}


def percentile_99(times):
    return sorted(times)[len(times) * 99 // 100]


def peak_megabytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def measure():
    for monitor in MONITORS:
        results = {}
        with tempfile.TemporaryDirectory() as folder, Desktop() as desktop:
            desktop.open(Path(folder), monitor.size)
            bare = BareFrames(desktop, monitor)
            bare.take_turn()
            for game, setup in GAMES.items():
                command = sys.executable, "-m", __name__, "{}x{}".format(*monitor.size), *setup
                results[game] = json.loads(subprocess.check_output(command, env=desktop.environment))
                bare.take_turn()
        for game, result in results.items():
            which = f"{monitor.name}, {game}"
            yield Timing(f"Frame, 99th percentile, {which}", result["p99"], bare.baseline, monitor.frame)
            yield Timing(f"Longest frame, {which}", result["longest"], bare.baseline, monitor.longest_frame)
            yield Figure(f"Peak memory, {which}", result["memory"], monitor.megabytes, "MB")


if __name__ == "__main__":
    print(json.dumps(play(tuple(map(int, sys.argv[1].split("x"))), *sys.argv[2:])))
