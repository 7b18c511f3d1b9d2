"""A quiz on the choices that came up in a finished game."""

from pig.i18n import _, counted, sentences
from pig.match.practice import practice_after
from pig.match.questions import Question
from pig.match.scorecard import throws_at_stake
from pig.rules.position import Position
from pig.rules.variant import Faces
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Page
from pig.ui.framework.services import Services
from pig.ui.framework.theme import Space
from pig.ui.race.layout import Layout
from pig.ui.scenes.play.routes import PlayRoute
from pig.ui.scenes.review import captions
from pig.ui.scenes.review.routes import QuizRoute
from pig.ui.shell.quiz import Quiz

_VERDICT_HEIGHT = 72


class GameQuiz(Quiz):
    """A quiz that asks each of its questions once, with the players' good calls mixed among their slips.

    What was chosen in the game stays hidden until the pick. After it, a practice game can start from there.
    """

    def __init__(self, services: Services, navigator: Navigator, route: QuizRoute) -> None:
        super().__init__(services, navigator, route.match.setup, route.table)
        self._match = route.match
        self._questions = route.questions
        self._index = 0

    @property
    def _asked(self) -> Question:
        return self._questions[self._index]

    @property
    def _questions_left(self) -> int:
        return len(self._questions) - self._index - 1

    @property
    def position(self) -> Position:
        return self._asked.position

    @property
    def throws(self) -> tuple[Faces, ...]:
        return throws_at_stake(self._asked.moves)

    @property
    def banner(self) -> str:
        return _("Quiz: {number} of {total}").format(number=self._index + 1, total=len(self._questions))

    @property
    def verdict(self) -> str:
        return sentences(super().verdict, captions.what_was_chosen(self._asked.made, self._setup))

    @property
    def next_label(self) -> str:
        left = self._questions_left
        return counted("Next: {count} more", left) if left else _("Back to the review")

    def advance(self) -> bool:
        if not self._questions_left:
            return False
        self._index += 1
        return True

    def draw_answered(self, page: Page, layout: Layout) -> None:
        """Put a button to practise where Roll was, and the verdict on the tray."""
        self.draw_verdict(page, layout.tray.bottom_strip(_VERDICT_HEIGHT).inset(Space.USUAL, 0))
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
