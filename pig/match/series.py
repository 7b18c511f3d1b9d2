"""Games played until someone has enough wins. Players call that a match."""

from collections.abc import Collection
from typing import NamedTuple

SERIES_LENGTHS = range(1, 6)  # the wins needed; 1 is a single game


class Series(NamedTuple):
    first_to: int
    wins: tuple[int, ...]  # by seat

    @staticmethod
    def opening(first_to: int, seats: int) -> "Series | None":
        return Series(first_to, (0,) * seats) if first_to > 1 else None

    def after(self, winners: Collection[int]) -> "Series":
        """A shared win is a win for each who shares it."""
        return Series(self.first_to, tuple(wins + (seat in winners) for seat, wins in enumerate(self.wins)))

    @property
    def leaders(self) -> tuple[int, ...]:
        return tuple(seat for seat, wins in enumerate(self.wins) if wins == max(self.wins))

    @property
    def winner(self) -> int | None:
        """Seats that get there together play on until one is ahead."""
        is_decided = max(self.wins) >= self.first_to and len(self.leaders) == 1
        return self.leaders[0] if is_decided else None
