"""Translates what players read and hear, through gettext.

Each message is a whole sentence or a whole label, with named blanks: `_("{name} wins!").format(name=name)`.

Every package that words something calls these functions. They all speak the one language that was last given
to `use`, which may change in the middle of a game, so word things as they are shown. A message that the
language lacks stays in English. `languages` lists and finds the languages, `po` parses their files, and
`catalogue` checks and looks up what is in them.
"""

from collections.abc import Sequence
from gettext import NullTranslations

_translations = NullTranslations()  # English, as the source has it


def use(translations: NullTranslations) -> None:
    """Speak this language from now on."""
    global _translations
    _translations = translations


def in_use() -> NullTranslations:
    """Return the language that is being spoken, as a key for a cache of translated text."""
    return _translations


def _(message: str) -> str:
    """Translate a message."""
    return _translations.gettext(message)


def N_(message: str) -> str:
    """Mark a constant for the translators. Pass it through `_` when it is shown."""
    return message


def ngettext(one: str, many: str, count: int) -> str:
    """Translate a message whose words depend on a count. The caller fills in its blanks."""
    return _translations.ngettext(one, many, count)


def counted(message: str, count: int, **blanks: object) -> str:
    """Fill in a sentence with a `{count}` that changes its form in some languages, though not in English."""
    return ngettext(message, message, count).format(count=count, **blanks)


def pgettext(context: str, message: str) -> str:
    """Translate words that need a context to tell them apart, such as Roll the button and roll the noun."""
    return _translations.pgettext(context, message)


def number(value: float, places: int = 0) -> str:
    """Write a figure with the language's own separators, and so many decimal places."""
    marks = {
        ",": pgettext("between thousands", ","),
        ".": pgettext("decimal point", "."),
        "-": "−",  # a true minus sign
    }
    return f"{value:,.{places}f}".translate(str.maketrans(marks))


def percent(share: float, places: int = 0) -> str:
    """Write a share from 0 to 1 as a percentage."""
    return pgettext("percentage", "{number}%").format(number=number(100 * share, places))


def sentences(*parts: str) -> str:
    """Join whole sentences, leaving out empty ones. Not every script puts a space between them."""
    both = pgettext("two sentences", "{first} {second}")
    joined = ""
    for part in filter(None, parts):
        joined = both.format(first=joined, second=part) if joined else part
    return joined


def capitals(text: str) -> str:
    """Write text in capitals, for the big buttons. `str.upper` alone is wrong in Turkish and Greek."""
    # Translators: pairs of a letter and its capital, where yours are unusual: Turkish has iİ. Or copy this.
    pairs = pgettext("letters and their capitals", "iI")
    capital_of = dict(zip(pairs[::2], pairs[1::2], strict=False))
    return text.translate(str.maketrans(capital_of)).upper()


def listed(items: Sequence[str]) -> str:
    """Join one or more names into a list, such as "Ann, Bo and Cy"."""
    *others, last = items
    if not others:
        return last
    comma = pgettext("between names in a list", ", ")
    return pgettext("end of a list", "{others} and {last}").format(others=comma.join(others), last=last)
