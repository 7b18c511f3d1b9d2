"""A sign with a figure on it, which its arrows turn."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pig.ui.fair import furniture
from pig.ui.framework import theme
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.pages.widgets import titled
from pig.ui.framework.theme import TextSize

_ARROW_WIDTH = 20
_TITLE_HEIGHT = 15


class Dial(NamedTuple):
    """One of the three figures of a spot, as a control."""

    id: str
    title: str
    value: int
    colour: str
    turn: Callable[[int], object]  # it is given 1 for up and -1 for down


def draw_dial(page: Page, box: Box, dial: Dial) -> None:
    label = titled(dial.title, dial.value)
    control = Control(dial.id, box, label, press=partial(dial.turn, 1), adjust=dial.turn, repeats=True)
    face = furniture.sign(page, furniture.touchable(page, control), dial.colour)
    left, rest = face.cut_left(_ARROW_WIDTH)
    right, middle = rest.cut_right(_ARROW_WIDTH)
    page.picture("icons/left", left.square(), tint=theme.INK)
    page.picture("icons/right", right.square(), tint=theme.INK)
    title, figure = middle.cut_top(page.enlarged(_TITLE_HEIGHT))
    page.text(dial.title, title, TextSize.SMALL, colour=theme.INK)
    page.text(str(dial.value), figure, TextSize.HEADING, colour=theme.INK)
