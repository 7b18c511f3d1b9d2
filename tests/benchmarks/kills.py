"""Random kills while saving, across every save file: `python -m tests.benchmarks.kills [KILLS]`."""

import os
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor

from tests.benchmarks.figures import Figure, report

KILLS = 10_000
# Each keeps one folder through all its kills, and stops at the first thing lost, doubled or damaged.
RUNS = {
    "single games": (0.3, "killer"),
    "matches": (0.25, "killer", "--first-to", "2"),
    "a family": (0.2, "family_killer"),
    "a kiosk": (0.15, "tally_killer", "kiosk"),
    "settings": (0.1, "tally_killer", "settings"),
}


def has_failed(kills, killer, *arguments):
    with tempfile.TemporaryDirectory() as folder:
        command = sys.executable, "-m", f"tests.storage.{killer}", folder, str(kills), *arguments
        return subprocess.run(command, stdout=subprocess.DEVNULL).returncode != 0


def measure(kills=KILLS):
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        counts = {name: round(kills * share) for name, (share, *_) in RUNS.items()}
        runs = {name: pool.submit(has_failed, counts[name], *RUNS[name][1:]) for name in RUNS}
        for name, run in runs.items():
            yield Figure(f"Anything lost or doubled in {counts[name]:,} kills, {name}", int(run.result()), 0)


if __name__ == "__main__":
    sys.exit(1 if report(measure(*map(int, sys.argv[1:]))) else 0)
