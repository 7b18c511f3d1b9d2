"""Players' names: any script, but always visible, short and distinct."""

import unicodedata
from collections.abc import Collection, Iterable
from functools import lru_cache

LONGEST_NAME = 16
_LONGEST_NUMBERED = LONGEST_NAME - len(" 2")  # leaves room for the number that tells namesakes apart

_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159"
_VARIATION_SELECTORS = (*range(0x180B, 0x1810), *range(0xFE00, 0xFE10), *range(0xE0100, 0xE01F0))
_INVISIBLE_MARKS = frozenset(("\u034f", "\u17b4", "\u17b5", *map(chr, _VARIATION_SELECTORS)))
_JOINERS = "\u200c\u200d"  # Persian and Indic spelling needs these between letters
_UNDECODED = "Cs"  # the Unicode category of surrogates, which Python puts for bytes that it cannot decode
_UNPRINTABLE = ("Cc", "Cf", _UNDECODED)  # with control and format characters
_TALLEST_STACK = 3  # of accents on one letter
_MOST_READ = 1000  # a pasted book must not stall the game


def visible(text: str) -> str:
    """Return the text without whatever draws nothing or misbehaves. A trailing space stays, for typing on."""
    kept = ""
    marks = 0  # on the latest letter
    for character in unicodedata.normalize("NFC", text[:_MOST_READ]):
        category = unicodedata.category(character)
        follows_letter = bool(kept) and kept[-1] not in " " + _JOINERS
        if character.isspace() or character in _BLANK_LETTERS:
            ends_word = bool(kept) and kept[-1] != " "
            kept = kept.rstrip(_JOINERS)
            if ends_word:
                kept += " "
        elif character in _JOINERS:
            if follows_letter and not kept[-1].isascii():
                kept += character
        elif category in _UNPRINTABLE or character in _INVISIBLE_MARKS:
            continue
        elif category.startswith("M"):  # an accent, or another mark that combines with a letter
            marks += 1
            if follows_letter and marks <= _TALLEST_STACK:
                kept += character
        else:
            marks = 0
            kept += character
    return unicodedata.normalize("NFC", kept)


@lru_cache(maxsize=256)  # the saves repeat a few names many times
def clean_name(text: str) -> str:
    """Return the text as a name: visible, trimmed and short enough. It may be empty."""
    return visible(text)[:LONGEST_NAME].rstrip(" " + _JOINERS)


def is_undecoded(text: str) -> bool:
    """Whether the text holds bytes that were not characters in the encoding it was read with."""
    return any(unicodedata.category(character) == _UNDECODED for character in text)


def loses_letters(text: str) -> bool:
    """Whether `clean_name` would drop something that its writer meant to be seen."""
    return is_undecoded(text) or len(visible(text).strip()) > LONGEST_NAME


def distinct(names: Iterable[str]) -> tuple[str, ...]:
    """Return the names in order, with the repeats numbered: Ann, Ann 2."""
    taken: list[str] = []
    for name in names:
        taken.append(unlike(taken, name))
    return tuple(taken)


def unlike(taken: Collection[str], name: str) -> str:
    """Return the name, with a number after it if it is one of those that are taken."""
    candidate = name
    number = 1
    while any(is_same_name(candidate, other) for other in taken):
        number += 1
        candidate = f"{clean_name(name[:_LONGEST_NUMBERED])} {number}"
    return candidate


def is_same_name(one: str, other: str) -> bool:
    """Whether these are two ways of writing one name, such as Ann and ANN, or İpek and ipek."""
    return likeness(one) == likeness(other) or _turkish_likeness(one) == _turkish_likeness(other)


@lru_cache(maxsize=256)
def likeness(name: str) -> str:
    """Return a name without its letter case. The ids of older saves come from this, so it must not change."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return "".join(character for character in folded if character not in _JOINERS)


@lru_cache(maxsize=256)
def _turkish_likeness(name: str) -> str:
    """Return the likeness of a name in a language where the dot of an i stays, or stays off, in capitals."""
    return likeness(name.replace("İ", "i").replace("I", "\N{LATIN SMALL LETTER DOTLESS I}"))
