"""Prints every speed and memory figure beside its target. Exits 1 if any is missed."""

import argparse
import sys
import time
from importlib import import_module

from tests.benchmarks.figures import report

GROUPS = (
    "solving",
    "crowds",
    "running",
    "waiting",
    "presses",
    "frames",
    "screens",
    "workshop",
    "soak",
    "launching",
    "kills",
)


def main():
    parser = argparse.ArgumentParser("python -m tests.benchmarks", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=GROUPS, default=GROUPS)
    misses = 0
    for group in parser.parse_args().only:
        began = time.monotonic()
        misses += report(import_module(f"tests.benchmarks.{group}").measure())
        print(f"The group {group} took {time.monotonic() - began:.0f} s.\n")
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main())
