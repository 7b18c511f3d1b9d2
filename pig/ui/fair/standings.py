"""Everyone in order of score, beside a pause screen's buttons."""

from pig.i18n import _, ngettext
from pig.match.scorecard import ranking
from pig.match.series import Series
from pig.match.setup import Setup
from pig.rules.position import Position
from pig.ui.fair import colours, furniture, sprites
from pig.ui.framework import theme
from pig.ui.framework.drawing.canvas import LEFT, RIGHT
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Page
from pig.ui.framework.theme import Space, TextSize

_WIDEST = 760  # the scores and the buttons, side by side
_BUTTON_HEIGHT = 60
_TALL_BUTTON_HEIGHT = 76
_MOST_ROWS = 5
_STAR = 16  # for each win that a match needs

_HEADING_HEIGHT = 20
_AROUND_ROWS = 42  # the card's height, less its rows
_TALLEST_ROW = 56
_PLACE_WIDTH = 18
_LARGEST_PORTRAIT = 46
_SCORE_WIDTH = 54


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
    if page.is_upright:
        scores, menu = box.rows(2, gap=Space.ROOMY)
    else:
        scores, menu = box.at_most(_WIDEST, box.h).columns(2, gap=20)
    _draw_standings(page, scores, setup, position, series)
    for link, cell in zip(links, _button_cells(menu, len(links)), strict=True):
        style = widgets.GO if link is links[0] else widgets.PLAIN
        widgets.button(page, link.id, cell, link.label, link.press, icon=link.icon, style=style)


def _button_cells(box: Box, count: int) -> list[Box]:
    """Return a row for each button. If that is too many, all but the first go two abreast."""
    if count <= _MOST_ROWS:
        return box.stack(count, height=_BUTTON_HEIGHT, gap=10)
    first, *rows = box.stack(1 + count // 2, height=_TALL_BUTTON_HEIGHT, gap=10)
    cells = [cell for row in rows for cell in row.columns(2, gap=10)]
    return [first, *cells] if count % 2 else [first, *cells[:-2], rows[-1]]


def _draw_standings(page: Page, box: Box, setup: Setup, position: Position, series: Series | None) -> None:
    count = len(setup.seats)
    card = box.at_most(box.w, _AROUND_ROWS + _TALLEST_ROW * count)
    furniture.board(page, card)
    heading, body = card.inset(Space.WIDE, 9).cut_top(_HEADING_HEIGHT, gap=2)
    page.text(_("Score"), heading, TextSize.SMALL, colour=theme.LILAC, align=RIGHT)
    if series:
        to_win = ngettext("{count} win takes the cup", "{count} wins take the cup", series.first_to)
        page.text(
            to_win.format(count=series.first_to),
            heading.without_right(_SCORE_WIDTH),
            TextSize.SMALL,
            align=RIGHT,
        )
    for (place, seat), row in zip(ranking(position), body.rows(count), strict=True):
        player = setup.seats[seat]
        size = min(26, row.h * 0.62)
        score, rest = row.cut_right(_SCORE_WIDTH, gap=Space.TIGHT)
        if series:
            wins, rest = rest.cut_right(max(series.first_to, *series.wins) * (_STAR + 1), gap=Space.TIGHT)
            furniture.stars(
                page, wins.top_strip(wins.h / 2 - 2), series.wins[seat], series.first_to, size=_STAR
            )
        ordinal, rest = rest.cut_left(_PLACE_WIDTH, gap=Space.TIGHT)
        picture, name = rest.cut_left(min(_LARGEST_PORTRAIT, row.h), gap=Space.SNUG)
        page.text(str(place), ordinal, size * 0.85, colour=theme.LILAC)
        sprites.portrait(page, player, picture)
        page.text(setup.names[seat], name, size * 0.9, align=LEFT)
        page.text(
            str(position.scores[seat]), score, size * 1.15, colour=colours.SEATS[player.look], align=RIGHT
        )
