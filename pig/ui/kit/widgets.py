"""The few widgets that every scene is built from. Each draws itself and registers its control."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from pig.ui.art.shapes import bar, key_cap
from pig.ui.art.svg import mix
from pig.ui.basics import theme
from pig.ui.basics.easing import wobble
from pig.ui.basics.geometry import Box
from pig.ui.kit.page import Control, Page
from pig.ui.render.canvas import LEFT

T = TypeVar("T")
Action = Callable[[], object]

TARGET = 46  # a little over the smallest that a finger can hit


class Style(NamedTuple):
    face: str
    ink: str
    edge: str


PLAIN = Style(theme.RAISED, theme.CREAM, theme.EDGE)
GO = Style(theme.GREEN, theme.INK, theme.INK)
CHOSEN = Style(theme.GOLD, theme.INK, theme.INK)
RISKY = Style(theme.CORAL, theme.INK, theme.INK)
OFF = Style("#2b2150", theme.LILAC, "#4a3d80")


def pressable(page: Page, control: Control, style: Style = PLAIN) -> Box:
    """Draw a blank button in its present state. Returns its face, for the caller to fill."""
    page.controls.append(control)
    state, box = page.state, control.box
    radius, lip = min(20, box.h * 0.28, box.w * 0.28), 6 if box.h > 60 else 4
    face, edge = style.face, style.edge
    if state.hovered == control.id and control.is_enabled:
        face = mix(face, "#ffffff", 0.1)
    if state.nudged == control.id:
        edge = theme.CORAL
        box = box.moved(0 if state.is_reduced else 4 * wobble(state.nudge), 0)
    if state.focus == control.id:
        page.panel(box.inset(-4), theme.INK, radius + 4, edge=theme.CREAM, line=3)
    sunk = lip - 1 if state.sunk == control.id else 0
    if sunk and state.is_reduced:
        face, sunk = mix(face, theme.CREAM, 0.15), 0
    depths = page.px(2), page.px(lip), page.px(sunk) if sunk else 0
    page.fill(box, lambda w, h: key_cap(w, h, page.px(radius), face, edge, *depths))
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
) -> None:
    style = style if is_enabled else OFF
    face = pressable(page, Control(id, box, label, press, is_enabled=is_enabled), style)
    size = min(30, max(17, face.h * 0.46))
    glyph = size * 1.25 if icon else 0
    room = face.inset(6, 0)
    if icon and (box.w < 104 or page.width_of(label, 14) > room.w - glyph - 6):  # no room side by side
        if face.h >= 44:
            top, room = face.inset(3).cut_top(face.h - 23)
            page.picture(f"icons/{icon}", top.at_most(24, 24), style.ink)
        page.text(label, room, 14, style.ink)
        return
    content = room.at_most(page.width_of(label, size) + glyph + 7, room.h)
    if icon:
        picture, content = content.cut_left(glyph, 6)
        page.picture(f"icons/{icon}", picture.square(), style.ink)
    page.text(label, content, size, style.ink)


def icon_button(page: Page, id: str, box: Box, label: str, press: Action, icon: str) -> None:
    face = pressable(page, Control(id, box, label, press))
    page.picture(f"icons/{icon}", face.at_most(26, 26))


def stepper(page: Page, id: str, box: Box, label: str, step: Callable[[int], object]) -> Box:
    """A value between two arrows. Returns the space for the value."""
    face = pressable(page, Control(id, box, label, lambda: step(1), step))
    left, rest = face.cut_left(30)
    right, middle = rest.cut_right(30)
    page.picture("icons/left", left.at_most(20, 20), theme.GOLD)
    page.picture("icons/right", right.at_most(20, 20), theme.GOLD)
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
) -> None:
    def step(direction: int) -> None:
        choose(choices[(choices.index(value) + direction) % len(choices)])

    page.text(word(value), stepper(page, id, box, f"{title}: {word(value)}", step), 19)


def including(usual: Sequence[int], value: int) -> list[int]:
    """A picker's choices, when a flag or a file may have set a value between them."""
    return sorted({*usual, value})


def switch(page: Page, id: str, box: Box, title: str, is_on: bool, choose: Callable[[bool], object]) -> None:
    word = "On" if is_on else "Off"
    control = Control(id, box, f"{title}: {word}", lambda: choose(not is_on), lambda _: choose(not is_on))
    track, label = pressable(page, control).at_most(104, 26).cut_left(54, 10)
    page.panel(track, theme.GREEN if is_on else theme.GROOVE, 13, edge=theme.EDGE if not is_on else None)
    page.dot((track.right - 13 if is_on else track.x + 13, track.centre[1]), 22, theme.CREAM, theme.INK)
    page.text(word, label, 19, align=LEFT)


def slider(page: Page, id: str, box: Box, title: str, percent: int, choose: Callable[[int], object]) -> None:
    def step(direction: int) -> None:
        choose(min(100, max(0, (round(percent / 10) + direction) * 10)))

    middle = stepper(page, id, box, f"{title}: {percent} percent", step)
    # With only a press to work with, the top must lead round to the bottom.
    page.controls[-1] = page.controls[-1]._replace(press=lambda: step(1) if percent < 100 else choose(0))
    number, track = middle.cut_right(40, 4)
    track = track.at_most(track.w, 14)
    page.panel(track, theme.GROOVE, 7)
    if percent:
        page.put(bar(page.px(max(14, track.w * percent / 100)), page.px(14), theme.GOLD), track[:2], (0, 0))
    page.text(str(percent), number, 18)


def labelled(page: Page, row: Box, title: str) -> Box:
    """Write a row's title. Returns the space for its control."""
    label, control = row.columns((2, 3), 8)
    page.text(title, label, 20, align=LEFT)
    return control


def tabs(page: Page, box: Box, icons: dict[str, str], chosen: str, choose: Callable[[str], object]) -> None:
    for (name, icon), cell in zip(icons.items(), box.columns(len(icons), 8), strict=True):
        style = CHOSEN if name == chosen else PLAIN
        button(page, f"tab {name}", cell, name, partial(choose, name), icon, style)


def beside(page: Page, box: Box) -> tuple[Box, Box]:
    """A smaller space for a picture and a larger one for the rest: side by side, or stacked when upright."""
    first, second = box.rows((1, 2), 12) if page.is_upright else box.columns((3, 5), 16)
    return first, second


def sheet(page: Page, title: str, back: Action | None) -> Box:
    """The heading that most screens share. Returns the space below it."""
    page.is_dim = True
    whole = page.area.inset(10, 8).at_most(*((460, 860) if page.is_upright else (900, 560)))
    heading, body = whole.cut_top(TARGET, 8)
    if back:
        icon_button(page, "back", heading.cut_left(TARGET + 8)[0], "Back", back, "back")
    page.text(title, heading.inset(TARGET + 16, 0), 32, theme.GOLD, outline=3)
    return body
