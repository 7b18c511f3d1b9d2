"""Messages that lie over any scene for a while and need no answer."""

from collections import deque

from pig.system.terminal import complain
from pig.ui.framework import theme
from pig.ui.framework.drawing.canvas import LEFT
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page
from pig.ui.framework.pages.widgets import content_area
from pig.ui.framework.services import Services
from pig.ui.framework.text.fonts import BOLD
from pig.ui.framework.text.typesetting import wrapped
from pig.ui.framework.theme import Space, TextSize

_SIZE = TextSize.BODY
_LINE_HEIGHT = 20
_WIDEST = 760
_LOWEST = 44
_TITLE_DEPTH = 64  # of the top of a screen, which a hint leaves clear
_ICON_WIDTH = 28
_BESIDE_WORDS = 72  # the icon and the margins
_WARNING = "warning"  # an icon
_HINT = "hand"  # an icon
_FLASH_SECONDS = 1.5
_HINT_SECONDS = 6.0
_WARNING_SECONDS = 5.0
_LETTERS_A_SECOND = 25


class Notices:
    """Shows one message at a time along the top of the window, or a hint under the screen's title.

    Anything may add a warning to the `waiting` queue. Each is written to the event log and to standard error,
    and if `is_shown` it also stays on screen long enough to be read.
    """

    def __init__(self, services: Services, waiting: deque[str], *, is_shown: bool) -> None:
        self._services = services
        self._waiting = waiting
        self._is_shown = is_shown
        self._text = self._icon = ""
        self._seconds = 0.0
        self._hint_level: float | None = None  # of the height; chosen once, so that the hint stays still

    def flash(self, text: str, icon: str, *, seconds: float = _FLASH_SECONDS) -> None:
        """Show a word of confirmation, unless something that matters more is up."""
        if self._icon != _WARNING:
            self._text = text
            self._icon = icon
            self._seconds = seconds

    def hint(self, text: str) -> None:
        """Show how to work this screen, for long enough to read or until the screen changes."""
        self._hint_level = None
        self.flash(text, _HINT, seconds=_HINT_SECONDS)

    def change_scene(self) -> None:
        if self._icon == _HINT:
            self._text = self._icon = ""

    def update(self, dt: float) -> bool:
        """Move on to the next message when it is due, and return whether the picture has changed."""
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
            self._text = text
            self._icon = _WARNING
            self._seconds = _WARNING_SECONDS + len(text) / _LETTERS_A_SECOND
            self._services.say(text, interrupt=False)

    def compose(self, page: Page) -> None:
        if not self._text:
            return
        width = min(
            page.area.w - Space.WIDE,
            _WIDEST,
            page.width_of(self._text, _SIZE, weight=BOLD) + _BESIDE_WORDS + Space.USUAL,
        )
        # A path is no use with its middle cut out, so it may break at its slashes.
        px = page.px(page.enlarged(_SIZE))
        lines = wrapped(self._text, page.px(width - _BESIDE_WORDS), px, BOLD, also_after="/\\")
        lines_height = page.enlarged(_LINE_HEIGHT) * len(lines)
        height = max(_LOWEST, 14 + lines_height)
        box = Box(page.area.centre[0] - width / 2, Space.SNUG, width, height)
        if self._icon == _HINT:
            self._hint_level = self._hint_level or _clearest_place(page, box).y / page.area.h
            box = box._replace(y=self._hint_level * page.area.h)
        page.panel(box, fill=theme.CREAM, radius=14, edge=theme.INK, line=3)
        icon, words = box.inset(14, 5).cut_left(_ICON_WIDTH, gap=10)
        page.picture(
            f"icons/{self._icon}", icon.square(), tint=theme.RED if self._icon == _WARNING else theme.INK
        )
        rows = words.at_most(words.w, lines_height).rows(len(lines))
        for line, row in zip(lines, rows, strict=True):
            page.text(line, row, _SIZE, colour=theme.INK, align=LEFT, weight=BOLD)


def _clearest_place(page: Page, box: Box) -> Box:
    """Move a hint down past the title, to the highest place where it hides the fewest words and controls."""
    room = content_area(page, page.area).without_top(_TITLE_DEPTH)
    places = [box._replace(y=y) for y in range(round(room.y), round(room.bottom - box.h), Space.USUAL)]
    taken = [text.box for text in page.texts] + [control.box for control in page.controls]
    return min(places, key=lambda place: sum(_area_shared(place, each) for each in taken))


def _area_shared(one: Box, other: Box) -> float:
    across = min(one.right, other.right) - max(one.x, other.x)
    down = min(one.bottom, other.bottom) - max(one.y, other.y)
    return max(0, across) * max(0, down)
