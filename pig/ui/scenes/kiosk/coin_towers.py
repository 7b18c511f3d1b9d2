"""Banks as towers of coins, one coin a point, beside the line of the break-even."""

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
from pig.ui.framework.theme import Space, TextSize

# The earlier visitors are shown as a few animals, each at a spot that is a share of the way across and down.
_CROWD = {"sheep": (0.5, 0.36), "cow": (0.25, 0.66), "rabbit": (0.75, 0.66)}
_ANIMAL_SIZE = 0.7  # of the crowd's

# A place holds one tower and its owner.
_WIDEST_PLACE = 210
_ROOMY_PLACE = 140  # one this wide has room for the owner beside the tower
_LARGEST_OWNER = 120
_WIDEST_COIN = 64
_THICKEST_COIN = 12
_COIN_EDGE = "#8a5210"
_COIN_GLINT = "#fff3a0"

LINE_COLOUR = theme.GREEN
_LINE_THICKNESS = 4
_TAG_WIDTH = 46
_TAG_HEIGHT = 32


class Tower(NamedTuple):
    """Whose points one tower shows, and how many."""

    seat: Seat | None  # None for the earlier visitors
    points: int


def draw_towers(page: Page, box: Box, towers: Sequence[Tower], *, break_even: int | None) -> None:
    """Draw towers to one scale, with a line across them at the break-even if there is one.

    Each owner stands beside their tower where there is room, and otherwise under it.
    """
    margin, row = box.cut_right(_TAG_WIDTH if break_even else 0)
    places = row.at_most(_WIDEST_PLACE * len(towers), row.h).columns(len(towers))
    place_width = places[0].w
    is_roomy = place_width >= _ROOMY_PLACE
    coin_width = min(_WIDEST_COIN, place_width * 0.8)
    if is_roomy:
        owner_size = min(_LARGEST_OWNER, place_width - coin_width - Space.WIDE, box.h * 0.7)
        ground = box.bottom
        tower_offset = owner_size / 2  # to the right of its place's middle
        owner_offset = (owner_size + coin_width) / 2 + 2  # to the left of its tower's
    else:
        owner_size = min(place_width, box.h * 0.3)
        ground = box.bottom - owner_size
        tower_offset = 0
        owner_offset = 0
    figure_height = min(44 if is_roomy else 30, box.h * 0.24)

    headroom = ground - box.y
    thickness = min(_THICKEST_COIN, (headroom - Space.TIGHT) / max(tower.points for tower in towers))
    if break_even:
        thickness = min(thickness, (headroom - _TAG_HEIGHT / 2) / break_even)
        _draw_break_even(page, row, margin, break_even, y=ground - break_even * thickness)

    for tower, place in zip(towers, places, strict=True):
        x = place.centre[0] + tower_offset
        height = tower.points * thickness
        stack = Box(x - coin_width / 2, ground - height, coin_width, height)
        if tower.points:
            page.fill(stack, partial(_coin_tower, tower.points))
        owner = Box.around((x - owner_offset, box.bottom - owner_size / 2), owner_size, owner_size)
        _draw_owner(page, owner, tower.seat, is_whole=is_roomy)
        on_top = Box.around((x, stack.y - figure_height / 2), min(place_width, 2 * coin_width), figure_height)
        _draw_figure(page, on_top, tower, tower_height=height)


def _draw_break_even(page: Page, row: Box, margin: Box, points: int, *, y: float) -> None:
    """Draw a line across the row of towers, which runs into a tag in the margin."""
    rule = Box(row.x, y - _LINE_THICKNESS / 2, row.w + Space.TIGHT, _LINE_THICKNESS)
    page.panel(rule, fill=LINE_COLOUR, radius=_LINE_THICKNESS / 2)
    tag = Box.around((margin.centre[0], rule.centre[1]), _TAG_WIDTH, _TAG_HEIGHT)
    page.panel(tag, fill=LINE_COLOUR, radius=9, edge=theme.INK)
    page.text(str(points), tag.inset(4, 3), TextSize.LARGE, colour=theme.INK)


def _draw_owner(page: Page, box: Box, seat: Seat | None, *, is_whole: bool) -> None:
    """Draw a whole pig or only its head. The earlier visitors have no seat, and are a crowd."""
    if seat and is_whole:
        sprites.pig(page, seat, Mood.PROUD, box)
    elif seat:
        sprites.portrait(page, seat, box, mood=Mood.KEEN)
    else:
        size = box.w * _ANIMAL_SIZE
        for animal, (across, down) in _CROWD.items():
            spot = (box.x + box.w * across, box.y + box.h * down)
            page.picture(f"race/crowd/{animal}", Box.around(spot, size, size))


def _draw_figure(page: Page, on_top: Box, tower: Tower, *, tower_height: float) -> None:
    """Write a tower's points."""
    # On top, the figure would make its tower seem to reach the line.
    fits_inside = tower_height > on_top.h * 1.3
    box = on_top.moved(0, on_top.h * 1.2) if fits_inside else on_top
    page.text(str(tower.points or "–"), box, TextSize.BANNER, outline=3)


@cached_briefly
def _coin_tower(count: int, width: int, height: int) -> Surface:
    """Return a tower seen from the side, so that its height can be read against a line."""
    thickness = height / count
    lean = width * 0.03  # how far a coin may lie off centre
    gold = f'fill="{theme.GOLD}" stroke="{_COIN_EDGE}" stroke-width="{thickness * 0.16:.2f}"'
    markup = ""
    for level in range(count):
        x = lean * (1 + sin(level * 2.4))
        y = height - (level + 1) * thickness
        glint = Box(x + width * 0.16, y + thickness * 0.2, width * 0.2, thickness * 0.5)
        markup += rect(x, y, width - 2 * lean, thickness, radius=thickness * 0.4, style=gold)
        markup += rect(*glint, radius=0, style=flat(_COIN_GLINT))
    return render(markup, width, height, (0, 0, width, height))
