"""Why 20? An experiment that settles on to the exact curve."""

from dataclasses import dataclass
from functools import partial

from pig.i18n import _, counted, listed, ngettext, number, sentences
from pig.match.dice import Dice
from pig.match.experiment import Experiment, best_points, exact_means
from pig.timeline.cues import Sound
from pig.ui.fair import furniture
from pig.ui.framework.easing import blend
from pig.ui.framework.geometry import Box
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Page
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.framework.text.fonts import BLACK
from pig.ui.framework.theme import Space, TextSize
from pig.ui.scenes.school.why_twenty.means_chart import Bars, draw_means_chart
from pig.ui.shell.pace import chosen_timing

_RUN_SECONDS = {10: 2.0, 100: 2.5, 10_000: 5.0}  # at normal pace, by the rounds that a button asks for
_MOST_ROUNDS_IN_A_FRAME = 100
_STILL_SECONDS = 0.5  # between pictures, with reduced motion

_FINDING_HEIGHT = 32
_UPRIGHT_FINDING_HEIGHT = 64
_BUTTONS_HEIGHT = 54
_UPRIGHT_BUTTONS_HEIGHT = 120
_BUTTON_GAP = 10


@dataclass
class _Run:
    """A stretch of the experiment, spread over a few seconds so that it can be watched."""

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


class WhyTwenty(Scene):
    """A chart of how each sitting point has done, with buttons that play more rounds.

    The rounds are played a few in each frame, so the bars are seen to settle and the screen never stalls.
    `rounds` and `means` are the figures on show, which with reduced motion change only now and then.
    """

    default_focus = "run 10"

    def __init__(self, services: Services, navigator: Navigator, dice: Dice) -> None:
        super().__init__(services, navigator)
        self._dice = dice
        self._exact_means = exact_means()
        self._bars = Bars(means=(), reach=0, best=[])
        self._start_again()

    def _start_again(self) -> None:
        self._experiment = Experiment(self._dice)
        self._run = _Run()
        self._show_progress()

    def _show_progress(self) -> None:
        """Bring the figures on show up to date with the experiment."""
        self.rounds = self._experiment.rounds
        self.means = self._experiment.means
        self._shown_at = self.age
        if self.is_busy:  # the scale only grows and no bar is picked out, or the chart would flicker
            self._bars = Bars(self.means, reach=max(self._bars.reach, *self.means), best=[])
        else:
            self._bars = Bars(self.means, reach=max(self.means), best=best_points(self.means))

    @property
    def is_busy(self) -> bool:
        return self._experiment.rounds < self._run.end

    @property
    def spoken(self) -> str:
        return sentences(_("Why 20?"), self._finding, self._fact)

    @property
    def _fact(self) -> str:
        """What the arithmetic says."""
        points = listed([str(point) for point in best_points(self._exact_means)])
        # Translators: as in “peaks at 8.14, for 20 and 21”, the totals to sit down at.
        line = _("The exact curve peaks at {mean}, for {points}.")
        return line.format(mean=number(max(self._exact_means), places=2), points=points)

    @property
    def _finding(self) -> str:
        """What the experiment has found so far."""
        if not self.rounds:
            return _("Where is it best to sit down? Play some rounds and see.")
        line = ngettext("{rounds} round played.", "{rounds} rounds played.", self.rounds)
        played = line.format(rounds=number(self.rounds))
        if self.is_busy or not any(self.means):
            return played
        best, *tied = best_points(self.means)
        mean = number(max(self.means), places=2)
        if tied:
            return sentences(
                played, counted("Sitting at {count} tied for best, with {mean}.", best, mean=mean)
            )
        return sentences(played, counted("Sitting at {count} did best, with {mean}.", best, mean=mean))

    def _run_more(self, count: int) -> None:
        """Ask for so many more rounds. Any that are still to be played join the new run."""
        seconds_left = self._run.seconds - self._run.elapsed if self.is_busy else 0.0
        usual_seconds = chosen_timing(self.services).pause(_RUN_SECONDS[count])
        self._run = _Run(
            start=self._experiment.rounds, end=self._run.end + count, seconds=max(seconds_left, usual_seconds)
        )
        self.services.sound(Sound.RATTLE)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.is_busy:
            self._play_on(dt)

    def _play_on(self, dt: float) -> None:
        self._run.elapsed += dt
        behind = self._run.rounds_due - self._experiment.rounds
        for _round in range(min(behind, _MOST_ROUNDS_IN_A_FRAME)):
            self._experiment.play_round()
        if not self.is_busy:
            self._show_progress()
            self.services.sound(Sound.BANK)
            self.services.say(self._finding)
        elif not self.services.is_motion_reduced or self.age - self._shown_at >= _STILL_SECONDS:
            self._show_progress()

    def compose(self, page: Page) -> None:
        buttons_height = _UPRIGHT_BUTTONS_HEIGHT if page.is_upright else _BUTTONS_HEIGHT
        finding_height = _UPRIGHT_FINDING_HEIGHT if page.is_upright else _FINDING_HEIGHT
        body = furniture.sheet(page, _("Why 20?"), self.go_back)
        buttons, rest = body.cut_bottom(buttons_height, gap=Space.USUAL)
        finding, chart = rest.cut_bottom(finding_height, gap=Space.TIGHT)
        draw_means_chart(page, chart, self._bars, exact=self._exact_means, fact=self._fact)
        page.paragraph(self._finding, finding, TextSize.LARGE, weight=BLACK)
        self._draw_buttons(page, buttons)

    def _draw_buttons(self, page: Page, box: Box) -> None:
        buttons = len(_RUN_SECONDS) + 1
        *runs, clear = box.grid(buttons, across=2 if page.is_upright else buttons, gap=_BUTTON_GAP)
        for count, cell in zip(_RUN_SECONDS, runs, strict=True):
            # Translators: a button that simulates this many more rounds.
            label = ngettext("Run {rounds} more", "Run {rounds} more", count).format(rounds=number(count))
            run = partial(self._run_more, count)
            widgets.button(page, f"run {count}", cell, label, run, style=widgets.GO)
        widgets.button(page, "clear", clear, _("Start again"), self._start_again, icon="again")
