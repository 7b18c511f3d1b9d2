"""Awnings, signs, boards and tickets, placed on a page.

Most of these draw an empty thing, and return the space on it for the caller to fill.
"""

from typing import NamedTuple

from pig.i18n import _
from pig.ui.fair.art import joinery, sky, vignette
from pig.ui.fair.art.stalls import STALLS, Stall
from pig.ui.framework import theme
from pig.ui.framework.drawing import plain, shapes
from pig.ui.framework.easing import wobble
from pig.ui.framework.geometry import Box
from pig.ui.framework.input.captions import Caption
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.theme import Space, TextSize

BIG_TOP = STALLS["classic"]

_TOP_LEFT = (0, 0)

_HEADING_HEIGHT = 50
_SIDE_MARGIN = 10
_BUTTON_WIDTH = 54
_NARROWEST_TITLE = 200
_TITLE_MARGIN = 24  # at each end

_ROPES_ACROSS = (0.2, 0.8)  # shares of the width of what they hold
_ROPE_WIDTH = 4
_ROPE_OVERLAP = 4  # each end is out of sight
_BOARD_FRAME = 12
_LEGS_ACROSS = (0.14, 0.86)  # shares of the width of what they hold
_LEG_WIDTH = 16
_LEG_SHADOW = (44, 12)
_FEET_DOWN = 0.93  # of the window's height
_KEY_RADIUS = 8
_PIN = 12
_GLOBE = 34
_TICKET_LIP = 6
_TICKET_SIDE = "#b89a78"
_TICKET_ARROW = 14

_TOUCHABLE_RADIUS = 10
_SHAKE = 4  # how far a picture swings when it is pressed too soon
_SINK = 3  # and how far it goes down when it is pressed


class StallFront(NamedTuple):
    """The spaces that a stall's front leaves for its scene."""

    corner: Box  # at the top right, for one more button
    body: Box  # all that is below the heading


def awning(page: Page, *, stall: Stall = BIG_TOP) -> None:
    """Draw an awning along the top of the window."""
    page.put(joinery.awning(stall, page.px(page.area.w), page.scale), _TOP_LEFT, anchor=_TOP_LEFT)


def sky_and_floor(page: Page, *, floor_top: float, stall: Stall = BIG_TOP) -> None:
    """Cover the window with a stall's bare sky, and with its planks from `floor_top` down."""
    horizon_px = page.px(floor_top)  # a whole pixel, so that the two meet
    page.has_scenery = True
    page.put(sky.sky(stall, page.px(page.area.w), horizon_px, page.scale), (0, 0), anchor=(0, 0))
    floor(page, horizon_px / page.scale, stall=stall)


def floor(page: Page, top: float, *, stall: Stall = BIG_TOP) -> None:
    """Draw planks from `top` to the bottom of the window."""
    depth_px = page.px(page.area.h) - page.px(top)
    planks = joinery.counter_top(stall, page.px(page.area.w), depth_px, page.scale)
    page.put(planks, (0, top), anchor=_TOP_LEFT)


def sign(page: Page, box: Box, colour: str, *, is_lit: bool = True) -> Box:
    """Draw a sign, and return the space for its words. They should be ink if it is lit, and cream if not."""
    page.fill(box, lambda w, h: joinery.sign(w, h, page.scale, colour, is_lit=is_lit))
    return box.without_bottom(joinery.SIGN_LIP).inset(7, 5)


def ropes(page: Page, box: Box) -> None:
    """Draw two ropes from the top of the window, for something in this box to hang from."""
    if page.is_plain:
        return
    length = box.y + 2 * _ROPE_OVERLAP
    for share in _ROPES_ACROSS:
        rope = Box(box.x + box.w * share - _ROPE_WIDTH / 2, -_ROPE_OVERLAP, _ROPE_WIDTH, length)
        page.panel(rope, fill=theme.GOLD, radius=_ROPE_WIDTH / 2, edge=theme.INK, line=1)


def stall_area(page: Page) -> Box:
    """Return all that a stall's front and its body will take up, for placing the scenery behind them."""
    return widgets.content_area(page, page.area.inset(_SIDE_MARGIN, Space.USUAL))


def stall_body(page: Page) -> Box:
    """Return the space that a stall's front will leave below it."""
    return stall_area(page).without_top(_HEADING_HEIGHT + Space.SNUG)


def stall_front(page: Page, title: str, back: widgets.Action | None, *, stall: Stall = BIG_TOP) -> StallFront:
    """Draw the top of a screen: an awning, a Back button if there is a way back, and any title on a sign."""
    awning(page, stall=stall)
    heading, body = stall_area(page).cut_top(_HEADING_HEIGHT, gap=Space.SNUG)
    corner, rest = heading.cut_right(_BUTTON_WIDTH, gap=Space.USUAL)
    back_box, middle = rest.cut_left(_BUTTON_WIDTH, gap=Space.USUAL)
    if back:
        widgets.icon_button(page, "back", back_box, label=_("Back"), press=back, icon="back")
    if title:
        width = max(_NARROWEST_TITLE, page.width_of(title, TextSize.HEADING) + 2 * _TITLE_MARGIN)
        title_box = middle.at_most(width, middle.h)
        ropes(page, title_box)
        words = sign(page, title_box, theme.GOLD)
        page.text(title, words, TextSize.HEADING, colour=theme.INK)
    return StallFront(corner, body)


def sheet(page: Page, title: str, back: widgets.Action | None) -> Box:
    """Draw a stall's front inside a tent, for a screen of words. Return the space below."""
    page.is_dim = True
    return stall_front(page, title, back).body


def board(page: Page, box: Box) -> Box:
    """Draw a notice board, and return the space inside its frame."""
    if page.is_plain:
        page.panel(box, fill=plain.SURFACE, radius=14, edge=theme.CREAM)
    else:
        page.fill(box, lambda w, h: joinery.board(w, h, page.scale))
    return box.inset(_BOARD_FRAME)


def legs(page: Page, box: Box) -> None:
    """Draw two posts that stand on a tent's floor, for a board that is then drawn in this box."""
    if page.is_plain:
        return
    feet = page.area.h * _FEET_DOWN
    if feet > box.bottom:
        for share in _LEGS_ACROSS:
            top = box.bottom - _BOARD_FRAME
            leg = Box(box.x + box.w * share - _LEG_WIDTH / 2, top, _LEG_WIDTH, feet - top)
            page.fill(Box.around((leg.centre[0], feet - 1), *_LEG_SHADOW), shapes.shadow)
            page.panel(leg, fill=joinery.BOARD_FRAME, radius=4, edge=theme.INK)


def view(page: Page, box: Box) -> Box:
    """Draw a small view of the track at dusk, and return the space in it, for pigs and dice."""
    if page.is_plain:
        page.panel(box, fill=plain.SURFACE, radius=vignette.RADIUS)
    else:
        page.fill(box, lambda w, h: vignette.vignette(w, h, page.scale))
    return box.inset(Space.SNUG)


def key(page: Page, box: Box, caption: Caption) -> None:
    """Draw the name of a key or a pad's button. It is dark, so that it does not invite a press."""
    page.panel(box, fill=theme.INK, radius=_KEY_RADIUS)
    widgets.key_caption(page, box.inset(Space.TIGHT, 2), caption, size=TextSize.LABEL, colour=theme.CREAM)


def numbered_disc(page: Page, box: Box, number: int) -> None:
    """Draw the number of a step or a rule."""
    disc = box.square()
    page.panel(disc, fill=theme.GOLD, radius=disc.w / 2, edge=theme.INK)
    page.text(str(number), disc.inset(Space.TIGHT), TextSize.LABEL, colour=theme.INK)


def plaque(page: Page, box: Box) -> Box:
    """Draw a small panel of dark wood, and return the space on it, for words in cream."""
    page.panel(box, fill=theme.WALNUT, radius=12, edge=theme.INK)
    page.panel(box.inset(1.5), fill=None, radius=10.5, edge=joinery.BOARD_FRAME, line=3)
    return box.inset(Space.ROOMY, Space.SNUG)


def picture_card(page: Page, box: Box, *, colour: str = theme.CREAM) -> Box:
    """Draw a picture card, and return the space inside its border, for a view and for words in ink."""
    page.panel(box, fill=colour, radius=14, edge=theme.INK, line=2.5)
    return box.inset(Space.USUAL)


def poster(page: Page, box: Box) -> Box:
    """Draw paper pinned to a board, and return the space on it, for words in ink."""
    page.panel(box, fill=theme.CREAM, radius=6, edge=theme.INK)
    for x in (box.x + _PIN, box.right - _PIN):
        page.dot((x, box.y + _PIN), _PIN, theme.RED, edge=theme.INK)
    return box.inset(Space.ROOMY, Space.USUAL)


def ticket(
    page: Page, box: Box, colour: str, *, stub_width: float, card: str = theme.CREAM
) -> tuple[Box, Box]:
    """Draw a ticket with a stub of this colour. Return the stub, for a picture, and the rest, for ink."""
    page.fill(box, lambda w, h: joinery.ticket(w, h, page.scale, colour=colour, stub=stub_width, card=card))
    stub, words = box.cut_left(stub_width)
    return stub.inset(2), words.inset(5, 4)


def ticket_button(
    page: Page,
    control: Control,
    colour: str,
    *,
    stub_width: float,
    card: str = theme.CREAM,
    icon: str = "right",
) -> tuple[Box, Box]:
    """Draw a ticket that can be pressed: it stands proud, and ends in an arrow. Return its stub and words."""
    face = touchable(page, control).without_bottom(_TICKET_LIP)
    page.panel(control.box.without_top(_TICKET_LIP), fill=_TICKET_SIDE, radius=9, edge=theme.INK)
    stub, words = ticket(page, face, colour, stub_width=stub_width, card=card)
    if control.is_enabled:
        arrow, words = words.cut_right(_TICKET_ARROW, gap=2)
        page.picture(f"icons/{icon}", arrow.square(), tint=theme.RED)
    return stub, words


def stars(page: Page, sign: Box, won: int, needed: int, *, size: float = 15) -> None:
    """Draw a row of stars along the bottom edge of a sign. Those still to be won are hollow."""
    count = max(won, needed)
    width = min(sign.w, count * (size + 1))
    row = Box.around((sign.centre[0], sign.bottom + 2), width, size)
    star_size = size + 4  # their points just touch
    for number, place in enumerate(row.columns(count)):
        page.picture("star" if number < won else "no-star", Box.around(place.centre, star_size, star_size))


def touchable(page: Page, control: Control) -> Box:
    """Make a picture work as a button. Return where to draw it, which moves as it is pressed."""
    page.controls.append(control)
    state = page.state
    box = control.box
    if state.focus == control.id:
        page.panel(box, fill=theme.CREAM, radius=_TOUCHABLE_RADIUS, opacity=0.12)
        widgets.focus_ring(page, box, radius=_TOUCHABLE_RADIUS)
    elif state.hovered == control.id and control.is_enabled:
        page.panel(box, fill=theme.CREAM, radius=_TOUCHABLE_RADIUS, opacity=0.16)
    if state.is_reduced:
        return box
    across = _SHAKE * wobble(state.nudge_progress) if state.nudged == control.id else 0
    down = _SINK if state.sunk == control.id else 0
    return box.moved(across, down)


def globe_button(page: Page, box: Box, press: widgets.Action) -> None:
    """Draw the button that leads to the languages. It has no words, so that anyone can find it."""
    face = widgets.pressable(page, Control("language", box, _("Language"), press))
    page.picture("globe", face.at_most(_GLOBE, _GLOBE))
