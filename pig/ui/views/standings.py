"""Everyone in order of score, for the pause and result screens."""

from collections.abc import Mapping

from pig.i18n import _
from pig.match.scorecard import ranking
from pig.match.setup import Setup
from pig.rules.position import Position
from pig.ui.basics import theme
from pig.ui.basics.geometry import Box
from pig.ui.kit.page import Page
from pig.ui.render.canvas import LEFT, RIGHT
from pig.ui.views import sprites


def draw_standings(
    page: Page, box: Box, setup: Setup, position: Position, wins: Mapping[int, int] | None = None
) -> None:
    """`wins` is the tally for the session, by seat."""
    count = len(setup.seats)
    box = box.at_most(box.w, 42 + 56 * count)
    page.card(box)
    heading, body = box.inset(10, 9).cut_top(20, 2)
    tally_width = 0 if wins is None else 50

    def columns(row: Box) -> tuple[Box, Box, Box]:
        """The score, what is to the left of it, and the tally."""
        tally, rest = row.inset(6, 0).cut_right(tally_width)
        score, rest = rest.cut_right(54, 4)
        return score, rest, tally

    score, _name, tally = columns(heading)
    page.text(_("Score"), score, 14, theme.LILAC, RIGHT)
    if wins is not None:
        page.text(_("Wins"), tally, 14, theme.LILAC, RIGHT)
    for (place, seat), row in zip(ranking(position), body.rows(count), strict=True):
        if seat in position.winners and wins is not None:
            page.panel(row.inset(0, 1), theme.RAISED, min(12, row.h / 2), edge=theme.GOLD)
        size = min(26, row.h * 0.62)
        score, rest, tally = columns(row)
        ordinal, rest = rest.cut_left(18, 4)
        picture, name = rest.cut_left(min(46, row.h), 6)
        page.text(str(place), ordinal, size * 0.85, theme.LILAC)
        sprites.portrait(page, setup.seats[seat], picture)
        page.text(setup.names[seat], name, size * 0.9, align=LEFT)
        page.text(str(position.scores[seat]), score, size * 1.15, theme.SEATS[setup.seats[seat].look], RIGHT)
        if wins is not None:
            page.text(str(wins.get(seat, 0)), tally, size, theme.GOLD, RIGHT)
