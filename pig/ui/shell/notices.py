"""Messages that lie over the top of any scene for a while and need no answer."""

import re

from pig.system.terminal import complain
from pig.ui.basics import theme
from pig.ui.basics.geometry import Box
from pig.ui.kit.page import Page
from pig.ui.render.canvas import LEFT
from pig.ui.shell.stage import Stage
from pig.ui.text.fonts import BOLD

_SIZE, _LINE = 16, 20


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
        waiting = self._stage.session.folder.notices
        if waiting and self._icon != "warning":
            self._warn(waiting.popleft())
        return self._text != was

    def _warn(self, text: str) -> None:
        self._stage.log.add({"event": "notice", "text": text})
        complain(text)
        if not self._stage.session.is_kiosk:  # these are for the operator, and no use to a visitor
            self._text, self._icon, self._seconds = text, "warning", 5 + len(text) / 25
            self._stage.say(text, interrupt=False)

    def compose(self, page: Page) -> None:
        if not self._text:
            return
        width = min(page.area.w - 16, 760, page.width_of(self._text, _SIZE, weight=BOLD) + 80)
        lines = _wrapped(page, self._text, width - 72)
        height = max(44, 14 + _LINE * len(lines))
        box = Box(page.area.centre[0] - width / 2, 6, width, height)
        page.panel(box, theme.CREAM, 14, edge=theme.INK, line=3)
        icon, words = box.inset(14, 5).cut_left(28, 10)
        page.picture(
            f"icons/{self._icon}", icon.square(), theme.RED if self._icon == "warning" else theme.INK
        )
        for line, row in zip(lines, words.at_most(words.w, _LINE * len(lines)).rows(len(lines)), strict=True):
            page.text(line, row, _SIZE, theme.INK, LEFT, weight=BOLD)


def _wrapped(page: Page, text: str, width: float) -> list[str]:
    """Unlike a paragraph, this also breaks inside a path, which is no use with its middle cut out."""
    lines = [""]
    for piece in filter(None, re.split(r"(?<=[ /\\])", text)):
        if lines[-1] and page.width_of(lines[-1] + piece, _SIZE, weight=BOLD) > width:
            lines.append("")
        lines[-1] += piece
    return [line.strip() for line in lines]
