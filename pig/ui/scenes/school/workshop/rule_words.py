"""A wind-up rule in words."""

from pig.i18n import counted, ngettext, sentences
from pig.strategy.wind_up import Card, Rule


def card_words(card: Card, number: int) -> str:
    """Say what one card makes a pig do, as a whole sentence."""
    # Translators: each says how a wind-up pig plays, as an order to it.
    if card is Card.HOLD:
        return counted("Bank at {count}.", number)
    if card is Card.ROLLS:
        return ngettext("Bank after {count} roll.", "Bank after {count} rolls.", number).format(count=number)
    if card is Card.PACE:
        return counted("Go for 1 more for every {count} behind, and 1 less for every {count} ahead.", number)
    return counted("Dash for the goal when anyone has {count} or less to go.", number)


def rule_words(rule: Rule) -> str:
    """Say all that a rule makes a pig do, in whole sentences."""
    parts = {card: card_words(card, number) for card, number in rule.cards.items()}
    if rule.hold is not None and rule.rolls is not None:
        either = ngettext(
            "Bank at {total} or after {count} roll, whichever comes first.",
            "Bank at {total} or after {count} rolls, whichever comes first.",
            rule.rolls,
        )
        parts[Card.HOLD] = either.format(total=rule.hold, count=rule.rolls)
        del parts[Card.ROLLS]
    return sentences(*parts.values())
