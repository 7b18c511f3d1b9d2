"""The picker's choices: a row of pigs behind their signs, or a crowd of faces a page at a time."""

from collections.abc import Sequence
from typing import NamedTuple

from pig.i18n import _, pgettext
from pig.match.setup import Seat
from pig.timeline.cues import Mood
from pig.ui.fair import colours, furniture, sprites, stands
from pig.ui.framework import theme
from pig.ui.framework.geometry import Box, even_grid
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.text.fonts import BLACK, BOLD
from pig.ui.framework.theme import Space, TextSize

_LARGEST_STAND = (160, 200)
_SMALLEST_STAND = (88, 128)
_SMALLEST_TICKET = (148, 54)
_TALLEST_TICKET = 72
_FACE_STUB = 0.86  # of the ticket's height
_ICON_STUB = 30
_LARGEST_DISC = 92
_TICK = 26
_NAME_AND_NOTE = (4, 3)
_CELLS_FOR_MORE = 1  # the button that turns the page


class Choice(NamedTuple):
    """One answer in the picker."""

    id: str
    picture: Seat | str  # or an icon
    name: str
    press: widgets.Action
    note: str = ""  # beneath the name
    is_current: bool = False
    is_enabled: bool = True
    spoken: str = ""  # if the name and the note do not say it all

    def _control(self, box: Box) -> Control:
        label = self.name
        if self.note:
            label = pgettext("a player and a note", "{name}, {note}").format(name=label, note=self.note)
        label = widgets.spoken_choice(self.spoken or label, is_chosen=self.is_current)
        return Control(self.id, box, label, self.press, is_enabled=self.is_enabled)

    def draw_standing(self, page: Page, box: Box, *, below: float = 0) -> Box:
        """Draw a whole pig behind its sign, leaving some room below. Return the sign."""
        box = furniture.touchable(page, self._control(box)).without_bottom(below)
        if isinstance(self.picture, str):
            sign, above = box.cut_bottom(stands.SIGN_HEIGHT, gap=Space.SNUG)
            size = min(above.w - Space.WIDE, above.h, _LARGEST_DISC)
            stands.draw_badge(page, above.bottom_strip(size).square(), self.picture)
            words = furniture.sign(page, sign, theme.CREAM)
            page.paragraph(self.name, words, TextSize.LABEL, colour=theme.INK, weight=BLACK)
            return sign
        is_pointed_at = self.is_enabled and self.id in (page.state.focus, page.state.hovered)
        mood = Mood.CHEERING if is_pointed_at else Mood.CALM
        sign = stands.draw_stand(page, box, self.picture, name=self.name, note=self.note, mood=mood)
        self._draw_tick(page, sign)
        return sign

    def draw_ticket(self, page: Page, box: Box) -> None:
        """Draw only the face, on a ticket, for when there are too many to stand."""
        picture = self.picture
        colour = theme.GOLD if isinstance(picture, str) else colours.SEATS[picture.look]
        stub_width = _ICON_STUB if isinstance(picture, str) else box.h * _FACE_STUB
        stub, words = furniture.ticket_button(page, self._control(box), colour, stub_width=stub_width)
        if isinstance(picture, str):
            page.picture(f"icons/{picture}", stub.inset(Space.TIGHT).square(), tint=theme.INK)
            page.paragraph(self.name, words, TextSize.BODY, colour=theme.INK, weight=BLACK)
            return
        sprites.portrait(page, picture, stub)
        if self.note:
            words, beneath = words.rows(_NAME_AND_NOTE)
            page.text(self.note, beneath, TextSize.SMALL, colour=theme.RED, weight=BOLD)
        page.text(self.name, words, TextSize.LABEL, colour=theme.INK)
        self._draw_tick(page, box)

    def _draw_tick(self, page: Page, sign: Box) -> None:
        if self.is_current:
            corner = (sign.right - _TICK / 3, sign.y)
            stands.draw_badge(page, Box.around(corner, _TICK, _TICK), "check", theme.GREEN)


def _room(box: Box, smallest: tuple[float, float]) -> tuple[int, int]:
    """Return how many cells of at least this size fit across the box, and how many down it."""
    width, height = smallest
    return int((box.w + Space.SNUG) / (width + Space.SNUG)), int((box.h + Space.SNUG) / (height + Space.SNUG))


def most_in_a_row(box: Box) -> int:
    """Return how many whole pigs can stand side by side in this box."""
    across, _down = _room(box, _SMALLEST_STAND)
    return across


def _cells(box: Box, count: int, *, most_across: int, largest: tuple[float, float]) -> list[Box]:
    across, rows = even_grid(count, most_across=most_across)
    width, height = largest
    grid = box.bottom_strip(min(box.h, rows * height)).at_most(across * width, box.h)
    return grid.grid(count, across=across, gap=Space.SNUG)


def _page_with(id: str, pages: Sequence[Sequence[Choice]]) -> int:
    """Return the index of the page that has this choice, or of the first if none has."""
    for index, choices in enumerate(pages):
        if any(choice.id == id for choice in choices):
            return index
    return 0


def draw_choices(
    page: Page,
    box: Box,
    people: Sequence[Choice],
    *,
    always: Sequence[Choice],
    opening_on: str,
    pages_turned: int,
    turn_page: widgets.Action,
) -> None:
    """Draw the people, and after them on every page the choices in `always`.

    If they need several pages, the first to be shown is the one with the id `opening_on`.
    """
    shown = [*people, *always]
    across, down = _room(box, _SMALLEST_STAND)
    if len(shown) <= across * down:
        cells = _cells(box, len(shown), most_across=across, largest=_LARGEST_STAND)
        for choice, cell in zip(shown, cells, strict=True):
            choice.draw_standing(page, cell)
        return
    across, down = _room(box, _SMALLEST_TICKET)
    if len(shown) > across * down:
        cells_for_people = across * down - len(always) - _CELLS_FOR_MORE
        pages = widgets.in_pages(people, page_holds=cells_for_people)
        showing = (_page_with(opening_on, pages) + pages_turned) % len(pages)
        spoken = widgets.spoken_more(showing=showing, pages=len(pages))
        more = Choice("more", "right", _("More"), turn_page, spoken=spoken)
        shown = [*pages[showing], more, *always]
    cells = _cells(box, len(shown), most_across=across, largest=(box.w / across, _TALLEST_TICKET))
    for choice, cell in zip(shown, cells, strict=True):
        choice.draw_ticket(page, cell)
