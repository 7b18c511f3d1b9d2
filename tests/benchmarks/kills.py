"""Random kills while saving, across every save file: `python -m tests.benchmarks.kills [KILLS]`."""

import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor

KILLS = 10_000
# Each keeps one folder through all its kills, and stops at the first thing lost, doubled or damaged.
RUNS = {
    "single games": (0.35, "killer"),
    "matches": (0.35, "killer", "--first-to", "2"),
    "a kiosk": (0.2, "tally_killer", "kiosk"),
    "settings": (0.1, "tally_killer", "settings"),
}


def has_failed(kills, killer, *arguments):
    with tempfile.TemporaryDirectory() as folder:
        command = sys.executable, "-m", f"tests.storage.{killer}", folder, str(kills), *arguments
        return subprocess.run(command, stdout=subprocess.DEVNULL).returncode != 0


def measure(kills=KILLS):
    began = time.perf_counter()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        counts = {name: round(kills * share) for name, (share, *_) in RUNS.items()}
        runs = {name: pool.submit(has_failed, counts[name], *RUNS[name][1:]) for name in RUNS}
        for name, run in runs.items():
            yield f"Anything lost or doubled in {counts[name]:,} kills, {name}", int(run.result()), 0, ""
    yield f"Time for all {kills:,} kills", time.perf_counter() - began, None, "s"


if __name__ == "__main__":
    figures = list(measure(*map(int, sys.argv[1:])))
    print(*(f"{what}: {figure:.0f} {unit}" for what, figure, _, unit in figures), sep="\n")
    sys.exit(any(figure for _, figure, limit, _ in figures if limit == 0))
