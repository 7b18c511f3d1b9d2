"""The dice as they are seen: at rest, or on their way to faces that are already decided."""

from random import Random

from pig.rules.position import Position
from pig.rules.variant import Faces
from pig.timeline import drama
from pig.timeline.cues import Sound
from pig.timeline.frame import Tray
from pig.timeline.host import Host
from pig.timeline.timing import SHORTEST_TUMBLE, Tempo

_RESTING_FACES = (5, 3)
_BEFORE_THE_LAST_HOP = 0.7  # as a share of a whole throw


class DiceTray:
    def __init__(self, host: Host, dice: int, seed: int) -> None:
        self._host, self._dice = host, dice
        self._paths = Random(seed)  # for looks only: the dice have their own generator
        self._skipped = 0.0
        self.set_down(())

    def set_down(self, faces: Faces) -> None:
        """Show these faces, or any if there are none, with no throw."""
        self.landed = Tray(faces or _RESTING_FACES[: self._dice], 0, 1.0)
        self.land()

    def enter(self, faces: Faces) -> None:
        # With reduced motion the dice always lie in the same place.
        path = 0 if self._host.timing.is_reduced else self._paths.getrandbits(30)
        self.landed = Tray(faces, path, 1.0)

    def throw(self, before: Position, tempo: Tempo, is_hasty: bool = False) -> None:
        """All that is seen and heard while the dice fly comes from the position before them.

        Hasty throws are only a hop, with no drum roll. In full, one after another, they would flash.
        """
        self._skipped = _BEFORE_THE_LAST_HOP if is_hasty else 0.0
        self.flight = self._host.timing.tumble(before, tempo)
        self.is_suspenseful = bool(self.flight) and not is_hasty and drama.is_suspenseful(before)
        self._host.sound(Sound.DRUM_ROLL if self.is_suspenseful else Sound.RATTLE)

    def hurry(self, flown: float) -> None:
        if not self._host.timing.is_reduced:
            self.flight = min(self.flight, max(flown, SHORTEST_TUMBLE))

    def land(self) -> None:
        self.flight = 0.0  # how long the dice now in the air fly for
        self.is_suspenseful = False

    def after(self, flown: float) -> Tray:
        if not self.flight:
            return self.landed
        if self._host.timing.is_reduced:
            return Tray(_RESTING_FACES[: self._dice], 0, 1.0, is_blank=True)
        return self.landed._replace(
            progress=min(1.0, self._skipped + (1 - self._skipped) * flown / self.flight)
        )
