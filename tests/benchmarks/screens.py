"""Work per frame on every screen, in a real window: the walks of the gallery, at 60 frames a second."""

import gc
import json
import os
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

from tests.benchmarks.frames import DT, SCREENS, peak_megabytes, percentile_99, time_frames
from tests.driver import Launcher
from tests.ui.framework.platform.desktop import Desktop
from tests.walks import WALKS

LINGER_SECONDS = 4.5  # on each screen, which is until it comes to rest
KEEP_MOVING = "play", "attract", "idle"  # lingering there would lose the walk its way


def pace_like_the_real_loop(game, times):
    """A walk takes long steps, and expects the screen and the solver to be ready after each."""
    frames, solves = time_frames(game), game.solves
    real_frame = game.step

    def frame(*events, dt):
        real_frame(*events, dt=dt)
        spent, is_at_rest = frames.pop()
        if not is_at_rest:
            times[game.scene].append(spent)

    def step(*events, dt=DT):
        count = max(1, round(dt / DT))
        for _ in range(count - 1):
            frame(dt=dt / count)
        frame(*events, dt=dt / count)
        while solves and game.app.chores.think():
            frame(dt=0.0)

    game.step = step


def let_go(launcher):
    """Or a walk's earlier games would be counted in the memory of its next."""
    if game := launcher.game:
        launcher.close()
        del game.app, game.services, game.window, game.session, game.step
        gc.unfreeze()
        gc.collect()


def walk(size, name):
    os.environ["SDL_VIDEODRIVER"] = "x11"  # this package had set it to the dummy
    times, seen = defaultdict(list), set(KEEP_MOVING)
    with tempfile.TemporaryDirectory() as folder:
        launcher = Launcher(Path(folder), size=size, fps=60)

        def launch(*flags, **options):
            let_go(launcher)
            game = launcher(*flags, "--fullscreen", **options)
            pace_like_the_real_loop(game, times)
            return game

        for _, game in next(each for each in WALKS if each.__name__ == name)(launch):
            if game.scene not in seen:
                seen.add(game.scene)
                game.wait(LINGER_SECONDS)
        launcher.close()
    return {"times": times, "memory": peak_megabytes()}


def measure():
    for label, size, frame_limit, memory_limit in SCREENS:
        times, memory = defaultdict(list), 0
        with tempfile.TemporaryDirectory() as folder, Desktop() as desktop:
            desktop.open(Path(folder), size)
            for each in WALKS:
                command = sys.executable, "-m", __name__, "{}x{}".format(*size), each.__name__
                result = json.loads(subprocess.check_output(command, env=desktop.environment))
                memory = max(memory, result["memory"])
                for scene, spent in result["times"].items():
                    times[scene] += spent
        for scene, spent in sorted(times.items()):
            yield f"Frame work, 99th percentile, {label}, {scene}", percentile_99(spent), frame_limit, "ms"
        slowest = max(times, key=lambda scene: max(times[scene]))
        longest_limit = 33 if label == "1080p" else None
        yield f"Longest frame of any screen, {label} ({slowest})", max(times[slowest]), longest_limit, "ms"
        yield f"Peak memory of any walk, {label}", memory, memory_limit, "MB"


if __name__ == "__main__":
    print(json.dumps(walk(tuple(map(int, sys.argv[1].split("x"))), sys.argv[2])))
