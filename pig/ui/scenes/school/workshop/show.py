"""How far the pig on the bench has got with its act."""

from typing import NamedTuple

from pig.timeline.cues import Cue, Sound
from pig.ui.framework.easing import ease_in_out, part
from pig.ui.scenes.school.workshop.acts import Act

# In seconds. The longest act is over well before the screen comes to rest.
_WINDING = 0.6
_SLOWEST_ROLL = 0.5
_ALL_ROLLS = 2.4
_BANKING = 0.7

_HOP_SHARE = 0.7  # of the time for one roll
_HIGHEST_COIN = 7


class Show(NamedTuple):
    """An act at one moment. The pig is wound up, hops forward by each face in turn, and banks or wins."""

    act: Act
    age: float = 0.0

    @property
    def _roll_seconds(self) -> float:
        return min(_SLOWEST_ROLL, _ALL_ROLLS / len(self.act.faces))

    @property
    def _stops_at(self) -> float:
        return _WINDING + self._roll_seconds * len(self.act.faces)

    @property
    def at_its_end(self) -> "Show":
        return self._replace(age=self._stops_at + _BANKING)

    @property
    def is_over(self) -> bool:
        return self.age >= self.at_its_end.age

    @property
    def winding(self) -> float:
        """How far it has been wound up, from 0 to 1."""
        return part(self.age, 0, _WINDING)

    @property
    def faces(self) -> tuple[int, ...]:
        """The faces that have been rolled so far."""
        if self.age < _WINDING:
            return ()
        return self.act.faces[: 1 + int((self.age - _WINDING) / self._roll_seconds)]

    @property
    def hop(self) -> float:
        """How far it is through the hop for the latest face, from 0 to 1."""
        if not self.faces:
            return 1.0
        began = _WINDING + self._roll_seconds * (len(self.faces) - 1)
        return part(self.age, began, began + self._roll_seconds * _HOP_SHARE)

    @property
    def reach(self) -> float:
        """The score that its nose is at."""
        latest = sum(self.faces[-1:])
        return self.act.score + sum(self.faces) - latest * (1 - ease_in_out(self.hop))

    @property
    def has_stopped(self) -> bool:
        return self.age >= self._stops_at

    @property
    def banking(self) -> float:
        """How far its coins have flown to the bank, from 0 to 1."""
        return 1.0 if self.is_over else part(self.age, self._stops_at, self._stops_at + _BANKING)

    def cue_since(self, earlier: "Show") -> Cue | None:
        """Return the sound of whatever has happened since an earlier moment of the same act."""
        if self.has_stopped and not earlier.has_stopped:
            return Cue(Sound.TAPE if self.act.is_win else Sound.BANK)
        if len(self.faces) > len(earlier.faces):
            return Cue(Sound.COIN, step=min(len(earlier.faces), _HIGHEST_COIN))
        return None
