"""The story of a finished game: who won, what decided it, and the one thing to learn."""

from functools import partial
from typing import NamedTuple

from pig.i18n import _, sentences
from pig.match.match import Match
from pig.match.questions import questions
from pig.session.session import Session
from pig.strategy.review import Review
from pig.strategy.story import Cause, cause
from pig.timeline import wording
from pig.timeline.cues import Mood
from pig.ui.fair import furniture, sprites
from pig.ui.fair.art.stalls import stall_for
from pig.ui.framework.geometry import Box
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.framework.theme import Space
from pig.ui.scenes.review import report_cards, scenery, verdicts
from pig.ui.scenes.review.coach_bubble import DIE, Line, draw_coach_bubble
from pig.ui.scenes.review.routes import FiguresRoute, ReplayRoute, RetryRoute

_CAUSE_PICTURES = {  # any other cause has a die
    Cause.NOBODY_LOST: "trophy",
    Cause.START: "flag",
    Cause.CHOICES: "star",
    Cause.RIVALS_MISTAKES: "slip",
    Cause.CHOICES_DESPITE_DICE: "star",
}

_BUBBLE_HEIGHT = 92
_UPRIGHT_BUBBLE_HEIGHT = 140
_FLOOR_BEHIND_PLAYERS = 100
_BUTTONS_HEIGHT = 54
_UPRIGHT_BUTTONS_HEIGHT = 112
_BUTTON_GAP = 10
_BUTTON_SHARES = (5, 4, 4)


class _Story(NamedTuple):
    """All that the page shows once the game has been judged."""

    review: Review
    cause: Line
    lesson: Line
    retry: RetryRoute


class GameReview(Scene):
    """The review's first page: the coach tells the story, over a report card for each player.

    The game is judged in spare time, which may take a while if its variant must be solved first. Until then
    the coach shows its progress, the pigs think, and the only button is Back.
    """

    default_focus = "replay"

    def __init__(self, services: Services, navigator: Navigator, session: Session, match: Match) -> None:
        super().__init__(services, navigator)
        self._session = session
        self._match = match
        self._story: _Story | None = None

    def come_to_front(self) -> None:
        super().come_to_front()
        self._look_for_story()  # afresh, since the language can change in a practice game

    @property
    def is_busy(self) -> bool:
        return self._story is None

    @property
    def spoken(self) -> str:
        if self._story is None:
            return ""
        winners = wording.who_won(self._match.position, self._match.setup)
        return sentences(winners, self._story.cause.words, self._story.lesson.words)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._story is None and self._look_for_story():
            self.focus = self.default_focus
            self.navigator.curtain()
            self.services.say(self.spoken)

    def _look_for_story(self) -> bool:
        """Ask for the game to be judged. If it has been, put its story into words and return True."""
        match = self._match
        self._session.request_review(match)
        review = self._session.review(match)
        table = self._session.thinker.table(match.setup.table_key)
        if review is None or table is None:
            return False
        self._story = _Story(
            review,
            cause=Line(_CAUSE_PICTURES.get(cause(review), DIE), verdicts.cause_in_words(review, match.setup)),
            lesson=Line("icons/bulb", verdicts.lesson_in_words(review, match.setup)),
            retry=RetryRoute(match, table, questions(match, review, table)),
        )
        return True

    def compose(self, page: Page) -> None:
        setup = self._match.setup
        stall = stall_for(setup.variant.id)
        buttons_height = _UPRIGHT_BUTTONS_HEIGHT if page.is_upright else _BUTTONS_HEIGHT
        bubble_height = _UPRIGHT_BUBBLE_HEIGHT if page.is_upright else _BUBBLE_HEIGHT

        buttons, above = furniture.stall_area(page).cut_bottom(buttons_height, gap=_BUTTON_GAP)
        scenery.draw_scenery(page, stall, floor_top=above.bottom - _FLOOR_BEHIND_PLAYERS)
        headline = wording.headline(self._match.position, setup)
        body = furniture.stall_front(page, headline, self.go_back, stall=stall).body
        bubble, players = body.top_strip(above.bottom - body.y).cut_top(bubble_height, gap=Space.USUAL)

        if story := self._story:
            self._draw_players(page, players, story.review)
            draw_coach_bubble(page, bubble, [story.cause, story.lesson])
            self._draw_buttons(page, buttons, story)
        else:
            progress = wording.thinking(self._session.review_progress)
            draw_coach_bubble(page, bubble, [Line("stopwatch", progress)])
            sprites.line_up(page, setup.seats, players, Mood.THINKING)

    def _draw_players(self, page: Page, box: Box, review: Review) -> None:
        """Draw the report cards. A pointer can press one, as a short cut to that player's figures."""
        setup = self._match.setup
        for seat, place in enumerate(report_cards.places(page, box, seats=len(setup.seats))):
            show_figures = partial(self._show_figures, review, seat)
            page.controls.append(
                Control(f"seat {seat}", place.ticket, setup.names[seat], show_figures, takes_focus=False)
            )
            report_cards.draw_card(page, place, review, setup, seat)

    def _draw_buttons(self, page: Page, box: Box, story: _Story) -> None:
        if page.is_upright:
            first, others = box.rows(2, gap=_BUTTON_GAP)
            second, third = others.columns(2, gap=_BUTTON_GAP)
        else:
            first, second, third = box.columns(_BUTTON_SHARES, gap=Space.ROOMY)

        replay = partial(self.navigator.go, ReplayRoute(self._match, story.review))
        widgets.button(page, "replay", first, _("See the race"), replay, icon="play", style=widgets.GO)
        widgets.button(
            page,
            "retry",
            second,
            _("Try again"),
            partial(self.navigator.go, story.retry),
            icon="again",
            style=widgets.CHOSEN,
            is_enabled=bool(story.retry.questions),
        )
        first_learner = verdicts.learners(self._match.setup)[0]
        figures = partial(self._show_figures, story.review, first_learner)
        widgets.button(page, "figures", third, _("Figures"), figures, icon="chart")

    def _show_figures(self, review: Review, seat: int) -> None:
        self.navigator.go(FiguresRoute(self._match.setup, review, seat))
