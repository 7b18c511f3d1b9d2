"""Solves one game as a player first meets it, and prints each slice's processor time.

Run it in a fresh process: `python -m tests.benchmarks.first_solve VARIANT GOAL`. The solver is imported
first, as it is at launch, but none of it has run and none of its memory has been touched.
"""

import gc
import sys
from time import thread_time

from pig.rules.registry import VARIANTS
from pig.strategy.table import TableKey
from pig.strategy.thinker import Thinker, load_solver


def main(variant, goal):
    load_solver()
    gc.freeze()  # as the game does
    thinker = Thinker()
    thinker.request(TableKey(VARIANTS[variant], int(goal)))
    slices = []
    while thinker.is_busy:
        began = thread_time()
        thinker.work()
        slices.append(thread_time() - began)
    print(*slices)


if __name__ == "__main__":
    main(*sys.argv[1:])
