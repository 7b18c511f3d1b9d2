"""A beat: one thing to see and hear for a while."""

from dataclasses import dataclass
from enum import Enum, auto

from pig.rules.events import Event
from pig.rules.position import Position
from pig.timeline.cues import Cue


class Act(Enum):
    TURN = auto()
    SCORE = auto()
    BONUS = auto()
    SPARED = auto()
    CHOICE = auto()
    LOSS = auto()  # the turn total is lost
    WIPE = auto()  # and the score with it
    BANK = auto()
    FINISH = auto()
    WIN = auto()


@dataclass(frozen=True)
class Beat:
    act: Act
    position: Position  # what the race shows: the mover keeps the spotlight until the next TURN
    status: str
    cues: tuple[Cue, ...] = ()
    banner: str = ""
    hold: float = 0.0  # seconds before the game may go on
    motion: float = 0.0  # seconds that things travel for, which may outlast the hold
    event: Event | None = None
    spoken: str = ""  # what speech says, if that is less than the status
    lingering: str = ""  # the last beat's call-out, which stays a moment so that it need delay nothing

    @property
    def earlier(self) -> Position:
        """Where things travel from."""
        return self.event.before if self.event else self.position

    @property
    def may_hurry(self) -> bool:
        return self.act not in (Act.LOSS, Act.WIPE, Act.CHOICE, Act.WIN)

    @property
    def is_fresh_decision(self) -> bool:
        """A new turn or a second chance, which a press that was meant for the last move must not answer."""
        return self.act in (Act.TURN, Act.CHOICE)

    @property
    def awaits_move(self) -> bool:
        return self.act in (Act.TURN, Act.SCORE, Act.BONUS, Act.SPARED, Act.CHOICE)
