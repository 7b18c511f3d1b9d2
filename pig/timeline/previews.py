"""Frames that are likely to come soon, so that their art can be drawn ahead of time."""

from collections.abc import Iterable

from pig.match.match import Match
from pig.rules.engine import play
from pig.rules.position import Move
from pig.rules.variant import Faces
from pig.strategy.levels import Level
from pig.strategy.players import choose
from pig.timeline import drama
from pig.timeline.beats import Beat
from pig.timeline.frame import Frame, Tray
from pig.timeline.rivals import Quip
from pig.timeline.script import beats_for
from pig.timeline.timing import Timing


def of_beats(
    beats: Iterable[Beat], match: Match, tray: Tray, trail: tuple[Faces, ...], quip: Quip | None = None
) -> list[Frame]:
    """Each beat as it looks once it has come to rest."""
    said = (quip.seat, quip.line) if quip else None
    return [
        Frame(match.setup, beat, beat.motion, beat.status, tray, trail, quip=said, series=match.series)
        for beat in beats
    ]


def of_next_move(match: Match, now: Frame, timing: Timing) -> list[Frame]:
    """What has no tumble to be prepared in: a bank, and the hush of a drum roll."""
    position = match.position
    frames = [now._replace(suspense=True)] if drama.is_suspenseful(position) else []
    level = match.setup.seats[position.seat].level
    is_sure_to_roll = (
        level is not None and level is not Level.HARD and choose(level, position, None) is Move.ROLL
    )
    if position.stop and not is_sure_to_roll:
        stop = beats_for(play(position, position.stop), match.setup, timing)[:1]
        frames += of_beats(stop, match, now.tray, now.trail)
    return frames
