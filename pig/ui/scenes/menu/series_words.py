"""What the menus call the length of a match."""

from pig.i18n import _, counted


def series_length(first_to: int) -> str:
    # Translators: “wins” is a noun: a match goes on until someone has won this many games.
    return counted("First to {count} wins", first_to) if first_to > 1 else _("One game")
