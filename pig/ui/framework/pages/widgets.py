"""The few widgets that every scene is built from. Each draws itself and registers its control."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from pig.i18n import _, percent, pgettext
from pig.ui.framework import theme
from pig.ui.framework.drawing import plain
from pig.ui.framework.drawing.canvas import LEFT
from pig.ui.framework.drawing.shapes import key_cap
from pig.ui.framework.drawing.svg import mix
from pig.ui.framework.easing import wobble
from pig.ui.framework.geometry import Box
from pig.ui.framework.input.captions import Caption
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.text.fonts import BLACK
from pig.ui.framework.text.lettering import text_width
from pig.ui.framework.text.typesetting import LEADING, wrapped
from pig.ui.framework.theme import Space, TextSize

T = TypeVar("T")
Action = Callable[[], object]

TARGET = 46  # a little over the smallest that a finger can hit

# The most room that a screen's contents take, however large the window.
_LARGEST_CONTENT = (900, 560)
_LARGEST_UPRIGHT_CONTENT = (460, 860)
_NARROWEST_WITH_ICON = 104
_FEW_CHOICES = 3  # a held button would only flicker through so few
_RING = 5.5  # how far the focus stands out
_RING_LINE = 1.5
_TALL = 60  # a button taller than this has a deeper lip
_ICON = 26
_STACKED_ICON = 24
_LOWEST_STACKED = 41  # of a face that has an icon over its label
_ARROW = 15
_ARROW_DISC = 26
_ARROW_ROOM = 32
_SWITCH_TRACK = (56, 28)
_SWITCH_WIDTH = 140  # with its word
_SLIDER_THICKNESS = 14
_SLIDER_KNOB = 22
_SLIDER_FIGURE = 38
_TAB_POINTER = (26, 14)


class Style(NamedTuple):
    """The colours of a button: its face, the words on it, and its outline."""

    face: str
    ink: str
    edge: str


class Tab(NamedTuple):
    """One of a row of buttons that each show a different part of a screen."""

    id: str
    label: str  # in English; translated when drawn
    icon: str


class Link(NamedTuple):
    """A button that has not been given a place yet."""

    id: str
    label: str
    icon: str
    press: Action


PLAIN = Style(theme.CREAM, theme.INK, theme.INK)
GO = Style(theme.GREEN, theme.INK, theme.INK)
CHOSEN = Style(theme.GOLD, theme.INK, theme.INK)
RISKY = Style(theme.CORAL, theme.INK, theme.INK)
QUIET = Style("#5c3428", theme.CREAM, theme.INK)  # bare wood, for what few people need
OFF = Style("#b5a79e", "#3d3246", "#5c4e56")


def focus_ring(page: Page, box: Box, *, radius: float) -> None:
    """Draw the focus round a box: a bright band between two lines of ink, so that it shows on any ground."""
    bright = theme.CORAL if page.state.nudged else theme.FOCUS
    whole = page.enlarged(_RING)
    page.panel(box.inset(-whole), fill=None, radius=radius + whole, edge=theme.INK, line=whole + _RING_LINE)
    band = whole - _RING_LINE
    page.panel(box.inset(-band), fill=None, radius=radius + band, edge=bright, line=band)


def pressable(page: Page, control: Control, style: Style = PLAIN) -> Box:
    """Draw a blank button in its present state, and return its face for the caller to fill.

    What goes on the face should be in the style's ink. A button in the style `OFF` lies flat.
    """
    page.controls.append(control)
    state = page.state
    box = control.box
    radius = min(20, box.h * 0.28, box.w * 0.28)
    lip = 7 if box.h > _TALL else 5  # the side of the button, which shows below its face
    face = plain.for_panel(style.face) if page.is_plain else style.face
    edge = style.edge
    if state.hovered == control.id and control.is_enabled:
        face = mix(face, "#ffffff", 0.7 if style is PLAIN else 0.1)
    if state.nudged == control.id:
        edge = theme.CORAL
        box = box.moved(0 if state.is_reduced else 4 * wobble(state.nudge_progress), 0)
    sunk = lip - 1 if state.sunk == control.id else 0
    if sunk and state.is_reduced:
        face = mix(face, theme.GOLD if style is PLAIN else theme.CREAM, 0.15)  # it glows instead of moving
        sunk = 0
    if style is OFF:
        sunk = lip - 1
    if state.focus == control.id:
        focus_ring(page, box.without_top(sunk), radius=radius)
    cap = partial(
        key_cap,
        radius=page.px(radius),
        colour=face,
        edge=edge,
        line=page.px(2),
        lip=page.px(lip),
        sunk=page.px(sunk) if sunk else 0,
        is_shaded=not page.is_plain,
    )
    page.fill(box, cap)
    return Box(box.x, box.y + sunk, box.w, box.h - lip).inset(2)


def button(
    page: Page,
    id: str,
    box: Box,
    label: str,
    press: Action,
    icon: str = "",
    style: Style = PLAIN,
    is_enabled: bool = True,
    spoken: str = "",
) -> None:
    """Draw a button with a label, and an icon if there is room. `spoken` replaces the label for speech.

    The icon stands beside the label where it can, and otherwise above it. A label that would be small on one
    line is written on two if the button is tall enough. One that is still too long takes the whole face.
    """
    style = style if is_enabled else OFF
    face = pressable(page, Control(id, box, spoken or label, press, is_enabled=is_enabled), style=style)
    size = min(TextSize.HEADING, max(TextSize.BODY, face.h * 0.46))
    icon_width = size * 1.25 if icon else 0
    room = face.inset(Space.SNUG, 0)
    beside_icon = room.without_left(_ICON + Space.TIGHT) if icon else room
    if _is_better_on_two_lines(page, label, beside_icon):
        _draw_on_two_lines(page, room, label, size=min(size, TextSize.LABEL), icon=icon, ink=style.ink)
        return
    if not page.fits_on_a_line(label, room.w):
        page.paragraph(label, face.inset(3, 0), size, colour=style.ink, weight=BLACK)
        return
    fits_beside_icon = page.least_width_of(label) <= room.w - icon_width - Space.SNUG
    if icon and (box.w < _NARROWEST_WITH_ICON or not fits_beside_icon):
        _draw_icon_over_label(page, face, label, icon=icon, ink=style.ink)
        return
    content = room.at_most(page.width_of(label, size) + icon_width + 7, room.h)
    if icon:
        picture, content = content.cut_left(icon_width, gap=Space.SNUG)
        page.picture(f"icons/{icon}", picture.square(), tint=style.ink)
    page.text(label, content, size, colour=style.ink)


def _draw_on_two_lines(page: Page, room: Box, label: str, *, size: float, icon: str, ink: str) -> None:
    """Write a label on two lines. Any icon stays close beside it, and the pair is in the middle."""
    if icon:
        px = page.px(size)
        lines = wrapped(label, page.px(room.w - _ICON - Space.TIGHT), px, BLACK)
        widest = max(text_width(line, px, BLACK) for line in lines) / page.scale
        pair = room.at_most(_ICON + widest + Space.USUAL, room.h) if len(lines) == 2 else room
        picture, room = pair.cut_left(_ICON, gap=Space.TIGHT)
        page.picture(f"icons/{icon}", picture.square(), tint=ink)
    page.paragraph(label, room, size, colour=ink, weight=BLACK)


def _draw_icon_over_label(page: Page, face: Box, label: str, *, icon: str, ink: str) -> None:
    """Fill a narrow button's face. One that is too low for both has only the label."""
    words = face.inset(Space.TIGHT, 0)
    if face.h >= _LOWEST_STACKED:
        words, top = words.inset(0, 2).cut_bottom(TextSize.BODY)
        page.picture(f"icons/{icon}", top.at_most(_STACKED_ICON, _STACKED_ICON), tint=ink)
    page.text(label, words, TextSize.BODY, colour=ink)


def _is_better_on_two_lines(page: Page, label: str, room: Box) -> bool:
    """Whether a label can be written at the size of a sentence on two lines, though not on one."""
    px = page.px(TextSize.BODY)
    width = page.px(room.w)
    lines = wrapped(label, width, px, BLACK)
    each_fits = all(text_width(line.rstrip(), px, BLACK) <= width for line in lines)
    return len(lines) == 2 and each_fits and room.h >= 2 * TextSize.BODY * LEADING


def icon_button(
    page: Page, id: str, box: Box, label: str, press: Action, icon: str, repeats: bool = False
) -> None:
    """Draw a button that shows only an icon. Its label is for speech."""
    face = pressable(page, Control(id, box, label, press, repeats=repeats))
    page.picture(f"icons/{icon}", face.at_most(_ICON, _ICON), tint=PLAIN.ink)


def key_caption(page: Page, box: Box, caption: Caption, size: float, colour: str) -> None:
    """Draw what is printed on a key or button."""
    if caption.colour:  # a picture of the whole button, which fills its place
        page.picture(f"icons/{caption.icon}", box.square(), tint=caption.colour)
    elif caption.icon:
        page.picture(f"icons/{caption.icon}", box.at_most(size, size), tint=colour)
    else:
        page.text(caption.word, box, size, colour=colour)


def stepper(
    page: Page,
    id: str,
    box: Box,
    label: str,
    step: Callable[[int], object],
    press: Action | None = None,
    repeats: bool = True,
    can_step: Callable[[int], bool] = lambda _direction: True,
) -> Box:
    """Draw a button with an arrow at each end, and return the space for the value, which should be in ink.

    An arrow is unlit where there is no further to go.
    """
    face = pressable(page, Control(id, box, label, press or partial(step, 1), adjust=step, repeats=repeats))
    left, rest = face.cut_left(_ARROW_ROOM)
    right, middle = rest.cut_right(_ARROW_ROOM)
    for direction, icon, end in ((-1, "left", left), (1, "right", right)):
        disc = end.at_most(_ARROW_DISC, _ARROW_DISC)
        style = CHOSEN if can_step(direction) else OFF
        page.panel(disc, fill=style.face, radius=_ARROW_DISC / 2, edge=style.edge)
        page.picture(f"icons/{icon}", disc.at_most(_ARROW, _ARROW), tint=style.ink)
    return middle


def picker(
    page: Page,
    id: str,
    box: Box,
    title: str,
    choices: Sequence[T],
    value: T,
    choose: Callable[[T], object],
    word: Callable[[T], str] = str,
    has_ends: bool = False,
) -> None:
    """Draw a value with arrows that step through its choices, and round again unless it `has_ends`.

    A press always goes round, since it has only the one way to go.
    """

    def go_round(direction: int) -> None:
        choose(choices[(choices.index(value) + direction) % len(choices)])

    def can_step(direction: int) -> bool:
        return not has_ends or 0 <= choices.index(value) + direction < len(choices)

    def step(direction: int) -> None:
        if can_step(direction):
            go_round(direction)

    label = titled(title, word(value))
    middle = stepper(
        page,
        id,
        box,
        label,
        step,
        press=partial(go_round, 1),
        repeats=len(choices) > _FEW_CHOICES,
        can_step=can_step,
    )
    page.text(word(value), middle, TextSize.LABEL, colour=PLAIN.ink)


def tick_box(page: Page, box: Box, *, is_ticked: bool) -> None:
    """Draw the box that shows whether a control is on. It is only a picture."""
    page.panel(box, fill=theme.GREEN if is_ticked else theme.SAND, radius=8, edge=theme.INK)
    if is_ticked:
        page.picture("icons/check", box.inset(Space.SNUG), tint=theme.INK)


def titled(title: str, value: object) -> str:
    """Return a control's title and its value, as speech says them."""
    return pgettext("a setting and its value", "{title}: {value}").format(title=title, value=value)


def spoken_choice(label: str, *, is_chosen: bool) -> str:
    """Return what speech says for one of several choices, whose being chosen is shown only by its look."""
    return _("{thing}, chosen").format(thing=label) if is_chosen else label


def in_pages(items: Sequence[T], *, page_holds: int) -> list[Sequence[T]]:
    """Divide a list into pages, of which only the last may be short."""
    return [items[first : first + page_holds] for first in range(0, len(items), page_holds)]


def spoken_more(*, showing: int, pages: int) -> str:
    """Return what speech says for a More button, so that it also tells of each page that it turns to."""
    return _("More. This is page {number} of {total}.").format(number=showing + 1, total=pages)


def including(usual: Sequence[int], value: int) -> list[int]:
    """Return a picker's usual choices and its present value, which a flag or a file may have set."""
    return sorted({*usual, value})


def switch(page: Page, id: str, box: Box, title: str, is_on: bool, choose: Callable[[bool], object]) -> None:
    """Draw a knob that lies to the right of a tick when it is on, beside the word for its state."""
    word = pgettext("switch", "On") if is_on else pgettext("switch", "Off")
    flip = partial(choose, not is_on)
    control = Control(id, box, titled(title, word), flip, adjust=lambda direction: flip(), flips=True)
    width, height = _SWITCH_TRACK
    track, label = pressable(page, control).at_most(_SWITCH_WIDTH, height).cut_left(width, gap=Space.ROOMY)
    page.panel(track, fill=theme.GREEN if is_on else theme.SAND, radius=height / 2, edge=theme.INK)
    knob, beside_knob = track.cut_right(height) if is_on else track.cut_left(height)
    page.panel(knob, fill=theme.CREAM, radius=height / 2, edge=theme.INK, line=2.5)
    if is_on:
        page.picture("icons/check", beside_knob.inset(7).moved(2, 0), tint=theme.INK)
    page.text(word, label, TextSize.LABEL, colour=PLAIN.ink, align=LEFT)


def slider(page: Page, id: str, box: Box, title: str, level: int, choose: Callable[[int], object]) -> None:
    """Draw a level from 0 to 100, which moves in tens."""

    def step(direction: int) -> None:
        choose(min(100, max(0, (round(level / 10) + direction) * 10)))

    def press() -> None:
        if level < 100:
            step(1)
        else:  # with only a press to work with, the top must lead round to the bottom
            choose(0)

    middle = stepper(page, id, box, titled(title, percent(level / 100)), step, press=press)
    figure, track = middle.cut_right(_SLIDER_FIGURE, gap=Space.TIGHT)
    track = track.at_most(track.w - _SLIDER_KNOB, _SLIDER_THICKNESS)
    radius = _SLIDER_THICKNESS / 2
    filled = track.left_strip(track.w * level / 100)
    page.panel(track.inset(-radius, 0), fill=theme.SAND, radius=radius, edge=theme.INK)
    page.panel(filled.inset(-radius, 0), fill=theme.GREEN, radius=radius, edge=theme.INK)
    page.dot((filled.right, track.centre[1]), _SLIDER_KNOB, theme.CREAM, edge=theme.INK)
    page.text(str(level), figure, TextSize.LABEL, colour=PLAIN.ink)


def tabs(page: Page, box: Box, row: Sequence[Tab], chosen: Tab, choose: Callable[[Tab], object]) -> None:
    """Draw a row of tabs. The chosen one is gold, and points down at what it shows."""
    for tab, cell in zip(row, box.columns(len(row), gap=Space.USUAL), strict=True):
        style = CHOSEN if tab == chosen else PLAIN
        label = _(tab.label)
        control = Control(tab.id, cell, spoken_choice(label, is_chosen=tab == chosen), partial(choose, tab))
        if page.is_upright:  # where only some would have room for an icon beside them
            face = pressable(page, control, style=style)
            _draw_icon_over_label(page, face, label, icon=tab.icon, ink=style.ink)
        else:
            button(page, tab.id, cell, label, control.press, icon=tab.icon, style=style, spoken=control.label)
        if tab == chosen:
            page.picture("pointer", Box.around((cell.centre[0], cell.bottom + 2), *_TAB_POINTER))


def beside(page: Page, box: Box) -> tuple[Box, Box]:
    """Return a smaller box for a picture and a larger for the rest: side by side, or stacked if upright."""
    first, second = (
        box.rows((1, 2), gap=Space.ROOMY) if page.is_upright else box.columns((3, 5), gap=Space.WIDE)
    )
    return first, second


def content_area(page: Page, within: Box, largest: tuple[float, float] = _LARGEST_CONTENT) -> Box:
    """Return the middle of a large window, so that a screen's contents do not drift apart."""
    width, height = _LARGEST_UPRIGHT_CONTENT if page.is_upright else largest
    return within.at_most(width, height)
