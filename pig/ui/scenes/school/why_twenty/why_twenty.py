"""Why 20? It asks for a guess, tries it out, and only then shows the answer and its reason."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import partial

from pig.i18n import _, counted, ngettext, number
from pig.match.dice import Dice
from pig.match.experiment import POINTS, exact_means
from pig.strategy.wind_up import Rule
from pig.timeline.cues import Sound
from pig.ui.fair import furniture
from pig.ui.framework import theme
from pig.ui.framework.geometry import Box
from pig.ui.framework.input.intents import Intent
from pig.ui.framework.input.press import Press
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Page
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.framework.text.fonts import BLACK
from pig.ui.framework.theme import Space, TextSize
from pig.ui.scenes.school.why_twenty import findings, seesaw
from pig.ui.scenes.school.why_twenty.guess import (
    FIRST_RUN,
    draw_guess,
    guess_id,
    pigs_to_pick,
    spoken_question,
    why_left_out,
)
from pig.ui.scenes.school.why_twenty.means_chart import Plot, draw_means_chart
from pig.ui.scenes.school.why_twenty.trial import Trial
from pig.ui.shell.pace import chosen_timing

_RUN_SECONDS = {10: 2.0, 100: 2.5, 10_000: 5.0}  # at normal pace, by the rounds that a button asks for
_SECOND_RUN = 100
_FIRST_TOTAL = 10  # well short of the balance, which the class can then look for
_ROUNDS_TO_TELL = 10_000  # by then the bars have all but drawn the exact curve themselves

_WORDS_HEIGHT = 50
_UPRIGHT_WORDS_HEIGHT = 92
_BUTTON_HEIGHT = 50
_READER_WIDTH = 430
_TOTAL_WIDTH = 250


class _Step(Enum):
    """How far the lesson has got."""

    GUESS = auto()
    TRY = auto()
    REASON = auto()


class WhyTwenty(Scene):
    """A lesson in three steps on one screen: a guess, a chart of rounds played, and a seesaw that says why.

    The exact curve and the lesson's name would give the answer away, so they stay hidden until a long run
    has been played, or the reason has been asked for.

    One button is green: the next longer run, and then the reason. The focus goes along with it, so that a
    clicker's Forward is enough for the whole lesson.
    """

    def __init__(self, services: Services, navigator: Navigator, dice: Dice, rules: Sequence[Rule]) -> None:
        super().__init__(services, navigator)
        self._dice = dice
        self._exact_means = exact_means()
        self._step = _Step.GUESS
        self._is_told = False
        self._pigs = pigs_to_pick(rules)
        self._note = why_left_out(rules)
        self._guess = min(self._pigs)
        self.focus = guess_id(self._guess)
        self._read = self._guess  # the sitting point whose bar is being read
        self._total = _FIRST_TOTAL  # on the seesaw
        self._suggested = _run_id(_SECOND_RUN)  # the id of the green button
        self.trial = Trial(dice)
        self.plot: Plot | None = None  # as it was last laid out

    @property
    def is_busy(self) -> bool:
        return self._step is _Step.TRY and self.trial.is_running

    @property
    def spoken(self) -> str:
        if self._step is _Step.GUESS:
            return spoken_question(self._note)
        if self._step is _Step.TRY:
            return self._finding
        return seesaw.spoken_seesaw(self._total)

    @property
    def _exact(self) -> findings.Means | None:
        """The true means, once they may be shown."""
        return self._exact_means if self._is_told else None

    @property
    def _finding(self) -> str:
        return findings.finding(self.trial.rounds, self.trial.bars, self._exact)

    # From step to step.

    def _go_to(self, step: _Step, *, focus: str) -> None:
        self._step = step
        self.focus = focus
        self.guard.screen_arrived()
        self.navigator.curtain()

    def _make_guess(self, total: int) -> None:
        self._guess = total
        self._read = total
        self._suggested = _run_id(_SECOND_RUN)
        self._go_to(_Step.TRY, focus=self._suggested)
        self._run_more(FIRST_RUN)

    def _show_reason(self) -> None:
        self._is_told = True
        self._go_to(_Step.REASON, focus="total")
        self.services.say(self.spoken)

    def _show_chart(self) -> None:
        self._go_to(_Step.TRY, focus="why")
        self.services.say(self.spoken)

    def _start_again(self) -> None:
        self.trial = Trial(self._dice)
        self._is_told = False
        self._go_to(_Step.GUESS, focus=guess_id(self._guess))
        self.services.say(self.spoken)

    def go_back(self) -> None:
        if self._step is _Step.REASON:
            self._show_chart()
        else:
            super().go_back()

    # The experiment.

    def _run_more(self, count: int) -> None:
        self.trial.run_more(count, seconds=chosen_timing(self.services).pause(_RUN_SECONDS[count]))
        self.services.sound(Sound.RATTLE)

    def update(self, dt: float) -> None:
        super().update(dt)
        if not self.is_busy:
            return
        self.trial.play_on(dt, is_motion_reduced=self.services.is_motion_reduced)
        if not self.trial.is_running:
            self._is_told = self._is_told or self.trial.rounds >= _ROUNDS_TO_TELL
            self.services.sound(Sound.BANK)
            self.services.say(self._finding)
            self._lead_on()

    def _lead_on(self) -> None:
        """Suggest the shortest run that is longer than all so far, or the reason if there is none."""
        longer_runs = (_run_id(rounds) for rounds in _RUN_SECONDS if rounds > self.trial.rounds)
        suggested = next(longer_runs, "why")
        if self.focus == self._suggested:
            self.focus = suggested
        self._suggested = suggested

    def handle(self, intent: Intent, press: Press) -> None:
        """Read the bar that is pointed at. The bars are too narrow to be controls of their own."""
        point = self.plot.point_at(press.at) if self.plot and press.at else None
        if self._step is not _Step.TRY or point is None:
            super().handle(intent, press)
        elif not self.guard.is_echo(press):
            self._read = point
            self.focus = "bar"
            self.services.sound(Sound.TICK)

    def _read_next(self, direction: int) -> None:
        self._read = POINTS[(POINTS.index(self._read) + direction) % len(POINTS)]

    def _weigh(self, total: int) -> None:
        self._total = total
        self.services.say(seesaw.verdict(total))

    # Drawing.

    def compose(self, page: Page) -> None:
        # Translators: in the class game, to sit down is to bank.
        title = _("Why 20?") if self._is_told else _("When to sit?")
        body = furniture.sheet(page, title, self.go_back)
        if self._step is _Step.GUESS:
            draw_guess(page, body, self._pigs, self._make_guess, note=self._note)
        elif self._step is _Step.TRY:
            self._draw_trial(page, body)
        else:
            self._draw_reason(page, body)

    def _draw_trial(self, page: Page, box: Box) -> None:
        buttons_height = 2 * _BUTTON_HEIGHT + Space.USUAL if page.is_upright else _BUTTON_HEIGHT
        words_height = _UPRIGHT_WORDS_HEIGHT if page.is_upright else _WORDS_HEIGHT
        buttons, rest = box.cut_bottom(buttons_height, gap=Space.SNUG)
        words, board = rest.cut_bottom(words_height, gap=Space.TIGHT)
        inside = furniture.board(page, board)
        heading, chart = inside.cut_top(widgets.TARGET, gap=Space.ROOMY)
        if page.is_upright:
            reader = heading
            title, chart = chart.cut_top(TextSize.LARGE, gap=Space.ROOMY)
        else:
            reader, title = heading.cut_right(_READER_WIDTH, gap=Space.USUAL)

        page.text(_("Average points a round"), title, TextSize.LABEL)
        bars = self.trial.bars
        self.plot = draw_means_chart(
            page, chart, bars, exact=self._exact, pigs=self._pigs, guess=self._guess, read=self._read
        )
        reading = findings.reading(self._read, bars, self._exact)
        face = widgets.stepper(page, "bar", reader, reading, self._read_next)
        page.paragraph(reading, face, TextSize.BODY, colour=theme.INK, weight=BLACK)
        _draw_words(page, words, self._finding)
        self._draw_buttons(page, buttons)

    def _draw_buttons(self, page: Page, box: Box) -> None:
        count = len(_RUN_SECONDS) + 2
        across = len(_RUN_SECONDS) if page.is_upright else count
        *runs, why, clear = box.grid(count, across=across, gap=Space.USUAL)
        for rounds, cell in zip(_RUN_SECONDS, runs, strict=True):
            # Translators: a button that simulates this many more rounds.
            label = ngettext("Run {rounds} more", "Run {rounds} more", rounds).format(rounds=number(rounds))
            id = _run_id(rounds)
            widgets.button(page, id, cell, label, partial(self._run_more, rounds), style=self._style_of(id))
        style = self._style_of("why")
        widgets.button(page, "why", why, _("Show me why"), self._show_reason, icon="bulb", style=style)
        widgets.button(page, "clear", clear, _("Start again"), self._start_again, icon="again")

    def _style_of(self, id: str) -> widgets.Style:
        return widgets.GO if id == self._suggested else widgets.PLAIN

    def _draw_reason(self, page: Page, box: Box) -> None:
        if page.is_upright:
            words, rest = box.cut_bottom(_UPRIGHT_WORDS_HEIGHT, gap=Space.SNUG)
            total, board = rest.cut_bottom(_BUTTON_HEIGHT, gap=Space.SNUG)
        else:
            row, board = box.cut_bottom(_BUTTON_HEIGHT, gap=Space.SNUG)
            total, words = row.cut_right(_TOTAL_WIDTH, gap=Space.USUAL)

        seesaw.draw_seesaw(page, board, self._total)
        _draw_words(page, words, seesaw.verdict(self._total))
        widgets.picker(
            page,
            "total",
            total,
            title=_("Turn total"),
            choices=POINTS,
            value=self._total,
            choose=self._weigh,
            word=lambda total: counted("You have {count}", total),
        )


def _run_id(rounds: int) -> str:
    return f"run {rounds}"


def _draw_words(page: Page, box: Box, words: str) -> None:
    furniture.plaque(page, box)
    page.paragraph(words, box.inset(Space.ROOMY, Space.TIGHT), TextSize.LABEL, weight=BLACK)
