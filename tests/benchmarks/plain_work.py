"""The baseline for computing: a fixed job, half of it numpy and half plain Python, that owes nothing to Pig.

Call `time_plain_work` by turns with the thing measured. Sum up both in the same way, such as by the best or
the median, and give the result to `plain_work`.
"""

from time import thread_time

import numpy as np

from tests.benchmarks.figures import Baseline

USUAL_SECONDS = 0.010


def time_plain_work():
    """Do the job once, and return its processor time."""
    began = thread_time()
    row = np.linspace(0, 1, 2000)
    for _ in range(1000):
        row = np.maximum(row * 0.5 + 0.25, row[::-1])
    totals = {}
    for number in range(50_000):
        totals[number % 100] = totals.get(number % 100, 0) + number % 6
    return thread_time() - began


def plain_work(seconds):
    return Baseline("plain work", seconds, USUAL_SECONDS)
