"""Games played until someone has enough wins. Players call that a match."""

from collections.abc import Collection
from typing import NamedTuple

SERIES_LENGTHS = range(1, 6)  # the wins needed; 1 is a single game


class Series(NamedTuple):
    """How a series of games stands: the wins needed, and the wins that each seat has."""

    first_to: int
    wins: tuple[int, ...]  # by seat

    @staticmethod
    def opening(first_to: int, seats: int) -> "Series | None":
        """Return a series with no wins yet, or None if one win is enough."""
        return Series(first_to, (0,) * seats) if first_to > 1 else None

    def after(self, winners: Collection[int]) -> "Series":
        """Return the series with one more game counted. A shared win is a win for each who shares it."""
        wins = (won + 1 if seat in winners else won for seat, won in enumerate(self.wins))
        return Series(self.first_to, tuple(wins))

    @property
    def leaders(self) -> tuple[int, ...]:
        """The seats with the most wins."""
        return tuple(seat for seat, wins in enumerate(self.wins) if wins == max(self.wins))

    @property
    def winner(self) -> int | None:
        """The seat that has won the series, if any. Seats that get there together play on until one leads."""
        is_decided = max(self.wins) >= self.first_to and len(self.leaders) == 1
        return self.leaders[0] if is_decided else None
