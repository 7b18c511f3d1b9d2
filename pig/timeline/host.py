"""What a director needs from the world around it."""

from typing import Protocol, TypeVar

from pig.match.match import Match
from pig.match.setup import Seat, Setup
from pig.timeline.cues import Sound
from pig.timeline.reports import Report
from pig.timeline.timing import Timing

FrameT_contra = TypeVar("FrameT_contra", contravariant=True)


class Host(Protocol[FrameT_contra]):
    """A director's only way to the disk, the loudspeaker, the pads and the event log.

    The interface has the real one, and the tests have one that takes notes. No call waits for anything.
    """

    @property
    def timing(self) -> Timing:
        """The pace and motion that the player has chosen, which a pause may change."""

    def save(self, match: Match) -> None:
        """Queue a save of the game as it stands."""

    @property
    def is_saved(self) -> bool:
        """Whether every queued save has reached the disk."""

    def sound(self, sound: Sound, step: int = 0) -> None: ...

    def say(self, text: str, *, interrupt: bool = True) -> None:
        """Read a line aloud if speech is on: at once, or else after the lines that are waiting."""

    @property
    def is_speaking(self) -> bool: ...

    def rumble(self, seat: Seat) -> None:
        """Let the person in this seat feel a loss through their pad."""

    def own_keys(self, setup: Setup) -> tuple[str | None, ...]:
        """Return the name of each seat's own key, for the event log. A computer has none."""

    def report(self, report: Report) -> None:
        """Add a line to the event log."""

    def decision_arrived(self, *, is_alone: bool, is_choice: bool) -> None:
        """Hear that a turn or a second chance has come up, which a leftover press must not answer."""

    def turn_passed(self, seat: int) -> None:
        """Hear that the turn has come to this seat from another, in a game that several people share."""

    def would_take_any_press(self, waited: float) -> bool:
        """Whether no press would be turned away, now that a person has been able to move for this long."""

    def prepare(self, frame: FrameT_contra) -> None:
        """Draw the art for a frame that may be coming, in spare time. The frame must not be shown."""

    def stop_preparing(self) -> None:
        """Forget the frames that have not been prepared yet."""
