"""Moments of a game to try again, good calls among the slips. The answer stays hidden until the pick."""

from pig.i18n import _, counted, sentences
from pig.match.practice import practice_after
from pig.match.questions import Question
from pig.match.scorecard import throws_at_stake
from pig.rules.position import Position
from pig.rules.variant import Faces
from pig.timeline import verdicts
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Page
from pig.ui.framework.services import Services
from pig.ui.race.layout import Layout
from pig.ui.scenes.play.routes import PlayRoute
from pig.ui.scenes.review.routes import RetryRoute
from pig.ui.shell.quiz import Quiz


class Retry(Quiz):
    def __init__(self, services: Services, navigator: Navigator, route: RetryRoute) -> None:
        super().__init__(services, navigator, route.match.setup, route.table)
        self._match, self._questions = route.match, route.questions
        self._index = 0

    @property
    def _asked(self) -> Question:
        return self._questions[self._index]

    @property
    def position(self) -> Position:
        return self._asked.position

    @property
    def throws(self) -> tuple[Faces, ...]:
        return throws_at_stake(self._asked.moves)

    @property
    def banner(self) -> str:
        return _("Try again: {number} of {total}").format(number=self._index + 1, total=len(self._questions))

    @property
    def verdict(self) -> str:
        return sentences(super().verdict, verdicts.what_was_chosen(self._asked.made, self._setup))

    @property
    def next_label(self) -> str:
        left = len(self._questions) - self._index - 1
        return counted("Next: {count} more", left) if left else _("Back to the review")

    def advance(self) -> bool:
        if self._index + 1 == len(self._questions):
            return False
        self._index += 1
        return True

    def draw_answered(self, page: Page, layout: Layout) -> None:
        self.draw_verdict(page, layout.tray.bottom_strip(72).inset(8, 0))
        widgets.button(
            page,
            "practise",
            layout.roll,
            _("Play from here"),
            self._practise,
            icon="dice",
            style=widgets.CHOSEN,
        )

    def _practise(self) -> None:
        self.navigator.go(PlayRoute(practice_after(self._match, self._asked.moves)))
