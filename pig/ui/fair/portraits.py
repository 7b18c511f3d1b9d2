"""Rows of portraits to tap, a page at a time."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pig.i18n import _
from pig.match.setup import Seat
from pig.timeline.cues import Mood
from pig.ui.fair import sprites
from pig.ui.framework import theme
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.theme import Space, TextSize

# These are the limits of one portrait's button.
_NARROWEST = 86
_WIDEST = 150
_SHORTEST = 60
_TALLEST = 130

_GAP = Space.SNUG
_NAME = TextSize.BODY
_LARGEST_ICON = 48
_TICK = 20


class Portrait(NamedTuple):
    """A button with a name under a picture, which has not been given a place yet."""

    id: str
    picture: Seat | str  # a seat's pig, or the name of an icon
    name: str
    press: widgets.Action
    is_chosen: bool = False
    label: str = ""  # for speech, if the name is not enough


def draw_portraits(
    page: Page,
    box: Box,
    portraits: Sequence[Portrait],
    *,
    always: Sequence[Portrait],
    pages_turned: int,
    turn_page: widgets.Action,
) -> None:
    """Draw as many portraits as fit, followed by those that are `always` shown.

    If some do not fit, a More button calls `turn_page`. The caller counts its presses in `pages_turned`, and
    the last page leads round to the first.
    """
    most_across = int((box.w + _GAP) / (_NARROWEST + _GAP))
    most_down = max(1, int((box.h + _GAP) / (_SHORTEST + _GAP)))
    room = most_across * most_down - len(always)
    if len(portraits) > room:
        more = Portrait("more", picture="right", name=_("More"), press=turn_page)
        to_a_page = room - 1
        pages = math.ceil(len(portraits) / to_a_page)
        first = pages_turned % pages * to_a_page
        shown = [*portraits[first : first + to_a_page], more, *always]
    else:
        shown = [*portraits, *always]
    rows = math.ceil(len(shown) / most_across)
    across = math.ceil(len(shown) / rows)  # so that the rows are as even as they can be
    cells = box.at_most(across * _WIDEST, rows * _TALLEST).grid(len(shown), across, gap=_GAP)
    for portrait, cell in zip(shown, cells, strict=True):
        _draw_portrait(page, cell, portrait)


def _draw_portrait(page: Page, box: Box, portrait: Portrait) -> None:
    style = widgets.CHOSEN if portrait.is_chosen else widgets.PLAIN
    control = Control(portrait.id, box, portrait.label or portrait.name, portrait.press)
    face = widgets.pressable(page, control, style=style)
    name, picture = face.inset(2, 1).cut_bottom(_NAME)
    if isinstance(portrait.picture, str):
        icon = picture.inset(Space.TIGHT).at_most(_LARGEST_ICON, _LARGEST_ICON)
        page.picture(f"icons/{portrait.picture}", icon, tint=theme.GREEN)
    else:
        mood = Mood.KEEN if portrait.is_chosen else Mood.CALM
        head = picture.inset(0, -3).moved(0, -1)  # its hat may stick out of the button
        sprites.portrait(page, portrait.picture, head, mood=mood)
    page.text(portrait.name, name, _NAME, colour=style.ink)
    if portrait.is_chosen:
        tick = Box(face.right - _TICK - 2, face.y + 3, _TICK, _TICK)
        page.dot(tick.centre, _TICK, theme.INK)
        page.picture("icons/check", tick.inset(4), tint=theme.GREEN)
