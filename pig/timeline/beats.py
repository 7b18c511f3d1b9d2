"""A beat is one thing to see and hear for a while."""

from dataclasses import dataclass
from enum import Enum, auto

from pig.rules.events import Event
from pig.rules.position import Position
from pig.timeline.cues import Cue


class Act(Enum):
    """What a beat shows happening."""

    TURN = auto()  # the dice come to a player
    SCORE = auto()  # a roll adds to the turn total
    BONUS = auto()  # a roll scores, and makes the next one safe
    SPARED = auto()  # a 1 comes up on a safe roll
    CHOICE = auto()  # a 1 comes up, and a second chance is offered
    LOSS = auto()  # the turn total is lost
    WIPE = auto()  # the score is lost as well
    BANK = auto()
    FINISH = auto()  # a pig crosses the line
    WIN = auto()  # the game is over


@dataclass(frozen=True)
class Beat:
    """One step in the acting out of a game, with its picture, words, sounds and length.

    `script.py` makes one or two for each event, and a director shows them in order. A beat never changes, so
    it can be drawn ahead of its time.
    """

    act: Act
    position: Position  # what the race shows: the mover keeps the spotlight until the next TURN
    status: str  # the sentence under the race
    cues: tuple[Cue, ...] = ()
    banner: str = ""  # the few large words over the race
    hold: float = 0.0  # seconds before the game may go on
    motion: float = 0.0  # seconds that things travel for, which may outlast the hold
    event: Event | None = None  # the move that it shows; a TURN or a WIN has none
    spoken: str = ""  # what speech says, if that is less than the status
    lingering: str = ""  # the last beat's banner, which stays a moment so that it need delay nothing
    # A hurried computer's dash has no move of its own. It stands for several beats, which are only logged.
    skipped: tuple["Beat", ...] = ()
    set_off_from: Position | None = None

    @property
    def earlier(self) -> Position:
        """The position that things travel from."""
        return self.event.before if self.event else self.set_off_from or self.position

    @property
    def moves(self) -> int:
        """How many moves it shows."""
        return sum(beat.event is not None for beat in (*self.skipped, self))

    @property
    def is_mishap(self) -> bool:
        """Whether the mover's turn has gone wrong."""
        return self.act in (Act.LOSS, Act.WIPE)

    @property
    def is_fresh_decision(self) -> bool:
        """Whether this is a new turn or a second chance, which a leftover press must not answer."""
        return self.act in (Act.TURN, Act.CHOICE)

    @property
    def awaits_move(self) -> bool:
        """Whether the pig in the spotlight is the next to move."""
        return self.act in (Act.TURN, Act.SCORE, Act.BONUS, Act.SPARED, Act.CHOICE)
