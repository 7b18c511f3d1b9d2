"""Every turn of a finished game: a row a round, a column a seat."""

from functools import partial

from pig.match.match import Match
from pig.match.scorecard import Turn, turns
from pig.rules.events import Rolled
from pig.rules.position import Move
from pig.rules.variant import Effect
from pig.ui.basics import theme
from pig.ui.basics.geometry import Box
from pig.ui.kit import widgets
from pig.ui.kit.page import Page
from pig.ui.render.canvas import LEFT, RIGHT
from pig.ui.shell.scene import Scene
from pig.ui.shell.stage import Stage
from pig.ui.views import sprites

_ROUNDS_A_PAGE = 8


def _outcome(turn: Turn) -> tuple[str, str]:
    last = turn.events[-1]
    if turn.gain < 0:
        return f"−{-turn.gain}", theme.CORAL
    if last.move is Move.BANK or (isinstance(last, Rolled) and last.effect is Effect.FINISH):
        return f"+{turn.gain}", theme.GREEN
    return "Oops", theme.CORAL


class Scorecard(Scene):
    default_focus = "page"

    def __init__(self, stage: Stage, match: Match) -> None:
        super().__init__(stage)
        self._setup = match.setup
        self._order = [(match.starter + n) % len(match.setup.seats) for n in range(len(match.setup.seats))]
        self._turns = {(turn.round, turn.seat): turn for turn in turns(match.events)}
        self._rounds = max(round for round, _ in self._turns)
        self._first = 1

    @property
    def spoken(self) -> str:
        shown = [turn for (round, _), turn in self._turns.items() if round in self._shown(self._first)]
        return "Scorecard. " + ". ".join(f"{self._setup.names[t.seat]} {_outcome(t)[0]}" for t in shown)

    def _shown(self, first: int) -> range:
        return range(first, min(self._rounds + 1, first + _ROUNDS_A_PAGE))

    def compose(self, page: Page) -> None:
        footer, table = widgets.sheet(page, "Scorecard", self.go_back).cut_bottom(widgets.TARGET, 10)
        rows = min(self._rounds, _ROUNDS_A_PAGE)
        table = table.at_most(table.w, 68 + 56 * rows)
        page.card(table)
        heading, body = table.inset(8, 6).cut_top(50, 2)
        for seat, cell in zip(self._order, self._cells(heading), strict=True):
            self._heading(page, cell, seat)
        for round, row in zip(self._shown(self._first), body.rows(rows, 3), strict=False):
            page.text(str(round), row.cut_left(26)[0], 14, theme.LILAC)
            for seat, cell in zip(self._order, self._cells(row), strict=True):
                if turn := self._turns.get((round, seat)):
                    page.panel(cell, theme.RAISED, 9)
                    self._turn(page, cell, turn)
        if self._rounds > _ROUNDS_A_PAGE:
            firsts, turn_page = range(1, self._rounds + 1, _ROUNDS_A_PAGE), partial(setattr, self, "_first")
            box = footer.at_most(320, footer.h)
            widgets.picker(page, "page", box, "Page", firsts, self._first, turn_page, self._page_name)

    def _page_name(self, first: int) -> str:
        return f"Rounds {first}–{self._shown(first)[-1]} of {self._rounds}"

    def _cells(self, row: Box) -> list[Box]:
        return row.cut_left(28)[1].columns(len(self._order), 4 if len(self._order) > 4 else 10)

    def _heading(self, page: Page, cell: Box, seat: int) -> None:
        picture = cell
        if cell.w >= 80:
            picture, name = cell.cut_top(32)
            page.text(self._setup.names[seat], name, 16, theme.SEATS[self._setup.seats[seat].look])
        sprites.portrait(page, self._setup.seats[seat], picture)

    def _turn(self, page: Page, cell: Box, turn: Turn) -> None:
        outcome, colour = _outcome(turn)
        if cell.w >= 200:
            figures_box, dice = cell.inset(8, 0).cut_right(98, 4)
            sprites.faces(page, turn.throws, dice.inset(0, 4).at_most(dice.w, 28), LEFT)
            cell = figures_box
        if cell.w >= 80 and (cell.h < 40 or len(self._order) < 5):
            gain, score = cell.inset(4, 0).at_most(98, cell.h).columns((5, 4), 2)
            page.text(outcome, gain, 16, colour, RIGHT)
            page.text(str(turn.score), score.inset(2, 0), 18, align=RIGHT)
        else:
            gain, score = cell.at_most(cell.w, 36).rows(2)
            page.text(outcome, gain, 15, colour)
            page.text(str(turn.score), score, 16)
