"""Everyone in order of score, beside a pause screen's buttons."""

from pig.i18n import ngettext
from pig.match.scorecard import ranking
from pig.match.series import Series
from pig.match.setup import Setup
from pig.rules.position import GOALS, Position
from pig.timeline.cues import Mood
from pig.ui.fair import colours, furniture, sprites
from pig.ui.framework import theme
from pig.ui.framework.drawing.canvas import LEFT, RIGHT
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Page
from pig.ui.framework.theme import Space, TextSize

_WIDEST = 780  # the scores and the buttons, side by side
_BUTTON_HEIGHT = 62
_BUTTON_GAP = 10
_MOST_IN_A_COLUMN = 5  # any more buttons go in pairs

_BOARD_MARGIN = 15
_HEADING_HEIGHT = 24
_STAR = 16  # for each win that a match needs
_MOST_PIGS = 3
_TALLEST_ROW = 62
_SMALLEST_PIGS = 80  # with less room than this, none stand on the board
_LARGEST_PIGS = 170
_FEET_BEHIND_BOARD = 6
_STUB_WIDTH = 1.1  # in the ticket's heights
_SCORE_WIDTH = 48
_LANE_HEIGHT = 10
_SHORTEST_WITH_LANE = 34  # of a ticket's words


def draw_pause_menu(
    page: Page,
    box: Box,
    setup: Setup,
    position: Position,
    links: list[widgets.Link],
    *,
    series: Series | None = None,
) -> None:
    """Draw the scores, and a button for each link. The first is the way back to the game, and is green."""
    rows_of_links = _in_rows(links)
    if page.is_upright:
        wanted = len(rows_of_links) * (_BUTTON_HEIGHT + _BUTTON_GAP) - _BUTTON_GAP
        menu, scores = box.cut_bottom(min(wanted, box.h / 2), gap=Space.WIDE)
    else:
        scores, menu = box.at_most(_WIDEST, box.h).columns(2, gap=Space.WIDE)
    _draw_standings(page, scores, setup, position, series)
    rows = menu.stack(len(rows_of_links), height=_BUTTON_HEIGHT, gap=_BUTTON_GAP)
    for row_of_links, row in zip(rows_of_links, rows, strict=True):
        for link, cell in zip(row_of_links, row.columns(len(row_of_links), gap=_BUTTON_GAP), strict=True):
            style = widgets.GO if link is links[0] else widgets.PLAIN
            widgets.button(page, link.id, cell, link.label, link.press, icon=link.icon, style=style)


def _in_rows(links: list[widgets.Link]) -> list[list[widgets.Link]]:
    """Give each link a row, and if that makes too many, pair off those that follow the first."""
    rows = [[link] for link in links]
    for index in range(1, 1 + len(links) - _MOST_IN_A_COLUMN):
        rows[index] += rows.pop(index + 1)
    return rows


def _draw_standings(page: Page, box: Box, setup: Setup, position: Position, series: Series | None) -> None:
    """Draw a board with a ticket for each player. If there is room, the leading pigs wait on top of it."""
    count = len(setup.seats)
    heading_height = _HEADING_HEIGHT if series else 0
    height = min(box.h, heading_height + count * (_TALLEST_ROW + Space.TIGHT) + 2 * _BOARD_MARGIN)
    headroom = min(box.h - height, _LARGEST_PIGS)
    has_pigs = headroom >= _SMALLEST_PIGS
    board, above = box.at_most(box.w, height + headroom if has_pigs else height).cut_bottom(height)
    best_first = [seat for _place, seat in ranking(position)]
    if has_pigs:
        waiting = [setup.seats[seat] for seat in best_first[:_MOST_PIGS]]
        sprites.line_up(page, waiting, above.moved(0, _FEET_BEHIND_BOARD), Mood.CALM)
    furniture.board(page, board)
    heading, body = board.inset(_BOARD_MARGIN).cut_top(heading_height)
    if series:
        to_win = ngettext("{count} win takes the cup", "{count} wins take the cup", series.first_to)
        page.text(to_win.format(count=series.first_to), heading.without_bottom(Space.TIGHT), TextSize.BODY)
    for seat, row in zip(best_first, body.rows(count, gap=Space.TIGHT), strict=True):
        ticket = row
        if series:
            wins, ticket = row.cut_right(max(series.first_to, *series.wins) * (_STAR + 1), gap=Space.SNUG)
            above_stars = wins.top_strip(wins.h / 2 - 2)
            furniture.stars(page, above_stars, won=series.wins[seat], needed=series.first_to, size=_STAR)
        _draw_ticket(page, ticket, setup, position, seat=seat)


def _draw_ticket(page: Page, box: Box, setup: Setup, position: Position, *, seat: int) -> None:
    """Draw a player's face, name and score, and a lane that shows how far along the race that is."""
    player = setup.seats[seat]
    colour = colours.SEATS[player.look]
    stub, words = furniture.ticket(page, box, colour, stub_width=box.h * _STUB_WIDTH)
    sprites.portrait(page, player, stub)
    figure, name = words.inset(Space.TIGHT, 0).cut_right(_SCORE_WIDTH, gap=Space.TIGHT)
    score = position.scores[seat]
    page.text(str(score), figure, TextSize.HEADING, colour=theme.INK, align=RIGHT)
    if name.h >= _SHORTEST_WITH_LANE:
        lane, name = name.without_bottom(2).cut_bottom(_LANE_HEIGHT, gap=1)
        finish = position.goal if position.goal in GOALS else 0  # the class game has no finish line
        _draw_lane(page, lane, colour, share=score / max(1, finish, *position.scores))
    page.text(setup.names[seat], name, TextSize.LARGE, colour=theme.INK, align=LEFT)


def _draw_lane(page: Page, box: Box, colour: str, *, share: float) -> None:
    page.panel(box, fill=theme.SAND, radius=box.h / 2)
    if share > 0:
        run = box.left_strip(max(box.h, box.w * share))
        page.panel(run, fill=colour, radius=box.h / 2, edge=theme.INK, line=1.5)
