"""What the command line asked of this run."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from pig.match.class_game import Lesson
from pig.match.setup import Setup, Way, seat_players
from pig.rules.variant import Variant
from pig.strategy.levels import Level


@dataclass(frozen=True)
class Options:
    data_dir: Path
    players: tuple[str | Level, ...] = ()
    variant: Variant | None = None
    goal: int | None = None
    head_starts: tuple[int, ...] = ()
    first_to: int | None = None
    way: Way = Way.TURNS
    lesson: Lesson | None = None  # for the class game
    resume: bool = False
    seed: int | None = None
    dice: tuple[int, ...] = ()
    size: tuple[int, int] | None = None
    kiosk: bool = False
    settings: Mapping[str, Any] = field(default_factory=dict)  # these hold for this run only

    @property
    def names_a_game(self) -> bool:
        rules = self.variant or self.goal or self.head_starts or self.first_to or self.way is not Way.TURNS
        return bool(self.players or rules) and not self.lesson

    def setup(self, last: Setup) -> Setup:
        """The set-up that the flags describe, with the gaps filled from the last one."""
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
        return Setup(seats, self.variant or last.variant, goal, self.first_to or 1).with_way(self.way)
