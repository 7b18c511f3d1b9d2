"""What every device is reduced to."""

from enum import Enum, auto
from typing import NamedTuple

from pig.ui.basics.geometry import Point

KEYS, POINTER = -1, -2  # devices; a pad is its instance id, from 0 up


class Intent(Enum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    NEXT = auto()
    PREVIOUS = auto()
    CONFIRM = auto()
    BACK = auto()
    PAUSE = auto()
    HELP = auto()
    COACH = auto()
    CLAIM = auto()
    MUTE = auto()
    FULLSCREEN = auto()
    PASTE = auto()
    ERASE = auto()
    EXIT = auto()


DIRECTIONS = (Intent.UP, Intent.DOWN, Intent.LEFT, Intent.RIGHT)


class Press(NamedTuple):
    device: int
    code: str  # "key:r", "pad:a", "button:7", "stick:up" or "pointer"
    intent: Intent | None = None  # its fixed meaning, whatever Roll and Bank are mapped to
    at: Point | None = None  # in window points
    rested: float = 0.0  # seconds since this same button last moved

    @property
    def kind(self) -> str:
        return self.code.partition(":")[0]

    @property
    def is_pad(self) -> bool:
        return self.device >= 0


class Release(NamedTuple):
    device: int
    code: str
