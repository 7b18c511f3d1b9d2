"""What is visible now. Drawing is given this and never the match, so it cannot spoil a roll."""

from typing import NamedTuple

from pig.match.series import Series
from pig.match.setup import Setup
from pig.rules.position import Position
from pig.rules.risk import at_risk
from pig.rules.variant import Faces
from pig.timeline.beats import Act, Beat
from pig.timeline.cues import Mood

# The points at stake from which the mover looks nervous, and then scared.
NERVOUS_STAKE = 15
SCARY_STAKE = 28

_LINGER_SECONDS = 0.9

_MOODS = {
    Act.LOSS: Mood.FLAT,
    Act.WIPE: Mood.FLAT,
    Act.CHOICE: Mood.SCARED,
    Act.BANK: Mood.PROUD,
    Act.BONUS: Mood.PROUD,
    Act.FINISH: Mood.CHEERING,
}


class Tray(NamedTuple):
    """The dice at one instant, at rest or part of the way through a throw."""

    faces: Faces
    seed: int  # picks the path of the throw
    progress: float  # of the throw, from 0 to 1 at rest
    is_blank: bool = False  # with reduced motion, the dice go blank instead of tumbling


class Cheer(NamedTuple):
    """A waiting person's pig, joining in."""

    seat: int
    mood: Mood
    line: str  # empty while another has the bubble


class Throws(NamedTuple):
    """What one seat has thrown in a turn."""

    seat: int
    faces: tuple[Faces, ...]


class Frame(NamedTuple):
    """All that can be seen of a game of turns at one instant.

    A director makes one whenever it is asked, and the race is drawn from it alone. While the dice are in the
    air, only `tray` knows their faces: the beat and its position are still those from before the roll.
    """

    setup: Setup
    beat: Beat
    age: float  # seconds since the beat began
    status: str
    tray: Tray
    trail: tuple[Faces, ...]  # this turn's throws
    thinking: float | None = None  # the solver's progress, while a computer waits for it
    suspense: bool = False  # a roll that could win the game, or lose a lot, is in the air
    quip: tuple[int, str] | None = None  # a computer's seat, and what it is saying
    series: Series | None = None  # as it stood before this game
    cheers: tuple[Cheer, ...] = ()
    hurried_turn: Throws | None = None  # the last turn, if it was hurried, until the next roll lands

    @property
    def position(self) -> Position:
        return self.beat.position

    @property
    def travel(self) -> float:
        """How far the beat's motion has got, from 0 to 1."""
        return min(1.0, self.age / self.beat.motion) if self.beat.motion else 1.0

    @property
    def is_lingering(self) -> bool:
        """Whether the last beat's banner is still up."""
        return bool(self.beat.lingering) and self.age < _LINGER_SECONDS

    @property
    def banner(self) -> str:
        return self.beat.lingering if self.is_lingering else self.beat.banner

    @property
    def is_tense(self) -> bool:
        """Whether the dice are in the air, so that the pigs hold their breath."""
        return self.tray.progress < 1

    @property
    def is_person_deciding(self) -> bool:
        return self.position.seat in self.setup.people and self.beat.awaits_move

    @property
    def is_party(self) -> bool:
        """Whether a win is being celebrated. A rival's win over the people is only shown."""
        return self.beat.act is Act.WIN and not self.setup.is_defeat(self.position.winners)

    @property
    def stake(self) -> int:
        """What a bad roll would usually cost."""
        return at_risk(self.position).usual.points(self.position)

    def cheering(self, seat: int) -> Mood | None:
        """Return the pose that a waiting person has asked of their pig, if any."""
        return next((cheer.mood for cheer in self.cheers if cheer.seat == seat), None)

    def mood(self, seat: int) -> Mood:
        """Return how this seat's pig feels."""
        position = self.position
        if self.is_party:
            return Mood.CHEERING if seat in position.winners else Mood.CLAPPING
        if self.beat.act is Act.WIN:
            return Mood.PROUD if seat in position.winners else Mood.CLAPPING
        if seat != position.seat:
            return Mood.PROUD if position.scores[seat] >= position.goal else Mood.CALM
        if self.thinking is not None:
            return Mood.THINKING
        if self.beat.act in _MOODS:
            return _MOODS[self.beat.act]
        if self.stake >= SCARY_STAKE:
            return Mood.SCARED
        return Mood.NERVOUS if self.stake >= NERVOUS_STAKE else Mood.KEEN
