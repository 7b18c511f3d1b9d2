"""The two huge buttons."""

from collections.abc import Callable
from functools import partial

from pig.rules.position import Position
from pig.rules.risk import at_risk
from pig.timeline import wording
from pig.ui.art.die import flat_face
from pig.ui.basics import theme
from pig.ui.basics.geometry import Box
from pig.ui.input.bindings import MoveButton
from pig.ui.input.captions import Caption
from pig.ui.kit.page import Control, Page
from pig.ui.kit.widgets import CHOSEN, GO, OFF, key_caption, pressable


def draw_move_buttons(
    page: Page,
    box: Box,
    position: Position,
    is_lit: bool,
    prompt: Callable[[MoveButton], Caption | None],
    press: Callable[[MoveButton], object],
) -> None:
    if position.is_second_chance:
        pictures = "reroll", "give-up"
    else:
        pictures = "shield" if at_risk(position).is_safe else "", "bank"
    labels = wording.roll_button(position), wording.stop_button(position)
    buttons = zip(MoveButton, box.columns(2, 14), labels, pictures, (GO, CHOSEN), strict=True)
    for id, cell, label, picture, style in buttons:
        word, small_print = label
        is_enabled = id is MoveButton.ROLL or position.stop is not None
        style = style if is_lit and is_enabled else OFF
        control = Control(id, cell, label.spoken, partial(press, id), is_enabled=is_enabled)
        face = pressable(page, control, style).inset(8, 3)

        is_narrow = cell.w < 260
        icon, words = face.cut_left(min(face.h, 40 if is_narrow else 50), 4)
        if picture:
            page.picture(picture, icon.square())
        else:
            page.put(flat_face(5, page.px(icon.square().w * 0.86)), icon.centre)
        if small_print:
            line = (face if is_narrow else words).cut_bottom(17)[0]
            words = words.cut_bottom(17)[1]
        if caption := prompt(id):
            width = min(
                70, max(30, page.width_of(caption.word[:1] if caption.icon else caption.word, 14) + 12)
            )
            cap, words = words.cut_right(width, 4)
            if small_print and not is_narrow:
                cap, line = Box(cap.x, face.y, cap.w, face.h), line.cut_right(width, 4)[1]
            page.panel(cap.at_most(width, 30), theme.INK, 9)
            key_caption(page, cap.at_most(width - 6, 30), caption, 18, theme.CREAM)
        page.text(word.upper(), words, 32, style.ink)
        if small_print:
            page.text(small_print, line, 15, style.ink)
