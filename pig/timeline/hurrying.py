"""How the rest of a computer's turn is shown once Hurry is pressed: one dash, and then its last move."""

from collections.abc import Sequence
from dataclasses import replace

from pig.i18n import sentences
from pig.rules.events import Rolled
from pig.rules.position import Position
from pig.timeline import wording
from pig.timeline.beats import Act, Beat
from pig.timeline.cues import Cue, Sound
from pig.timeline.script import SHORTEST_MISHAP
from pig.timeline.timing import SHORTEST_TUMBLE, Timing

_BANK = 0.45  # seconds
_TURN_ENDS = (Act.LOSS, Act.WIPE, Act.BANK, Act.FINISH)


def longest_hold(beat: Beat) -> float:
    """Return how long a hurried beat may stay, at any pace. Bad news must still be read."""
    if beat.act is Act.BANK:
        return min(beat.hold, _BANK)
    if beat.act in _TURN_ENDS:
        return min(beat.hold, SHORTEST_MISHAP)
    return beat.hold if beat.act is Act.WIN else 0.0


def rushed(beats: Sequence[Beat], *, shown: Position, name: str, timing: Timing) -> list[Beat]:
    """Return the beats to show in place of these, which run from the position `shown` to a turn's end."""
    last = max(index for index, beat in enumerate(beats) if beat.event)
    skipped = tuple(beats[:last])
    ending = beats[last]
    hold = longest_hold(ending)
    ending = replace(ending, hold=hold, motion=min(ending.motion, hold))
    if not skipped:
        return [ending, *beats[last + 1 :]]

    faces = [face for beat in skipped if isinstance(beat.event, Rolled) for face in beat.event.faces]
    dash = Beat(
        act=Act.SCORE,
        position=ending.earlier,
        status=skipped[-1].status,
        cues=(Cue(Sound.COIN),),
        hold=SHORTEST_TUMBLE,
        motion=0.0 if timing.is_reduced else SHORTEST_TUMBLE,
        skipped=skipped,
        set_off_from=shown,
    )
    ending = replace(ending, spoken=sentences(wording.faces_rolled(name, faces), ending.status))
    return [dash, ending, *beats[last + 1 :]]
