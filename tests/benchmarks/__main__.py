"""Prints every speed and memory figure beside its target. Exits 1 if any is missed."""

import argparse
import sys
from importlib import import_module

GROUPS = (
    "solving",
    "crowds",
    "running",
    "waiting",
    "frames",
    "screens",
    "workshop",
    "soak",
    "launching",
    "kills",
)


def report(figures):
    """Returns how many missed their targets."""
    misses = 0
    for what, figure, limit, unit in figures:
        is_missed = limit is not None and figure > limit
        misses += is_missed
        shown = f"{figure:,.0f}" if figure >= 1000 else f"{figure:.3g}"
        target = "" if limit is None else f"{'MISSES' if is_missed else 'within'} {limit:g}"
        print(f"{what:<60}{shown:>9} {unit:<6}{target}", flush=True)
    return misses


def main():
    parser = argparse.ArgumentParser("python -m tests.benchmarks", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=GROUPS, default=GROUPS)
    misses = sum(
        report(import_module(f"tests.benchmarks.{group}").measure()) for group in parser.parse_args().only
    )
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main())
