"""Keeps the score of a game with real dice, however fast its faces are typed."""

from collections import deque
from collections.abc import Callable
from enum import Enum, auto
from typing import Protocol

from pig.i18n import _
from pig.rules.variant import Faces

_SHORTEST_GAP = 0.2  # seconds between two moves; any quicker, and the race would flash


class Command(Enum):
    """What people can tell the scorekeeper, other than a face."""

    STOP = auto()  # bank, give up a second chance, or sit the class down
    UNDO = auto()


Entry = int | Command  # a number is the face of one die


class RealDiceGame(Protocol):
    """A director, as real dice use it. Its record decides what is possible, and never its screen."""

    @property
    def may_enter(self) -> bool:
        """Whether a face would count: nobody has won, and nobody has to take the die from a little one."""

    @property
    def may_stop(self) -> bool:
        """Whether a person is to move, and has something to bank or give up."""

    @property
    def can_undo(self) -> bool: ...

    @property
    def is_waiting(self) -> bool:
        """Whether a person is to move, and the last move has been acted out in full."""

    @property
    def is_entry_due(self) -> bool:
        """Whether people can see that the next move is theirs, though the last may still be acting out."""

    def show_last_move(self) -> bool:
        """Show the last move as soon as it is saved and its dice are down. Return whether it has been."""

    def make_way(self) -> bool:
        """Hasten towards a person's move, and return whether it has come. The last move has been shown.

        What people did is cut short, since they know it. What the game rolls is hurried, but still seen.
        """

    def enter(self, faces: Faces) -> None:
        """Make a person's roll, once way has been made."""

    def stop(self) -> None:
        """Make a person's other move, once way has been made."""

    def undo(self) -> None: ...

    def wait_for_undo(self) -> None:
        """Start again the pause in which the last entry can be taken back."""


class Scorekeeper:
    """Takes entries at any moment, and gives them to the game in order.

    People with real dice do not watch the screen, so nothing is refused for coming too soon. Entries wait in
    line, and each is judged only when all before it have been carried out and shown. So it meets the very
    position that it would have met if typed slowly. Meanwhile the game makes way for it.

    An entry nearly always counts at once. It waits only in a burst of typing, while the disk is slow, or
    while computers or pace pigs have rolls to make first.
    """

    def __init__(self, game: RealDiceGame, *, dice: int, say: Callable[[str], None]) -> None:
        self._game = game
        self._dice = dice
        self._say = say
        self._waiting: deque[Entry] = deque()
        self._gap_left = 0.0  # seconds until the next move may be made
        self.first: Faces = ()  # of a pair, until the second is entered

    def add(self, entry: Entry) -> list[Entry]:
        """Put an entry in line, and then `update`."""
        self._waiting.append(entry)
        return self.update(dt=0.0)

    def update(self, dt: float) -> list[Entry]:
        """Carry out as many entries as the game is ready for. Return any that the rules refused."""
        self._gap_left -= dt
        refused = []
        # Even a refusal waits for the last move to be shown, or it could give away a die in the air.
        while self._waiting and self._gap_left <= 0 and self._game.show_last_move():
            entry = self._waiting[0]
            if not self._is_possible(entry):
                refused.append(self._waiting.popleft())
            elif entry is Command.UNDO or self._game.make_way():
                self._carry_out(self._waiting.popleft())
            else:
                break
        return refused

    def forget(self) -> None:
        """Drop all that has not become a move, because it may have been meant for someone who has left."""
        self._waiting.clear()
        self.first = ()

    @property
    def is_behind(self) -> bool:
        """Whether any entry is waiting in line."""
        return bool(self._waiting)

    @property
    def can_undo(self) -> bool:
        return bool(self.first) or self._game.can_undo

    @property
    def question(self) -> str:
        """What to ask when half of a pair has been entered."""
        return _("One die shows a {face}. What does the other show?").format(face=self.first[0])

    def _is_possible(self, entry: Entry) -> bool:
        if entry is Command.UNDO:
            return self.can_undo
        if entry is Command.STOP:
            return self._game.may_stop and not self.first
        return self._game.may_enter

    def _carry_out(self, entry: Entry) -> None:
        if entry is Command.UNDO and self.first:
            self.first = ()
        elif isinstance(entry, int) and len(self.first) + 1 < self._dice:
            self.first += (entry,)
            self._say(self.question)
        else:
            self._change_game(entry)

    def _change_game(self, entry: Entry) -> None:
        if isinstance(entry, int):
            self._game.enter((*self.first, entry))
        elif entry is Command.STOP:
            self._game.stop()
        else:
            self._game.undo()
        self.first = ()
        self._gap_left = _SHORTEST_GAP
