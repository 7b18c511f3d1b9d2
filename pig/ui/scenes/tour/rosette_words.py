"""How far a person has got on the Tour, in words."""

from pig.family.people import Person
from pig.family.tour import ALL_ROSETTES, next_hat
from pig.i18n import _, counted, ngettext
from pig.match.prizes import PRIZE_HATS, ROSETTES_FOR_WINGS
from pig.ui.fair.hat_names import HAT_NAMES


def rosette_count(person: Person) -> str:
    """Return a label for how many rosettes a person has won."""
    return counted("{won} of {count} rosettes", ALL_ROSETTES, won=len(person.rosettes))


def spoken_rosettes(person: Person) -> str:
    won = len(person.rosettes)
    return counted("{name} has {won} of {count} rosettes.", ALL_ROSETTES, name=person.shown_name, won=won)


def next_prize(person: Person) -> str:
    """Say which prize comes next, and how many more rosettes it takes. The wings come after the last hat."""
    if person.owns_wings:
        return _("Every rosette is yours, and pigs can fly!")
    if hat := next_hat(person):
        prize = _(HAT_NAMES[hat])
        price = PRIZE_HATS[hat]
    else:
        prize = _("Wings")
        price = ROSETTES_FOR_WINGS
    short = price - len(person.rosettes)
    line = ngettext(
        "Next prize: {prize}, in {count} rosette.", "Next prize: {prize}, in {count} rosettes.", short
    )
    return line.format(prize=prize, count=short)
