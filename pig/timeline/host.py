"""What every director needs from the world around it."""

from typing import Protocol

from pig.timeline.cues import Sound
from pig.timeline.reports import Report
from pig.timeline.timing import Timing

SAVE_PATIENCE = 2.0  # after this, a disk that has hung no longer holds up the game


class Host(Protocol):
    @property
    def timing(self) -> Timing: ...

    @property
    def is_saved(self) -> bool: ...

    @property
    def is_speaking(self) -> bool: ...

    def sound(self, sound: Sound, step: int = 0) -> None: ...

    def report(self, report: Report) -> None: ...


def may_show_move(host: Host, waited: float) -> bool:
    """A move's result is never shown before it is on disk."""
    return host.is_saved or waited > SAVE_PATIENCE
