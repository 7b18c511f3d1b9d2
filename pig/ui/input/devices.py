"""Turns pygame's events into presses, and remembers how long each button has rested."""

from collections.abc import Iterator

import pygame
from pygame import Event

from pig.ui.input.claims import Claims
from pig.ui.input.keyboard import key_code, key_press
from pig.ui.input.pads import Pads
from pig.ui.input.press import KEYS, POINTER, Press, Release

_LONG_AGO = 60.0


class Devices:
    def __init__(self) -> None:
        self.pads = Pads()
        self.claims = Claims()
        self.last = Press(KEYS, "key:")  # prompts follow it
        self.quiet = _LONG_AGO  # seconds since any button moved
        self.now = 0.0
        self._held: set[tuple[int, str]] = set()
        self._moved_at: dict[tuple[int, str], float] = {}

    def tick(self, dt: float) -> None:
        self.now += dt
        self.quiet += dt

    def is_held(self, press: Press) -> bool:
        return (press.device, press.code) in self._held

    def presses(self, event: Event) -> Iterator[Press]:
        for change in self._changes(event):
            button = change.device, change.code
            rested = self.now - self._moved_at.get(button, self.now - _LONG_AGO)
            self._moved_at[button], self.quiet = self.now, 0.0
            if isinstance(change, Release):
                self._held.discard(button)
            elif button not in self._held:
                if change.kind not in ("chord", "pointer"):  # whose releases can go missing
                    self._held.add(button)
                yield change._replace(rested=rested)

    def note_use(self, press: Press) -> None:
        """A stick or a chord has no prompts of its own, so it stands for its device's buttons."""
        if press.is_pad:
            self.last = Press(press.device, "pad:" if self.pads.is_mapped(press.device) else "button:")
        else:
            self.last = Press(press.device, "pointer" if press.at else "key:")

    def forget(self, device: int) -> None:
        """A device has gone, or the keyboard has, and its releases will never arrive."""
        self._held = {button for button in self._held if button[0] != device}
        self._moved_at = {button: at for button, at in self._moved_at.items() if button[0] != device}

    def _changes(self, event: Event) -> Iterator[Press | Release]:
        match event.type:
            case pygame.KEYDOWN:
                yield key_press(event)
            case pygame.KEYUP:
                yield Release(KEYS, key_code(event))
            # A touch also arrives as these two, so finger events are left alone: one tap, one press.
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                yield Press(POINTER, "pointer", at=event.pos)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                yield Release(POINTER, "pointer")
            case _:
                yield from self.pads.read(event)
