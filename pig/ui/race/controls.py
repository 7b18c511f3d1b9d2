"""What can be pressed: the two huge buttons, the round ones, and the hand that shows a newcomer where."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pig.i18n import _, capitals, ngettext, pgettext
from pig.rules.position import Position
from pig.rules.risk import at_risk
from pig.timeline.beats import Act
from pig.timeline.frame import Frame
from pig.timeline.wording import ButtonWords, roll_button, stop_button
from pig.ui.fair import colours, sprites
from pig.ui.fair.art import joinery
from pig.ui.fair.dice.icons import dropped_face
from pig.ui.framework import theme
from pig.ui.framework.drawing.canvas import SMALLEST_TEXT
from pig.ui.framework.drawing.svg import mix
from pig.ui.framework.geometry import Box
from pig.ui.framework.input.bindings import MoveButton
from pig.ui.framework.input.captions import Caption
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.pages.widgets import CHOSEN, GO, RISKY, Action, Style, key_caption, pressable
from pig.ui.framework.text.fonts import BLACK
from pig.ui.race.layout import Layout

Prompt = Callable[[MoveButton], Caption | None]

DIE_CONTROL = "die"
HURRY = Style("#8fd4ff", theme.INK, theme.INK)
DIMMED = Style("#2b2338", "#a79fba", theme.INK)

DIE = "die"  # stands for a picture of a die, which is drawn and not a file
_SOCKET = 5
_PICTURE = 58
_WORD_SIZE = 36
_SMALL_PRINT_SIZE = 17
_KEY_CAP = 30
_WIDEST_KEY_CAP = 64
_SQUAREST_ROW = 2.0  # a button narrower than this many heights has its picture above its word
_SQUAREST_PLAIN_ROW = 2.6  # the same with no small print, which leaves more room for that
_CALL_SIZE = 28
_CHEER_HEIGHT, _CHEER_SIZE = 54, 32
_HAND = 62
_HAND_BOBS_A_SECOND = 1.4


class ButtonFace(NamedTuple):
    picture: str
    words: ButtonWords
    style: Style
    is_enabled: bool = True


def draw_move_buttons(
    page: Page,
    layout: Layout,
    frame: Frame,
    prompt: Prompt,
    press: Callable[[MoveButton], object],
) -> None:
    """Draw Roll and Bank, and let the dice be tapped to roll. On a computer's turn both buttons say Hurry."""
    if frame.beat.act is Act.WIN:  # there is nothing left to press
        draw_cheers(page, layout, frame)
        return
    if frame.position.seat in frame.setup.people:
        faces = move_faces(frame.position, frame.is_person_deciding)
    else:
        faces = (hurry_face(),) * 2
    for id, box, face in zip(MoveButton, (layout.roll, layout.bank), faces, strict=True):
        draw_big_button(page, layout, id, box, face, prompt(id), partial(press, id))
    draw_die_control(page, layout, faces[0].words.spoken, partial(press, MoveButton.ROLL))


def draw_cheers(page: Page, layout: Layout, frame: Frame) -> None:
    """Fill the buttons' places with ribbons in the winner's colour."""
    position = frame.position
    colour = colours.SEATS[frame.setup.seats[position.seat].look]
    score = (
        ngettext("{count} point", "{count} points", position.score).format(count=position.score)
        if len(position.winners) == 1
        else _("A shared win!")
    )
    for box, words in ((layout.roll, _("Hooray!")), (layout.bank, score)):
        sprites.banner(page, box.at_most(box.w, _CHEER_HEIGHT), words, colour, size=_CHEER_SIZE)


def draw_die_control(page: Page, layout: Layout, label: str, roll: Action) -> None:
    page.controls.append(Control(DIE_CONTROL, layout.die, label, roll, takes_focus=False))


def draw_big_button(
    page: Page, layout: Layout, id: str, box: Box, face: ButtonFace, key: Caption | None, press: Action
) -> None:
    draw_socket(page, layout, box)
    top = pressable(
        page, Control(id, box, face.words.spoken, press, is_enabled=face.is_enabled), style=face.style
    )
    if page.state.nudged == id:
        face = face._replace(picture="race/hands-off")
    page.reuse_or_draw(_draw_face, top.inset(6, 3), face, key)


def draw_socket(page: Page, layout: Layout, box: Box) -> None:
    page.panel(
        box.inset(-_SOCKET), fill=mix(layout.stall.wood, theme.INK, 0.7), radius=25, edge="#d9a03c", line=2
    )


def hurry_face() -> ButtonFace:
    # Translators: speeds up a computer's turn.
    return ButtonFace("race/hurry", ButtonWords(pgettext("button", "Hurry"), ""), HURRY)


def move_faces(position: Position, is_lit: bool) -> tuple[ButtonFace, ButtonFace]:
    if position.is_second_chance:
        roll_picture, stop_picture = "reroll", "give-up"
    else:
        roll_picture, stop_picture = "shield" if at_risk(position).is_safe else DIE, "bank"
    stop_style = RISKY if position.is_second_chance else CHOSEN
    can_stop = position.stop is not None
    return (
        ButtonFace(roll_picture, roll_button(position), GO if is_lit else DIMMED),
        ButtonFace(
            stop_picture,
            stop_button(position),
            stop_style if is_lit and can_stop else DIMMED,
            is_enabled=can_stop,
        ),
    )


def _draw_face(page: Page, box: Box, face: ButtonFace, key: Caption | None) -> None:
    ink = face.style.ink
    is_square = box.w < (_SQUAREST_ROW if face.words.small_print else _SQUAREST_PLAIN_ROW) * box.h
    if face.words.small_print:
        line, box = box.cut_bottom(2.4 * SMALLEST_TEXT if is_square else _SMALL_PRINT_SIZE + 2)
        if is_square:
            page.paragraph(face.words.small_print, line, _SMALL_PRINT_SIZE, colour=ink)
        else:
            page.text(face.words.small_print, line, _SMALL_PRINT_SIZE, colour=ink)
    cap_width = _cap_width(page, key) if key else 0
    if is_square:
        row, word = box.rows((6, 5))
        picture, cap = row, row.right_strip(cap_width)
    else:
        picture, rest = box.cut_left(min(_PICTURE, box.w * 0.23), gap=2)
        cap, word = rest.cut_right(cap_width, gap=4)
    _draw_picture(page, face.picture, picture.square())
    page.text(capitals(face.words.word), word, _WORD_SIZE, colour=ink)
    if key and face.style is not DIMMED:
        page.panel(cap.at_most(cap.w, _KEY_CAP), fill=theme.INK, radius=9)
        key_caption(page, cap.at_most(cap.w - 6, _KEY_CAP), key, 18, theme.CREAM)


def _cap_width(page: Page, key: Caption) -> float:
    needed = 0 if key.icon else page.width_of(key.word, SMALLEST_TEXT) + 12
    return min(_WIDEST_KEY_CAP, max(_KEY_CAP, needed))


def _draw_picture(page: Page, name: str, box: Box) -> None:
    if name == DIE:
        page.put(dropped_face(5, page.px(box.w * 0.82), tilt=9), box.centre)
    else:
        page.picture(name, box)


def draw_round_button(
    page: Page, id: str, box: Box, label: str, press: Callable[[], object], icon: str
) -> None:
    """Draw a control such as "coach" or "pause", with one of the icons on it."""
    state = page.state
    page.controls.append(Control(id, box, label, press))
    if state.focus == id:
        page.panel(box.inset(-4), fill=theme.INK, radius=box.h, edge=theme.CREAM, line=3)
    is_touched = id in (state.hovered, state.sunk)
    page.panel(box, fill=theme.INK, radius=box.h)
    page.panel(
        box.inset(2), fill="#5a46a0" if is_touched else theme.RAISED, radius=box.h, edge=theme.GOLD, line=2.5
    )
    page.picture(f"icons/{icon}", box.inset(box.w * 0.24))


def draw_call(page: Page, layout: Layout, words: str) -> None:
    """Draw an invitation on a lit sign, for when there are no buttons. A wide counter also gets the logo."""
    box = layout.call
    page.fill(box, lambda w, h: joinery.sign(w, h, page.scale, theme.GREEN, is_lit=True))
    page.paragraph(
        words, box.inset(12).moved(0, -joinery.SIGN_LIP / 2), _CALL_SIZE, colour=theme.INK, weight=BLACK
    )
    if not page.is_upright:
        page.picture("logo", layout.roll)


def draw_guide(page: Page, box: Box) -> None:
    """Draw a hand that points down at a button, bobbing over its top edge and clear of its words."""
    bob = abs(math.sin(math.pi * page.state.time * _HAND_BOBS_A_SECOND)) * page.state.liveliness
    page.picture("race/pointing-hand", Box(box.x + 4, box.y - _HAND + 16 - 12 * bob, _HAND, _HAND))
