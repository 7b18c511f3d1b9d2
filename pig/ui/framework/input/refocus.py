"""Drops the click that only brought the window to the front, and the buttons that were down as it came."""

import math

import pygame
from pygame import Event

from pig.ui.framework.input.keyboard import key_code
from pig.ui.framework.input.press import Press

# In seconds.
_SAME_MOMENT = 0.15  # nobody reacts to the window's return sooner than this
_FIRST_REPEAT = 1.0  # a held key has begun to repeat by then
_LONGEST_TAP = 0.2


class RefocusFilter:
    """Knows whether the window has the focus, and keeps out the input that was meant for another.

    The dispatcher passes every event through `sift`, and `Devices` asks `admits` about every press.

    Keys are the hard part. SDL does not see a key go down in another window, so it reports the key's first
    repeat here as a new press. Only what follows tells the two apart: a real press is soon let go. So for a
    second after the focus arrives a key is kept back. If it proves to be a tap, it acts as it is let go. If
    not, it is left over, and neither it nor the text that it types does anything.
    """

    def __init__(self) -> None:
        self.is_focused = True
        self._owes_click = False  # whether the next click may be the one that brings the window back
        self._since_return = math.inf
        self._doubts_keys_for = 0.0  # how many more seconds
        self._kept_back: list[Event] = []  # a doubted key going down, and then its text
        self._kept_for = 0.0
        self._left_over: str | None = None  # the code of the key that is repeating

    def update(self, dt: float) -> None:
        self._since_return += dt
        self._doubts_keys_for -= dt
        self._kept_for += dt
        if self._kept_back and self._kept_for > _LONGEST_TAP:
            self._left_over = self._doubted_key
            self._kept_back = []

    def focus_lost(self) -> None:
        self.is_focused = False
        self._owes_click = True
        self._kept_back = []
        self._left_over = None

    def focus_gained(self) -> None:
        """Hear that the window has the focus, whether again or, at launch, for the first time."""
        self._doubts_keys_for = _FIRST_REPEAT
        if not self.is_focused:
            self.is_focused = True
            self._since_return = 0.0

    def sift(self, event: Event) -> list[Event]:
        """Return the events to act on now: usually this one, but perhaps none, or earlier ones too."""
        match event.type:
            case pygame.KEYDOWN:
                return self._sift_key_down(event)
            case pygame.KEYUP if key_code(event) == self._doubted_key:
                return [*self._trust_keys(), event]
            case pygame.KEYUP if key_code(event) == self._left_over:
                self._left_over = None
            case pygame.TEXTINPUT | pygame.TEXTEDITING if self._kept_back:
                self._kept_back.append(event)
                return []
            case pygame.TEXTINPUT | pygame.TEXTEDITING if self._left_over:
                return []
        return [event]

    def admits(self, press: Press) -> bool:
        """Whether a press is for the game, as far as the pointer and the pads are concerned."""
        if press.at:
            # The click may be reported just before the focus, or just after it.
            is_refocusing = self._owes_click and (not self.is_focused or self._has_just_returned)
            self._owes_click = False
            return not is_refocusing
        # SDL ignores pads while the focus is elsewhere, and may then report what is held as newly pressed.
        return not (press.is_pad and self._has_just_returned)

    @property
    def _has_just_returned(self) -> bool:
        return self._since_return < _SAME_MOMENT

    @property
    def _doubted_key(self) -> str | None:
        return key_code(self._kept_back[0]) if self._kept_back else None

    def _sift_key_down(self, event: Event) -> list[Event]:
        code = key_code(event)
        if self._has_just_returned or code in (self._left_over, self._doubted_key):
            self._left_over = code
            self._kept_back = []
            return []
        self._left_over = None  # another key going down stops it repeating
        if self._kept_back:  # quick typists press the next key before they let go of the last
            return [*self._trust_keys(), event]
        if self._doubts_keys_for > 0:
            self._kept_back = [event]
            self._kept_for = 0.0
            return []
        return [event]

    def _trust_keys(self) -> list[Event]:
        """Return what was kept back, and doubt no more. After a real press no older key can repeat."""
        kept_back = self._kept_back
        self._kept_back = []
        self._doubts_keys_for = 0.0
        return kept_back
