"""The story of a finished game: who won, what decided it, and the one thing to learn."""

from functools import partial
from typing import NamedTuple

from pig.i18n import _, sentences
from pig.match.match import Match
from pig.match.questions import questions
from pig.session.session import Session
from pig.strategy.review import Review
from pig.strategy.story import Cause, cause
from pig.timeline import verdicts, wording
from pig.timeline.cues import Mood
from pig.ui.fair import furniture, sprites
from pig.ui.fair.art.stalls import stall_for
from pig.ui.framework.geometry import Box
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.scenes.review import report_cards
from pig.ui.scenes.review.routes import FiguresRoute, ReplayRoute, RetryRoute

_PICTURES = {
    Cause.NOBODY_LOST: "trophy",
    Cause.START: "flag",
    Cause.CHOICES: "star",
    Cause.RIVALS_MISTAKES: "slip",
    Cause.CHOICES_DESPITE_DICE: "star",
}


class _Story(NamedTuple):
    review: Review
    picture: str
    cause: str
    lesson: str
    retry: RetryRoute


class GameReview(Scene):
    default_focus = "replay"

    def __init__(self, services: Services, navigator: Navigator, session: Session, match: Match) -> None:
        super().__init__(services, navigator)
        self._session, self._match = session, match
        self._story: _Story | None = None

    def come_to_front(self) -> None:
        super().come_to_front()
        self._look_for_review()  # afresh, since the language can change in a practice game

    @property
    def is_busy(self) -> bool:
        return self._story is None

    @property
    def spoken(self) -> str:
        if self._story is None:
            return ""
        winners = wording.who_won(self._match.position, self._match.setup)
        return sentences(winners, self._story.cause, self._story.lesson)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._story is None and self._look_for_review():
            self.focus = self.default_focus
            self.navigator.curtain()
            self.services.say(self.spoken)

    def _look_for_review(self) -> bool:
        match, session = self._match, self._session
        session.request_review(match)
        review, table = session.review(match), session.thinker.table(match.setup.table_key)
        if review is None or table is None:
            return False
        self._story = _Story(
            review,
            _PICTURES.get(cause(review), "die"),
            verdicts.cause_in_words(review, match.setup),
            verdicts.lesson_in_words(review, match.setup),
            RetryRoute(match, table, questions(match, review, table)),
        )
        return True

    def compose(self, page: Page) -> None:
        setup, story, stall = self._match.setup, self._story, stall_for(self._match.setup.variant.id)
        whole = widgets.content_area(page, page.area.inset(10, 8))
        buttons, above = whole.cut_bottom(112 if page.is_upright else 54, gap=10)
        report_cards.draw_stall(page, stall, above.bottom - 100)
        body = furniture.stall_front(
            page, wording.headline(self._match.position, setup), self.go_back, stall=stall
        )[1]
        bubble, players = body.top_strip(above.bottom - body.y).cut_top(140 if page.is_upright else 92, gap=8)
        if story is None:
            progress = self._session.review_progress
            report_cards.draw_story(page, bubble, [("stopwatch", wording.thinking(progress))])
            sprites.line_up(page, setup.seats, players, Mood.THINKING)
            return
        places = report_cards.places(page, players, len(setup.seats))
        for seat, (stand, ticket) in enumerate(places):
            figures = partial(self.navigator.go, FiguresRoute(setup, story.review, seat))
            page.controls.append(
                Control(f"seat {seat}", ticket, setup.names[seat], figures, takes_focus=False)
            )
            report_cards.draw_player(page, stand, ticket, story.review, setup, seat)
        report_cards.draw_story(page, bubble, [(story.picture, story.cause), ("icons/bulb", story.lesson)])
        self._buttons(page, buttons, story)

    def _buttons(self, page: Page, box: Box, story: _Story) -> None:
        match, go = self._match, self.navigator.go
        if page.is_upright:
            first, others = box.rows(2, gap=10)
            second, third = others.columns(2, gap=10)
        else:
            first, second, third = box.columns((5, 4, 4), gap=12)
        replay = partial(go, ReplayRoute(match, story.review))
        widgets.button(page, "replay", first, _("See the race"), replay, icon="play", style=widgets.GO)
        retry = partial(go, story.retry)
        widgets.button(
            page,
            "retry",
            second,
            _("Try again"),
            retry,
            icon="again",
            style=widgets.CHOSEN,
            is_enabled=bool(story.retry.questions),
        )
        figures = partial(go, FiguresRoute(match.setup, story.review, (*match.setup.people, 0)[0]))
        widgets.button(page, "figures", third, _("Figures"), figures, icon="chart")
