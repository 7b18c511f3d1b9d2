"""What lets everyone on the couch join in: a sign to press, a key of their own, and the die going round."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pig.i18n import _
from pig.timeline.cues import Mood
from pig.timeline.frame import Frame
from pig.ui.fair import colours, sprites
from pig.ui.fair.dice.icons import dropped_face
from pig.ui.framework import theme
from pig.ui.framework.easing import arc, blend, ease_in_out
from pig.ui.framework.geometry import Box, Point
from pig.ui.framework.input.captions import Caption
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.pages.widgets import Action, Style, focus_ring, key_caption, pressable
from pig.ui.framework.text.fonts import BLACK
from pig.ui.framework.theme import Space, TextSize
from pig.ui.race.free_sky import FreeSky
from pig.ui.race.layout import Layout
from pig.ui.race.notes import notes_for
from pig.ui.race.signs import MOVER_DROP, is_wide

_TAG = 22  # the side of a key or a die on a sign
_SHORT_TAG = 18  # the height of a key or a die between a name and a note
_TAG_OVERHANG = 5
_TAG_LIFT = 2  # from the middle of a sign, to clear its notes
_UNDER_NAME = 25  # from the top of a narrow sign
_MEGAPHONE = 24
_PRESSED_TAG = 36
_MEGAPHONE_MARGIN = 0.12  # of its disc
_SIGN_RADIUS = 12

_DIE_FACE = 5
_RESTING_TILT = 12  # degrees
_LARGEST_DIE = 58
_DIE_SIZES = 4  # few, since each is a picture
_TILTS = 6  # in a half turn, after which the face looks the same
_DIP = 70  # how far it swings below the signs

_NARROWEST_TAKE = 190
_WIDEST_TAKE = 250
_TAKE_HEIGHT = 50
_TAKE_KEY = 28


class DiePass(NamedTuple):
    """The little die that shows who has the turn, on its way from one seat's sign to another's."""

    giver: int
    taker: int
    progress: float  # from 0 to 1, where it stays


def sign_control(seat: int) -> str:
    return f"sign {seat}"


def add_sign_control(
    page: Page, layout: Layout, seat: int, label: str, *, press: Callable[[int], object], takes_focus: bool
) -> None:
    """Let a person's sign be pressed."""
    sign = layout.signs[seat]
    with_tag = sign._replace(h=sign.h + _TAG_OVERHANG)
    control = Control(sign_control(seat), with_tag, label, partial(press, seat), takes_focus=takes_focus)
    page.controls.append(control)
    if page.state.focus == control.id:
        focus_ring(page, sign, radius=_SIGN_RADIUS)


def _tag(layout: Layout, frame: Frame, seat: int) -> Box:
    """Return where a sign holds its key or the die: its lower left corner, or higher if that is taken."""
    sign = layout.signs[seat].moved(0, MOVER_DROP if seat == frame.position.seat else 0)
    notes = notes_for(frame.setup, frame.beat, seat, score=frame.position.scores[seat])
    if (frame.series or notes) and not is_wide(sign):
        if notes:
            return Box(sign.x, sign.centre[1] - _SHORT_TAG / 2 - _TAG_LIFT, _TAG, _SHORT_TAG)
        return Box(sign.x, sign.y + _UNDER_NAME, _TAG, _TAG)
    return Box(sign.x, sign.bottom + _TAG_OVERHANG - _TAG, _TAG, _TAG)


def draw_own_key(page: Page, layout: Layout, frame: Frame, seat: int, key: Caption) -> None:
    """Draw what this person presses while they wait, as a key on their sign.

    It has a megaphone beside it, or else below. That swells at every press, and both are
    gold for as long as the cheer lasts.
    """
    cap = _tag(layout, frame, seat)
    is_pressed = page.state.sunk == sign_control(seat)
    fill = theme.GOLD if is_pressed or frame.cheering(seat) else theme.CREAM
    sign = layout.signs[seat]
    is_raised = cap.bottom < sign.bottom
    centre = (cap.centre[0] + (0 if is_raised else _TAG - 1), sign.bottom)
    size = _PRESSED_TAG if is_pressed else _MEGAPHONE
    page.dot(centre, size, fill)
    page.picture("race/megaphone", Box.around(centre, size, size).inset(size * _MEGAPHONE_MARGIN))
    page.reuse_or_draw(_draw_key, cap, key, fill)


def _draw_key(page: Page, cap: Box, key: Caption, fill: str) -> None:
    page.panel(cap, fill=fill, radius=6, edge=theme.INK)
    key_caption(page, cap.inset(2), key, size=TextSize.BODY, colour=theme.INK)


def draw_die_pass(page: Page, layout: Layout, frame: Frame, die: DiePass) -> None:
    """Draw the die on its holder's sign, or tumbling towards it."""
    start_x, start_y = _tag(layout, frame, die.giver).centre
    place = _tag(layout, frame, die.taker)
    end_x, end_y = place.centre
    progress = 1.0 if page.state.is_reduced else die.progress
    along = ease_in_out(progress)
    centre: Point = (blend(start_x, end_x, along), blend(start_y, end_y, along) + _DIP * arc(progress))
    size = blend(place.h, _LARGEST_DIE, round(arc(progress) * _DIE_SIZES) / _DIE_SIZES)
    if page.state.sunk == sign_control(die.taker):  # its holder has pressed their own key
        size = _PRESSED_TAG
    tilt = _RESTING_TILT - 180 // _TILTS * (round(progress * _TILTS) % _TILTS)
    page.put(dropped_face(_DIE_FACE, page.px(size), tilt=tilt), centre)


def draw_take_button(
    page: Page, layout: Layout, frame: Frame, seat: int, *, key: Caption | None, press: Action
) -> None:
    """Draw a button with a person's face, colour and key, on which they take the die.

    It is as near their sign as it can be without covering a pig. It is far from Roll and has no hand, so the
    little one is not led to it. The focus goes to the sign.
    """
    player = frame.setup.seats[seat]
    sky = FreeSky(page, layout, frame, has_remark=False)
    free = sky.take(_NARROWEST_TAKE, _WIDEST_TAKE, near=layout.signs[seat].centre[0])
    place = free or layout.callouts.at_most(_WIDEST_TAKE, layout.callouts.h)  # the game cannot do without it
    # Translators: on a button, until the next player has taken the die from a small child.
    control = Control("take", place._replace(h=_TAKE_HEIGHT), _("Take the die"), press, takes_focus=False)
    face = pressable(page, control, style=Style(colours.SEATS[player.look], theme.INK, theme.INK))
    picture, words = face.inset(Space.SNUG, 0).cut_left(face.h, gap=Space.TIGHT)
    sprites.portrait(page, player, picture, mood=Mood.KEEN)
    if key and key.icon != "hand":
        cap, words = words.cut_right(_TAKE_KEY, gap=Space.SNUG)
        _draw_key(page, cap.square(), key, theme.CREAM)
    page.paragraph(control.label, words, TextSize.LARGE, colour=theme.INK, weight=BLACK)
