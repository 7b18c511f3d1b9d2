"""SDL's virtual pads, whose events take the same road as a real one's."""

import ctypes
from functools import cache

import pygame
import pytest

# In SDL's order.
BUTTONS = "a b x y back guide start ls rs lb rb up down left right".split()  # noqa: SIM905
AXES = ("x", "y", "right x", "right y", "lt", "rt")
_MAPPED, _ENCODER = (1, 6, 15, 0), (0, 2, 12, 1)  # type, axes, buttons, hats


@cache
def _sdl():
    sdl = ctypes.CDLL(pygame.base.__file__)
    if not hasattr(sdl, "SDL_JoystickAttachVirtual"):
        pytest.skip("SDL's functions cannot be reached through pygame on this system")
    sdl.SDL_JoystickFromInstanceID.restype = ctypes.c_void_p
    return sdl


class Pad:
    """A mapped pad's buttons have names, and an encoder's have numbers."""

    def __init__(self, game, is_mapped):
        self.game, self.is_mapped, self.id = game, is_mapped, None
        self.moves = {"roll": "a", "bank": "b"} if is_mapped else {"roll": 0, "bank": 1}
        self.plug()

    def attach(self):
        index = _sdl().SDL_JoystickAttachVirtual(*(_MAPPED if self.is_mapped else _ENCODER))
        self.id = _sdl().SDL_JoystickGetDeviceInstanceID(index)

    def detach(self):
        for index in range(_sdl().SDL_NumJoysticks()):
            if _sdl().SDL_JoystickGetDeviceInstanceID(index) == self.id:
                _sdl().SDL_JoystickDetachVirtual(index)
                break
        self.id = None

    def plug(self):
        self.attach()
        self.game.step(dt=0)
        if self.is_mapped:
            self.lean("lt", -1)
            self.lean("rt", -1)
        self.game.step(dt=0)

    def unplug(self):
        self.detach()
        self.game.step()

    def _set(self, function, *values):
        function(ctypes.c_void_p(_sdl().SDL_JoystickFromInstanceID(self.id)), *values)
        pygame.event.pump()

    def hold(self, button, is_down=True):
        number = BUTTONS.index(button) if isinstance(button, str) else button
        self._set(_sdl().SDL_JoystickSetVirtualButton, number, is_down)

    def lean(self, axis, amount):
        self._set(_sdl().SDL_JoystickSetVirtualAxis, AXES.index(axis), round(amount * 32767))

    def hat(self, directions):
        self._set(_sdl().SDL_JoystickSetVirtualHat, 0, directions)

    def tap(self, button):
        """Down and up, to be seen on the next frame."""
        if button in ("lt", "rt"):
            self.lean(button, 1)
            self.lean(button, -1)
        else:
            self.hold(button)
            self.hold(button, False)

    def press(self, *buttons):
        """Unhurried, as a person who reads the screen would."""
        for button in buttons:
            self.game.step(dt=0.6)
            self.tap(button)
            self.game.step()

    def move(self, action):
        self.game.until_ready()
        self.press(self.moves[action])

    def choose(self, *ids):
        """Step the focus round to each control, and press it."""
        for id in ids:
            self.game.step(dt=0.6)
            for _ in self.game.page.controls:
                if self.game.front.focus != id:
                    self.tap("rb" if self.is_mapped else self.moves["bank"])
                    self.game.step()
            assert self.game.front.focus == id
            self.press("a" if self.is_mapped else self.moves["roll"])
