"""What Why 20? says of its experiment. Wherever `exact` is None, the true means are still a secret."""

from pig.i18n import _, counted, ngettext, number, sentences
from pig.match.experiment import POINTS, best_points
from pig.ui.scenes.school.why_twenty.means_chart import Bars

Means = tuple[float, ...]  # for each sitting point


def finding(rounds: int, bars: Bars, exact: Means | None) -> str:
    """Say how many rounds have been played, which sitting point did best, and whether that was luck."""
    played = ngettext("{rounds} round played.", "{rounds} rounds played.", rounds).format(
        rounds=number(rounds)
    )
    if not bars.best:
        return played
    true_best = best_points(exact) if exact else []
    best = next((point for point in bars.best if point in true_best), bars.best[0])
    if len(bars.best) > 1:
        winner = counted("Sitting at {count} tied for best.", best)
    else:
        winner = counted("Sitting at {count} did best.", best)
    if exact is None:
        verdict = _("Was that luck? Run more rounds and see.")
    elif best in true_best:
        verdict = _("The gold line shows the long run, and it agrees: 20 and 21 get the most.")
    else:
        verdict = counted(
            "That was luck! In the long run (the gold line) it gets {mean} a round, and 20 gets {best}.",
            best,
            mean=_mean_at(exact, best),
            best=_mean_at(exact, true_best[0]),
        )
    return sentences(played, winner, verdict)


def reading(point: int, bars: Bars, exact: Means | None) -> str:
    """Read one bar out."""
    so_far = counted("Sitting at {count} averages {mean} so far.", point, mean=_mean_at(bars.means, point))
    if exact is None:
        return so_far
    return sentences(so_far, _("In the long run it gets {mean}.").format(mean=_mean_at(exact, point)))


def _mean_at(means: Means, point: int) -> str:
    return number(means[POINTS.index(point)], places=2)
