"""Average banks as towers of coins, one coin a point, beside the line of the break-even."""

from collections.abc import Sequence
from functools import partial
from math import sin
from typing import NamedTuple

from pygame import Surface

from pig.match.setup import Seat
from pig.timeline.cues import Mood
from pig.ui.fair import sprites
from pig.ui.fair.art.paint import flat
from pig.ui.framework import theme
from pig.ui.framework.drawing.cache import cached_briefly
from pig.ui.framework.drawing.svg import rect, render
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page

_CROWD = ("sheep", "cow", "rabbit")
_WIDEST_PLACE, _WIDEST_COIN, _THICKEST_COIN, _LARGEST_OWNER = 210, 64, 12, 120
_ROOMY_PLACE = 140
_MARK = (66, 32)


class Tower(NamedTuple):
    seat: Seat | None  # None for the earlier visitors
    points: int
    has_won: bool = False


def draw_towers(page: Page, box: Box, towers: Sequence[Tower], line: int | None) -> None:
    """Each owner stands beside their tower where there is room, and otherwise under it."""
    mark, row = box.cut_right(_MARK[0] if line else 0)
    places = row.at_most(_WIDEST_PLACE * len(towers), row.h).columns(len(towers))
    width = places[0].w
    is_roomy = width >= _ROOMY_PLACE
    coin = min(_WIDEST_COIN, width * 0.8)
    face = min(_LARGEST_OWNER, width - coin - 16, box.h * 0.7) if is_roomy else min(width, box.h * 0.3)
    figure = min(44 if is_roomy else 30, box.h * 0.24)
    ground = box.bottom - (0 if is_roomy else face)
    step = min(_THICKEST_COIN, (ground - box.y - 4) / max(tower.points for tower in towers))
    if line:
        step = min(step, (ground - box.y - _MARK[1] / 2) / line)
        _draw_line(page, Box(box.x, ground - line * step - 2, row.w + 4, 4), mark, line)
    for tower, place in zip(towers, places, strict=True):
        x, aside = place.centre[0], (face + coin) / 2 + 2 if is_roomy else 0
        x += face / 2 if is_roomy else 0
        stack = Box(x - coin / 2, ground - tower.points * step, coin, tower.points * step)
        if tower.points:
            page.fill(stack, partial(_coin_tower, tower.points))
        _draw_owner(page, Box.around((x - aside, box.bottom - face / 2), face, face), tower.seat, is_roomy)
        label = Box.around((x, stack.y - figure / 2), min(width, 2 * coin), figure)
        if tower.has_won and not tower.points:  # in a single turn, with no need to bank
            page.picture("trophy", label.square())
        else:
            # On top, the figure would make its tower seem to reach the line.
            is_inside = stack.h > figure * 1.3
            page.text(str(tower.points or "–"), label.moved(0, figure * 1.2 * is_inside), 44, outline=3)


def _draw_line(page: Page, line: Box, mark: Box, points: int) -> None:
    page.panel(line, fill=theme.CORAL, radius=2)
    tag = Box.around((mark.centre[0], line.centre[1]), *_MARK)
    page.panel(tag, fill=theme.CORAL, radius=9, edge=theme.INK)
    icon, figure = tag.inset(4, 3).columns((2, 3))
    page.picture("icons/warning", icon.square(), tint=theme.INK)
    page.text(str(points), figure, 26, colour=theme.INK)


def _draw_owner(page: Page, box: Box, seat: Seat | None, is_whole: bool) -> None:
    if seat and is_whole:
        sprites.pig(page, seat, Mood.PROUD, box)
    elif seat:
        sprites.portrait(page, seat, box, mood=Mood.KEEN)
    else:
        for animal, (across, down) in zip(_CROWD, ((0.5, 0.36), (0.25, 0.66), (0.75, 0.66)), strict=True):
            at = box.x + box.w * across, box.y + box.h * down
            page.picture(f"race/crowd/{animal}", Box.around(at, box.w * 0.7, box.w * 0.7))


@cached_briefly
def _coin_tower(count: int, width: int, height: int) -> Surface:
    """Return a tower seen from the side, so that its height can be read against a line."""
    thickness = height / count
    lean = width * 0.03  # how far a coin may lie off centre
    gold = f'fill="{theme.GOLD}" stroke="#8a5210" stroke-width="{thickness * 0.16:.2f}"'
    markup = ""
    for level in range(count):
        x = lean * (1 + sin(level * 2.4))
        y = height - (level + 1) * thickness
        glint = Box(x + width * 0.16, y + thickness * 0.2, width * 0.2, thickness * 0.5)
        markup += rect(x, y, width - 2 * lean, thickness, radius=thickness * 0.4, style=gold)
        markup += rect(*glint, radius=0, style=flat("#fff3a0"))
    return render(markup, width, height, (0, 0, width, height))
