"""Where a line may break: at spaces, and between the letters of Chinese and Japanese, which have none.

Thai, Lao and Khmer need a dictionary to find their words, so their text marks them with zero-width spaces.
"""

import re
import unicodedata

_SPACES = " \u200b"  # and not the no-break ones
_CLOSING, _OPENING = ("Pe", "Pf", "Po", "Lm"), ("Ps", "Pi")  # Unicode categories
_SMALL_KANA = "ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮ"
_DASHES = "—–～〜"
_AFTER_CLAUSE = re.compile(r"(?<=[，。！？：；、])(?=\w)")


def pieces(text: str, also_after: str = "") -> list[str]:
    """The text, cut wherever a line may end. A piece keeps the space that follows it."""
    found: list[str] = []
    for letter in text:
        if found and not _may_break(found[-1][-1], letter, also_after):
            found[-1] += letter
        else:
            found.append(letter)
    return found


def clauses(text: str) -> list[str]:
    """The text, cut only after Chinese and Japanese punctuation, where no word can be split."""
    return [clause for clause in _AFTER_CLAUSE.split(text) if clause]


def _may_break(before: str, after: str, also_after: str) -> bool:
    if after in _SPACES:
        return False
    if before in _SPACES or before in also_after:
        return True
    if not (_is_unspaced(before) or _is_unspaced(after)):
        return False
    kind = unicodedata.category(after)
    cannot_begin_line = kind in _CLOSING or kind.startswith("M") or after in _SMALL_KANA + _DASHES
    return not cannot_begin_line and unicodedata.category(before) not in _OPENING


def _is_unspaced(letter: str) -> bool:
    is_wide = unicodedata.east_asian_width(letter) in ("W", "F")
    return is_wide and not unicodedata.name(letter, "").startswith("HANGUL")  # Korean has spaces
