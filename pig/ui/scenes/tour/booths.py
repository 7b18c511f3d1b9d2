"""The booths of the Tour, and their rosettes."""

from collections.abc import Iterator
from contextlib import contextmanager

from pig.family.people import Person
from pig.family.tour import TourStall
from pig.i18n import _
from pig.match.prizes import Rosette
from pig.timeline.cues import Mood
from pig.ui.fair import sprites
from pig.ui.fair.art.stalls import stall_for
from pig.ui.framework import theme
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page
from pig.ui.scenes.tour import art

_NAME_HEIGHT = 0.82  # of its board's
_HOLDER_AND_EMBLEM = (5, 4)  # shares of the width of the booth's window
_EMBLEM_MARGIN = 0.08  # of its width
_ROSETTE_WIDTH = 0.85  # of its height
# These are shares of the height of the booth's window.
_PADLOCK_MARGIN = 0.1
_HOLDER_SIZE = 1.16
_HOLDER_BEHIND_COUNTER = 0.06


@contextmanager
def booth(
    page: Page,
    box: Box,
    name: str,
    *,
    stripes: tuple[str, str],
    inside: tuple[str, ...],
    is_open: bool = True,
) -> Iterator[Box]:
    """Draw a booth round whatever the `with` block draws, and give that block the booth's window.

    `stripes` are the colours of its awning, and `inside` those of its back wall.
    """
    window = _part_of(box, art.BOOTH_WINDOW)
    page.fill(box, lambda w, h: art.booth_back(w, h, inside))
    yield window
    page.fill(box, lambda w, h: art.booth_front(w, h, stripes, is_open=is_open))
    board = _part_of(box, art.BOOTH_BOARD)
    page.text(name, board, board.h * _NAME_HEIGHT, colour=theme.INK if is_open else theme.CREAM)
    if not is_open:
        page.picture("tour/padlock", window.inset(0, window.h * _PADLOCK_MARGIN).square())


def _part_of(box: Box, part: tuple[int, int, int, int]) -> Box:
    """Return where a part of the booth's picture falls when the whole picture fills this box."""
    picture_width, picture_height = art.BOOTH
    across = box.w / picture_width
    down = box.h / picture_height
    x, y, w, h = part
    return Box(box.x + x * across, box.y + y * down, w * across, h * down)


def draw_stall(page: Page, box: Box, stall: TourStall, *, is_open: bool, mood: Mood) -> None:
    """Draw a stall's booth. If it is open, its holder looks out in this mood, beside the variant's emblem."""
    look = stall_for(stall.variant.id)
    name = _(stall.variant.name)
    with booth(page, box, name, stripes=look.stripes, inside=look.sky, is_open=is_open) as window:
        if is_open:
            holder, emblem = window.columns(_HOLDER_AND_EMBLEM)
            size = window.h * _HOLDER_SIZE
            x, _y = holder.centre
            y = window.bottom - size / 2 + window.h * _HOLDER_BEHIND_COUNTER
            sprites.portrait(page, stall.holder, Box.around((x, y), size, size), mood=mood)
            page.picture(look.emblem, emblem.inset(emblem.w * _EMBLEM_MARGIN).square())


def draw_rosette(page: Page, box: Box, rosette: Rosette, *, is_won: bool = True) -> None:
    """Draw a rosette, or the empty place for one that has not been won."""
    page.picture(f"tour/{rosette}" if is_won else "tour/no-rosette", box)


def draw_rosettes(page: Page, box: Box, stall: TourStall, person: Person) -> None:
    """Draw a row that shows which of a stall's rosettes this person has won."""
    row = box.at_most(box.h * _ROSETTE_WIDTH * len(Rosette), box.h)
    for rosette, cell in zip(Rosette, row.columns(len(Rosette)), strict=True):
        draw_rosette(page, cell, rosette, is_won=stall.is_won(person, rosette))
