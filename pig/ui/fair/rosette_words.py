"""How far a person has got on the Tour, in words."""

from pig.family.people import Person
from pig.family.tour import ALL_ROSETTES
from pig.family.winnings import next_rosette_prize
from pig.i18n import _, counted, ngettext
from pig.ui.fair import prize_words


def rosette_count(person: Person) -> str:
    """Return a label for how many rosettes a person has won."""
    return counted("{won} of {count} rosettes", ALL_ROSETTES, won=len(person.rosettes))


def spoken_rosettes(person: Person) -> str:
    won = len(person.rosettes)
    return counted("{name} has {won} of {count} rosettes.", ALL_ROSETTES, name=person.shown_name, won=won)


def next_prize(person: Person) -> str:
    """Say which of the Tour's prizes comes next, and how many more rosettes it takes."""
    prize = next_rosette_prize(person)
    if prize is None:
        return _("Every rosette is yours, and pigs can fly!")
    short = prize.rosettes - len(person.rosettes)
    line = ngettext(
        "Next prize: {prize}, in {count} rosette.", "Next prize: {prize}, in {count} rosettes.", short
    )
    return line.format(prize=prize_words.name_of(prize), count=short)
