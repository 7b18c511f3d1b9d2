"""A player's pig standing behind a name sign, as on the title and in the picker."""

from pig.match.setup import Seat
from pig.timeline.cues import Mood
from pig.ui.fair import colours, furniture, sprites
from pig.ui.framework import theme
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page
from pig.ui.framework.text.fonts import BLACK, BOLD
from pig.ui.framework.theme import TextSize

SIGN_HEIGHT = 54

_WIDEST_SIGN = 176
_LARGEST_PIG = 190
_BEHIND_SIGN = 8  # how much of the trotters it hides
_OVERHANG = 1.16  # a pig's picture has empty corners, so it may be wider than its place
_NAME_AND_NOTE = (22, 16)
_BADGE_ICON = 0.6  # of the badge


def draw_stand(
    page: Page, box: Box, seat: Seat, *, name: str, note: str, mood: Mood, faces_left: bool = False
) -> Box:
    """Draw a pig behind a sign that has its name, with any note beneath that. Return the sign."""
    sign, above = box.cut_bottom(SIGN_HEIGHT, gap=-_BEHIND_SIGN)
    sign = sign.at_most(_WIDEST_SIGN, sign.h)
    size = min(above.h, above.w * _OVERHANG, _LARGEST_PIG)
    x, _y = above.centre
    sprites.pig(page, seat, mood, Box(x - size / 2, above.bottom - size, size, size), faces_left=faces_left)
    words = furniture.sign(page, sign, colours.SEATS[seat.look])
    if note:
        words, beneath = words.inset(0, -1).rows(_NAME_AND_NOTE)
        page.text(note, beneath, TextSize.SMALL, colour=theme.INK, weight=BOLD)
    may_wrap = " " in name and all(page.fits_on_a_line(word, words.w) for word in name.split())
    if note or page.width_of(name, TextSize.BODY) <= words.w or not may_wrap:
        page.text(name, words, TextSize.LABEL if note else TextSize.LARGE, colour=theme.INK)
    else:
        page.paragraph(name, words, TextSize.BODY, colour=theme.INK, weight=BLACK)
    return sign


def draw_badge(page: Page, box: Box, icon: str, colour: str = theme.CREAM) -> None:
    """Draw an icon on a disc, which is how the fair marks something round that can be pressed."""
    size = min(box.w, box.h)
    page.dot(box.centre, size, colour, edge=theme.INK)
    page.picture(
        f"icons/{icon}", Box.around(box.centre, size * _BADGE_ICON, size * _BADGE_ICON), tint=theme.INK
    )
