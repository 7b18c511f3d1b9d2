"""Every turn of a finished game: a row a round, a column a seat."""

from pig.i18n import _, pgettext, sentences
from pig.match.match import Match
from pig.match.scorecard import Turn, turns
from pig.rules.events import Rolled
from pig.rules.position import Move
from pig.rules.variant import Effect
from pig.ui.fair import colours, furniture, sprites
from pig.ui.framework import theme
from pig.ui.framework.drawing.canvas import LEFT, RIGHT
from pig.ui.framework.geometry import Box
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Page
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services

_ROUNDS_A_PAGE = 8
_WIDE_CELL = 200  # has room for the faces
_MIDDLING_CELL = 80  # for a name, and for two figures side by side


def _outcome(turn: Turn) -> tuple[str, str]:
    """What a turn came to, and its colour."""
    last = turn.events[-1]
    if turn.gain < 0:
        return f"−{-turn.gain}", theme.CORAL
    if last.move is Move.BANK or (isinstance(last, Rolled) and last.effect is Effect.FINISH):
        return f"+{turn.gain}", theme.GREEN
    return pgettext("a turn that gained nothing", "Oops"), theme.CORAL


class Scorecard(Scene):
    default_focus = "page"

    def __init__(self, services: Services, navigator: Navigator, match: Match) -> None:
        super().__init__(services, navigator)
        self._setup = match.setup
        self._order = [(match.starter + n) % len(match.setup.seats) for n in range(len(match.setup.seats))]
        self._turns = {(turn.round, turn.seat): turn for turn in turns(match.events)}
        self._rounds = max(turn.round for turn in self._turns.values())
        self._first = 1

    @property
    def spoken(self) -> str:
        line, names = pgettext("a player and what a turn gained", "{name}: {outcome}."), self._setup.names
        shown = [turn for turn in self._turns.values() if turn.round in self._shown(self._first)]
        parts = (line.format(name=names[turn.seat], outcome=_outcome(turn)[0]) for turn in shown)
        return sentences(_("Scorecard."), *parts)

    def _shown(self, first: int) -> range:
        return range(first, min(self._rounds + 1, first + _ROUNDS_A_PAGE))

    def compose(self, page: Page) -> None:
        footer, card = furniture.sheet(page, _("Scorecard"), self.go_back).cut_bottom(widgets.TARGET, gap=10)
        rows = min(self._rounds, _ROUNDS_A_PAGE)
        card = card.at_most(card.w, 68 + 56 * rows)
        page.card(card)
        heading, body = card.inset(8, 6).cut_top(50, gap=2)
        for seat, cell in zip(self._order, self._cells(heading), strict=True):
            self._heading(page, cell, seat)
        for round, row in zip(self._shown(self._first), body.rows(rows, gap=3), strict=False):
            page.text(str(round), row.left_strip(26), 14, colour=theme.LILAC)
            for seat, cell in zip(self._order, self._cells(row), strict=True):
                if turn := self._turns.get((round, seat)):
                    page.panel(cell, fill=theme.RAISED, radius=9)
                    self._turn(page, cell, turn)
        if self._rounds > _ROUNDS_A_PAGE:
            firsts, box = range(1, self._rounds + 1, _ROUNDS_A_PAGE), footer.at_most(320, footer.h)
            widgets.picker(
                page, "page", box, _("Page"), firsts, self._first, self._turn_to, word=self._page_name
            )

    def _turn_to(self, first: int) -> None:
        self._first = first

    def _page_name(self, first: int) -> str:
        name = _("Rounds {first}–{last} of {total}")
        return name.format(first=first, last=self._shown(first)[-1], total=self._rounds)

    def _cells(self, row: Box) -> list[Box]:
        return row.without_left(28).columns(len(self._order), gap=4 if len(self._order) > 4 else 10)

    def _heading(self, page: Page, cell: Box, seat: int) -> None:
        picture = cell
        if cell.w >= _MIDDLING_CELL:
            picture, name = cell.cut_top(32)
            page.text(self._setup.names[seat], name, 16, colour=colours.SEATS[self._setup.seats[seat].look])
        sprites.portrait(page, self._setup.seats[seat], picture)

    def _turn(self, page: Page, cell: Box, turn: Turn) -> None:
        outcome, colour = _outcome(turn)
        if cell.w >= _WIDE_CELL:
            figures, dice = cell.inset(8, 0).cut_right(98, gap=4)
            sprites.faces(page, turn.throws, dice.inset(0, 4).at_most(dice.w, 28), align=LEFT)
            cell = figures
        if cell.w >= _MIDDLING_CELL and (cell.h < 40 or len(self._order) < 5):
            gain, score = cell.inset(4, 0).at_most(98, cell.h).columns((5, 4), gap=2)
            page.text(outcome, gain, 16, colour=colour, align=RIGHT)
            page.text(str(turn.score), score.inset(2, 0), 18, align=RIGHT)
        else:
            gain, score = cell.at_most(cell.w, 36).rows(2)
            page.text(outcome, gain, 15, colour=colour)
            page.text(str(turn.score), score, 16)
