"""Where a line may break: at spaces, and between the letters of Chinese and Japanese, which have none.

Thai, Lao and Khmer need a dictionary to find their words, so their text marks them with zero-width spaces.
"""

import re
import unicodedata

_SPACES = " \u200b"  # and not the no-break ones
_SMALL_KANA = "ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮ"
_DASHES = "—–～〜"
_AFTER_CLAUSE = re.compile(r"(?<=[，。！？：；、])(?=\w)|(?<=[.!?:] )")
_FIGURE_IN_BRACKETS = re.compile(r"[(（]\d+[)）]")  # it stays with the word before it, as in "Bo (4)"

# Unicode categories.
_OPENING = ("Ps", "Pi")  # brackets and quotes
_CLOSING = ("Pe", "Pf", "Po", "Lm")  # brackets, quotes, stops, and marks that lengthen the letter before


def pieces(text: str, *, also_after: str = "") -> list[str]:
    """Cut the text wherever a line may end, and after any of `also_after`. A piece keeps its last space."""
    found: list[str] = []
    previous = ""
    for index, letter in enumerate(text):
        is_tied = _FIGURE_IN_BRACKETS.match(text, index)
        if not previous or (_may_break(previous, letter, also_after=also_after) and not is_tied):
            found.append(letter)
        else:
            found[-1] += letter
        previous = letter
    return found


def clauses(text: str) -> list[str]:
    """Cut the text only after a sentence or a colon, and after Chinese and Japanese punctuation."""
    return [clause for clause in _AFTER_CLAUSE.split(text) if clause]


def _may_break(before: str, after: str, *, also_after: str) -> bool:
    if after in _SPACES:
        return False
    if before in _SPACES or before in also_after:
        return True
    if not (_is_unspaced(before) or _is_unspaced(after)):
        return False
    return _may_end_line(before) and _may_begin_line(after)


def _may_end_line(letter: str) -> bool:
    return unicodedata.category(letter) not in _OPENING


def _may_begin_line(letter: str) -> bool:
    category = unicodedata.category(letter)
    is_accent = category.startswith("M")
    return not (category in _CLOSING or is_accent or letter in _SMALL_KANA + _DASHES)


def _is_unspaced(letter: str) -> bool:
    """Whether the letter is of a script that puts no spaces between its words."""
    is_wide = unicodedata.east_asian_width(letter) in ("W", "F")
    is_korean = unicodedata.name(letter, "").startswith("HANGUL")  # which is wide, but has spaces
    return is_wide and not is_korean
