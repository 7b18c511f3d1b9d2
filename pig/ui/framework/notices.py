"""Messages that lie over the top of any scene for a while and need no answer."""

from collections import deque

from pig.system.terminal import complain
from pig.ui.framework import theme
from pig.ui.framework.drawing.canvas import LEFT
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page
from pig.ui.framework.services import Services
from pig.ui.framework.text.fonts import BOLD
from pig.ui.framework.text.typesetting import wrapped

_SIZE, _LINE = 16, 20
_WIDEST = 760
_WARNING = "warning"  # an icon
_FLASH_SECONDS, _WARNING_SECONDS = 1.5, 5.0
_LETTERS_A_SECOND = 25


class Notices:
    def __init__(self, services: Services, waiting: deque[str], is_shown: bool) -> None:
        """Those in `waiting` are logged whether or not they are shown."""
        self._services, self._waiting, self._is_shown = services, waiting, is_shown
        self._text = self._icon = ""
        self._seconds = 0.0

    def flash(self, text: str, icon: str) -> None:
        """Show a word of confirmation, unless something that matters more is up."""
        if self._icon != _WARNING:
            self._text, self._icon, self._seconds = text, icon, _FLASH_SECONDS

    def update(self, dt: float) -> bool:
        """Returns whether the picture has changed."""
        was = self._text
        self._seconds -= dt
        if self._seconds <= 0:
            self._text = self._icon = ""
        if self._waiting and self._icon != _WARNING:
            self._warn(self._waiting.popleft())
        return self._text != was

    def _warn(self, text: str) -> None:
        self._services.log.add({"event": "notice", "text": text})
        complain(text)
        if self._is_shown:
            self._text, self._icon = text, _WARNING
            self._seconds = _WARNING_SECONDS + len(text) / _LETTERS_A_SECOND
            self._services.say(text, interrupt=False)

    def compose(self, page: Page) -> None:
        if not self._text:
            return
        width = min(page.area.w - 16, _WIDEST, page.width_of(self._text, _SIZE, weight=BOLD) + 80)
        # A path is no use with its middle cut out, so it may break at its slashes.
        lines = wrapped(self._text, page.px(width - 72), page.px(_SIZE), BOLD, also_after="/\\")
        height = max(44, 14 + _LINE * len(lines))
        box = Box(page.area.centre[0] - width / 2, 6, width, height)
        page.panel(box, fill=theme.CREAM, radius=14, edge=theme.INK, line=3)
        icon, words = box.inset(14, 5).cut_left(28, gap=10)
        page.picture(
            f"icons/{self._icon}", icon.square(), tint=theme.RED if self._icon == _WARNING else theme.INK
        )
        for line, row in zip(lines, words.at_most(words.w, _LINE * len(lines)).rows(len(lines)), strict=True):
            page.text(line, row, _SIZE, colour=theme.INK, align=LEFT, weight=BOLD)
