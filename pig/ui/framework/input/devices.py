"""Turns pygame's events into presses, and remembers how long each button has rested."""

import math
from collections import deque
from collections.abc import Iterator

import pygame
from pygame import Event

from pig.ui.framework.geometry import Point, Size
from pig.ui.framework.input.captions import Caption, caption
from pig.ui.framework.input.claims import Claims
from pig.ui.framework.input.keyboard import key_code, key_press
from pig.ui.framework.input.pads import Pads
from pig.ui.framework.input.press import KEYS, POINTER, Press, Release
from pig.ui.framework.input.refocus import RefocusFilter

_LONG_AGO = 60.0
_SAME_SPOT = 0.25  # of the window's longer side: touches this close are one finger tapping again
_TOUCHES_KEPT = 32
_TRACKPAD = -1  # the id that SDL gives to touches that also move the mouse


class Devices:
    def __init__(self) -> None:
        self.pads = Pads()
        self.claims = Claims()
        self.refocus = RefocusFilter()
        self.last = Press(KEYS, "key:")  # prompts follow it
        self.quiet = _LONG_AGO  # seconds since any button moved
        self.pad_quiet = math.inf  # and since a pad's did
        self.now = 0.0
        self._held: set[tuple[int, str]] = set()
        self._moved_at: dict[tuple[int, str], float] = {}
        self._touches: deque[tuple[Point, float]] = deque(maxlen=_TOUCHES_KEPT)  # where and when

    def tick(self, dt: float) -> None:
        self.now += dt
        self.quiet += dt
        self.pad_quiet += dt
        self.refocus.update(dt)

    def is_held(self, press: Press) -> bool:
        return (press.device, press.code) in self._held

    def caption(self, code: str) -> Caption:
        return caption(code, family=self.pads.family(self.last.device))

    def presses(self, event: Event, window: Size) -> Iterator[Press]:
        """The window's size is in points."""
        if event.type in (pygame.FINGERDOWN, pygame.FINGERUP):
            found = self._touch(event, window)
        else:
            found = self._buttons(event)
        return (press for press in found if self.refocus.admits(press))

    def note_use(self, press: Press) -> None:
        """A stick or a chord has no prompts of its own, so it stands for its device's buttons."""
        if press.is_pad:
            self.last = Press(press.device, "pad:" if self.pads.is_mapped(press.device) else "button:")
            self.pad_quiet = 0.0
        else:
            self.last = Press(press.device, "pointer" if press.at else "key:")

    def lose_focus(self) -> None:
        self.forget(KEYS)
        self.forget(POINTER)
        self.refocus.focus_lost()

    def forget(self, device: int) -> None:
        """A device has gone, and its releases will never arrive."""
        self._held = {button for button in self._held if button[0] != device}
        self._moved_at = {button: at for button, at in self._moved_at.items() if button[0] != device}

    def _buttons(self, event: Event) -> Iterator[Press]:
        for change in self._changes(event):
            button = change.device, change.code
            rested = self.now - self._moved_at.get(button, self.now - _LONG_AGO)
            self._moved_at[button], self.quiet = self.now, 0.0
            if isinstance(change, Release):
                self._held.discard(button)
            elif button not in self._held or change.kind in (
                "chord",
                "pointer",
            ):  # their releases can go missing
                self._held.add(button)
                yield change._replace(rested=rested)

    def _changes(self, event: Event) -> Iterator[Press | Release]:
        is_mouse = getattr(event, "button", None) == pygame.BUTTON_LEFT and not getattr(event, "touch", False)
        match event.type:
            case pygame.KEYDOWN:
                yield key_press(event)
            case pygame.KEYUP:
                yield Release(KEYS, key_code(event))
            case pygame.MOUSEBUTTONDOWN if is_mouse:
                yield Press(POINTER, "pointer", at=event.pos)
            case pygame.MOUSEBUTTONUP if is_mouse:
                yield Release(POINTER, "pointer")
            case _:
                yield from self.pads.read(event)

    def _touch(self, event: Event, window: Size) -> Iterator[Press]:
        """Only the first finger down also arrives as a mouse, so fingers are read instead.

        A finger gets a new id each time it lands, so its rest is measured by place.
        """
        if event.touch_id == _TRACKPAD:
            return
        at, code = (event.x * window[0], event.y * window[1]), f"finger:{event.finger_id}"
        reach = _SAME_SPOT * max(window)
        nearby = (when for spot, when in self._touches if math.dist(spot, at) < reach)
        rested = self.now - max(nearby, default=self.now - _LONG_AGO)
        self._touches.append((at, self.now))
        self.quiet = 0.0
        if event.type == pygame.FINGERUP:
            self._held.discard((POINTER, code))
        else:
            self._held.add((POINTER, code))
            yield Press(POINTER, code, at=at, rested=rested)
