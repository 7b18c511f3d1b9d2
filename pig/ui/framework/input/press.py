"""What every device is reduced to."""

from typing import NamedTuple

from pig.ui.framework.geometry import Point

KEYS, POINTER = -1, -2  # devices; a pad is its instance id, from 0 up


class Press(NamedTuple):
    """A button going down. What it means is for `intents` to say."""

    device: int
    code: str  # "key:r", "chord:paste", "pad:a", "button:7", "stick:up", "pointer" or "finger:3"
    at: Point | None = None  # where the pointer was: in window points, and in units once a scene has it
    rested: float = 0.0  # seconds since this same button last moved
    modifiers: frozenset[str] = frozenset()  # codes of keys such as "key:left ctrl" that are down or locked
    digit: int | None = None  # of a number key

    @property
    def kind(self) -> str:
        return self.code.partition(":")[0]

    @property
    def is_pad(self) -> bool:
        return self.device >= 0


class Release(NamedTuple):
    device: int
    code: str
