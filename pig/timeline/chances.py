"""Chances of winning, in words. Only a finished game is 0% or 100%, so nothing here rounds to either."""

from pig.i18n import percent, pgettext

_ONE_IN_100 = 0.01


def exact_percent(chance: float, *, places: int = 0) -> str:
    """Word an exact chance in a game that is still open, such as "43.1%" or "over 99.9%"."""
    least = _ONE_IN_100 / 10**places
    if chance < least:
        return pgettext("estimated chance", "under {chance}").format(chance=percent(least, places))
    if chance > 1 - least:
        return pgettext("estimated chance", "over {chance}").format(chance=percent(1 - least, places))
    return percent(chance, places)


def rough_percent(chance: float) -> str:
    """Word an estimated chance in a game that is still open, such as "about 43%" or "over 99%"."""
    if _ONE_IN_100 <= chance <= 1 - _ONE_IN_100:
        return pgettext("estimated chance", "about {chance}").format(chance=percent(chance))
    return exact_percent(chance)
