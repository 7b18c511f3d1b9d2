"""Splits a line of text into runs that each need one font, one script and one direction."""

import unicodedata
from itertools import groupby, pairwise
from pathlib import Path
from typing import NamedTuple

from pig.ui.framework.text import fonts

_JOINERS = "\u200c\u200d"  # invisible, but they change the shapes of their neighbours
_INSIDE_NAMES = " -.'\u2019…"
_MOST_MARKS = 4  # on one letter

# Unicode categories, and its two classes of right-to-left letter.
_UNDRAWN = ("Cc", "Cf", "Zl", "Zp")
_SPACE = "Zs"
_LONE_SURROGATE = "Cs"
_RIGHT_TO_LEFT = ("R", "AL")

# The shaper must be told the script, by its ISO 15924 tag, if the letters join, stack or change places.
IDEOGRAPHS = "Hani"
_UNSHAPED = "Zyyy"
_SCRIPT_TAGS = {
    "arabic": "Arab", "hebrew": "Hebr", "syriac": "Syrc", "thaana": "Thaa", "nko": "Nkoo",
    "devanagari": "Deva", "bengali": "Beng", "gurmukhi": "Guru", "gujarati": "Gujr", "oriya": "Orya",
    "tamil": "Taml", "telugu": "Telu", "kannada": "Knda", "malayalam": "Mlym", "sinhala": "Sinh",
    "thai": "Thai", "lao": "Laoo", "tibetan": "Tibt", "myanmar": "Mymr", "khmer": "Khmr",
}  # fmt: skip


class Run(NamedTuple):
    """A stretch of text that can be drawn in one go."""

    text: str
    file: Path | None = None  # a system font, or None for Nunito
    script: str = _UNSHAPED
    right_to_left: bool = False
    missing: bool = False  # no font has it: one placeholder stands for each character

    def style(self) -> "Run":
        """Return all but the text. Neighbours of the same style can be joined."""
        return self._replace(text="")


def runs(text: str) -> list[Run]:
    """Return the runs of a left-to-right line, in the order they stand from left to right."""
    if text.isascii() and text.isprintable():
        return [Run(text)]
    letters: list[Run] = []
    for cluster in clusters(text):
        font_before = letters[-1].file if letters else None
        letters.append(_run_of(cluster, font_before=font_before))
    _keep_names_whole(letters)
    return _from_left_to_right(_joined(letters))


def clusters(text: str) -> list[str]:
    """Return each letter with the marks that sit on it. What cannot be seen is dropped."""
    found: list[str] = []
    for letter in unicodedata.normalize("NFC", text):
        if _is_variation_selector(letter):
            continue
        category = unicodedata.category(letter)
        is_mark = category.startswith("M") or letter in _JOINERS
        if is_mark:
            if found and len(found[-1]) <= _MOST_MARKS:
                found[-1] += letter
        elif category == _SPACE or letter in "\t\n":
            found.append(" ")
        elif category not in _UNDRAWN:
            found.append(letter)
    return found


def _is_variation_selector(letter: str) -> bool:
    """Whether this only chooses a form of the letter before it, such as an emoji's coloured one."""
    return "\ufe00" <= letter <= "\ufe0f" or "\U000e0100" <= letter <= "\U000e01ef"


def _run_of(cluster: str, *, font_before: Path | None) -> Run:
    """Choose the font, script and direction of one letter and its marks."""
    base = cluster[0]
    if unicodedata.category(base) == _LONE_SURROGATE:
        return Run("?", missing=True)
    visible = "".join(letter for letter in cluster if letter not in _JOINERS)
    script = fonts.script_of(base)
    if script != "greek" and all(map(fonts.in_nunito, visible)):  # a stray μ would not match its word
        return Run(visible)
    if len(cluster) == 1 and fonts.is_ideograph(base) and (file := fonts.system_file_for(base)):
        return Run(base, file=file, script=IDEOGRAPHS)

    right_to_left = unicodedata.bidirectional(base) in _RIGHT_TO_LEFT
    tag = _SCRIPT_TAGS.get(script, _UNSHAPED)
    may_share_font = tag == _UNSHAPED and base.isalpha()  # staying in one font keeps a word in one style
    if font_before and may_share_font and fonts.has_letters(font_before, visible):
        return Run(cluster, file=font_before, script=tag, right_to_left=right_to_left)
    if file := fonts.system_file_for(visible):
        return Run(cluster, file=file, script=tag, right_to_left=right_to_left)

    # No font has the letter together with its marks, so it goes without them.
    if fonts.in_nunito(base):
        return Run(base)
    if file := fonts.system_file_for(base):
        return Run(base, file=file, script=tag, right_to_left=right_to_left)
    return Run("?", right_to_left=right_to_left, missing=True)


def _keep_names_whole(letters: list[Run]) -> None:
    """Give the spaces and hyphens inside a name its font and direction. A comma or a number ends the name."""
    beyond_nunito = [index for index, letter in enumerate(letters) if letter.file or letter.missing]
    for before, after in pairwise(beyond_nunito):
        between = range(before + 1, after)
        if all(letters[index].text in _INSIDE_NAMES for index in between):
            for index in between:
                letters[index] = _link(letters[index].text, before=letters[before], after=letters[after])


def _link(text: str, *, before: Run, after: Run) -> Run:
    """Return the run for a space or a hyphen between two letters of a name."""
    is_one_run = before.style() == after.style() and before.script != IDEOGRAPHS
    if before.file and is_one_run and fonts.has_letters(before.file, text):
        return before._replace(text=text)
    return Run(text, right_to_left=before.right_to_left and after.right_to_left)


def _joined(letters: list[Run]) -> list[Run]:
    """Make one run of each stretch of letters in the same style."""
    joined = []
    for style, alike in groupby(letters, key=Run.style):
        text = "".join(letter.text for letter in alike)
        joined.append(style._replace(text=text))
    return joined


def _from_left_to_right(as_read: list[Run]) -> list[Run]:
    """Reverse each stretch of right-to-left runs. The shaper reverses the letters within a run."""
    ordered: list[Run] = []
    for right_to_left, alike in groupby(as_read, key=lambda run: run.right_to_left):
        stretch = list(alike)
        ordered += reversed(stretch) if right_to_left else stretch
    return ordered
