"""When a computer's quip comes up in its bubble, and when it goes away."""

from pig.match.match import Match
from pig.rules.events import Event
from pig.strategy.levels import Level
from pig.timeline import rivals, wording
from pig.timeline.beats import Beat
from pig.timeline.cues import Sound
from pig.timeline.frame import Frame
from pig.timeline.host import Host
from pig.timeline.rivals import Occasion, Quip

_SECONDS_SHOWN = 3.0


class QuipBubble:
    """Times the quips of one game of turns.

    A quip is chosen when its move is made, so that it can be drawn ahead, and is said when the move is shown.
    """

    def __init__(self, match: Match, host: Host[Frame]) -> None:
        self._match = match
        self._host = host
        self._banter = rivals.Banter(match.setup, match.events)
        self._shown: Quip | None = None
        self._coming: Quip | None = None
        self._age = 0.0

    @property
    def shown(self) -> tuple[int, str] | None:
        """The seat that is speaking and its line, as a frame holds them."""
        return _seat_and_line(self._shown)

    @property
    def coming(self) -> tuple[int, str] | None:
        """The seat that will speak when the latest move is shown, and its line."""
        return _seat_and_line(self._coming)

    def tick(self, dt: float) -> None:
        self._age += dt
        if self._age > _SECONDS_SHOWN:
            self.clear()

    def clear(self) -> None:
        self._shown = None

    def greet(self) -> None:
        self._say(rivals.greeting(self._match.setup))

    def note_move(self, event: Event) -> None:
        setup = self._match.setup
        if self._is_showing(Occasion.GREETING) and event.before.seat in setup.people:
            self.clear()  # the game has begun
        self._coming = self._banter.after(event, setup)

    def note_beat(self, beat: Beat) -> None:
        if self._is_showing(Occasion.NERVES) and not beat.awaits_move:
            self.clear()  # there is no tower left to be nervous of
        if beat.event:
            self._say(self._coming)

    def _is_showing(self, occasion: Occasion) -> bool:
        return self._shown is not None and self._shown.occasion is occasion

    def _say(self, quip: Quip | None) -> None:
        if quip is None:
            return
        self._shown = quip
        self._age = 0.0
        self._host.sound(Sound.QUIP, step=list(Level).index(quip.level))
        self._host.say(wording.spoken_quip(self._match.setup, quip.seat, quip.line), interrupt=False)


def _seat_and_line(quip: Quip | None) -> tuple[int, str] | None:
    return (quip.seat, quip.line) if quip else None
