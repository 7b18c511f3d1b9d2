"""How one person has fared against the rivals."""

from collections.abc import Iterable
from typing import NamedTuple

from pig.strategy.levels import Level


class Record(NamedTuple):
    """Games won, lost and tied. A shared win is a tie."""

    wins: int = 0
    losses: int = 0
    ties: int = 0

    @staticmethod
    def of_game(winners: tuple[int, ...], seat: int) -> "Record":
        """Return what one game between two players adds to this seat's record."""
        if len(winners) > 1:
            return Record(ties=1)
        return Record(wins=1) if seat in winners else Record(losses=1)

    @staticmethod
    def total(records: Iterable["Record"]) -> "Record":
        return Record(*map(sum, zip(*records, strict=True)))

    @property
    def games(self) -> int:
        return self.wins + self.losses + self.ties


class Contest(NamedTuple):
    """One rival at one game, which is what a record is kept for."""

    level: Level
    variant: str  # its id
    goal: int
