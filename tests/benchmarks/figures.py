"""What a benchmark yields, and how it is printed.

A time depends on the machine, so it is judged as a ratio to a baseline that was measured by turns with it.
"""

from typing import NamedTuple


class Figure(NamedTuple):
    """A figure that is the same on any machine, such as memory, an error or a ratio."""

    what: str
    value: float
    limit: float | None = None  # the most that it may be
    unit: str = ""

    @property
    def is_missed(self):
        return self.limit is not None and self.value > self.limit

    def __str__(self):
        verdict = "" if self.limit is None else f"{_verdict(self)} {self.limit:g}"
        return f"{self.what:<64}{_rounded(self.value):>9} {self.unit:<7}{verdict}"


class Baseline(NamedTuple):
    """How long a fixed job takes, which shows how fast the machine is."""

    name: str
    seconds: float  # in this run
    usual_seconds: float  # on the machine of docs/performance.md, when it is quiet


class Timing(NamedTuple):
    """A time, whose limit is the ratio that would just meet `target` if the baseline took its usual time."""

    what: str
    seconds: float
    baseline: Baseline
    target: float | None = None  # in seconds
    fixed: float = 0.0  # the seconds of it that an animation takes on any machine, which the ratio leaves out

    @property
    def ratio(self):
        return (self.seconds - self.fixed) / self.baseline.seconds

    @property
    def limit(self):
        return None if self.target is None else (self.target - self.fixed) / self.baseline.usual_seconds

    @property
    def is_missed(self):
        return self.limit is not None and self.ratio > self.limit

    def __str__(self):
        time = Figure(self.what, 1000 * self.seconds, unit="ms")
        baseline = f"{self.baseline.name} ({_rounded(1000 * self.baseline.seconds)} ms)"
        verdict = "" if self.limit is None else f", {_verdict(self)} {_rounded(self.limit)}"
        fixed = f"{_rounded(1000 * self.fixed)} ms and " if self.fixed else ""
        return f"{time}{fixed}{_rounded(self.ratio)} times {baseline}{verdict}"


def report(figures):
    """Print each figure as it comes, and return how many missed their limits."""
    misses = 0
    for figure in figures:
        print(str(figure).rstrip(), flush=True)
        misses += figure.is_missed
    return misses


def _verdict(figure):
    return "MISSES" if figure.is_missed else "within"


def _rounded(number):
    return f"{number:,.0f}" if number >= 1000 else f"{number:.3g}"
