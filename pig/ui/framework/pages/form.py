"""A column of rows, each a title and a widget."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from pig.ui.framework.drawing.canvas import LEFT
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Page
from pig.ui.framework.theme import TextSize

T = TypeVar("T")


class Form:
    """Each call fills the next row."""

    def __init__(self, page: Page, rows: Sequence[Box]) -> None:
        self._page, self._rows = page, iter(rows)

    def row(self) -> Box:
        return next(self._rows)

    def picker(
        self,
        id: str,
        title: str,
        choices: Sequence[T],
        value: T,
        choose: Callable[[T], object],
        word: Callable[[T], str],
    ) -> None:
        widgets.picker(self._page, id, self._titled(title), title, choices, value, choose, word=word)

    def switch(self, id: str, title: str, is_on: bool, choose: Callable[[bool], object]) -> None:
        widgets.switch(self._page, id, self._titled(title), title, is_on, choose)

    def slider(self, id: str, title: str, level: int, choose: Callable[[int], object]) -> None:
        widgets.slider(self._page, id, self._titled(title), title, level, choose)

    def button(
        self,
        id: str,
        title: str,
        label: str,
        press: widgets.Action,
        icon: str = "",
        style: widgets.Style = widgets.PLAIN,
        is_enabled: bool = True,
    ) -> None:
        widgets.button(
            self._page, id, self._titled(title), label, press, icon=icon, style=style, is_enabled=is_enabled
        )

    def _titled(self, title: str) -> Box:
        """Write the next row's title. Returns the space for its widget."""
        label, widget = self.row().columns((2, 3), gap=8)
        self._page.text(title, label, TextSize.LABEL, align=LEFT)
        return widget
