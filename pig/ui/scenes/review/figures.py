"""The figures behind each player's clovers and stars."""

import math
from functools import partial

from pig.i18n import _, sentences
from pig.timeline.cues import Mood
from pig.ui.fair import furniture, sprites
from pig.ui.fair.art.stalls import stall_for
from pig.ui.framework import theme
from pig.ui.framework.drawing.canvas import LEFT, RIGHT
from pig.ui.framework.geometry import Box
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.framework.theme import Space, TextSize
from pig.ui.scenes.review import marks, scenery, verdicts
from pig.ui.scenes.review.figure_words import Figure, luck_figures, skill_figures
from pig.ui.scenes.review.routes import FiguresRoute

# The two boards.
_BOARD_GAP = 10
_BOARD_MARGINS = (4, 2)
_HEADING_HEIGHT = 0.3  # of the board's
_HEADING_RADIUS = 12
_HEADING_MARGINS = (8, 5)
_MARKS_AND_TITLE = (3, 2)
_WIDEST_VALUE = 0.55  # of its line
_VALUE_SLACK = 2

# The note under them.
_NOTE_HEIGHT = 24
_UPRIGHT_NOTE_HEIGHT = 40
_NOTE_RADIUS = 10
_NOTE_MARGINS = (8, 1)

# The pigs to choose between.
_PIG_HEIGHT = 84
_WIDEST_PIG_CELL = 108
_MOST_IN_AN_UPRIGHT_ROW = 4
_CHOSEN_RADIUS = 14
_FLOOR_BEHIND_PIGS = 40


class Figures(Scene):
    """One player's figures, on a board for luck and a board for skill. A row of pigs chooses whose."""

    def __init__(self, services: Services, navigator: Navigator, route: FiguresRoute) -> None:
        super().__init__(services, navigator)
        self._setup = route.setup
        self._review = route.review
        self.focus = f"seat {route.seat}"
        self._show(route.seat)

    def _show(self, seat: int) -> None:
        """Work out a seat's figures. That reads the whole game, which is too slow to do every frame."""
        self._seat = seat
        self._luck = luck_figures(self._review, seat)
        self._skill = skill_figures(self._review, seat)

    def _choose(self, seat: int) -> None:
        self._show(seat)
        self.services.say(self.spoken)

    @property
    def spoken(self) -> str:
        clovers = self._review.clovers(self._seat)
        heading = Figure(label=self._setup.names[self._seat], value=verdicts.luck_in_words(clovers))
        return sentences(*(figure.spoken for figure in (heading, *self._luck, *self._skill)))

    def compose(self, page: Page) -> None:
        setup = self._setup
        stall = stall_for(setup.variant.id)
        floor_top = furniture.stall_area(page).bottom - _PIG_HEIGHT - _FLOOR_BEHIND_PIGS
        scenery.draw_scenery(page, stall, floor_top=floor_top)
        body = furniture.stall_front(page, setup.names[self._seat], self.go_back, stall=stall).body

        pig_rows = 2 if page.is_upright and len(setup.seats) > _MOST_IN_AN_UPRIGHT_ROW else 1
        pigs, rest = body.cut_bottom(pig_rows * _PIG_HEIGHT, gap=Space.SNUG)
        note, boards = rest.cut_bottom(
            _UPRIGHT_NOTE_HEIGHT if page.is_upright else _NOTE_HEIGHT, gap=Space.TIGHT
        )
        _draw_note(page, note)
        self._draw_boards(page, boards)
        self._draw_pigs(page, pigs, rows=pig_rows)

    def _draw_boards(self, page: Page, box: Box) -> None:
        first, second = box.rows(2, gap=Space.USUAL) if page.is_upright else box.columns(2, gap=_BOARD_GAP)
        clovers = self._review.clovers(self._seat)
        luck_marks = _draw_board(page, first, verdicts.luck_in_words(clovers), self._luck)
        marks.draw_luck(page, luck_marks, clovers)
        skill = self._review.skill(self._seat)
        skill_marks = _draw_board(page, second, verdicts.skill_in_words(skill), self._skill)
        marks.draw_skill(page, skill_marks, skill)

    def _draw_pigs(self, page: Page, box: Box, *, rows: int) -> None:
        seats = self._setup.seats
        across = math.ceil(len(seats) / rows)
        cells = box.at_most(across * _WIDEST_PIG_CELL, box.h).grid(len(seats), across=across, gap=Space.USUAL)
        for seat, cell in enumerate(cells):
            control = Control(f"seat {seat}", cell, self._setup.names[seat], partial(self._choose, seat))
            pig = furniture.touchable(page, control).square()
            is_chosen = seat == self._seat
            if is_chosen:
                page.panel(cell, fill=theme.GOLD, radius=_CHOSEN_RADIUS, edge=theme.INK)
            sprites.shadow(page, pig)
            sprites.pig(page, seats[seat], Mood.PROUD if is_chosen else Mood.CALM, pig)


def _draw_note(page: Page, box: Box) -> None:
    page.panel(box, fill=theme.INK, radius=_NOTE_RADIUS)
    words = _("Percentages are the chance of winning, before and after.")
    page.paragraph(words, box.inset(*_NOTE_MARGINS), TextSize.BODY)


def _draw_board(page: Page, box: Box, title: str, figures: list[Figure]) -> Box:
    """Draw a board with a title and a line for each figure. Return the place over the title for its marks."""
    inside = furniture.board(page, box).inset(*_BOARD_MARGINS)
    heading, rest = inside.cut_top(inside.h * _HEADING_HEIGHT, gap=Space.TIGHT)
    page.panel(heading, fill=theme.CREAM, radius=_HEADING_RADIUS, edge=theme.INK)
    marks_row, title_row = heading.inset(*_HEADING_MARGINS).rows(_MARKS_AND_TITLE)
    page.text(title, title_row, TextSize.LARGE, colour=theme.INK)

    lines = rest.inset(Space.TIGHT, 0).rows(len(figures))
    for figure, line in zip(figures, lines, strict=True):
        value_width = min(line.w * _WIDEST_VALUE, page.width_of(figure.value, TextSize.LABEL) + _VALUE_SLACK)
        value, label = line.cut_right(value_width, gap=Space.USUAL)
        page.paragraph(figure.label, label, TextSize.BODY, align=LEFT)
        page.text(figure.value, value, TextSize.LABEL, colour=theme.GOLD, align=RIGHT)
    return marks_row
