"""The pace pigs of the class game: which rules they may have, and what they are called."""

from collections.abc import Sequence

from pig.i18n import counted, ngettext, pgettext
from pig.match.setup import Seat
from pig.strategy.wind_up import Card, Rule

MOST_PACE_PIGS = 5
PACE_CARDS = (Card.HOLD, Card.ROLLS)  # the other cards need a goal or a rival, and a class has neither
USUAL_TOTALS = (10, 15, 20, 25, 30)
USUAL_RULES = tuple(Rule(hold=total) for total in USUAL_TOTALS)
_LOOKS = (6, 3, 2, 4, 1)  # by seat


def check_rules(rules: Sequence[Rule]) -> None:
    """Raise a `ValueError` that says why, if a class game cannot have a pace pig for each of these."""
    if not 1 <= len(rules) <= MOST_PACE_PIGS:
        raise ValueError(f"the class game takes 1 to {MOST_PACE_PIGS} pace pigs, not {len(rules)}")
    for rule in rules:
        for card in rule.cards:
            if card not in PACE_CARDS:
                raise ValueError(f"a pace pig takes only hold and rolls cards, and {card} is for a race")


def pace_seats(rules: Sequence[Rule]) -> tuple[Seat, ...]:
    """Return a seat for each rule, named in the player's language. Pigs with the same rule are numbered."""
    seats = []
    for index, rule in enumerate(rules):
        name = _short_name(rule)
        if twins_before := rules[:index].count(rule):
            numbered = pgettext("the second or a later pace pig with one rule", "{name} ({number})")
            name = numbered.format(name=name, number=twins_before + 1)
        seats.append(Seat(name, level=None, look=_LOOKS[index]))
    return tuple(seats)


def logged_name(rule: Rule) -> str:
    """Return what the event log calls a pace pig, in every language."""
    return f"Sits at {rule.hold}" if rule.rolls is None else str(rule)


def rolls_name(count: int) -> str:
    # Translators: a bare count. It names a pace pig that sits after so many, and is also under an award.
    return ngettext("{count} roll", "{count} rolls", count).format(count=count)


def total_name(total: int) -> str:
    # Translators: the short name of a pace pig, which sits down (banks) at this total.
    return counted("Sits at {count}", total)


def _short_name(rule: Rule) -> str:
    if rule.rolls is None:
        assert rule.hold is not None  # every rule has one card or the other
        return total_name(rule.hold)
    if rule.hold is None:
        return rolls_name(rule.rolls)
    # Translators: the very short name of a pace pig, which sits down at a total or after so many rolls.
    either = ngettext("{total} or {count} roll", "{total} or {count} rolls", rule.rolls)
    return either.format(total=rule.hold, count=rule.rolls)
