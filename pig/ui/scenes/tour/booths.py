"""The booths of the Tour, and their rosettes."""

from collections.abc import Iterator
from contextlib import contextmanager

from pig.family.people import Person
from pig.family.tour import TourStall
from pig.i18n import _
from pig.match.prizes import Rosette
from pig.timeline.cues import Mood
from pig.ui.fair import sprites
from pig.ui.fair.art import fairground
from pig.ui.fair.art.stalls import stall_for
from pig.ui.framework import theme
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page

_HOLDER_RISE = 0.06  # of the window's height


def _part(booth: Box, part: tuple[int, int, int, int]) -> Box:
    across, down = booth.w / fairground.BOOTH[0], booth.h / fairground.BOOTH[1]
    x, y, w, h = part
    return Box(booth.x + x * across, booth.y + y * down, w * across, h * down)


@contextmanager
def booth(
    page: Page, box: Box, name: str, stripes: tuple[str, str], inside: tuple[str, ...], is_open: bool = True
) -> Iterator[Box]:
    """Whatever is drawn inside stands in the booth's window, which is what it yields."""
    window = _part(box, fairground.BOOTH_WINDOW)
    page.fill(box, lambda w, h: fairground.booth_back(w, h, inside))
    yield window
    page.fill(box, lambda w, h: fairground.booth_front(w, h, stripes, is_open))
    board = _part(box, fairground.BOOTH_BOARD)
    page.text(name, board, board.h * 0.82, colour=theme.INK if is_open else theme.CREAM)
    if not is_open:
        page.picture("tour/padlock", window.inset(0, window.h * 0.1).square())


def draw_stall(page: Page, box: Box, stall: TourStall, is_open: bool, mood: Mood = Mood.CALM) -> None:
    look = stall_for(stall.variant.id)
    with booth(page, box, _(stall.variant.name), look.stripes, look.sky, is_open=is_open) as window:
        if is_open:
            holder, emblem = window.columns((5, 4))
            size = window.h * 1.16
            head = Box.around(
                (holder.centre[0], window.bottom - size / 2 + window.h * _HOLDER_RISE), size, size
            )
            sprites.portrait(page, stall.holder, head, mood=mood)
            page.picture(look.emblem, emblem.inset(emblem.w * 0.08).square())


def draw_rosette(page: Page, box: Box, rosette: Rosette, is_won: bool = True) -> None:
    page.picture(f"tour/{rosette}" if is_won else "tour/no-rosette", box)


def draw_rosettes(page: Page, box: Box, stall: TourStall, person: Person) -> None:
    row = box.at_most(box.h * 0.85 * len(Rosette), box.h)
    for rosette, cell in zip(Rosette, row.columns(len(Rosette)), strict=True):
        draw_rosette(page, cell, rosette, is_won=stall.is_won(person, rosette))
