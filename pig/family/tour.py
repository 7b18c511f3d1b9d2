"""The Tour: seven stalls, which teach the variants one at a time."""

from dataclasses import replace
from typing import NamedTuple

from pig.family.people import Person, beside
from pig.match.prizes import PRIZE_HATS, Hat, Outfit, Rosette
from pig.match.setup import Seat, Setup, new_seat
from pig.rules.registry import VARIANTS
from pig.rules.variant import Variant
from pig.strategy.levels import Level


class TourStall(NamedTuple):
    variant: Variant
    goal: int  # chosen so that a race takes about two minutes
    holder: Seat

    def is_won(self, person: Person, rosette: Rosette) -> bool:
        return (self.variant.id, rosette) in person.rosettes

    def race(self, person: Person, rosette: Rosette) -> Setup:
        """The game that is played for a rosette, on even terms."""
        visitor = replace(person.seat, head_start=0)
        rival = new_seat((), Level.HARD) if rosette is Rosette.HARD else self.holder
        return Setup((visitor, beside([visitor], rival)), self.variant, self.goal)


def _stall(variant_id: str, goal: int, level: Level, look: int, hat: Hat) -> TourStall:
    return TourStall(VARIANTS[variant_id], goal, Seat("", level, look, outfit=Outfit(hat)))


# Each adds one idea to those before it. The stallholders show off the prize hats.
TOUR = (
    _stall("classic", 80, Level.GENTLE, 6, Hat.PROPELLER),
    _stall("two-dice", 120, Level.EASY, 3, Hat.CHEF),
    _stall("no-pig-out", 80, Level.EASY, 5, Hat.JESTER),
    _stall("exact", 70, Level.EASY, 1, Hat.PIRATE),
    _stall("double-pig", 100, Level.MEDIUM, 4, Hat.WIZARD),
    _stall("swine", 120, Level.MEDIUM, 7, Hat.BOBBLE),
    _stall("speed", 80, Level.MEDIUM, 2, Hat.FIREFIGHTER),
)
ALL_ROSETTES = len(TOUR) * len(Rosette)


def open_stalls(person: Person) -> tuple[TourStall, ...]:
    """Finishing a stall's race opens the next, won or lost."""
    raced = [number for number, stall in enumerate(TOUR, 1) if stall.variant.id in person.raced]
    return TOUR[: max(raced, default=0) + 1]


def next_stall(person: Person) -> TourStall:
    """The newest stall, and once all have been raced, the first with a rosette left."""
    newest = open_stalls(person)[-1]
    if newest.variant.id not in person.raced:
        return newest
    unfinished = (stall for stall in TOUR if not all(stall.is_won(person, rosette) for rosette in Rosette))
    return next(unfinished, newest)


def next_hat(person: Person) -> Hat | None:
    return next((hat for hat in PRIZE_HATS if not person.owns(hat)), None)
