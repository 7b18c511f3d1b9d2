"""A finished game in a few figures, however it was played."""

from typing import NamedTuple

from pig.match.series import Series
from pig.match.setup import Seat


class Summary(NamedTuple):
    """What the family's records need to know of a finished game. `Match.summary` makes it."""

    id: str
    seats: tuple[Seat, ...]
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    best_turns: tuple[int, ...]  # the most that each seat gained in one turn
    series: Series | None = None  # with this game in it
