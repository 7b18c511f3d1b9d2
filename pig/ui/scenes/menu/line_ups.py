"""The other groups that have played, each one press from being back on the starting line."""

import math
from functools import partial

from pig.i18n import _, listed, ngettext, sentences
from pig.match.setup import Setup, Way
from pig.timeline import standing
from pig.timeline.cues import Mood
from pig.ui.fair import colours, furniture, paddock, sprites, stands, ways
from pig.ui.framework import theme
from pig.ui.framework.drawing.canvas import LEFT
from pig.ui.framework.geometry import Box
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.framework.text.fonts import BOLD
from pig.ui.framework.theme import Space, TextSize
from pig.ui.scenes.menu import tickets
from pig.ui.scenes.menu.line import Line

_HORIZON = 78
_COUNTER = 12
_TICKET_HEIGHT = 84
_TALLEST_TICKET = 96
_PIGS = 130  # the height of those who stand behind their ticket, when there is room
_STUB = 116
_MOST_FACES_IN_A_ROW = 4
_FACE_OVERLAP = 1.3
_WAITING_BADGE = 18
_NAMES_GAME_AND_NEWS = (24, 19, 21)


class LineUps(Scene):
    """A ticket for each other line-up, with its game. Those that have a game waiting come first."""

    def __init__(self, services: Services, navigator: Navigator, line: Line) -> None:
        super().__init__(services, navigator)
        self._line = line
        self._line_ups = line.others()
        self._pages_turned = 0
        self.focus = "line-up 0"

    @property
    def spoken(self) -> str:
        return _("Who is racing?")

    def _choose(self, setup: Setup) -> None:
        self._line.bring_back(setup)
        self.navigator.back()

    def _turn_page(self) -> None:
        self._pages_turned += 1
        self.navigator.curtain()

    def compose(self, page: Page) -> None:
        whole = widgets.content_area(page, page.area.inset(10, 8))
        across = 1 if page.is_upright else 2
        rows_wanted = math.ceil(len(self._line_ups) / across)
        ground = whole.without_top(_HORIZON + Space.TIGHT).without_bottom(_COUNTER + Space.TIGHT)
        has_whole_pigs = rows_wanted * (_TALLEST_TICKET + _PIGS) <= ground.h
        row_height = _TALLEST_TICKET + (_PIGS if has_whole_pigs else Space.SNUG)
        rows = min(int(ground.h / (_TICKET_HEIGHT + Space.SNUG)), rows_wanted)
        ground = ground.bottom_strip(min(ground.h, rows * row_height))
        rail = whole.bottom - _COUNTER
        paddock.draw_paddock(page, furniture.BIG_TOP, horizon=ground.y - Space.TIGHT, rail=rail)
        furniture.stall_front(page, self.spoken, self.go_back)
        places = min(rows * across, len(self._line_ups))
        cells = ground.grid(places, across=across, gap=Space.SNUG)
        numbered = list(enumerate(self._line_ups))
        has_more = len(numbered) > places
        pages = widgets.in_pages(numbered, page_holds=places - 1) if has_more else [numbered]
        showing = self._pages_turned % len(pages)
        for (number, setup), cell in zip(pages[showing], cells, strict=False):
            if has_whole_pigs:
                cell, above = cell.cut_bottom(_TALLEST_TICKET, gap=-Space.TIGHT)
                sprites.line_up(page, setup.seats, above, Mood.KEEN)
            self._draw_ticket(page, cell, f"line-up {number}", setup)
        if has_more:
            spoken = widgets.spoken_more(showing=showing, pages=len(pages))
            widgets.button(page, "more", cells[-1], _("More"), self._turn_page, icon="right", spoken=spoken)

    def _draw_ticket(self, page: Page, box: Box, id: str, setup: Setup) -> None:
        waiting = self._line.waiting_for(setup)
        shown = waiting.setup if waiting else setup
        names = listed(shown.names)
        # Translators: said of a group's unfinished game. {standing} is like "Ann leads with 41".
        news = _("Waiting: {standing}").format(standing=standing.in_brief(waiting)) if waiting else ""
        label = sentences(_("Seat {players}.").format(players=names), tickets.spoken_rules(shown), news)
        control = Control(id, box, label, partial(self._choose, setup))
        colour = colours.SEATS[shown.seats[0].look]
        stub, words = furniture.ticket_button(page, control, colour, stub_width=_STUB)
        _draw_faces(page, stub, shown)

        has_third_line = waiting is not None or shown.way is not Way.TURNS
        words = words.without_left(Space.TIGHT).moved(0, 0 if has_third_line else words.h / 6)
        top, middle, bottom = words.rows(_NAMES_GAME_AND_NEWS)
        page.text(_names_that_fit(page, shown, top.w), top, TextSize.LABEL, colour=theme.INK, align=LEFT)
        page.text(
            tickets.game_and_goal(shown), middle, TextSize.BODY, colour=theme.INK, align=LEFT, weight=BOLD
        )
        if waiting:
            badge, bottom = bottom.cut_left(_WAITING_BADGE, gap=Space.TIGHT)
            stands.draw_badge(page, badge, "play", theme.GREEN)
            # Translators: on a ticket that has no room to say who leads.
            wordings = (news, standing.in_brief(waiting), _("A game is waiting"))
            whole = next((words for words in wordings if page.fits_on_a_line(words, bottom.w)), wordings[-1])
            page.text(whole, bottom, TextSize.BODY, colour=theme.RED, align=LEFT)
        elif shown.way is not Way.TURNS:
            page.text(
                _(ways.GUIDES[shown.way].name),
                bottom,
                TextSize.BODY,
                colour=theme.INK,
                align=LEFT,
                weight=BOLD,
            )


def _names_that_fit(page: Page, setup: Setup, width: float) -> str:
    """Name everyone if there is room. Otherwise name the first and count the rest, whose faces are shown."""
    first, *others = setup.names
    everyone = listed(setup.names)
    if len(others) <= 1 or page.fits_on_a_line(everyone, width):
        return everyone
    # Translators: a group of players with too many names to list.
    group = ngettext("{name} and {count} other", "{name} and {count} others", len(others))
    return group.format(name=first, count=len(others))


def _draw_faces(page: Page, box: Box, setup: Setup) -> None:
    count = len(setup.seats)
    across = count if count < _MOST_FACES_IN_A_ROW else math.ceil(count / 2)
    for seat, cell in zip(
        setup.seats, box.inset(Space.SNUG, 2).grid(count, across=across, gap=0), strict=True
    ):
        size = min(cell.h * 1.1, cell.w * _FACE_OVERLAP)
        sprites.portrait(page, seat, Box.around(cell.centre, size, size))
