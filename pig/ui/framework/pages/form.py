"""A column of rows, each a title and a widget."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from pig.ui.framework.drawing.canvas import LEFT
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Page
from pig.ui.framework.theme import Space, TextSize

T = TypeVar("T")

_COLUMNS = (2, 3)  # the shares of a row for its title and its widget


class Form:
    """Fills a scene's rows from the top. Each call takes the next row, so there must be one for every call.

    The widgets are those of `widgets.py`, each with its title written on its left.
    """

    def __init__(self, page: Page, rows: Sequence[Box]) -> None:
        self._page = page
        self._rows = iter(rows)

    def row(self) -> Box:
        """Take the next row whole, for the caller to fill."""
        return next(self._rows)

    def picker(
        self,
        id: str,
        title: str,
        *,
        choices: Sequence[T],
        value: T,
        choose: Callable[[T], object],
        word: Callable[[T], str],
    ) -> None:
        box = self._titled(title)
        widgets.picker(self._page, id, box, title, choices=choices, value=value, choose=choose, word=word)

    def switch(self, id: str, title: str, *, is_on: bool, choose: Callable[[bool], object]) -> None:
        widgets.switch(self._page, id, self._titled(title), title, is_on=is_on, choose=choose)

    def slider(self, id: str, title: str, *, level: int, choose: Callable[[int], object]) -> None:
        widgets.slider(self._page, id, self._titled(title), title, level=level, choose=choose)

    def button(
        self,
        id: str,
        title: str,
        label: str,
        *,
        press: widgets.Action,
        icon: str = "",
        style: widgets.Style = widgets.PLAIN,
        is_enabled: bool = True,
    ) -> None:
        box = self._titled(title)
        widgets.button(self._page, id, box, label, press, icon=icon, style=style, is_enabled=is_enabled)

    def _titled(self, title: str) -> Box:
        """Write the next row's title, and return the space for its widget."""
        label, widget = self.row().columns(_COLUMNS, gap=Space.USUAL)
        self._page.text(title, label, TextSize.LABEL, align=LEFT)
        return widget
