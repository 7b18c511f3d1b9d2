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

_NARROWEST, _SHORTEST = 86, 60
_LARGEST = (150, 130)
_GAP = 6
_NAME = 16
_TICK = 20


class Portrait(NamedTuple):
    id: str
    picture: Seat | str  # or an icon
    name: str
    press: widgets.Action
    is_chosen: bool = False
    label: str = ""  # for speech, if the name is not enough


def draw_portraits(
    page: Page,
    box: Box,
    portraits: Sequence[Portrait],
    always: Sequence[Portrait],
    turns: int,
    turn: widgets.Action,
) -> None:
    """`always` end every page. `turn` is pressed for the next page, and `turns` is how often it has been."""
    across, down = int((box.w + _GAP) / (_NARROWEST + _GAP)), max(1, int((box.h + _GAP) / (_SHORTEST + _GAP)))
    room = across * down - len(always)
    if len(portraits) > room:
        room -= 1
        first = turns % math.ceil(len(portraits) / room) * room
        more = Portrait("more", "right", _("More"), turn)
        shown = [*portraits[first : first + room], more, *always]
    else:
        shown = [*portraits, *always]
    rows = math.ceil(len(shown) / across)
    across = math.ceil(len(shown) / rows)
    grid = box.at_most(across * _LARGEST[0], rows * _LARGEST[1])
    for portrait, cell in zip(shown, grid.grid(len(shown), across, _GAP), strict=True):
        _draw_portrait(page, cell, portrait)


def _draw_portrait(page: Page, box: Box, portrait: Portrait) -> None:
    style = widgets.CHOSEN if portrait.is_chosen else widgets.PLAIN
    face = widgets.pressable(
        page, Control(portrait.id, box, portrait.label or portrait.name, portrait.press), style=style
    )
    name, picture = face.inset(2, 1).cut_bottom(_NAME)
    if isinstance(portrait.picture, str):
        page.picture(f"icons/{portrait.picture}", picture.inset(4).at_most(48, 48), tint=theme.GREEN)
    else:
        mood = Mood.KEEN if portrait.is_chosen else Mood.CALM
        sprites.portrait(page, portrait.picture, picture.inset(0, -3).moved(0, -1), mood=mood)
    page.text(portrait.name, name, _NAME, colour=style.ink)
    if portrait.is_chosen:
        tick = Box(face.right - _TICK - 2, face.y + 3, _TICK, _TICK)
        page.dot(tick.centre, _TICK, theme.INK)
        page.picture("icons/check", tick.inset(4), tint=theme.GREEN)
