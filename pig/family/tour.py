"""The Tour: seven stalls, which teach a variant each."""

from dataclasses import replace
from typing import NamedTuple

from pig.family.people import Person, beside
from pig.match.prizes import PRIZE_HATS, Hat, Outfit, Rosette
from pig.match.setup import Seat, Setup, new_seat
from pig.rules.registry import VARIANTS
from pig.rules.variant import Variant
from pig.strategy.levels import Level


class TourStall(NamedTuple):
    """One stop on the Tour: a variant, and the computer player who holds the stall."""

    variant: Variant
    goal: int  # chosen so that a race takes about two minutes
    holder: Seat

    def is_won(self, person: Person, rosette: Rosette) -> bool:
        """Whether this person has won this rosette here."""
        return (self.variant.id, rosette) in person.rosettes

    def race(self, person: Person, rosette: Rosette) -> Setup:
        """Return the game that is played for a rosette, on even terms."""
        visitor = replace(person.seat, head_start=0)
        rival = new_seat((), Level.HARD) if rosette is Rosette.HARD else self.holder
        return Setup((visitor, beside([visitor], rival)), self.variant, self.goal)


def _stall(variant_id: str, *, goal: int, level: Level, look: int, hat: Hat) -> TourStall:
    holder = Seat(name="", level=level, look=look, outfit=Outfit(hat))
    return TourStall(VARIANTS[variant_id], goal, holder)


# Each adds one idea to those before it. The stallholders show off the prize hats.
TOUR = (
    _stall("classic", goal=80, level=Level.GENTLE, look=6, hat=Hat.PROPELLER),
    _stall("two-dice", goal=120, level=Level.EASY, look=3, hat=Hat.CHEF),
    _stall("no-pig-out", goal=80, level=Level.EASY, look=5, hat=Hat.JESTER),
    _stall("exact", goal=70, level=Level.EASY, look=1, hat=Hat.PIRATE),
    _stall("double-pig", goal=100, level=Level.MEDIUM, look=4, hat=Hat.WIZARD),
    _stall("swine", goal=120, level=Level.MEDIUM, look=7, hat=Hat.BOBBLE),
    _stall("speed", goal=80, level=Level.MEDIUM, look=2, hat=Hat.FIREFIGHTER),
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


def next_hat(person: Person) -> Hat | None:
    """Return the next prize hat for this person to win, or None if they have them all."""
    return next((hat for hat in PRIZE_HATS if not person.owns(hat)), None)
