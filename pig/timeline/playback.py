"""The one player of beats, which keeps time for every director."""

import math
from typing import Any, NamedTuple

from pig.rules.position import Position
from pig.rules.variant import Faces
from pig.timeline.beats import Beat
from pig.timeline.cues import Cue, Sound
from pig.timeline.frame import Tray
from pig.timeline.host import Host
from pig.timeline.timing import HASTY_ROLL, UNDO_GRACE, Tempo
from pig.timeline.tray import DiceTray

SAVE_PATIENCE = 2.0  # seconds, after which a disk that has hung no longer holds up the game


class _ComingCue(NamedTuple):
    """A sound that is waiting for its moment."""

    due: float  # on the playback's clock
    cue: Cue


class Playback:
    """Plays beats: it keeps the clock, sounds the cues, flies the dice, and knows when the game must wait.

    A director tells it of each move as it is made, and of each beat as it begins. In return the director
    can ask three things: whether the latest move may be shown yet, whether the beat has had its time, and
    whether someone may be reaching for Undo. It knows nothing of turns or rounds.
    """

    def __init__(self, host: Host[Any], *, dice: int, seed: int) -> None:
        self._host = host
        self.dice = DiceTray(host, dice=dice, seed=seed)
        self.now = 0.0  # seconds of play, which stand still during a pause
        self.age = 0.0  # seconds since the latest beat began
        self.beats_begun = 0
        self._hold = 0.0  # of the latest beat
        self._since_move = math.inf
        self._undo_time_left = 0.0
        self._coming_cues: list[_ComingCue] = []
        self._cued_this_instant: set[Cue] = set()

    def tick(self, dt: float) -> None:
        """Move the clock on, and play the sounds that have fallen due."""
        self.now += dt
        self.age += dt
        self._since_move += dt
        self._undo_time_left -= dt
        self._cued_this_instant.clear()
        self._play_due_cues()

    # A move is made, and then waits to be shown.

    def note_move(self) -> None:
        """Start the wait for a move that has no dice, such as a bank."""
        self._since_move = 0.0

    def note_real_roll(self, faces: Faces) -> None:
        """Start the wait for a roll of real dice, which are down already."""
        self.dice.scatter(faces)
        self.note_move()

    def throw(self, faces: Faces, *, before: Position, tempo: Tempo, is_hurried: bool = False) -> None:
        """Start the wait for a roll of the screen's dice, and send them flying."""
        is_hasty = is_hurried or self._since_move < HASTY_ROLL
        self.dice.throw(faces, before=before, tempo=tempo, is_hasty=is_hasty)
        self.note_move()
        if is_hurried:
            self.hurry_dice()

    def hurry_dice(self) -> None:
        self.dice.hurry(flown=self._since_move)

    @property
    def tray(self) -> Tray:
        """The dice as they are now."""
        return self.dice.after(self._since_move)

    @property
    def may_show_move(self) -> bool:
        """Whether the latest move's dice have had their flight, and its save has reached the disk.

        So closing the game at the sight of a bad roll cannot take that roll back.
        """
        has_flown = self._since_move >= self.dice.flight
        return has_flown and (self._host.is_saved or self._since_move > SAVE_PATIENCE)

    # A beat begins, and is held.

    def begin(self, beat: Beat, *, rolls: int = 0) -> None:
        """Land the dice and start a beat. `rolls` counts those of the turn or round so far."""
        self.dice.land()
        self.age = 0.0
        self.beats_begun += 1
        self._hold = beat.hold
        for cue in beat.cues:
            if cue.sound is Sound.COIN:
                cue = cue._replace(step=rolls - 1)  # its pitch climbs with each roll
            if cue not in self._cued_this_instant:  # pigs who bank together sound once
                self._cued_this_instant.add(cue)
                self._coming_cues.append(_ComingCue(self.now + cue.at * beat.motion, cue))
        self._play_due_cues()

    def drop_cues(self) -> None:
        """Forget the sounds that are still to come, because their beats have been cut short."""
        self._coming_cues.clear()
        self._cued_this_instant.clear()

    def has_held(self, *, and_then: float = 0.0) -> bool:
        """Whether the beat has had its time, and then so many seconds more."""
        return self.age >= self._hold + and_then

    @property
    def overtime(self) -> float:
        """How many seconds ago the beat had had its time."""
        return self.age - self._hold

    def _play_due_cues(self) -> None:
        due = [coming.cue for coming in self._coming_cues if coming.due <= self.now]
        self._coming_cues = [coming for coming in self._coming_cues if coming.due > self.now]
        for cue in due:
            self._host.sound(cue.sound, cue.step)

    # The game waits before it puts an entry of real dice past undoing.

    def start_undo_pause(self) -> None:
        self._undo_time_left = UNDO_GRACE

    def end_undo_pause(self) -> None:
        self._undo_time_left = 0.0

    @property
    def is_in_undo_pause(self) -> bool:
        return self._undo_time_left > 0
