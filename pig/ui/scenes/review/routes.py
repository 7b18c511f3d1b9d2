"""The ways in to the review of a finished game."""

from dataclasses import dataclass

from pig.match.match import Match
from pig.match.questions import Question
from pig.strategy.review import Review
from pig.strategy.table import Table
from pig.ui.framework.navigator import Route
from pig.ui.framework.scene import Scene
from pig.ui.shell.shell import Shell


@dataclass
class ReviewRoute(Route[Shell]):
    """The review's first page, which tells the story of the game."""

    name = "review"

    match: Match

    def build(self, shell: Shell) -> Scene:
        from pig.ui.scenes.review.review import GameReview

        return GameReview(shell.services, shell.navigator, shell.session, self.match)


@dataclass
class ReplayRoute(Route[Shell]):
    """A finished game, to step through move by move."""

    name = "replay"

    match: Match
    review: Review

    def build(self, shell: Shell) -> Scene:
        from pig.ui.scenes.review.replay import RaceReplay

        return RaceReplay(shell.services, shell.navigator, self.match, self.review)


@dataclass
class ScorecardRoute(Route[Shell]):
    """Every turn of a finished game, as a table."""

    name = "scorecard"

    match: Match

    def build(self, shell: Shell) -> Scene:
        from pig.ui.scenes.review.scorecard import Scorecard

        return Scorecard(shell.services, shell.navigator, self.match)


@dataclass
class QuizRoute(Route[Shell]):
    """A quiz on the choices that came up in a finished game."""

    name = "retry"  # the event log has always called it this

    match: Match
    table: Table
    questions: tuple[Question, ...]

    def build(self, shell: Shell) -> Scene:
        from pig.ui.scenes.review.game_quiz import GameQuiz

        return GameQuiz(shell.services, shell.navigator, self)
