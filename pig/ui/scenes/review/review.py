"""A finished game, told as luck and choices."""

from functools import partial

from pig.i18n import _, ngettext, percent, pgettext, sentences
from pig.match.match import Match
from pig.session.session import Session
from pig.strategy.review import Review, Step, slip_size
from pig.timeline import verdicts, wording
from pig.timeline.cues import Sound
from pig.ui.basics import theme
from pig.ui.basics.geometry import Box
from pig.ui.input.intents import Intent
from pig.ui.input.press import Press
from pig.ui.kit import widgets
from pig.ui.kit.page import Page
from pig.ui.render.canvas import LEFT
from pig.ui.shell import routes
from pig.ui.shell.navigator import Navigator
from pig.ui.shell.scene import Scene
from pig.ui.shell.services import Services
from pig.ui.text.fonts import BOLD
from pig.ui.views import sprites
from pig.ui.views.chance_graph import draw_chance_graph, draw_legend, is_marked, step_at


class GameReview(Scene):
    default_focus = "move"

    def __init__(self, services: Services, navigator: Navigator, session: Session, match: Match) -> None:
        super().__init__(services, navigator)
        self._session, self._match = session, match
        session.request_review(match)
        self._moments: tuple[Step, ...] = ()
        self._review: Review | None = None
        self._cursor = 0
        self._plot = Box(0, 0, 0, 0)

    @property
    def is_busy(self) -> bool:
        return self._review is None

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._review is None and (review := self._session.review(self._match)):
            self._review, self._cursor, self.focus = review, review.turning_point, "move"
            self._moments = review.costliest(self._match.setup.people)
            names = self._match.setup.names
            line = pgettext("a player, and sentences about their game", "{name}: {verdict}")
            parts = (line.format(name=names[seat], verdict=verdicts.summary(review, seat)) for seat in (0, 1))
            self.services.say(sentences(*parts))

    def handle(self, intent: Intent, press: Press) -> None:
        if self._review and press.at and self._plot.contains(press.at):
            self._cursor = step_at(self._plot, self._review, press.at[0])
            self.services.sound(Sound.TICK)
        else:
            super().handle(intent, press)

    def compose(self, page: Page) -> None:
        body, review = widgets.sheet(page, _("Review"), self.go_back), self._review
        if review is None:
            owl, words = body.at_most(400, 240).cut_top(190, 10)
            page.picture("coach", owl.square())
            page.text(wording.thinking(self._session.thinker.progress), words, 26, outline=2)
            return
        story, verdict = body.rows((6, 5), 10) if page.is_upright else body.columns((8, 5), 10)
        self._story(page, story, review)
        retry, cards = verdict.cut_bottom(widgets.TARGET + 2, 8)
        note = _("In points of winning chance, not of score")
        unit, cards = cards.cut_bottom(16 if page.fits_on_a_line(note, cards.w, BOLD) else 34, 4)
        page.paragraph(note, unit, 14, theme.LILAC)
        for seat, card in enumerate(cards.rows(2, 8)):
            self._player(page, card, review, seat)
        moments = self._moments
        label = _("No slips to try again")
        if moments:
            label = ngettext("Try again: {count} moment", "Try again: {count} moments", len(moments))
            label = label.format(count=len(moments))
        try_again = partial(self.navigator.go, routes.RetryRoute(self._match, moments))
        widgets.button(page, "retry", retry, label, try_again, "again", widgets.GO, bool(moments))

    def _story(self, page: Page, box: Box, review: Review) -> None:
        setup, step = self._match.setup, review.steps[self._cursor]
        steppers, card = box.cut_bottom(widgets.TARGET + 2, 10)
        page.card(card)
        title, rest = card.inset(12, 8).cut_top(22, 4)
        caption, rest = rest.cut_bottom(54, 2)
        graph = draw_legend(page, rest)
        chance = _("{name}'s chance of winning: {chance}").format(
            name=setup.names[0], chance=percent(step.after)
        )
        page.text(chance, title, 18, theme.SEATS[setup.seats[0].look])
        self._plot = draw_chance_graph(page, graph, review, setup, self._cursor)
        words = verdicts.step_caption(step, setup, self._cursor == review.turning_point)
        page.paragraph(words, caption, 17, theme.GOLD if slip_size(step.loss) else theme.CREAM)

        moves, moments = steppers.columns(2, 10)
        place = {"number": self._cursor + 1, "total": len(review.steps)}
        label = sentences(_("Move {number} of {total}.").format(**place), words, chance)
        middle = widgets.stepper(page, "move", moves, label, self._step)
        page.text(_("Move {number} of {total}").format(**place), middle, 18)
        label = sentences(_("Key moments."), words, chance)
        middle = widgets.stepper(page, "moment", moments, label, self._step_to_key_moment)
        page.text(_("Key moments"), middle, 18)

    def _step(self, direction: int) -> None:
        assert self._review
        self._cursor = (self._cursor + direction) % len(self._review.steps)

    def _step_to_key_moment(self, direction: int) -> None:
        assert self._review
        self._step(direction)
        while not is_marked(self._review, self._cursor):  # the last move always is
            self._step(direction)

    def _player(self, page: Page, box: Box, review: Review, seat: int) -> None:
        setup = self._match.setup
        page.card(box)
        heading, row, sentence = box.inset(12, 7).rows((3, 4.6, 3.9), 2)
        picture, name = heading.cut_left(heading.h, 6)
        sprites.portrait(page, setup.seats[seat], picture)
        page.text(setup.names[seat], name, 21, theme.SEATS[setup.seats[seat].look], LEFT)
        best, made = review.choices(seat)
        figures = (
            (_("Luck"), verdicts.points(review.luck(seat), signed=True)),
            (_("Given away"), verdicts.points(review.loss(seat))),
            (_("Best choices"), percent(best / made) if made else "–"),
        )
        for (title, value), cell in zip(figures, row.columns((4, 5, 5.4), 2), strict=True):
            top, bottom = cell.at_most(cell.w, 46).rows((3, 2))
            page.text(value, top, 23, theme.GOLD)
            page.text(title, bottom, 14, theme.LILAC, weight=BOLD)
        page.paragraph(verdicts.summary(review, seat), sentence, 15)
