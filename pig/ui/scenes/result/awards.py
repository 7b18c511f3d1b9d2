"""A ticket for each person's award."""

from pig.family.awards import Award
from pig.i18n import pgettext
from pig.match.setup import Seat
from pig.timeline.cues import Mood
from pig.timeline.honours import award_words
from pig.ui.fair import colours, furniture, sprites
from pig.ui.framework import theme
from pig.ui.framework.drawing.canvas import SMALLEST_TEXT
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page

_WIDEST = 300


def draw_award(page: Page, box: Box, seat: Seat, name: str, award: Award) -> None:
    """Where there is no room for the name, the portrait says whose it is."""
    box = box.at_most(_WIDEST, box.h)
    stub, words = furniture.ticket(page, box, colours.SEATS[seat.look], box.h)
    sprites.portrait(page, seat, stub, mood=Mood.PROUD)
    title, reason = award_words(award)
    named = pgettext("a person and their award", "{name}: {award}").format(name=name, award=title)
    top, bottom = words.rows((6, 5))
    page.text(named if page.width_of(named, SMALLEST_TEXT) < top.w else title, top, 21, colour=theme.RED)
    page.text(reason, bottom, 16, colour=theme.INK)
