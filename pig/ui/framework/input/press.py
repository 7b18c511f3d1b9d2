"""What every device is reduced to."""

from typing import NamedTuple

from pig.ui.framework.geometry import Point
from pig.ui.framework.input.runs import Run

# The two devices that are not pads. A pad is its instance id, from 0 up.
KEYS = -1
POINTER = -2

Button = tuple[int, str]  # a device, and a code on it


class Press(NamedTuple):
    """A button going down. What it means is for `intents` to say."""

    device: int
    code: str  # "key:r", "chord:paste", "pad:a", "button:7", "stick:up", "pointer" or "finger:3"
    at: Point | None = None  # where the pointer was: in window points, and in units once a scene has it
    rested: float = 0.0  # seconds since this same button last moved
    modifiers: frozenset[str] = frozenset()  # codes of keys such as "key:left ctrl" that are down or locked
    digit: int | None = None  # of a number key
    run: Run | None = None  # the steady pressing that it begins or carries on

    @property
    def kind(self) -> str:
        """The part of the code before its colon. "pad" is a gamepad's button and "button" an encoder's."""
        kind, _colon, _name = self.code.partition(":")
        return kind

    @property
    def button(self) -> Button:
        return self.device, self.code

    @property
    def is_pad(self) -> bool:
        """Whether it came from a gamepad or an arcade encoder."""
        return self.device >= 0


class Release(NamedTuple):
    """A button coming up. No scene hears of it, though one may ask `Devices` whether a button is held."""

    device: int
    code: str

    @property
    def button(self) -> Button:
        return self.device, self.code
