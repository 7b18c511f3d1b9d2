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
from pig.ui.scenes.review import report_cards, report_words, scenery, verdicts
from pig.ui.scenes.review.coach_bubble import DIE, Line, draw_coach_bubble
from pig.ui.scenes.review.routes import QuizRoute, ReplayRoute

_CAUSE_PICTURES = {  # any other cause has a die
    Cause.NOBODY_LOST: "trophy",
    Cause.START: "flag",
    Cause.CHOICES: "star",
    Cause.RIVALS_MISTAKES: "slip",
    Cause.CHOICES_DESPITE_DICE: "star",
}

# Enough to judge a usual game for two, which then opens on its story instead of a moment's thinking.
_SLICES_BEFORE_OPENING = 40

_BUBBLE_HEIGHT = 92
_UPRIGHT_BUBBLE_HEIGHT = 170
_FLOOR_BEHIND_PLAYERS = 100
_BUTTONS_HEIGHT = 54
_BUTTON_GAP = 10
_WIDEST_BUTTONS = 670


class _Story(NamedTuple):
    """All that the page shows once the game has been judged."""

    review: Review
    cause: Line
    lesson: Line
    quiz: QuizRoute


class GameReview(Scene):
    """The review's first page: the coach tells the story, over a report card for each player.

    Pressing a card has the coach tell that player's facts instead, until it is pressed again.

    The game is judged in spare time, which may take a while if its variant must be solved first. Until then
    the coach shows its progress, the pigs think, and the only button is Back.
    """

    default_focus = "replay"

    def __init__(self, services: Services, navigator: Navigator, session: Session, match: Match) -> None:
        super().__init__(services, navigator)
        self._session = session
        self._match = match
        self._story: _Story | None = None
        self._asked_about: int | None = None  # the seat whose facts are told in place of the story
        self._report: list[Line] = []  # those facts

    def come_to_front(self) -> None:
        super().come_to_front()
        self._asked_about = None
        is_quick_to_judge = len(self._match.setup.seats) == 2
        # It is told afresh, since the language can change in a practice game.
        self._look_for_story(slices=_SLICES_BEFORE_OPENING if is_quick_to_judge else 0)

    @property
    def is_busy(self) -> bool:
        return self._story is None

    @property
    def spoken(self) -> str:
        if self._story is None:
            return _("The coach is looking at your game.")
        setup = self._match.setup
        story = self._story
        marks = [
            report_words.spoken_marks(story.review, seat, setup.names[seat])
            for seat in verdicts.learners(setup)
        ]
        winners = wording.who_won(self._match.position, setup)
        return sentences(winners, story.cause.words, story.lesson.words, *marks)

    @property
    def spoken_on_request(self) -> str:
        if self._asked_about is None:
            return self.spoken
        return sentences(*(line.words for line in self._report))

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._story is None and self._look_for_story():
            self.focus = self.default_focus
            self.navigator.curtain()
            self.services.say(self.spoken)

    def _look_for_story(self, *, slices: int = 0) -> bool:
        """Have the game judged, so many slices of it now. If that is done, word its story and return True."""
        match = self._match
        self._session.request_review(match)
        for _slice in range(slices):
            self._session.work_on_review()
        review = self._session.review(match)
        table = self._session.thinker.table(match.setup.table_key)
        if review is None or table is None:
            return False
        if match.setup.little_ones:
            opening = Line("flag", verdicts.praise(review, match.setup))
        else:
            picture = _CAUSE_PICTURES.get(cause(review), DIE)
            opening = Line(picture, verdicts.cause_in_words(review, match.setup))
        self._story = _Story(
            review,
            cause=opening,
            lesson=Line("icons/bulb", verdicts.lesson_in_words(review, match.setup)),
            quiz=QuizRoute(match, table, questions(match, review, table)),
        )
        return True

    def _ask_about(self, story: _Story, seat: int) -> None:
        """Have the coach tell a player's facts, or go back to the story if they are being told already."""
        self._asked_about = None if seat == self._asked_about else seat
        # These read the whole game, which is too slow to do on every frame.
        luck = report_words.luck_report(story.review, seat, self._match.setup.names[seat])
        skill = report_words.skill_report(story.review, seat)
        self._report = [Line("clover", luck), Line("star", skill)]
        self.services.say(sentences(*(line.words for line in self._coach_lines(story))))

    def _coach_lines(self, story: _Story) -> list[Line]:
        return [story.cause, story.lesson] if self._asked_about is None else self._report

    def compose(self, page: Page) -> None:
        setup = self._match.setup
        stall = stall_for(setup.variant.id)
        bubble_height = _UPRIGHT_BUBBLE_HEIGHT if page.is_upright else _BUBBLE_HEIGHT

        buttons, above = furniture.stall_area(page).cut_bottom(_BUTTONS_HEIGHT, gap=_BUTTON_GAP)
        scenery.draw_scenery(page, stall, floor_top=above.bottom - _FLOOR_BEHIND_PLAYERS)
        headline = wording.headline(self._match.position, setup)
        body = furniture.stall_front(page, headline, self.go_back, stall=stall).body
        bubble, players = body.top_strip(above.bottom - body.y).cut_top(bubble_height, gap=Space.USUAL)

        if story := self._story:
            self._draw_players(page, players, story)
            draw_coach_bubble(page, bubble, self._coach_lines(story))
            self._draw_buttons(page, buttons, story)
        else:
            progress = wording.thinking(self._session.review_progress)
            draw_coach_bubble(page, bubble, [Line("stopwatch", progress)])
            sprites.line_up(page, setup.seats, players, Mood.THINKING)

    def _draw_players(self, page: Page, box: Box, story: _Story) -> None:
        setup = self._match.setup
        for seat, place in enumerate(report_cards.places(page, box, seats=len(setup.seats))):
            label = report_words.spoken_marks(story.review, seat, setup.names[seat])
            control = Control(f"seat {seat}", place.ticket, label, partial(self._ask_about, story, seat))
            if place.pig:
                report_cards.draw_pig(page, place.pig, story.review, setup, seat=seat)
            is_chosen = seat == self._asked_about
            report_cards.draw_card(page, control, story.review, setup, seat=seat, is_chosen=is_chosen)

    def _draw_buttons(self, page: Page, box: Box, story: _Story) -> None:
        row = box.at_most(_WIDEST_BUTTONS, box.h)
        first, second = row.columns(2, gap=Space.ROOMY)
        if not story.quiz.questions:
            first = row.at_most(first.w, row.h)
        replay = partial(self.navigator.go, ReplayRoute(self._match, story.review))
        widgets.button(page, "replay", first, _("See the race"), replay, icon="play", style=widgets.GO)
        if story.quiz.questions:
            quiz = partial(self.navigator.go, story.quiz)
            # Translators: a button. The quiz asks "Roll or Bank?" about moments of the game just played.
            widgets.button(page, "quiz", second, _("Take the quiz"), quiz, icon="help", style=widgets.CHOSEN)
