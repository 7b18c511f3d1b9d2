"""Everyone in order of score, beside a pause screen's buttons."""

from pig.i18n import _
from pig.match.scorecard import ranking
from pig.match.setup import Setup
from pig.rules.position import Position
from pig.ui.fair import colours, sprites
from pig.ui.framework import theme
from pig.ui.framework.drawing.canvas import LEFT, RIGHT
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Page

_SCORE_WIDTH = 54


def draw_pause_menu(
    page: Page, box: Box, setup: Setup, position: Position, links: list[widgets.Link]
) -> None:
    scores, menu = box.rows(2, gap=12) if page.is_upright else box.at_most(760, box.h).columns(2, gap=20)
    _draw_standings(page, scores, setup, position)
    for link, cell in zip(links, menu.stack(len(links), 60, 10), strict=True):
        style = widgets.GO if link is links[0] else widgets.PLAIN
        widgets.button(page, link.id, cell, link.label, link.press, icon=link.icon, style=style)


def _draw_standings(page: Page, box: Box, setup: Setup, position: Position) -> None:
    count = len(setup.seats)
    box = box.at_most(box.w, 42 + 56 * count)
    page.card(box)
    heading, body = box.inset(16, 9).cut_top(20, gap=2)
    page.text(_("Score"), heading, 14, colour=theme.LILAC, align=RIGHT)
    for (place, seat), row in zip(ranking(position), body.rows(count), strict=True):
        size = min(26, row.h * 0.62)
        score, rest = row.cut_right(_SCORE_WIDTH, gap=4)
        ordinal, rest = rest.cut_left(18, gap=4)
        picture, name = rest.cut_left(min(46, row.h), gap=6)
        page.text(str(place), ordinal, size * 0.85, colour=theme.LILAC)
        sprites.portrait(page, setup.seats[seat], picture)
        page.text(setup.names[seat], name, size * 0.9, align=LEFT)
        page.text(
            str(position.scores[seat]),
            score,
            size * 1.15,
            colour=colours.SEATS[setup.seats[seat].look],
            align=RIGHT,
        )
