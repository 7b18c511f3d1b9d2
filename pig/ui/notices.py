"""Messages that lie over the top of any scene for a while and need no answer."""

import sys
from contextlib import suppress

from pig.ui import theme
from pig.ui.canvas import LEFT
from pig.ui.geometry import Box
from pig.ui.page import Page
from pig.ui.stage import Stage


class Notices:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._text = self._icon = ""
        self._seconds = 0.0

    def flash(self, text: str, icon: str) -> None:
        """A word of confirmation, unless something that matters more is up."""
        if self._icon != "warning":
            self._text, self._icon, self._seconds = text, icon, 1.5

    def update(self, dt: float) -> bool:
        """Returns whether the picture has changed."""
        was = self._text
        self._seconds -= dt
        if self._seconds <= 0:
            self._text = self._icon = ""
        waiting = self._stage.sitting.folder.notices
        if waiting and self._icon != "warning":
            self._warn(waiting.popleft())
        return self._text != was

    def _warn(self, text: str) -> None:
        self._stage.log.add({"event": "notice", "text": text})
        with suppress(OSError, ValueError):
            print(f"pig: {text}", file=sys.stderr)
        if not self._stage.sitting.is_kiosk:  # these are for the operator, and no use to a visitor
            self._text, self._icon, self._seconds = text, "warning", 5 + len(text) / 25
            self._stage.say(text, interrupt=False)

    def compose(self, page: Page) -> None:
        if not self._text:
            return
        width = min(page.area.w - 16, 760, page.width_of(self._text, 16, black=False) + 80)
        lines = 1 + page.width_of(self._text, 14, black=False) // (width - 110) if width > 300 else 1
        height = min(130, max(44, 14 + 18 * lines))
        box = Box(page.area.centre[0] - width / 2, 6, width, height)
        page.panel(box, theme.CREAM, 14, edge=theme.INK, line=3)
        icon, words = box.inset(14, 5).cut_left(28, 10)
        page.picture(
            f"icons/{self._icon}", icon.square(), theme.RED if self._icon == "warning" else theme.INK
        )
        page.paragraph(self._text, words, 16, theme.INK, LEFT)
