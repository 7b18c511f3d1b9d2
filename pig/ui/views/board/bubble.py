"""The speech bubble beside the tray: the coach's advice, or a prompt for a newcomer."""

from pig.timeline.advice import Remark
from pig.ui.art import shapes
from pig.ui.basics import theme
from pig.ui.basics.geometry import Box
from pig.ui.kit.page import Page

_TAIL = ((0.0, 0.0), (1.0, 0.0), (0.35, 1.0))
_ROOM_FOR_FIGURES = 56


def draw_bubble(page: Page, box: Box, remark: Remark) -> Box | None:
    """Returns the space left below it for the pig, if there is enough."""
    box = box.at_most(290, box.h)
    height = 104 if remark.figures else 80
    has_room = box.h - height >= _ROOM_FOR_FIGURES and box.w >= 230
    bubble, below = box.cut_top(height if has_room else box.h, 4)
    speaker, pig = below.columns((2, 3)) if remark.is_coach else (below, below)
    if has_room:
        tail = Box(speaker.centre[0] - (0 if remark.is_coach else 44), bubble.bottom - 2, 18, 13)
        page.fill(tail, lambda w, h: shapes.polygon(w, h, _TAIL, theme.CREAM))
        if remark.is_coach:
            page.picture("coach", speaker.cut_bottom(min(90, speaker.h - 8))[0])
    page.panel(bubble, theme.CREAM, 16)

    heading, rest = bubble.inset(8, 5).at_most(bubble.w, 130).cut_top(24)
    if remark.is_coach and not has_room:
        owl, heading = heading.cut_left(28, 2)
        page.picture("coach", owl.inset(0, -2))
    page.text(remark.heading, heading, 20, theme.INK)
    if remark.figures:
        line, rest = rest.cut_top(19)
        page.text(remark.figures, line, 15, theme.RAISED)
    page.paragraph(remark.sentence, rest, 16, theme.INK)
    return pig if has_room else None
