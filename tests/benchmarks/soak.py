"""A kiosk left alone for a thousand attract games, on a simulated clock. Linux only."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

GAMES, SETTLING_GAMES = 1000, 50
DT = 0.6  # long steps, but every beat is still drawn


def resident_megabytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def soak():
    from pig.ui.launch import real_time_loop
    from tests.driver import Game

    with tempfile.TemporaryDirectory() as root:
        game = Game(Path(root, "saves"), "--kiosk", "--attract-sound", solves=False)
        loop, attract = real_time_loop(game.app), game.front

        def after(games):
            while attract.games_shown < games:
                loop.frame((), DT)
                assert game.front is attract, "an error restarted the attract loop"
            return resident_megabytes(), sum(path.stat().st_size for path in Path(root).rglob("*.*"))

        settled, final = after(SETTLING_GAMES), after(GAMES)
        game.close()
    return final[0] - settled[0], final[1] - settled[1]


def measure():
    if sys.platform == "linux":
        output = subprocess.run((sys.executable, "-m", __name__), capture_output=True, check=True).stdout
        memory, files = json.loads(output)
        yield f"Memory growth from attract game {SETTLING_GAMES} to {GAMES:,}", memory, 5, "MB"
        yield "Growth of saves and logs over the same games", files, 0, "bytes"


if __name__ == "__main__":
    print(json.dumps(soak()))
