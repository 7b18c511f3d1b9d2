"""Why 20? Rounds in which one pig sits down at each total from 2 to 40."""

from pig.match.dice import Dice
from pig.rules.registry import CLASSIC
from pig.rules.rounds import first_round, throw
from pig.rules.variant import Faces
from pig.strategy.sitting import exact_mean

POINTS = range(2, 41)  # the totals to sit down at
_ROUNDING = 1e-9


def exact_means() -> tuple[float, ...]:
    """Return the true mean points a round for each sitting point."""
    return tuple(exact_mean(CLASSIC, point) for point in POINTS)


def best_points(means: tuple[float, ...]) -> list[int]:
    """Return the sitting points with the highest mean, allowing for rounding."""
    return [point for point, mean in zip(POINTS, means, strict=True) if mean > max(means) - _ROUNDING]


class Experiment:
    """Plays rounds of Classic, and keeps the mean score of each sitting point.

    Every sitting point sees the same throws, so they differ only by their rule. The more rounds are played,
    the nearer `means` tends to come to `exact_means`.
    """

    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self._sums = dict.fromkeys(POINTS, 0)
        self.rounds = 0
        self.latest: list[Faces] = []  # the throws of the last round

    @property
    def means(self) -> tuple[float, ...]:
        """The mean points a round so far for each sitting point. All are 0 before the first round."""
        return tuple(self._sums[point] / max(1, self.rounds) for point in POINTS)

    def play_round(self) -> None:
        """Throw until a pig-out, or until the total has reached every sitting point."""
        now = first_round(CLASSIC, scores=(0,))  # one seat that never sits keeps the round open
        self.latest = []
        while now.is_open and now.total < POINTS[-1]:
            event = throw(now, self._dice.throw(CLASSIC.dice))
            # The pigs whose points this throw has reached sit down with the new total.
            lowest = max(POINTS[0], now.total + 1)
            highest = min(POINTS[-1], event.after.total)
            for point in range(lowest, highest + 1):
                self._sums[point] += event.after.total
            self.latest.append(event.faces)
            now = event.after
        self.rounds += 1
