"""A finished game in a few figures, however it was played."""

from typing import NamedTuple

from pig.match.prizes import Rosette
from pig.match.series import Series
from pig.match.setup import Setup
from pig.strategy.levels import Level


class Summary(NamedTuple):
    """What the family's records need to know of a finished game. `Match.summary` makes it."""

    id: str
    setup: Setup
    winners: tuple[int, ...]
    best_turns: tuple[int, ...]  # the most that each seat gained in one turn
    most_behind: tuple[int, ...]  # the furthest that each seat trailed, leaving head starts aside
    series: Series | None = None  # with this game in it
    against: Level | None = None  # the rival, if one person raced it alone and on even terms
    rosette: Rosette | None = None  # what a race of the Tour was for
    is_handed_over: bool = False
