"""A ticket for each person's award."""

from pig.family.awards import Award
from pig.match.setup import Seat
from pig.timeline.cues import Mood
from pig.timeline.honours import award_words
from pig.ui.basics import theme
from pig.ui.basics.geometry import Box
from pig.ui.kit.page import Page
from pig.ui.views import furniture, sprites

_WIDEST = 280
_ROOM_FOR_A_ROSETTE = 230


def draw_award(page: Page, box: Box, seat: Seat, award: Award) -> None:
    box = box.at_most(_WIDEST, box.h)
    stub, words = furniture.ticket(page, box, theme.SEATS[seat.look], box.h)
    sprites.portrait(page, seat, stub, Mood.PROUD)
    if box.w >= _ROOM_FOR_A_ROSETTE:
        rosette, words = words.cut_right(words.h, 2)
        page.picture("rosette", rosette)
    title, reason = award_words(award)
    top, bottom = words.rows((6, 5))
    page.text(title, top, 21, theme.RED)
    page.text(reason, bottom, 16, theme.INK)
