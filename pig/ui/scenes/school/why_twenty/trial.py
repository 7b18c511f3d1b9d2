"""An experiment that is played slowly enough to be watched."""

from dataclasses import dataclass

from pig.match.dice import Dice
from pig.match.experiment import Experiment, best_points
from pig.ui.framework.easing import blend
from pig.ui.scenes.school.why_twenty.means_chart import Bars

_MOST_ROUNDS_IN_A_FRAME = 100
_STILL_SECONDS = 0.5  # between pictures, with reduced motion


@dataclass
class _Run:
    """A stretch of the experiment, spread over a few seconds."""

    start: int = 0  # the count of rounds when it began
    end: int = 0  # and when it will be over
    seconds: float = 0.0
    elapsed: float = 0.0

    @property
    def rounds_due(self) -> int:
        """The count of rounds that should have been reached by now."""
        progress = min(1.0, self.elapsed / self.seconds)
        # A long run starts slowly, because the early rounds are the ones that move the bars.
        is_long = self.end - self.start > _MOST_ROUNDS_IN_A_FRAME
        return round(blend(self.start, self.end, progress**2 if is_long else progress))


class Trial:
    """Plays an experiment's rounds a few in each frame, so the bars are seen to settle and nothing stalls.

    `rounds` and `bars` are the figures on show, which with reduced motion change only now and then.
    """

    def __init__(self, dice: Dice) -> None:
        self._experiment = Experiment(dice)
        self._run = _Run()
        self._since_shown = 0.0
        self.rounds = 0
        self.bars = Bars(self._experiment.means, reach=0, best=[])

    @property
    def is_running(self) -> bool:
        return self._experiment.rounds < self._run.end

    def run_more(self, count: int, *, seconds: float) -> None:
        """Ask for so many more rounds. Any that are still to be played join the new run."""
        seconds_left = self._run.seconds - self._run.elapsed if self.is_running else 0.0
        self._run = _Run(
            start=self._experiment.rounds, end=self._run.end + count, seconds=max(seconds_left, seconds)
        )

    def play_on(self, dt: float, *, is_motion_reduced: bool) -> None:
        """Play the rounds that have fallen due. Ask `is_running` first."""
        self._run.elapsed += dt
        self._since_shown += dt
        behind = self._run.rounds_due - self._experiment.rounds
        for _round in range(min(behind, _MOST_ROUNDS_IN_A_FRAME)):
            self._experiment.play_round()
        if not self.is_running or not is_motion_reduced or self._since_shown >= _STILL_SECONDS:
            self._show_progress()

    def _show_progress(self) -> None:
        means = self._experiment.means
        self.rounds = self._experiment.rounds
        self._since_shown = 0.0
        if self.is_running:  # the scale only grows and no bar is picked out, or the chart would flicker
            self.bars = Bars(means, reach=max(self.bars.reach, *means), best=[])
        else:
            self.bars = Bars(means, reach=max(means), best=best_points(means) if any(means) else [])
