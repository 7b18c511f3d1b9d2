"""The Tour: seven stalls, which teach a variant each."""

from dataclasses import replace
from typing import NamedTuple

from pig.family.people import Person
from pig.match.prizes import Rosette
from pig.match.setup import Seat, Setup, new_seat
from pig.rules.registry import VARIANTS
from pig.rules.variant import Variant
from pig.strategy.levels import Level


class TourStall(NamedTuple):
    """One stop on the Tour: a variant, and the computer player who holds the stall."""

    variant: Variant
    goal: int  # chosen so that a race takes about two minutes
    level: Level

    @property
    def holder(self) -> Seat:
        """The rival who holds this stall."""
        return new_seat((), self.level)

    def is_won(self, person: Person, rosette: Rosette) -> bool:
        """Whether this person has won this rosette here."""
        return (self.variant.id, rosette) in person.rosettes

    def race(self, person: Person, rosette: Rosette) -> Setup:
        """Return the game that is played for a rosette. Only a little one's blue one has a head start."""
        keeps_start = person.is_little and rosette is Rosette.RACE
        visitor = replace(person.seat, head_start=min(person.head_start, self.goal - 1) if keeps_start else 0)
        rival = new_seat((), Level.HARD) if rosette is Rosette.HARD else self.holder
        return Setup((visitor, rival), self.variant, self.goal)


# Each adds one idea to those before it.
TOUR = (
    TourStall(VARIANTS["classic"], goal=80, level=Level.GENTLE),
    TourStall(VARIANTS["two-dice"], goal=120, level=Level.EASY),
    TourStall(VARIANTS["no-pig-out"], goal=80, level=Level.EASY),
    TourStall(VARIANTS["exact"], goal=70, level=Level.EASY),
    TourStall(VARIANTS["double-pig"], goal=100, level=Level.MEDIUM),
    TourStall(VARIANTS["swine"], goal=120, level=Level.MEDIUM),
    TourStall(VARIANTS["speed"], goal=80, level=Level.MEDIUM),
)
ALL_ROSETTES = len(TOUR) * len(Rosette)


def open_stalls(person: Person) -> tuple[TourStall, ...]:
    """Return the stalls that this person may visit. Finishing a stall's race opens the next, won or lost."""
    raced = [number for number, stall in enumerate(TOUR, start=1) if stall.variant.id in person.raced]
    return TOUR[: max(raced, default=0) + 1]


def next_stall(person: Person) -> TourStall:
    """Return the stall to suggest: the newest, or once that is raced, the first with a rosette left."""
    newest = open_stalls(person)[-1]
    if newest.variant.id not in person.raced:
        return newest
    unfinished = (stall for stall in TOUR if not all(stall.is_won(person, rosette) for rosette in Rosette))
    return next(unfinished, newest)
