"""The dice as they are seen: at rest, or on their way to faces that are already decided."""

from random import Random
from typing import Any

from pig.rules.position import Position
from pig.rules.variant import Faces
from pig.timeline import drama
from pig.timeline.cues import Sound
from pig.timeline.frame import Tray
from pig.timeline.host import Host
from pig.timeline.timing import SHORTEST_TUMBLE, Tempo

_RESTING_FACES = (5, 3)  # what the dice show before the first roll
_BEFORE_THE_LAST_HOP = 0.7  # as a share of a whole throw
_PATH_BITS = 30


class DiceTray:
    """Keeps the throw that is in the air, and gives the `Tray` to draw at any time during it."""

    def __init__(self, host: Host[Any], *, dice: int, seed: int) -> None:
        self._host = host
        self._resting = Tray(_RESTING_FACES[:dice], seed=0, progress=1.0)
        self._paths = Random(seed)  # for looks only: the dice have their own generator
        self._skipped = 0.0  # the share of this throw's path that is left out
        self.landed = self._resting  # how the dice lie, or will lie once they are down
        self.flight = 0.0  # how many seconds the dice now in the air fly for; 0 at rest
        self.is_suspenseful = False  # whether they fly to a drum roll

    def set_down(self, faces: Faces) -> None:
        """Show these faces in the dice's usual place, or any faces if there are none."""
        self.landed = self._resting._replace(faces=faces) if faces else self._resting
        self.land()

    def scatter(self, faces: Faces) -> None:
        """Show these faces where a new throw would leave them."""
        # With reduced motion the dice always lie in the same place.
        path = 0 if self._host.timing.is_reduced else self._paths.getrandbits(_PATH_BITS)
        self.landed = Tray(faces, seed=path, progress=1.0)

    def throw(self, faces: Faces, *, before: Position, tempo: Tempo, is_hasty: bool) -> None:
        """Send the dice flying. All that is seen and heard meanwhile comes from the position before them.

        Hasty throws are only a hop, with no drum roll. In full, one after another, they would flash.
        """
        self.scatter(faces)
        self._skipped = _BEFORE_THE_LAST_HOP if is_hasty else 0.0
        self.flight = self._host.timing.tumble(before, tempo)
        self.is_suspenseful = not is_hasty and drama.is_suspenseful(before)
        self._host.sound(Sound.DRUM_ROLL if self.is_suspenseful else Sound.RATTLE)

    def hurry(self, flown: float) -> None:
        """Bring down dice that have flown for so many seconds, as soon as can be done without a flash."""
        if not self._host.timing.is_reduced:
            self.flight = min(self.flight, max(flown, SHORTEST_TUMBLE))

    def land(self) -> None:
        self.flight = 0.0
        self.is_suspenseful = False

    def after(self, flown: float) -> Tray:
        """Return the dice as they are so many seconds after they were thrown."""
        if not self.flight:
            return self.landed
        if self._host.timing.is_reduced:
            return self._resting._replace(is_blank=True)
        progress = self._skipped + (1 - self._skipped) * flown / self.flight
        return self.landed._replace(progress=min(1.0, progress))
