"""How each pace pig's rule did in a finished class game, beside what it gets on average."""

from collections.abc import Sequence
from typing import NamedTuple

from pig.i18n import _, counted, ngettext, sentences
from pig.match.class_game import ClassGame
from pig.match.rounds import seen_from
from pig.match.scorecard import ranking
from pig.match.setup import Seat, Setup
from pig.rules.rounds import Sat
from pig.strategy.sitting import exact_score
from pig.timeline.cues import Mood
from pig.ui.fair import colours, furniture, sprites
from pig.ui.framework import theme
from pig.ui.framework.drawing.canvas import LEFT, RIGHT
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page
from pig.ui.framework.theme import Space, TextSize

_HEADING_HEIGHT = 34  # two lines
_TALLEST_ROW = 120
_ROOMY_ROW = 52
_AROUND_ROWS = 73  # the height of the board, less its rows
_NAME_WIDTH = 142
_NAME_HEIGHT = 22
_SMALL_PRINT_HEIGHT = 16
_SCORE_WIDTH = 62
_AVERAGE_WIDTH = 90
_BAR_HEIGHT = 16
_LARGEST_PIG = 96
_ROSETTE = 30


class RuleResult(NamedTuple):
    """One pace pig's game."""

    seat: int
    score: int
    is_best: bool  # whether it won, against at least one other pig
    sits: int  # in how many rounds it sat down before a 1 came
    rounds: int
    average: int  # the score that its rule gets in such a game, to the nearest point

    @property
    def sits_in_words(self) -> str:
        # Translators: small print. In so many rounds of so many, this pig sat down before a 1 came.
        return counted("Safe in {count} of {rounds}", self.sits, rounds=self.rounds)

    def spoken(self, name: str) -> str:
        points = ngettext("“{name}” has {count} point.", "“{name}” has {count} points.", self.score)
        safe = ngettext("It was safe in {count} round.", "It was safe in {count} rounds.", self.sits)
        return sentences(
            points.format(name=name, count=self.score),
            safe.format(count=self.sits),
            counted("On average that rule gets {count} in a whole game.", self.average),
        )


def rule_results(game: ClassGame) -> list[RuleResult]:
    """Return a result for each pace pig, the best first."""
    lesson = game.lesson
    final = game.record.now
    sitters = [event.seat for event in game.record.events if isinstance(event, Sat)]
    has_losers = len(final.winners) < len(lesson.rules)
    return [
        RuleResult(
            seat=seat,
            score=final.scores[seat],
            is_best=has_losers and seat in final.winners,
            sits=sitters.count(seat),
            rounds=lesson.rounds,
            average=round(exact_score(lesson.variant, lesson.rules[seat], rounds=lesson.rounds)),
        )
        for _place, seat in ranking(seen_from(final, seat=0))
    ]


def roomy_height(count: int) -> float:
    """Return a comfortable height for a board of so many results."""
    return _AROUND_ROWS + count * _ROOMY_ROW


def draw_rule_results(page: Page, box: Box, setup: Setup, results: Sequence[RuleResult]) -> None:
    """Draw a board with a row for each rule, in which its pig has run as far as its score."""
    heading, body = furniture.board(page, box).inset(Space.TIGHT, 0).cut_top(_HEADING_HEIGHT)
    average, rest = heading.cut_right(_AVERAGE_WIDTH)
    score, title = rest.cut_right(_SCORE_WIDTH)
    page.text(_("How each rule did"), title, TextSize.LABEL, align=LEFT)
    # Translators: a narrow column's heading. It holds each rule's score in the game just played.
    page.paragraph(_("This game"), score, TextSize.SMALL, align=RIGHT)
    # Translators: a narrow column's heading. It holds each rule's average score for a whole game.
    page.paragraph(
        _("Average game"), average.without_left(Space.TIGHT), TextSize.SMALL, colour=theme.SAND, align=RIGHT
    )
    furthest = max(1, *(result.score for result in results))
    for result, row in zip(results, body.stack(len(results), _TALLEST_ROW, gap=0), strict=True):
        _draw_row(page, row, setup.seats[result.seat], result, furthest=furthest)


def _draw_row(page: Page, row: Box, seat: Seat, result: RuleResult, *, furthest: int) -> None:
    colour = colours.SEATS[seat.look]
    words, rest = row.cut_left(_NAME_WIDTH, gap=Space.TIGHT)
    name, sits = words.at_most(words.w, _NAME_HEIGHT + _SMALL_PRINT_HEIGHT).cut_top(_NAME_HEIGHT)
    average, rest = rest.cut_right(_AVERAGE_WIDTH)
    score, lane = rest.cut_right(_SCORE_WIDTH)
    page.text(seat.name, name, TextSize.LABEL, colour=colour, align=LEFT)
    page.text(result.sits_in_words, sits, TextSize.SMALL, align=LEFT)
    page.text(str(result.score), score, TextSize.HEADING, colour=colour, align=RIGHT)
    page.text(str(result.average), average, TextSize.LABEL, colour=theme.SAND, align=RIGHT)

    size = min(row.h, _LARGEST_PIG, lane.w / 2)
    groove = lane.at_most(lane.w, _BAR_HEIGHT)
    run = groove.left_strip(size / 2 + (lane.w - size) * result.score / furthest)
    page.panel(groove, fill=theme.WALNUT, radius=_BAR_HEIGHT / 2)
    if result.score:
        page.panel(run, fill=colour, radius=_BAR_HEIGHT / 2, edge=theme.INK)
    _x, middle = row.centre
    sprites.pig(page, seat, _mood(result), Box.around((run.right, middle), size, size))
    if result.is_best:
        page.picture("rosette", lane.left_strip(_ROSETTE))


def _mood(result: RuleResult) -> Mood:
    if result.is_best:
        return Mood.CHEERING
    return Mood.CLAPPING if result.score else Mood.SHRUGGING
