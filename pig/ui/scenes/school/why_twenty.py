"""Why 20? An experiment that settles on to the exact curve."""

from functools import partial

from pig.i18n import _, counted, listed, ngettext, number, sentences
from pig.match.dice import Dice
from pig.match.experiment import Experiment, best_points, exact_means
from pig.timeline.cues import Sound
from pig.ui.fair import furniture
from pig.ui.framework.easing import blend
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Page
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.framework.text.fonts import BLACK
from pig.ui.scenes.school.means_chart import Bars, draw_means_chart
from pig.ui.shell.pace import chosen_timing

_SECONDS = {10: 2.0, 100: 2.5, 10_000: 5.0}  # that each batch of rounds takes, at normal pace
_MOST_IN_A_FRAME = 100
_STILL_SECONDS = 0.5  # between pictures, with reduced motion


class WhyTwenty(Scene):
    default_focus = "run 10"

    def __init__(self, services: Services, navigator: Navigator, dice: Dice) -> None:
        super().__init__(services, navigator)
        self._dice, self._exact = dice, exact_means()
        self._bars = Bars((), 0, [])
        self._start_again()

    def _start_again(self) -> None:
        self._experiment = Experiment(self._dice)
        self._first = self._last = 0  # the counts of rounds at each end of this run
        self._elapsed = self._seconds = self._shown_at = 0.0
        self._show()

    def _show(self) -> None:
        """During a run the scale only grows and no bar is picked out, or the chart would flicker."""
        self.rounds, self.means, self._shown_at = self._experiment.rounds, self._experiment.means, self.age
        if self.is_busy:
            self._bars = Bars(self.means, max(self._bars.reach, *self.means), best=[])
        else:
            self._bars = Bars(self.means, max(self.means), best_points(self.means))

    @property
    def is_busy(self) -> bool:
        return self._experiment.rounds < self._last

    @property
    def spoken(self) -> str:
        return sentences(_("Why 20?"), self._finding, self._fact)

    @property
    def _fact(self) -> str:
        points = listed([str(point) for point in best_points(self._exact)])
        # Translators: as in “peaks at 8.14, for 20 and 21”, the totals to sit down at.
        line = _("The exact curve peaks at {mean}, for {points}.")
        return line.format(mean=number(max(self._exact), 2), points=points)

    @property
    def _finding(self) -> str:
        if not self.rounds:
            return _("Where is it best to sit down? Play some rounds and see.")
        played = ngettext("{rounds} round played.", "{rounds} rounds played.", self.rounds)
        played = played.format(rounds=number(self.rounds))
        if self.is_busy or not any(self.means):
            return played
        best, mean = best_points(self.means), number(max(self.means), 2)
        if len(best) > 1:
            return sentences(
                played, counted("Sitting at {count} tied for best, with {mean}.", best[0], mean=mean)
            )
        return sentences(played, counted("Sitting at {count} did best, with {mean}.", best[0], mean=mean))

    def _run(self, count: int) -> None:
        self._first, self._last = self._experiment.rounds, self._last + count
        left = self._seconds - self._elapsed if self.is_busy else 0.0
        self._elapsed, self._seconds = 0.0, max(left, chosen_timing(self.services).pause(_SECONDS[count]))
        self.services.sound(Sound.RATTLE)

    def update(self, dt: float) -> None:
        super().update(dt)
        if not self.is_busy:
            return
        self._elapsed += dt
        progress = min(1.0, self._elapsed / self._seconds)
        # A long run starts slowly, because the early rounds are the ones that move the bars.
        share = progress**2 if self._last - self._first > _MOST_IN_A_FRAME else progress
        due = round(blend(self._first, self._last, share)) - self._experiment.rounds
        for _round in range(min(due, _MOST_IN_A_FRAME)):
            self._experiment.play_round()
        is_time = not self.services.is_motion_reduced or self.age - self._shown_at >= _STILL_SECONDS
        if is_time or not self.is_busy:
            self._show()
        if not self.is_busy:
            self.services.sound(Sound.BANK)
            self.services.say(self._finding)

    def compose(self, page: Page) -> None:
        body = furniture.sheet(page, _("Why 20?"), self.go_back)
        buttons, body = body.cut_bottom(120 if page.is_upright else 54, gap=8)
        words, chart = body.cut_bottom(64 if page.is_upright else 32, gap=4)
        draw_means_chart(page, chart, self._bars, self._exact, self._fact)
        page.paragraph(self._finding, words, 24, weight=BLACK)
        *runs, clear = buttons.grid(len(_SECONDS) + 1, 2 if page.is_upright else 4, 10)
        for count, cell in zip(_SECONDS, runs, strict=True):
            # Translators: a button that simulates this many more rounds.
            label = ngettext("Run {rounds} more", "Run {rounds} more", count).format(rounds=number(count))
            widgets.button(page, f"run {count}", cell, label, partial(self._run, count), style=widgets.GO)
        widgets.button(page, "clear", clear, _("Start again"), self._start_again, icon="again")
