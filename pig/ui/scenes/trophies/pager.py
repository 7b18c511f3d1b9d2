"""Showing a long list a page at a time."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from pig.i18n import _
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Page
from pig.ui.framework.theme import Space, TextSize

T = TypeVar("T")

_WIDEST_STEPPER = 260


class Pager:
    """Remembers which page of a list is showing, and draws the control that turns it either way."""

    def __init__(self, *, on_turn: Callable[[], object] = lambda: None) -> None:
        self._on_turn = on_turn
        self.first = 0  # the index of an item that must be showing

    def turn_to(self, index: int) -> None:
        """Show the page that has the item with this index."""
        self.first = index

    def lay_out(
        self, page: Page, box: Box, items: Sequence[T], *, cells_in: Callable[[Box], list[Box]]
    ) -> list[tuple[T, Box]]:
        """Return the items to show, each with its cell. If they do not all fit, draw the control below."""
        cells = cells_in(box)
        if len(items) <= len(cells):
            return list(zip(items, cells, strict=False))
        footer, rest = box.cut_bottom(widgets.TARGET, gap=Space.SNUG)
        cells = cells_in(rest)
        pages = math.ceil(len(items) / len(cells))
        showing = self.first // len(cells) % pages
        words = _("Page {number} of {total}").format(number=showing + 1, total=pages)
        turn = partial(self._turn, showing=showing, pages=pages, page_size=len(cells))
        stepper = footer.at_most(_WIDEST_STEPPER, footer.h)
        middle = widgets.stepper(page, "page", stepper, words, turn, repeats=False)
        page.text(words, middle, TextSize.BODY, colour=widgets.PLAIN.ink)
        return list(zip(items[showing * len(cells) :], cells, strict=False))

    def _turn(self, step: int, *, showing: int, pages: int, page_size: int) -> None:
        self.first = (showing + step) % pages * page_size
        self._on_turn()
