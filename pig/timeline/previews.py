"""Frames that are likely to come soon, so that their art can be drawn ahead of time."""

from pig.rules.engine import play
from pig.rules.position import Move, Position
from pig.strategy.levels import Level
from pig.strategy.players import choose
from pig.timeline import drama
from pig.timeline.beats import Beat
from pig.timeline.frame import Frame
from pig.timeline.script import move_beat
from pig.timeline.timing import Timing


def at_rest(beat: Beat, now: Frame, *, quip: tuple[int, str] | None = None) -> Frame:
    """Return a beat as it will look once its motion is over, with the dice and the trail of `now`."""
    return now._replace(beat=beat, age=beat.motion, status=beat.status, suspense=False, quip=quip)


def of_next_move(position: Position, now: Frame, timing: Timing) -> list[Frame]:
    """Return what could follow with no tumble to be prepared in: the hush of a drum roll, and a bank."""
    frames = []
    if drama.is_suspenseful(position):
        frames.append(now._replace(suspense=True))
    level = now.setup.seats[position.seat].level
    if position.stop and not _is_sure_to_roll(level, position):
        stop = move_beat(play(position, position.stop), now.setup, timing)
        frames.append(at_rest(stop, now))
    return frames


def _is_sure_to_roll(level: Level | None, position: Position) -> bool:
    """Whether the mover is a computer that needs no table to choose, and will choose to roll."""
    if level is None or level is Level.HARD:
        return False
    return choose(level, position, None) is Move.ROLL
