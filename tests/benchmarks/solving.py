"""How fast the solver, the duels and the simulation are. Times are processor time, the best of a few runs."""

import os
import shlex
import subprocess
from collections.abc import Iterator
from itertools import pairwise, product
from time import process_time

from pig.match.simulation import simulate
from pig.rules.registry import CLASSIC, VARIANTS
from pig.rules.variant import State
from pig.strategy.duel import Duels
from pig.strategy.levels import Level
from pig.strategy.solver import solve, solved
from pig.strategy.wind_up import Rule
from tests.strategy.plain_solver import PlainSolver


def measure() -> Iterator[tuple[str, float, float | None, str]]:
    """Yield what was measured, the figure, its upper limit if it has one, and the unit."""
    total, longest = _time_solve(CLASSIC, 100, runs=9)
    yield "Classic solve at 100", total * 1000, 100, "ms"
    yield "Its longest step", longest * 1000, 4, "ms"

    if command := os.environ.get("PIG_BASELINE"):
        yield "Its time, as a share of the baseline's", _share_of_baseline(command), 0.1, ""

    began = process_time()
    plain = PlainSolver(CLASSIC, 100)
    yield "The plain solver on the same game", (process_time() - began) * 1000, None, "ms"
    yield "Largest difference between the two", _largest_difference(plain), 1e-9, ""

    longest = 0.0
    for goal, limit in [(100, 0.5), (150, 1.5), (200, 0.95)]:
        times = {variant.name: _time_solve(variant, goal, runs=2) for variant in VARIANTS.values()}
        slowest = max(times, key=times.get)
        yield f"Slowest variant at {goal} ({slowest})", times[slowest][0], limit, "s"
        longest = max(longest, *(step for _, step in times.values()))
    yield "Longest step of any variant, up to 200", longest * 1000, 4, "ms"

    yield from measure_duels()
    yield "10,000 classic games, Hard against Hard", min(_time_simulation() for _ in range(2)), 5, "s"


def measure_duels():
    """A rule against all four rivals, with nothing known but Hard's table. The last rule has most plans."""
    rules = [Rule.parse(text) for text in ("hold-10", "hold-21+pace-8+dash-29", "hold-100+pace-1")]
    times = {goal: [_time_duels(rule, goal) for rule in rules] for goal in (100, 200)}
    yield "A rule against the four rivals at 100", max(total for total, _ in times[100]) * 1000, 250, "ms"
    yield "The same at 200", max(total for total, _ in times[200]) * 1000, None, "ms"
    yield (
        "Longest step of a duel, up to 200",
        max(step for _, step in times[100] + times[200]) * 1000,
        4,
        "ms",
    )


def _time_duels(rule, goal):
    table = solved(CLASSIC, goal)

    def steps():
        duels = Duels(goal, table)
        for level in Level:
            yield from duels.chance(rule, level)

    return _time_steps(steps, runs=3)


def _time_solve(variant, goal, runs):
    return _time_steps(lambda: solve(variant, goal), runs)


def _time_steps(steps, runs):
    """The whole job and its longest step. Every run takes the same steps, so each has a best time."""
    timings = []
    for _ in range(runs):
        marks = [process_time(), *(process_time() for _ in steps()), process_time()]
        timings.append([end - start for start, end in pairwise(marks)])
    return min(map(sum, timings)), max(map(min, zip(*timings, strict=True)))


def _share_of_baseline(command):
    """Against another solver of Classic to 100, which prints the starter's chance and its milliseconds."""
    ours, theirs = [], []
    for _ in range(5):  # by turns, so that both meet the same changes in the machine's speed
        began = os.times()
        answer = subprocess.run(shlex.split(command), capture_output=True, text=True, check=True)
        ended = os.times()
        chance, milliseconds = map(float, answer.stdout.split())
        if abs(chance - solved(CLASSIC, 100).odds(0, 0, 0).value) > 1e-9:
            raise ValueError(f"the baseline's chance of {chance} is not that of Classic to 100")
        # Its own clock also counts waiting for a busy machine. Windows reports no time for children.
        used = ended.children_user + ended.children_system - began.children_user - began.children_system
        theirs.append(min(milliseconds / 1000, used or float("inf")))
        ours.append(_time_solve(CLASSIC, 100, runs=3)[0])
    return min(ours) / min(theirs)


def _largest_difference(plain):
    table = solved(plain.variant, plain.goal)
    return max(
        abs(table.odds(score, rival, total).value - value)
        for score, rival in product(range(plain.goal), repeat=2)
        for total, value in enumerate(plain.values[score, rival, False][State.ORDINARY])
    )


def _time_simulation():
    began = process_time()
    list(simulate(CLASSIC, 100, [Level.HARD, Level.HARD], 10_000, seed=1))
    return process_time() - began
