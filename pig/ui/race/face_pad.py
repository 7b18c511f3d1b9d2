"""The buttons for real dice: one for each face, in place of Roll, and Undo beside Bank."""

from collections.abc import Callable
from functools import partial

from pig.i18n import _
from pig.rules.variant import FACES, Faces
from pig.ui.fair import sprites
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.theme import Space, TextSize
from pig.ui.race.controls import DIMMED, draw_socket
from pig.ui.race.layout import Layout

UNDO = "undo"
FACE_CONTROLS = {f"face {face}": face for face in FACES}

_PAD_HEIGHT = 94  # two rows that a finger can hit
_UNDO_WIDTH = 58
_UNDO_FACE_HEIGHT = 56


def draw_face_pad(
    page: Page, layout: Layout, *, is_lit: bool, first: Faces, enter: Callable[[int], object]
) -> None:
    """Draw a button for each face. `first` is what has been entered of a pair, and is shown as chosen."""
    pad = Box.around(layout.roll.centre, layout.roll.w, max(_PAD_HEIGHT, layout.roll.h))
    draw_socket(page, layout, pad)
    cells = pad.grid(len(FACES), across=3, gap=Space.TIGHT)
    usual_style = widgets.GO if is_lit else DIMMED
    for (id, face), cell in zip(FACE_CONTROLS.items(), cells, strict=True):
        style = widgets.CHOSEN if face in first else usual_style
        control = Control(id, cell, _("I threw a {face}").format(face=face), partial(enter, face))
        top = widgets.pressable(page, control, style=style)
        die, figure = top.inset(Space.TIGHT, 2).columns((3, 2))
        sprites.faces(page, [(face,)], die)
        page.text(str(face), figure, TextSize.LARGE, colour=style.ink)


def draw_undo(page: Page, layout: Layout, *, can_undo: bool, undo: widgets.Action) -> Box:
    """Draw Undo in part of the Bank button's place, and return what is left for Bank."""
    box, rest = layout.bank.cut_right(_UNDO_WIDTH, gap=Space.ROOMY)
    draw_socket(page, layout, box)
    style = widgets.RISKY if can_undo else DIMMED
    top = widgets.pressable(page, Control(UNDO, box, _("Undo"), undo, is_enabled=can_undo), style=style)
    icon, word = top.at_most(top.w, _UNDO_FACE_HEIGHT).rows((3, 2))
    page.picture("icons/undo", icon.square(), tint=style.ink)
    page.text(_("Undo"), word, TextSize.BODY, colour=style.ink)
    return rest
