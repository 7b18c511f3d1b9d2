"""Translates what players read and hear, through gettext.

Each message is a whole sentence or a whole label, with named blanks: `_("{name} wins!").format(name=name)`.
"""

from collections.abc import Sequence
from gettext import NullTranslations

_translations = NullTranslations()  # English, as the source has it


def use(translations: NullTranslations) -> None:
    """Speak this language from now on."""
    global _translations
    _translations = translations


def in_use() -> NullTranslations:
    """For a cache of translated text to be keyed by."""
    return _translations


def _(message: str) -> str:
    return _translations.gettext(message)


def N_(message: str) -> str:
    """Mark a constant for the translators. Pass it through `_` when it is shown."""
    return message


def ngettext(one: str, many: str, count: int) -> str:
    return _translations.ngettext(one, many, count)


def counted(message: str, count: int, **blanks: object) -> str:
    """Fill in a sentence with a `{count}` that changes its form in some languages, though not in English."""
    return ngettext(message, message, count).format(count=count, **blanks)


def pgettext(context: str, message: str) -> str:
    """For words that need telling apart, such as Roll the button and roll the noun."""
    return _translations.pgettext(context, message)


def number(value: float, places: int = 0) -> str:
    """A figure with the language's own separators."""
    marks = {",": pgettext("between thousands", ","), ".": pgettext("decimal point", "."), "-": "−"}
    return f"{value:,.{places}f}".translate(str.maketrans(marks))


def percent(share: float, places: int = 0) -> str:
    return pgettext("percentage", "{number}%").format(number=number(100 * share, places))


def sentences(*parts: str) -> str:
    """Whole sentences, one after another. Not every script puts a space between them."""
    both = pgettext("two sentences", "{first} {second}")
    first, *rest = [part for part in parts if part] or [""]
    for second in rest:
        first = both.format(first=first, second=second)
    return first


def capitals(text: str) -> str:
    """For the big buttons. `str.upper` alone is wrong in Turkish and Greek."""
    # Translators: pairs of a letter and its capital, where yours are unusual: Turkish has iİ. Or copy this.
    pairs = pgettext("letters and their capitals", "iI")
    return text.translate(str.maketrans(dict(zip(pairs[::2], pairs[1::2], strict=False)))).upper()


def listed(items: Sequence[str]) -> str:
    """Names in a list, such as "Ann, Bo and Cy"."""
    *others, last = items
    if not others:
        return last
    comma = pgettext("between names in a list", ", ")
    return pgettext("end of a list", "{others} and {last}").format(others=comma.join(others), last=last)
