"""What is visible now. Drawing is given this and never the match, so it cannot spoil a roll."""

from typing import NamedTuple

from pig.match.series import Series
from pig.match.setup import Setup
from pig.rules.position import Position
from pig.rules.risk import at_risk
from pig.rules.variant import Faces
from pig.timeline.beats import Act, Beat
from pig.timeline.cues import Mood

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
    faces: Faces
    seed: int  # picks the path of the throw
    progress: float  # 1 at rest
    is_blank: bool = False  # what reduced motion shows instead of a tumble


class Frame(NamedTuple):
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

    @property
    def position(self) -> Position:
        return self.beat.position

    @property
    def travel(self) -> float:
        """How far the beat's motion has got, from 0 to 1."""
        return min(1.0, self.age / self.beat.motion) if self.beat.motion else 1.0

    @property
    def is_lingering(self) -> bool:
        """Whether the last beat's call-out is still up."""
        return bool(self.beat.lingering) and self.age < _LINGER_SECONDS

    @property
    def banner(self) -> str:
        return self.beat.lingering if self.is_lingering else self.beat.banner

    @property
    def is_tense(self) -> bool:
        """The pigs hold their breath while the dice are in the air."""
        return self.tray.progress < 1

    @property
    def is_person_deciding(self) -> bool:
        return self.position.seat in self.setup.people and self.beat.awaits_move

    @property
    def stake(self) -> int:
        """What a bad roll would usually cost."""
        return at_risk(self.position).usual.points(self.position)

    def mood(self, seat: int) -> Mood:
        position = self.position
        if self.beat.act is Act.WIN:
            return Mood.CHEERING if seat in position.winners else Mood.CLAPPING
        if seat != position.seat:
            return Mood.PROUD if position.scores[seat] >= position.goal else Mood.CALM
        if self.thinking is not None:
            return Mood.THINKING
        if self.beat.act in _MOODS:
            return _MOODS[self.beat.act]
        if self.stake >= NERVOUS_STAKE:
            return Mood.SCARED if self.stake >= SCARY_STAKE else Mood.NERVOUS
        return Mood.KEEN
