"""What a waiting person's pig does when they press their own button. It changes nothing in the game."""

import math
from enum import Enum, auto
from typing import Any

from pig.i18n import _
from pig.timeline import wording
from pig.timeline.beats import Act
from pig.timeline.cues import Mood, Sound
from pig.timeline.frame import SCARY_STAKE, Cheer, Frame
from pig.timeline.host import Host

# In seconds.
_SHOWN = 1.2
_SAME_PIG_AGAIN = 1.6  # so that a pig is seen to stop between two cheers
_NEXT_SOUND = 0.5  # however many pigs are cheering


class Moment(Enum):
    """The mover's situation, as someone on their side would take it."""

    SETTING_OFF = auto()
    GOING_WELL = auto()
    TOO_TENSE = auto()
    SUCCESS = auto()
    MISHAP = auto()


# Each moment's pose, and its step of `Sound.SQUEAL`.
_ACTING = {
    Moment.SETTING_OFF: (Mood.CHEERING, 0),
    Moment.SUCCESS: (Mood.CHEERING, 0),
    Moment.GOING_WELL: (Mood.URGING, 1),
    Moment.TOO_TENSE: (Mood.HIDING, 2),
    Moment.MISHAP: (Mood.HIDING, 2),
}


def moment_of(frame: Frame) -> Moment:
    """Return how things look. It never asks the tray, so it cannot give away dice that are in the air."""
    act = frame.beat.act
    if frame.beat.is_mishap:
        return Moment.MISHAP
    if act in (Act.BANK, Act.FINISH, Act.WIN):
        return Moment.SUCCESS
    if frame.suspense or act is Act.CHOICE or frame.stake >= SCARY_STAKE:
        return Moment.TOO_TENSE
    return Moment.GOING_WELL if frame.position.turn_total else Moment.SETTING_OFF


def _lines(moment: Moment) -> tuple[str, str]:
    # Translators: these are called out to the player whose turn it is, by a friend who is waiting.
    return {
        Moment.SETTING_OFF: (_("Good luck!"), _("You can do it!")),
        Moment.GOING_WELL: (_("One more!"), _("Go, go, go!")),
        Moment.TOO_TENSE: (_("I can't look!"), _("Ooh, careful!")),
        Moment.SUCCESS: (_("Well done!"), _("Hooray!")),
        Moment.MISHAP: (_("Oh no!"), _("Bad luck!")),
    }[moment]


class Cheering:
    """Starts and ends the cheers of one game of turns, and keeps them from coming too fast.

    Several pigs may cheer at once, but only the first has words, so bubbles do not flash.
    """

    def __init__(self, host: Host[Any]) -> None:
        self._host = host
        self._now = 0.0
        self._began: dict[int, float] = {}  # each seat's latest cheer
        self._last_sound = -math.inf
        self._count = 0
        self.shown: tuple[Cheer, ...] = ()

    def tick(self, dt: float) -> None:
        self._now += dt
        self.shown = tuple(cheer for cheer in self.shown if self._since(cheer.seat) < _SHOWN)

    def _since(self, seat: int) -> float:
        return self._now - self._began.get(seat, -math.inf)

    def begin(self, seat: int, frame: Frame, *, may_speak: bool) -> bool:
        """Have this seat's pig cheer to suit the frame, unless it has only just. Return whether it did."""
        if self._since(seat) < _SAME_PIG_AGAIN:
            return False
        moment = moment_of(frame)
        mood, sound_step = _ACTING[moment]
        lines = _lines(moment)
        line = "" if any(cheer.line for cheer in self.shown) else lines[self._count % len(lines)]
        self.shown += (Cheer(seat, mood, line),)
        self._began[seat] = self._now
        self._count += 1
        if self._now - self._last_sound >= _NEXT_SOUND:
            self._last_sound = self._now
            self._host.sound(Sound.SQUEAL, sound_step)
        if line and may_speak and not self._host.is_speaking:
            self._host.say(wording.spoken_quip(frame.setup, seat, line), interrupt=False)
        return True

    def follow(self, frame: Frame) -> None:
        """Suit the cheers to a beat that has just begun. Nobody may seem glad of a mishap."""
        if frame.beat.is_mishap:
            self.shown = tuple(Cheer(cheer.seat, Mood.HIDING, line="") for cheer in self.shown)
        elif frame.beat.act in (Act.TURN, Act.WIN):
            self.shown = ()
