"""What can be pressed: the two huge buttons, the round ones, and the hand that shows a newcomer where."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pig.i18n import _, capitals, ngettext, pgettext
from pig.match.setup import Seat
from pig.rules.risk import at_risk
from pig.timeline.beats import Act
from pig.timeline.cues import Mood
from pig.timeline.frame import Frame, Throws
from pig.timeline.wording import ButtonWords, roll_button, stop_button
from pig.ui.fair import colours, sprites
from pig.ui.fair.dice.icons import dropped_face
from pig.ui.framework import theme
from pig.ui.framework.drawing.canvas import LEFT, SMALLEST_TEXT
from pig.ui.framework.drawing.svg import mix
from pig.ui.framework.geometry import Box
from pig.ui.framework.input.bindings import MoveButton
from pig.ui.framework.input.captions import Caption
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.pages.widgets import (
    CHOSEN,
    GO,
    PLAIN,
    RISKY,
    Action,
    Style,
    focus_ring,
    key_caption,
    pressable,
)
from pig.ui.framework.theme import Space, TextSize
from pig.ui.race.layout import Layout

Prompt = Callable[[MoveButton], Caption | None]  # gives the key to show on a button, if any

DIE_CONTROL = "die"  # the id of the tray, which can be tapped to roll
DIE = "die"  # as a button's picture, this means a die, which is drawn and not a file
HURRY = Style("#8fd4ff", theme.INK, theme.INK)
DIMMED = Style("#2b2338", "#a79fba", theme.INK)
NOTICE = DIMMED._replace(ink=theme.CREAM)  # a button that only says why it will not work

_SOCKET_RIM = 5
_SOCKET_RADIUS = 25
_BRASS = "#d9a03c"

# A collar in the mover's colour. It is wide enough to show outside the focus ring.
_COLLAR_OUTSIDE = 7
_COLLAR_INSIDE = 4
_PORTRAIT_GROWTH = 1.3  # a portrait has room round its head for a hat
_BADGE_SHARE = 0.46  # of the picture's width, for what the face has taken the place of
_LARGEST_THROWN_FACE = 40
_FACES_IN_A_ROW = 5
_FACE_SPACING = 0.3  # in faces

# The face of a big button.
_FACE_PADDING = (6, 3)
_SQUAREST_ROW = 2.0  # a button narrower than this many heights has its picture above its word
_SQUAREST_PLAIN_ROW = 2.6  # the same with no small print, which leaves more room for that
_LARGEST_PICTURE = 58
_PICTURE_SHARE = 0.23  # of the face's width
_DIE_SHARE = 0.82  # of the picture's width, which leaves it room to tilt
_DIE_FACE = 5
_DIE_TILT = 9  # degrees
_WORD_SIZE = TextSize.BANNER
_SMALL_PRINT_SIZE = TextSize.BODY
_TWO_SMALL_LINES = 2.4 * SMALLEST_TEXT
_FINGER_ROOM = 34  # beside the small print, where the hand presses
_KEY_CAP = 30
_WIDEST_KEY_CAP = 64

_RAISED_HAND = "race/hands-off"
_REST_BAR = 15
_REST_LAMPS = 5

_ROUND_ICON_MARGIN = 0.24  # of the button's width

_CHEER_HEIGHT = 54
_CHEER_SIZE = TextSize.HEADING

_HAND = 54
_PLAIN_HAND = 36  # smaller, so that it hides none of a distance post's number
_HAND_OVERLAP = 24  # how far its finger reaches over the button's top edge
_HAND_BELOW = 20  # how far its cuff hangs under a button that it presses from below
_HAND_FROM_EDGE = 6
_HAND_BOB = 8
_HAND_BOBS_A_SECOND = 1.4


class ButtonFace(NamedTuple):
    """What a big button shows, and whether it can be pressed."""

    picture: str
    words: ButtonWords
    style: Style
    is_enabled: bool = True
    wearer: Seat | None = None  # whose colour it wears
    mood: Mood | None = None  # if it wears their face as well
    rest: float | None = None  # while it must be left alone: how much of that wait is over, from 0 to 1


# Roll and Bank.


def draw_move_buttons(
    page: Page,
    layout: Layout,
    frame: Frame,
    prompt: Prompt,
    press: Callable[[MoveButton], object],
    *,
    roll_face: ButtonFace | None = None,
    pause: Action | None = None,
) -> None:
    """Draw Roll and Bank, and let the dice be tapped to roll.

    `roll_face` replaces Roll's usual one. Given `pause`, a button for that takes Bank's place.

    On a computer's turn Roll is Hurry, and Bank is off. A hurried turn's faces take Bank's place until the
    next roll, before which there is nothing to bank.
    """
    if frame.beat.act is Act.WIN:  # there is nothing left to press
        draw_cheers(page, layout, frame)
        return
    seat = frame.position.seat
    usual_roll, bank_face = move_faces(frame)
    throws = frame.hurried_turn
    if seat not in frame.setup.people:
        usual_roll = hurry_face(frame)
        bank_face = bank_face._replace(is_enabled=False)
    roll_face = roll_face or usual_roll
    roll = partial(press, MoveButton.ROLL)
    bank = pause or partial(press, MoveButton.BANK)
    if pause:
        bank_face = pause_face()
    draw_big_button(
        page, layout, MoveButton.ROLL, layout.roll, face=roll_face, key=prompt(MoveButton.ROLL), press=roll
    )
    if throws:
        _draw_socket_for(page, layout, layout.bank, wearer=frame.setup.seats[seat])
        page.reuse_or_draw(_draw_throws, layout.bank, frame.setup.seats[throws.seat], throws)
    else:
        key = prompt(MoveButton.BANK)
        draw_big_button(page, layout, MoveButton.BANK, layout.bank, face=bank_face, key=key, press=bank)
    draw_die_control(page, layout, roll_face.words.spoken, roll=roll)


def _draw_throws(page: Page, box: Box, thrower: Seat, throws: Throws) -> None:
    """Draw a computer's face beside all that it has thrown this turn, in one row or two."""
    inside = box.inset(_COLLAR_INSIDE)
    page.panel(inside, fill=DIMMED.face, radius=20, edge=theme.INK)
    picture, rows = inside.inset(Space.SNUG).cut_left(inside.w * _PICTURE_SHARE, gap=Space.TIGHT)
    sprites.portrait(page, thrower, picture.square())
    faces = throws.faces
    if sum(map(len, faces)) <= _FACES_IN_A_ROW:
        sprites.faces(page, faces, rows.at_most(rows.w, _LARGEST_THROWN_FACE), align=LEFT)
        return
    half = math.ceil(len(faces) / 2)
    size = min(rows.h / 2 - 1, rows.w / (half * (len(faces[0]) + _FACE_SPACING)))
    upper, lower = rows.at_most(rows.w, 2 * size + 2).rows(2, gap=2)
    sprites.faces(page, faces[:half], upper, align=LEFT)
    sprites.faces(page, faces[half:], lower, align=LEFT)


def pause_face() -> ButtonFace:
    """Return Bank's face while a clicker's Back would pause."""
    return ButtonFace("icons/pause", ButtonWords(_("Pause"), ""), PLAIN)


def move_faces(frame: Frame) -> tuple[ButtonFace, ButtonFace]:
    """Return the faces of Roll and Bank for a person's turn. Both wear their colour, and Roll their face."""
    position = frame.position
    is_lit = frame.is_person_deciding
    mover = frame.setup.seats[position.seat]
    if position.is_second_chance:
        roll_picture = "reroll"
        stop_picture = "give-up"
        stop_style = RISKY
    else:
        roll_picture = "shield" if at_risk(position).is_safe else DIE
        stop_picture = "bank"
        stop_style = CHOSEN
    can_stop = position.stop is not None
    roll = ButtonFace(
        roll_picture,
        roll_button(position),
        style=GO if is_lit else DIMMED,
        wearer=mover,
        mood=frame.mood(position.seat),
    )
    stop = ButtonFace(
        stop_picture,
        stop_button(position),
        style=stop_style if is_lit and can_stop else DIMMED,
        is_enabled=can_stop,
        wearer=mover,
    )
    return roll, stop


def hurry_face(frame: Frame) -> ButtonFace:
    # Translators: speeds up a computer's turn.
    words = ButtonWords(pgettext("button", "Hurry"), small_print="")
    return ButtonFace("race/hurry", words, HURRY, wearer=frame.setup.seats[frame.position.seat])


def resting_face(frame: Frame, *, rest: float) -> ButtonFace:
    """Return Roll while it is off for someone who keeps pressing it. Its lamps light as it is left alone."""
    # Translators: on the big button, when someone keeps pressing it after their turn is over.
    words = ButtonWords(pgettext("button", "Hands off"), small_print="")
    return ButtonFace(_RAISED_HAND, words, NOTICE, wearer=frame.setup.seats[frame.position.seat], rest=rest)


def draw_die_control(page: Page, layout: Layout, label: str, roll: Action) -> None:
    """Let the dice be tapped. The focus skips them, since the Roll button does the same."""
    page.controls.append(Control(DIE_CONTROL, layout.die, label, roll, takes_focus=False))


def draw_big_button(
    page: Page, layout: Layout, id: str, box: Box, *, face: ButtonFace, key: Caption | None, press: Action
) -> None:
    """Draw a button set into the counter. A press that came too soon raises a hand on it."""
    box = _draw_socket_for(page, layout, box, wearer=face.wearer)
    control = Control(id, box, face.words.spoken, press, is_enabled=face.is_enabled)
    top = pressable(page, control, style=face.style)
    if page.state.nudged == id:
        face = face._replace(picture=_RAISED_HAND)
    inside = top.inset(*_FACE_PADDING)
    if face.rest is not None:
        bar, inside = inside.cut_bottom(_REST_BAR, gap=2)
        _draw_rest(page, bar.inset(Space.SNUG, 0), face.rest)
    page.reuse_or_draw(_draw_face, inside, face._replace(rest=None), key)


def _draw_rest(page: Page, bar: Box, rest: float) -> None:
    """Draw a row of lamps that light one by one, in the green that the button will be after the last."""
    for number, lamp in enumerate(bar.columns(_REST_LAMPS, gap=Space.TIGHT), start=1):
        is_lit = rest >= number / (_REST_LAMPS + 1)
        page.panel(lamp, fill=GO.face if is_lit else theme.INK, radius=lamp.h / 2, edge=DIMMED.ink, line=1.5)


def draw_socket(page: Page, layout: Layout, box: Box) -> None:
    """Draw the hollow in the counter that a button of this size sits in."""
    dark_wood = mix(layout.stall.wood, theme.INK, 0.7)
    page.panel(box.inset(-_SOCKET_RIM), fill=dark_wood, radius=_SOCKET_RADIUS, edge=_BRASS)


def _draw_socket_for(page: Page, layout: Layout, box: Box, *, wearer: Seat | None) -> Box:
    """Draw a collar in a player's colour, or for nobody a plain socket. Return the room inside it."""
    if wearer is None:
        draw_socket(page, layout, box)
        return box
    collar = box.inset(-_COLLAR_OUTSIDE)
    page.panel(collar, fill=colours.SEATS[wearer.look], radius=_SOCKET_RADIUS + 4, edge=theme.INK)
    return box.inset(_COLLAR_INSIDE)


def _draw_face(page: Page, box: Box, face: ButtonFace, key: Caption | None) -> None:
    """Draw the picture, the word and the key in a row, or on a squarer button with the word underneath."""
    ink = face.style.ink
    small_print = face.words.small_print
    is_square = box.w < (_SQUAREST_ROW if small_print else _SQUAREST_PLAIN_ROW) * box.h
    if small_print and is_square:
        lines, box = box.cut_bottom(_TWO_SMALL_LINES)
        page.paragraph(small_print, lines.without_right(_FINGER_ROOM), _SMALL_PRINT_SIZE, colour=ink)
    elif small_print:
        line, box = box.cut_bottom(_SMALL_PRINT_SIZE + 2)
        page.text(small_print, line.without_right(_FINGER_ROOM), _SMALL_PRINT_SIZE, colour=ink)

    if face.style is NOTICE:
        key = None
    cap_width = _cap_width(page, key) if key else 0
    if is_square:
        picture, word = box.rows((6, 5))
        cap = picture.right_strip(cap_width)
    else:
        picture, rest = box.cut_left(min(_LARGEST_PICTURE, box.w * _PICTURE_SHARE), gap=2)
        cap, word = rest.cut_right(cap_width, gap=Space.USUAL)
        if not page.fits_on_a_line(capitals(face.words.word), word.w):  # a whole word matters more
            key = None
            word = rest
    _draw_wearer_and_picture(page, face, picture.square())
    page.text(capitals(face.words.word), word, _WORD_SIZE, colour=ink)
    if key and face.style is not DIMMED:
        page.panel(cap.at_most(cap.w, _KEY_CAP), fill=theme.INK, radius=9)
        key_caption(
            page, cap.at_most(cap.w - Space.SNUG, _KEY_CAP), key, size=TextSize.BODY, colour=theme.CREAM
        )


def _cap_width(page: Page, key: Caption) -> float:
    needed = 0 if key.icon else page.width_of(key.word, SMALLEST_TEXT) + Space.ROOMY
    return min(_WIDEST_KEY_CAP, max(_KEY_CAP, needed))


def _draw_wearer_and_picture(page: Page, face: ButtonFace, box: Box) -> None:
    """Draw the button's picture. If it wears a player's face, the picture is a badge in front of that."""
    if face.wearer and face.mood:
        side = box.w * _PORTRAIT_GROWTH
        portrait = Box.around(box.centre, side, side).moved(0, (box.w - side) / 2)
        sprites.portrait(page, face.wearer, portrait, mood=face.mood)
        badge = box.w * _BADGE_SHARE
        box = box.right_strip(badge).bottom_strip(badge).moved(Space.SNUG, 0)
    _draw_picture(page, face.picture, box, ink=face.style.ink)


def _draw_picture(page: Page, name: str, box: Box, *, ink: str) -> None:
    if name == DIE:
        page.put(dropped_face(_DIE_FACE, page.px(box.w * _DIE_SHARE), tilt=_DIE_TILT), box.centre)
    elif name.startswith("icons/"):  # an icon has no colour of its own
        page.picture(name, box.inset(Space.SNUG), tint=ink)
    else:
        page.picture(name, box)


# What takes their place when there is no move to make.


def draw_cheers(page: Page, layout: Layout, frame: Frame) -> None:
    """Fill the buttons' places with ribbons in the winner's colour, or the best person's after a defeat."""
    position = frame.position
    if not frame.is_party:
        position = position._replace(seat=max(frame.setup.people, key=position.scores.__getitem__))
    colour = colours.SEATS[frame.setup.seats[position.seat].look]
    cheer = _("Hooray!") if frame.is_party else _("Good try!")
    if not frame.is_party and not position.score:
        score = _("Try once more!")
    elif len(position.winners) == 1 or not frame.is_party:
        score = ngettext("{count} point", "{count} points", position.score).format(count=position.score)
    else:
        score = _("A shared win!")
    for box, words in ((layout.roll, cheer), (layout.bank, score)):
        sprites.banner(page, box.at_most(box.w, _CHEER_HEIGHT), words, colour, size=_CHEER_SIZE)


# The rest.


def draw_round_button(page: Page, id: str, box: Box, label: str, *, press: Action, icon: str) -> None:
    """Draw a control such as "coach" or "pause", with one of the icons on it."""
    state = page.state
    page.controls.append(Control(id, box, label, press))
    if state.focus == id:
        focus_ring(page, box, radius=box.h / 2)
    fill = theme.GOLD if id in (state.hovered, state.sunk) else theme.CREAM
    page.panel(box, fill=fill, radius=box.h, edge=theme.INK, line=3)
    page.picture(f"icons/{icon}", box.inset(box.w * _ROUND_ICON_MARGIN), tint=theme.INK)


def draw_guide(page: Page, box: Box) -> None:
    """Draw a hand that points down at a button, bobbing over its top edge, clear of words and pigs."""
    bob = abs(math.sin(math.pi * page.state.time * _HAND_BOBS_A_SECOND)) * page.state.liveliness
    size = _PLAIN_HAND if page.is_plain else _HAND
    top = box.y - size + _HAND_OVERLAP - _HAND_BOB * bob
    page.picture("race/pointing-hand", Box(box.right - Space.TIGHT - size, top, size, size))


def draw_move_guide(page: Page, box: Box) -> None:
    """Draw a hand that presses a button of the race from below, where it hides no pig and no post."""
    bob = abs(math.sin(math.pi * page.state.time * _HAND_BOBS_A_SECOND)) * page.state.liveliness
    hand = box.right_strip(_HAND).bottom_strip(_HAND)
    page.picture("race/raised-finger", hand.moved(-_HAND_FROM_EDGE, _HAND_BELOW + _HAND_BOB / 2 * bob))
