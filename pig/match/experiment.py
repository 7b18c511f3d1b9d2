"""Why 20? Rounds in which one pig sits down at each total from 2 to 40."""

from pig.match.dice import Dice
from pig.rules.registry import CLASSIC
from pig.rules.rounds import first_round, throw
from pig.rules.variant import Faces
from pig.strategy.sitting import exact_mean

POINTS = range(2, 41)


def exact_means() -> tuple[float, ...]:
    return tuple(exact_mean(CLASSIC, point) for point in POINTS)


def best_points(means: tuple[float, ...]) -> list[int]:
    """The sitting points with the highest mean, allowing for rounding."""
    return [point for point, mean in zip(POINTS, means, strict=True) if mean > max(means) - 1e-9]


class Experiment:
    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self._sums = dict.fromkeys(POINTS, 0)
        self.rounds = 0
        self.latest: list[Faces] = []  # the throws of the last round

    @property
    def means(self) -> tuple[float, ...]:
        return tuple(self._sums[point] / max(1, self.rounds) for point in POINTS)

    def play_round(self) -> None:
        now, self.latest = first_round(CLASSIC, (0,)), []
        while now.is_open and now.total < POINTS[-1]:
            event = throw(now, self._dice.throw(CLASSIC.dice))
            for point in range(max(POINTS[0], now.total + 1), min(POINTS[-1], event.after.total) + 1):
                self._sums[point] += event.after.total
            self.latest.append(event.faces)
            now = event.after
        self.rounds += 1
