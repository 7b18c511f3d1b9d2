"""Turns pygame's events into presses, and remembers how long each button has rested."""

import math
from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

import pygame
from pygame import Event

from pig.ui.framework.geometry import Point, Size
from pig.ui.framework.input.bindings import CLICKER
from pig.ui.framework.input.captions import Caption, caption
from pig.ui.framework.input.claims import Claims
from pig.ui.framework.input.keyboard import key_code, key_press, read_layout
from pig.ui.framework.input.pads import Pads
from pig.ui.framework.input.press import KEYS, POINTER, Button, Press, Release
from pig.ui.framework.input.refocus import RefocusFilter
from pig.ui.framework.input.runs import Runs

_LONG_AGO = 60.0  # seconds: how long a button that has never moved is taken to have rested
_SAME_SPOT = 0.25  # of the window's longer side: touches this close are one finger tapping again
_TOUCHES_KEPT = 32
_TRACKPAD = -1  # the id that SDL gives to touches that also move the mouse
_MAY_LACK_RELEASE = ("chord", "pointer")  # kinds of press


class _Touch(NamedTuple):
    """A finger landing or lifting."""

    at: Point
    when: float


class Devices:
    """All that the player can press, and the state of each button.

    The app calls `tick` once a frame, and the dispatcher hands every event that might be a press to
    `presses`. A button gives one press each time that it goes down, however long it is held. Scenes ask which
    device was used last, whether a button is still held, and what is printed on it.
    """

    def __init__(self) -> None:
        self.pads = Pads()
        self.claims = Claims()
        self.refocus = RefocusFilter()
        self.last = Press(KEYS, "key:")  # the device and kind of button last used, which prompts follow
        self.quiet = _LONG_AGO  # seconds since any button moved
        self.pad_quiet = math.inf  # seconds since a pad was used
        self.now = 0.0  # seconds of the game's own time
        self._held: set[Button] = set()
        self._moved_at: dict[Button, float] = {}
        self._touches: deque[_Touch] = deque(maxlen=_TOUCHES_KEPT)
        self._runs = Runs()
        self._layout: dict[int, str] = {}

    @property
    def layout(self) -> dict[int, str]:
        """The code that each key gives on the keyboard's present layout, by scancode."""
        self._layout = self._layout or read_layout()
        return self._layout

    def tick(self, dt: float) -> None:
        self.now += dt
        self.quiet += dt
        self.pad_quiet += dt
        self.refocus.update(dt)
        self._runs.tick(dt, held=self._held)

    def is_held(self, press: Press) -> bool:
        return press.button in self._held

    def caption(self, code: str) -> Caption:
        """Return what is printed on this button. A pad's is as the pad last used has it."""
        return caption(code, family=self.pads.family(self.last.device))

    def presses(self, event: Event, window: Size) -> Iterator[Press]:
        """Yield the presses that this event makes, if any. The window's size is in points."""
        if event.type in (pygame.FINGERDOWN, pygame.FINGERUP):
            found = self._finger_presses(event, window)
        else:
            found = self._button_presses(event)
        reach = _SAME_SPOT * max(window)
        for press in filter(self.refocus.admits, found):
            yield press._replace(run=self._runs.add(press.button, at=press.at, reach=reach))

    def note_use(self, press: Press) -> None:
        """Make the prompts follow this press. A stick or a chord stands for its device's buttons."""
        if press.is_pad:
            code = "pad:" if self.pads.is_mapped(press.device) else "button:"
            self.pad_quiet = 0.0
        elif press.code in CLICKER:
            code = press.code
        else:
            code = "pointer" if press.at else "key:"
        self.last = Press(press.device, code)

    def lose_focus(self) -> None:
        """Hear that the keys and the mouse now go to another window."""
        self.forget(KEYS)
        self.forget(POINTER)
        self.refocus.focus_lost()

    def forget(self, device: int) -> None:
        """Let go of every button of a device that has gone, since its releases will never arrive."""
        for button in [*self._held, *self._moved_at]:
            its_device, _code = button
            if its_device == device:
                self._held.discard(button)
                self._moved_at.pop(button, None)

    def _button_presses(self, event: Event) -> Iterator[Press]:
        for change in self._changes(event):
            button = change.button
            rested = self.now - self._moved_at.get(button, self.now - _LONG_AGO)
            self._moved_at[button] = self.now
            self.quiet = 0.0
            if isinstance(change, Release):
                self._held.discard(button)
            elif button not in self._held or change.kind in _MAY_LACK_RELEASE:
                self._held.add(button)
                yield change._replace(rested=rested)

    def _changes(self, event: Event) -> Iterator[Press | Release]:
        """Yield each button that this event says has gone down or come up."""
        match event.type:
            case pygame.KEYDOWN:
                yield key_press(event)
            case pygame.KEYMAPCHANGED:
                self._layout = {}
            case pygame.KEYUP:
                yield Release(KEYS, key_code(event))
            case pygame.MOUSEBUTTONDOWN if _is_real_left_button(event):
                yield Press(POINTER, "pointer", at=event.pos)
            case pygame.MOUSEBUTTONUP if _is_real_left_button(event):
                yield Release(POINTER, "pointer")
            case _:
                yield from self.pads.read(event)

    def _finger_presses(self, event: Event, window: Size) -> Iterator[Press]:
        """Read a finger landing or lifting.

        A finger gets a new id each time it lands, so its rest is measured by place.
        """
        if event.touch_id == _TRACKPAD:
            return
        width, height = window
        at = (event.x * width, event.y * height)
        reach = _SAME_SPOT * max(window)
        times_nearby = (touch.when for touch in self._touches if math.dist(touch.at, at) < reach)
        rested = self.now - max(times_nearby, default=self.now - _LONG_AGO)
        self._touches.append(_Touch(at, when=self.now))
        self.quiet = 0.0

        press = Press(POINTER, f"finger:{event.finger_id}", at=at, rested=rested)
        if event.type == pygame.FINGERUP:
            self._held.discard(press.button)
        else:
            self._held.add(press.button)
            yield press


def _is_real_left_button(event: Event) -> bool:
    """Whether this mouse event is of the left button, and not SDL's copy of the first finger down."""
    return event.button == pygame.BUTTON_LEFT and not getattr(event, "touch", False)
