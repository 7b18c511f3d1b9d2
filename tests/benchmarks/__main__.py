"""Prints every speed and memory figure beside its target. Exits 1 if any is missed."""

import argparse
import sys
from importlib import import_module

GROUPS = ("solving", "crowds", "running", "frames", "screens", "soak")


def main():
    parser = argparse.ArgumentParser("python -m tests.benchmarks", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=GROUPS, default=GROUPS)
    misses = 0
    for group in parser.parse_args().only:
        for what, figure, limit, unit in import_module(f"tests.benchmarks.{group}").measure():
            is_missed = limit is not None and figure > limit
            misses += is_missed
            shown = f"{figure:,.0f}" if figure >= 1000 else f"{figure:.3g}"
            target = "" if limit is None else f"{'MISSES' if is_missed else 'within'} {limit:g}"
            print(f"{what:<60}{shown:>9} {unit:<6}{target}", flush=True)
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main())
