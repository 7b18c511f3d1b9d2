"""How fast the solver, the duels and the simulation are, in processor time.

A player meets each solve once, so each is timed on its first run in a fresh process.
"""

import os
import shlex
import subprocess
import sys
from functools import partial
from itertools import pairwise, product
from statistics import median
from time import thread_time
from typing import NamedTuple

from pig.match.simulation import simulate
from pig.rules.registry import CLASSIC, VARIANTS
from pig.rules.variant import State
from pig.strategy.duel import Duels
from pig.strategy.levels import Level
from pig.strategy.solver import solved
from pig.strategy.wind_up import Rule
from tests.benchmarks.figures import Baseline, Figure, Timing
from tests.benchmarks.plain_work import plain_work, time_plain_work
from tests.strategy.plain_solver import PlainSolver

# In seconds.
LONGEST_STEP = 0.004
SLOWEST_VARIANT = {100: 0.5, 150: 1.5, 200: 0.95}  # by goal


class Job(NamedTuple):
    """The median time of a whole job and of its longest step, and the baseline that took turns with it."""

    name: str
    seconds: float
    longest_step: float
    baseline: Baseline


def measure():
    yield from measure_classic()
    yield from measure_variants()
    yield from measure_duels()
    games = _timed("10,000 classic games, Hard against Hard", _simulation, runs=3)
    yield Timing(games.name, games.seconds, games.baseline, 5)


def measure_classic():
    classic = _timed("Classic to 100, on its first run", partial(_first_solve, CLASSIC, 100), runs=9)
    yield Timing(classic.name, classic.seconds, classic.baseline, 0.1)
    if command := os.environ.get("PIG_BASELINE"):
        yield Figure("The same, as a share of the other solver's time", _share_of(command), 0.1)
    else:
        print("There is no other solver to compare with. PIG_BASELINE names one.")
    yield Figure("Largest difference from the tests' plain solver", _largest_difference(), 1e-9)


def measure_variants():
    every_job = []
    for goal, target in SLOWEST_VARIANT.items():
        jobs = [
            _timed(f"{variant.name} to {goal}", partial(_first_solve, variant, goal), runs=3)
            for variant in VARIANTS.values()
        ]
        yield _slowest("Slowest variant", jobs, target)
        every_job += jobs
    yield _longest_step("Longest step of any", every_job)


def measure_duels():
    """Time a rule against all four rivals, with nothing known but Hard's table. The last has most plans."""
    every_job = []
    for goal, target in [(100, 0.25), (200, None)]:
        table = solved(CLASSIC, goal)
        jobs = [
            _timed(f"{rule} to {goal}", partial(_duels, Rule.parse(rule), table), runs=3)
            for rule in ("hold-10", "hold-21+pace-8+dash-29", "hold-100+pace-1")
        ]
        yield _slowest("Slowest rule against the rivals", jobs, target)
        every_job += jobs
    yield _longest_step("Longest step of a duel", every_job)


def _timed(name, run, *, runs):
    """`run` returns its steps' times. Every run takes the same steps, so each step has a median."""
    timings, plain = zip(*((run(), time_plain_work()) for _ in range(runs)), strict=True)
    steps = map(median, zip(*timings, strict=True))
    return Job(name, median(map(sum, timings)), max(steps), plain_work(median(plain)))


def _slowest(what, jobs, target):
    timings = [Timing(f"{what} ({job.name})", job.seconds, job.baseline, target) for job in jobs]
    return max(timings, key=lambda timing: timing.ratio)


def _longest_step(what, jobs):
    return _slowest(what, [job._replace(seconds=job.longest_step) for job in jobs], LONGEST_STEP)


def _first_solve(variant, goal):
    command = sys.executable, "-m", "tests.benchmarks.first_solve", variant.id, str(goal)
    one_thread = os.environ | {"OPENBLAS_NUM_THREADS": "1"}  # as the game sets it
    return [float(word) for word in subprocess.check_output(command, env=one_thread).split()]


def _duels(rule, table):
    marks = [thread_time()]
    duels = Duels(table.goal, table)
    marks += [thread_time() for _ in duels.chances(rule, tuple(Level))]
    return [end - start for start, end in pairwise([*marks, thread_time()])]


def _simulation():
    began = thread_time()
    list(simulate(CLASSIC, 100, [Level.HARD, Level.HARD], 10_000, seed=1))
    return [thread_time() - began]


def _share_of(command):
    """Compare with a solver of Classic to 100 that prints the starter's chance and its milliseconds."""
    right_chance = solved(CLASSIC, 100).odds(0, 0, 0).value
    ours, theirs = [], []
    for _ in range(15):  # by turns, so that both meet the same changes in the machine's speed
        began = os.times()
        chance, milliseconds = map(float, subprocess.check_output(shlex.split(command)).split())
        ended = os.times()
        if abs(chance - right_chance) > 1e-9:
            raise ValueError(f"the other solver's chance of {chance} is not that of Classic to 100")
        # Its own clock also counts waiting for a busy machine, so only its share of a core is taken.
        used = ended.children_user + ended.children_system - began.children_user - began.children_system
        share_of_core = min(1, used / (ended.elapsed - began.elapsed)) if used else 1  # Windows does not say
        theirs.append(milliseconds / 1000 * share_of_core)
        ours.append(sum(_first_solve(CLASSIC, 100)))
    return median(ours) / median(theirs)


def _largest_difference():
    plain, table = PlainSolver(CLASSIC, 100), solved(CLASSIC, 100)
    return max(
        abs(table.odds(score, rival, total).value - value)
        for score, rival in product(range(plain.goal), repeat=2)
        for total, value in enumerate(plain.values[score, rival, False][State.ORDINARY])
    )
