"""How long things take. Reduced motion and the paces are one timeline with different durations."""

from dataclasses import dataclass

from pig.rules.position import Position
from pig.storage.settings import Pace
from pig.timeline import drama

# All in seconds.
SHORTEST_TUMBLE = 0.25  # however it is hurried
HASTY_ROLL = 0.5  # a roll is hasty when it comes this soon after the last move
UNDO_GRACE = 2.0  # the game waits this long before it does something that puts an entry past undoing
_BLINK = 0.34  # how long a die stays blank; any shorter could flash over three times a second
_LONGEST_TUMBLE = 1.2

_STRETCH = {Pace.RELAXED: 1.4, Pace.NORMAL: 1.0, Pace.FAST: 0.6}


@dataclass(frozen=True)
class Tempo:
    """A mover's times, in seconds at normal pace."""

    tumble: float
    tumble_for_stake: float  # with a big loss in the air
    tumble_for_win: float  # with a win in the air
    trot: float  # the run up the track after a scoring roll
    bank: float
    before_turn: float = 0.0  # a computer's pause before its first move
    before_move: float = 0.0  # its pause before each of the others
    relaxed: float = 1.0  # a further stretch at the relaxed pace


PERSON = Tempo(tumble=0.52, tumble_for_stake=1.1, tumble_for_win=1.2, trot=0.4, bank=0.9)
# Five rolls and a bank fit into five seconds. Its faces stay on the ground, to be read at leisure.
COMPUTER = Tempo(
    tumble=0.4,
    tumble_for_stake=0.6,
    tumble_for_win=0.9,
    trot=0.26,
    bank=0.65,
    before_turn=0.35,
    before_move=0.26,
    relaxed=1.4,
)


@dataclass(frozen=True)
class Timing:
    """The player's choice of pace and motion, which turns seconds at normal pace into real ones."""

    pace: Pace = Pace.NORMAL
    is_reduced: bool = False

    def pause(self, seconds: float, *, at_least: float = 0.0) -> float:
        """Return the time allowed for reading something."""
        return max(at_least, seconds * _STRETCH[self.pace])

    def motion(self, seconds: float) -> float:
        """Return the time that something takes to travel, which is none with reduced motion."""
        return 0.0 if self.is_reduced else self.pause(seconds)

    def tumble(self, position: Position, tempo: Tempo) -> float:
        """Return how long the dice are in the air, for a roll from this position."""
        if drama.could_finish(position):
            seconds = tempo.tumble_for_win
        elif drama.is_suspenseful(position):
            seconds = tempo.tumble_for_stake
        elif self.is_reduced:
            return _BLINK
        else:
            seconds = tempo.tumble
        shortest = _BLINK if self.is_reduced else SHORTEST_TUMBLE
        paced = self.pause(self._for_pace(seconds, tempo), at_least=shortest)
        return min(_LONGEST_TUMBLE, paced)

    def before_moving(self, tempo: Tempo, *, is_new_turn: bool) -> float:
        """Return how long a computer waits before a move."""
        seconds = tempo.before_turn if is_new_turn else tempo.before_move
        return self.pause(self._for_pace(seconds, tempo))

    def _for_pace(self, seconds: float, tempo: Tempo) -> float:
        return seconds * tempo.relaxed if self.pace is Pace.RELAXED else seconds
