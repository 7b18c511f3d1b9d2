"""The figures behind each player's clovers and stars."""

from functools import partial

from pig.i18n import _, pgettext, sentences
from pig.timeline import verdicts
from pig.timeline.cues import Mood
from pig.timeline.figures import Figure, luck_figures, skill_figures
from pig.ui.fair import furniture, sprites
from pig.ui.fair.art.stalls import stall_for
from pig.ui.framework import theme
from pig.ui.framework.drawing.canvas import LEFT, RIGHT
from pig.ui.framework.geometry import Box
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.scenes.review import marks
from pig.ui.scenes.review.report_cards import draw_stall
from pig.ui.scenes.review.routes import FiguresRoute

_PIG = 84


class Figures(Scene):
    def __init__(self, services: Services, navigator: Navigator, route: FiguresRoute) -> None:
        super().__init__(services, navigator)
        self._setup, self._review = route.setup, route.review
        self.focus = f"seat {route.seat}"
        self._show(route.seat)

    def _show(self, seat: int) -> None:
        self._seat = seat
        self._luck, self._skill = luck_figures(self._review, seat), skill_figures(self._review, seat)

    def _choose(self, seat: int) -> None:
        self._show(seat)
        self.services.say(self.spoken)

    @property
    def spoken(self) -> str:
        line = pgettext("a figure and its value", "{label}: {value}.")
        luck = Figure(self._setup.names[self._seat], verdicts.luck_in_words(self._review.clovers(self._seat)))
        return sentences(*(line.format(**figure._asdict()) for figure in (luck, *self._luck, *self._skill)))

    def compose(self, page: Page) -> None:
        setup, review, seat = self._setup, self._review, self._seat
        stall = stall_for(setup.variant.id)
        draw_stall(page, stall, widgets.content_area(page, page.area.inset(10, 8)).bottom - _PIG - 40)
        body = furniture.stall_front(page, setup.names[seat], self.go_back, stall=stall)[1]
        rows = 2 if page.is_upright and len(setup.seats) > 4 else 1
        pigs, body = body.cut_bottom(rows * _PIG, gap=6)
        note, body = body.cut_bottom(40 if page.is_upright else 24, gap=4)
        page.panel(note, fill=theme.INK, radius=10)
        page.paragraph(_("Percentages are the chance of winning, before and after."), note.inset(8, 1), 16)
        luck, skill = body.rows(2, gap=8) if page.is_upright else body.columns(2, gap=10)
        clovers = review.clovers(seat)
        marks.draw_luck(page, _draw_board(page, luck, verdicts.luck_in_words(clovers), self._luck), clovers)
        words = verdicts.skill_in_words(review.skill(seat))
        marks.draw_skill(page, _draw_board(page, skill, words, self._skill), review.skill(seat))
        self._draw_pigs(page, pigs, across=-(-len(setup.seats) // rows))

    def _draw_pigs(self, page: Page, box: Box, across: int) -> None:
        seats = self._setup.seats
        for seat, cell in enumerate(box.at_most(across * (_PIG + 24), box.h).grid(len(seats), across, 8)):
            control = Control(f"seat {seat}", cell, self._setup.names[seat], partial(self._choose, seat))
            stand, is_shown = furniture.touchable(page, control).square(), seat == self._seat
            if is_shown:
                page.panel(cell, fill=theme.GOLD, radius=14, edge=theme.INK)
            sprites.shadow(page, stand)
            sprites.pig(page, seats[seat], Mood.PROUD if is_shown else Mood.CALM, stand)


def _draw_board(page: Page, box: Box, title: str, figures: list[Figure]) -> Box:
    """Returns the place for its marks."""
    inside = furniture.board(page, box).inset(4, 2)
    heading, rest = inside.cut_top(inside.h * 0.3, gap=4)
    page.panel(heading, fill=theme.CREAM, radius=12, edge=theme.INK)
    row, words = heading.inset(8, 5).rows((3, 2))
    page.text(title, words, 22, colour=theme.INK)
    for figure, line in zip(figures, rest.inset(4, 0).rows(len(figures)), strict=True):
        value, label = line.cut_right(min(line.w * 0.55, page.width_of(figure.value, 20) + 2), gap=8)
        page.paragraph(figure.label, label, 18, align=LEFT)
        page.text(figure.value, value, 20, colour=theme.GOLD, align=RIGHT)
    return row
