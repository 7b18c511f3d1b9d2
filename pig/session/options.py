"""What the command line asked of this run."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

from pig.match.class_game import Lesson
from pig.match.setup import Setup, Way, seat_players
from pig.rules.variant import Variant
from pig.strategy.levels import Level


class Options(NamedTuple):
    """The flags of one run, already parsed. None, or an empty tuple, means that a flag was not given."""

    data_dir: Path
    players: tuple[str | Level, ...] = ()  # a person's name or a computer's level, for each seat
    variant: Variant | None = None
    goal: int | None = None
    head_starts: tuple[int, ...] = ()
    first_to: int | None = None
    way: Way = Way.TURNS
    lesson: Lesson | None = None  # for the class game
    resume: bool = False
    seed: int | None = None
    dice: tuple[int, ...] = ()  # the faces to come up first
    size: tuple[int, int] | None = None  # of the window
    kiosk: bool = False
    settings: Mapping[str, Any] = MappingProxyType({})  # these hold for this run only

    @property
    def names_a_game(self) -> bool:
        """Whether the flags give any part of a set-up. The class game has no set-up."""
        if self.lesson:
            return False
        parts = (self.players, self.variant, self.goal, self.head_starts, self.first_to)
        return any(parts) or self.way is not Way.TURNS

    def setup(self, last: Setup) -> Setup:
        """Return the set-up that the flags describe, with the last one's seats, variant and goal in the gaps.

        Raise ValueError if the head starts do not fit the seats or the goal.
        """
        seats = seat_players(self.players) if self.players else last.seats
        goal = self.goal or last.goal
        head_starts = self.head_starts or (0,) * len(seats)
        if len(head_starts) != len(seats):
            given = ",".join(map(str, head_starts))
            raise ValueError(
                f"--head-start: {given!r} must give one score for each of the {len(seats)} seats"
            )
        if max(head_starts) >= goal:
            raise ValueError(f"--head-start: {max(head_starts)} must be from 0 to {goal - 1}, below the goal")
        seats = tuple(replace(seat, head_start=start) for seat, start in zip(seats, head_starts, strict=True))
        variant = self.variant or last.variant
        return Setup(seats, variant, goal, first_to=self.first_to or 1).with_way(self.way)
