"""The booths of the Tour, and their rosettes."""

from pig.family.people import Person
from pig.family.tour import TourStall
from pig.i18n import _
from pig.match.prizes import Rosette
from pig.timeline.cues import Mood
from pig.ui.fair import sprites
from pig.ui.fair.art.stalls import stall_for
from pig.ui.fair.booths import booth
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page

_HOLDER_AND_EMBLEM = (5, 4)  # shares of the width of the booth's window
_EMBLEM_MARGIN = 0.08  # of its width
_ROSETTE_WIDTH = 0.85  # of its height
# These are shares of the height of the booth's window.
_HOLDER_SIZE = 1.16
_HOLDER_BEHIND_COUNTER = 0.06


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
