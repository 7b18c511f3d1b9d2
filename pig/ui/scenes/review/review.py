"""A finished game, told as luck and choices."""

from functools import partial

from pig.match.match import Match
from pig.strategy.review import Review, slip_size
from pig.timeline import advice, wording
from pig.timeline.cues import Sound
from pig.ui.basics import theme
from pig.ui.basics.geometry import Box
from pig.ui.input.press import Press
from pig.ui.kit import widgets
from pig.ui.kit.page import Page
from pig.ui.render.canvas import LEFT
from pig.ui.shell.scene import Scene
from pig.ui.shell.stage import Stage
from pig.ui.text.fonts import BOLD
from pig.ui.views import sprites
from pig.ui.views.chance_graph import draw_chance_graph, draw_legend, is_marked, step_at


class GameReview(Scene):
    default_focus = "move"

    def __init__(self, stage: Stage, match: Match) -> None:
        super().__init__(stage)
        self._match = match
        self._review: Review | None = None
        self._cursor = 0
        self._plot = Box(0, 0, 0, 0)

    @property
    def is_busy(self) -> bool:
        return self._review is None

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._review is None and (review := self.stage.session.review(self._match)):
            self._review, self._cursor, self.focus = review, review.turning_point, "move"
            names = self._match.setup.names
            self.stage.say(" ".join(f"{names[seat]}: {advice.summary(review, seat)}" for seat in (0, 1)))

    def handle(self, press: Press, page: Page) -> None:
        if self._review and press.at and self._plot.contains(press.at):
            self._cursor = step_at(self._plot, self._review, press.at[0])
            self.stage.sound(Sound.TICK)
        else:
            super().handle(press, page)

    def compose(self, page: Page) -> None:
        body, review = widgets.sheet(page, "Review", self.go_back), self._review
        if review is None:
            owl, words = body.at_most(400, 240).cut_top(190, 10)
            page.picture("coach", owl.square())
            page.text(wording.thinking(self.stage.session.thinker.progress), words, 26, outline=2)
            return
        story, verdict = body.rows((6, 5), 10) if page.is_upright else body.columns((8, 5), 10)
        self._story(page, story, review)
        retry, cards = verdict.cut_bottom(widgets.TARGET + 2, 8)
        unit, cards = cards.cut_bottom(16, 4)
        page.text("In points of winning chance, not of score", unit, 14, theme.LILAC, weight=BOLD)
        for seat, card in enumerate(cards.rows(2, 8)):
            self._player(page, card, review, seat)
        moments = review.costliest(self._match.setup.people)
        label = (
            f"Try again: {wording.counted(len(moments), 'moment')}" if moments else "No slips to try again"
        )
        try_again = partial(self.stage.open, "retry", self._match, moments)
        widgets.button(page, "retry", retry, label, try_again, "again", widgets.GO, bool(moments))

    def _story(self, page: Page, box: Box, review: Review) -> None:
        setup, step = self._match.setup, review.steps[self._cursor]
        steppers, card = box.cut_bottom(widgets.TARGET + 2, 10)
        page.card(card)
        title, rest = card.inset(12, 8).cut_top(22, 4)
        caption, rest = rest.cut_bottom(54, 2)
        legend, graph = rest.cut_bottom(20, 4)
        chance = f"{setup.names[0]}'s chance of winning: {step.after:.0%}"
        page.text(chance, title, 18, theme.SEATS[setup.seats[0].look])
        self._plot = draw_chance_graph(page, graph, review, setup, self._cursor)
        draw_legend(page, legend)
        words = advice.step_caption(step, setup, self._cursor == review.turning_point)
        page.paragraph(words, caption, 17, theme.GOLD if slip_size(step.loss) else theme.CREAM)

        moves, moments = steppers.columns(2, 10)
        place, label = f"Move {self._cursor + 1} of {len(review.steps)}", f"{words} {chance}"
        page.text(
            place, widgets.stepper(page, "move", moves, f"{place}. {label}", partial(self._step, False)), 18
        )
        middle = widgets.stepper(page, "moment", moments, f"Key moments. {label}", partial(self._step, True))
        page.text("Key moments", middle, 18)

    def _step(self, only_marked: bool, direction: int) -> None:
        assert self._review
        count = len(self._review.steps)
        onward = ((self._cursor + direction * ahead) % count for ahead in range(1, count + 1))
        self._cursor = next(index for index in onward if not only_marked or is_marked(self._review, index))

    def _player(self, page: Page, box: Box, review: Review, seat: int) -> None:
        setup = self._match.setup
        page.card(box)
        heading, numbers, sentence = box.inset(12, 7).rows((3, 4.6, 3.9), 2)
        picture, name = heading.cut_left(heading.h, 6)
        sprites.portrait(page, setup.seats[seat], picture)
        page.text(setup.names[seat], name, 21, theme.SEATS[setup.seats[seat].look], LEFT)
        best, made = review.choices(seat)
        figures_shown = (
            ("Luck", advice.points(review.luck(seat), signed=True)),
            ("Given away", advice.points(review.loss(seat))),
            ("Best choices", f"{best / made:.0%}" if made else "–"),
        )
        for (title, value), cell in zip(figures_shown, numbers.columns((4, 5, 5.4), 2), strict=True):
            top, bottom = cell.at_most(cell.w, 46).rows((3, 2))
            page.text(value, top, 23, theme.GOLD)
            page.text(title, bottom, 14, theme.LILAC, weight=BOLD)
        page.paragraph(advice.summary(review, seat), sentence, 15)
