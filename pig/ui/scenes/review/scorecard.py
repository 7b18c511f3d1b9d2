"""Every turn of a finished game, as a table."""

from pig.i18n import _, pgettext, sentences
from pig.match.match import Match
from pig.match.scorecard import Turn, turns
from pig.rules.events import Rolled
from pig.rules.position import Move
from pig.rules.variant import Effect
from pig.ui.fair import furniture, sprites
from pig.ui.fair.art.stalls import stall_for
from pig.ui.framework import theme
from pig.ui.framework.drawing.canvas import LEFT, RIGHT
from pig.ui.framework.geometry import Box
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Page
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.framework.theme import Space, TextSize
from pig.ui.scenes.review import scenery

_ROUNDS_A_PAGE = 8
_FEW_SEATS = 4  # with more, the columns are squeezed
_FLOOR_DEPTH = 110
_WIDEST_PICKER = 320

_HEADING_ROOM = 76  # with the board's frame
_HEADING_HEIGHT = 50
_BELOW_HEADING = 2
_PORTRAIT_HEIGHT = 32
_TALLEST_ROW = 56
_ROW_GAP = 3
_ROUND_NUMBER_WIDTH = 26
_BESIDE_ROUND_NUMBER = 2
_ROOMY_COLUMN_GAP = 10

_CELL_RADIUS = 6
_GAIN_COLOUR = "#17703a"
_WIDE_CELL = 200  # has room for the faces
_MIDDLING_CELL = 80  # has room for a name, and for two figures side by side
_TALL_CELL = 40  # has room for one figure over another
_LARGEST_FACE = 28
_FIGURES_WIDTH = 98
_GAIN_AND_SCORE = (5, 4)
_FIGURE_GAP = 2
_STACKED_FIGURES_HEIGHT = 36


class Scorecard(Scene):
    """A table with a row for each round and a column for each seat, a page at a time.

    A cell shows what its turn gained and the score after it, and the throws too if it has the room.
    """

    default_focus = "page"

    def __init__(self, services: Services, navigator: Navigator, match: Match) -> None:
        super().__init__(services, navigator)
        self._setup = match.setup
        seats = len(match.setup.seats)
        self._seats_in_order = [(match.starter + place) % seats for place in range(seats)]
        self._turns = {(turn.round, turn.seat): turn for turn in turns(match.events)}
        self._rounds = max(turn.round for turn in self._turns.values())
        self._first_round = 1  # on the page that is shown

    @property
    def spoken(self) -> str:
        return _("Scorecard.")

    @property
    def spoken_details(self) -> list[str]:
        return [self._spoken_round(number) for number in self._page_from(self._first_round)]

    def _spoken_round(self, number: int) -> str:
        """Say what each turn of a round came to, and the score that it left."""
        # Translators: {outcome} is like "+14" or "Oops", and {score} is the player's score after that turn.
        line = _("{name}: {outcome}, now {score}.")
        turns = [
            line.format(name=self._setup.names[turn.seat], outcome=_outcome(turn), score=turn.score)
            for turn in self._turns.values()
            if turn.round == number
        ]
        return sentences(_("Round {number}.").format(number=number), *turns)

    def _page_from(self, first_round: int) -> range:
        """Return the rounds on the page that begins with this one."""
        return range(first_round, min(self._rounds + 1, first_round + _ROUNDS_A_PAGE))

    def _page_name(self, first_round: int) -> str:
        line = _("Rounds {first}–{last} of {total}")
        return line.format(first=first_round, last=self._page_from(first_round)[-1], total=self._rounds)

    def _turn_to(self, first_round: int) -> None:
        self._first_round = first_round
        self.say_details()

    @property
    def _is_crowded(self) -> bool:
        return len(self._seats_in_order) > _FEW_SEATS

    def compose(self, page: Page) -> None:
        stall = stall_for(self._setup.variant.id)
        scenery.draw_scenery(page, stall, floor_top=page.area.h - _FLOOR_DEPTH)
        body = furniture.stall_front(page, _("Scorecard"), self.go_back, stall=stall).body
        if self._rounds <= _ROUNDS_A_PAGE:
            self._draw_table(page, body)
        else:
            footer, table = body.cut_bottom(widgets.TARGET, gap=Space.SNUG)
            self._draw_table(page, table)
            widgets.picker(
                page,
                "page",
                footer.at_most(_WIDEST_PICKER, footer.h),
                _("Page"),
                choices=range(1, self._rounds + 1, _ROUNDS_A_PAGE),
                value=self._first_round,
                choose=self._turn_to,
                word=self._page_name,
            )

    def _draw_table(self, page: Page, box: Box) -> None:
        row_count = min(self._rounds, _ROUNDS_A_PAGE)  # the last page may leave some empty
        board = furniture.board(page, box.at_most(box.w, _HEADING_ROOM + _TALLEST_ROW * row_count))
        heading, body = board.cut_top(_HEADING_HEIGHT, gap=_BELOW_HEADING)
        for seat, cell in self._cells(heading).items():
            self._draw_heading(page, cell, seat)
        rows = body.rows(row_count, gap=_ROW_GAP)
        for round_number, row in zip(self._page_from(self._first_round), rows, strict=False):
            page.text(str(round_number), row.left_strip(_ROUND_NUMBER_WIDTH), TextSize.SMALL)
            for seat, cell in self._cells(row).items():
                if turn := self._turns.get((round_number, seat)):
                    self._draw_turn(page, cell, turn)

    def _cells(self, row: Box) -> dict[int, Box]:
        """Return each seat's cell in a row. They are in the order of play."""
        gap = Space.TIGHT if self._is_crowded else _ROOMY_COLUMN_GAP
        seats = self._seats_in_order
        cells = row.without_left(_ROUND_NUMBER_WIDTH + _BESIDE_ROUND_NUMBER).columns(len(seats), gap=gap)
        return dict(zip(seats, cells, strict=True))

    def _draw_heading(self, page: Page, cell: Box, seat: int) -> None:
        player = self._setup.seats[seat]
        portrait = cell
        if cell.w >= _MIDDLING_CELL:
            portrait, name = cell.cut_top(_PORTRAIT_HEIGHT)
            page.text(self._setup.names[seat], name, TextSize.BODY)
        sprites.portrait(page, player, portrait)

    def _draw_turn(self, page: Page, cell: Box, turn: Turn) -> None:
        page.panel(cell, fill=theme.CREAM, radius=_CELL_RADIUS, edge=theme.INK, line=1)
        figures = cell
        if cell.w >= _WIDE_CELL:
            figures, dice = cell.inset(Space.USUAL, 0).cut_right(_FIGURES_WIDTH, gap=Space.TIGHT)
            dice = dice.inset(0, Space.TIGHT).at_most(dice.w, _LARGEST_FACE)
            sprites.faces(page, turn.throws, dice, align=LEFT)

        colour = _GAIN_COLOUR if _went_well(turn) else theme.RED
        is_stacked = figures.w < _MIDDLING_CELL or (self._is_crowded and figures.h >= _TALL_CELL)
        if is_stacked:
            gain, score = figures.at_most(figures.w - Space.TIGHT, _STACKED_FIGURES_HEIGHT).rows(2)
            page.text(_outcome(turn), gain, TextSize.SMALL, colour=colour)
            page.text(str(turn.score), score, TextSize.BODY, colour=theme.INK)
        else:
            row = figures.inset(Space.TIGHT, 0).at_most(_FIGURES_WIDTH, figures.h)
            gain, score = row.columns(_GAIN_AND_SCORE, gap=_FIGURE_GAP)
            page.text(_outcome(turn), gain, TextSize.BODY, colour=colour, align=RIGHT)
            page.text(
                str(turn.score), score.inset(_FIGURE_GAP, 0), TextSize.LABEL, colour=theme.INK, align=RIGHT
            )


def _went_well(turn: Turn) -> bool:
    """Whether a turn ended by banking or at the goal, and with no less than it began."""
    last = turn.events[-1]
    has_finished = isinstance(last, Rolled) and last.effect is Effect.FINISH
    return turn.gain >= 0 and (last.move is Move.BANK or has_finished)


def _outcome(turn: Turn) -> str:
    """Return what a turn came to: the points that it gained or lost, or a word if it did neither."""
    if _went_well(turn):
        return f"+{turn.gain}"
    if turn.gain < 0:
        return f"−{-turn.gain}"
    return pgettext("a turn that gained nothing", "Oops")
