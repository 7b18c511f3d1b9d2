"""What can be wrong with the contents of a save file."""

import json
from collections.abc import Sequence

from pig.i18n import _, ngettext, sentences

_LONGEST_QUOTE = 24


class DamagedError(ValueError):
    """Something in a file cannot be read. Its text is whole sentences: the cause, then where to look."""

    def __init__(self, cause: str, *place: str) -> None:
        super().__init__(cause)
        self.cause = cause
        self.place = list(place)  # the keys and item numbers that lead to it, outermost first

    def __str__(self) -> str:
        if not self.place:
            return self.cause
        return sentences(self.cause, _("Look at {place}.").format(place=" > ".join(self.place)))


class UnknownError(DamagedError):
    """A variant, level or language that this version lacks. A later one may have it, so it must be kept."""


def unknown_notice(errors: Sequence[UnknownError], file: str) -> str:
    """Word the notice for records that this version lacks. It gives the cause of the first only."""
    problem = ngettext(
        "{count} record in {file} is kept but not shown.",
        "{count} records in {file} are kept but not shown.",
        len(errors),
    )
    return sentences(problem.format(count=len(errors), file=file), errors[0].cause)


def quoted(value: object) -> str:
    """Return a value as a file spells it, cut short and safe to show."""
    written = json.dumps(value, ensure_ascii=False)
    short = written if len(written) <= _LONGEST_QUOTE else written[:_LONGEST_QUOTE] + "…"
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in short)
