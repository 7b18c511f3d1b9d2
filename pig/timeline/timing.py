"""How long things take. Reduced motion and the paces are one timeline with different durations."""

from dataclasses import dataclass

from pig.storage.settings import Pace

_STRETCH = {Pace.RELAXED: 1.4, Pace.NORMAL: 1.0, Pace.FAST: 0.6}
_BLINK = 0.34  # a blank die stands in for the tumble; any shorter could flash over three times a second


@dataclass(frozen=True)
class Timing:
    pace: Pace = Pace.NORMAL
    is_reduced: bool = False

    def pause(self, seconds: float, at_least: float = 0.0) -> float:
        """Time to read something."""
        return max(at_least, seconds * _STRETCH[self.pace])

    def motion(self, seconds: float) -> float:
        """Time for something to travel."""
        return 0.0 if self.is_reduced else self.pause(seconds)

    @property
    def tumble(self) -> float:
        return _BLINK if self.is_reduced else self.pause(0.52)
