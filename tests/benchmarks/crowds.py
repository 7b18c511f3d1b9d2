"""How close, how strong and how quick the estimate for three or more players is. All dice are seeded.

Its strength and its errors against whole games have no targets and take many minutes, so they are printed
only by `python -m tests.benchmarks.crowds`.
"""

from functools import partial
from itertools import chain, product
from random import Random
from statistics import fmean, median
from time import process_time

import numpy as np

from pig.match.dice import Dice
from pig.match.simulation import simulate
from pig.rules.engine import opening
from pig.rules.position import Position
from pig.rules.registry import CLASSIC, VARIANTS
from pig.strategy.coach import advise
from pig.strategy.levels import Level
from pig.strategy.players import choose
from pig.strategy.solver import solved
from tests.benchmarks.figures import Figure, Timing, report
from tests.benchmarks.plain_work import plain_work, time_plain_work
from tests.rules.games import played_out
from tests.strategy import reference_3
from tests.strategy.arena import against_the_leader, mean_and_error, result_less_luck, share_of_wins
from tests.strategy.tables import table_for

POSITIONS, GAMES_FROM_EACH = 20, 40
GAMES_FOR_STRENGTH = 1200


def measure():
    errors = [100 * error for error in reference_3.errors()]
    yield Figure("Mean error against the full three-player solution", fmean(errors), 0.6, "points")
    yield Figure("The worst", max(errors), 2.5, "points")
    yield from _speed()


def _speed():
    advice, plain = [], []
    for variant in VARIANTS.values():
        advice.append(_time_first_advice(variant))
        plain.append(time_plain_work())
    baseline = plain_work(median(plain))
    yield Timing("First advice in any variant at 200, eight seats", max(advice), baseline, 0.004)
    for seats in (3, 8):
        began = process_time()
        list(simulate(CLASSIC, 100, [Level.HARD] * seats, 100, seed=1))
        seconds = process_time() - began
        yield Timing(f"100 classic games between {seats} Hards", seconds, plain_work(time_plain_work()))


def _time_first_advice(variant):
    """The longest turn there is, on a table that has been asked nothing yet. The best of three."""
    times = []
    for table in (solved(variant, 200) for _ in range(3)):
        began = process_time()
        advise(Position(variant, 200, (0, 5, 10, 15, 20, 25, 30, 35), turn_total=4), table)
        times.append(process_time() - began)
    return min(times)


def _strength():
    table = table_for(CLASSIC, 100)
    hard, medium = partial(choose, Level.HARD, table=table), partial(choose, Level.MEDIUM, table=None)
    simple = partial(against_the_leader, table)
    contests = {
        "Hard among leader-watchers": (hard, simple),
        "Hard among Mediums": (hard, medium),
        "A leader-watcher among Mediums": (simple, medium),
    }
    for seats, (what, players) in product((3, 4, 8), contests.items()):
        start = opening(CLASSIC, 100, (0,) * seats)
        share, error = share_of_wins(table, start, *players, GAMES_FOR_STRENGTH, Dice(seats))
        yield Figure(f"{what}, {seats} seats (95%: ±{196 * error:.2f})", 100 * share, unit="%")


def _errors_against_games():
    """Every seat's chance, at one random moment from each of several games between Hards."""
    for variant, seats in product(VARIANTS.values(), (3, 5, 8)):
        table, dice, random = table_for(variant, 100), Dice(seats), Random(seats)
        hard = partial(choose, Level.HARD, table=table)
        errors, noise = [], []
        for _ in range(POSITIONS):
            game = list(played_out(opening(variant, 100, (0,) * seats), hard, dice))
            position = random.choice(game).before
            results = [
                result_less_luck(table, position, [hard] * seats, dice) for _ in range(GAMES_FROM_EACH)
            ]
            shares, standard_errors = mean_and_error(results)
            errors.extend(100 * abs(shares - table.chances_at(position)))
            noise.extend(100 * standard_errors)
        what = f"{variant.name}, {seats} seats: mean error (noise {np.mean(noise):.2f})"
        yield Figure(what, np.mean(errors), unit="points")
        yield Figure("  The worst", max(errors), unit="points")


if __name__ == "__main__":
    report(chain(measure(), _strength(), _errors_against_games()))
