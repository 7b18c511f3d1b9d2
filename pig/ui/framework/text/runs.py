"""Splits a line of text into runs that each need one font, one script and one direction."""

import unicodedata
from itertools import groupby, pairwise
from pathlib import Path
from typing import NamedTuple

from pig.ui.framework.text import fonts

_JOINERS = "\u200c\u200d"  # invisible, but they change the shapes of their neighbours
_UNDRAWN = ("Cc", "Cf", "Zl", "Zp")
_INSIDE_NAMES = " -.'\u2019…"
_MOST_MARKS = 4
IDEOGRAPHS = "Hani"

# The shaper must be told the script of any writing whose letters join, stack or change places.
_SCRIPT_TAGS = {
    **{"arabic": "Arab", "hebrew": "Hebr", "syriac": "Syrc", "thaana": "Thaa", "nko": "Nkoo"},
    **{"devanagari": "Deva", "bengali": "Beng", "gurmukhi": "Guru", "gujarati": "Gujr", "oriya": "Orya"},
    **{"tamil": "Taml", "telugu": "Telu", "kannada": "Knda", "malayalam": "Mlym", "sinhala": "Sinh"},
    **{"thai": "Thai", "lao": "Laoo", "tibetan": "Tibt", "myanmar": "Mymr", "khmer": "Khmr"},
}


class Run(NamedTuple):
    text: str
    file: Path | None = None  # a system font, or None for Nunito
    script: str = "Zyyy"
    right_to_left: bool = False
    missing: bool = False  # no font has it: one placeholder stands for each character


def runs(text: str) -> list[Run]:
    """The runs of a left-to-right line, in the order they stand from left to right."""
    if text.isascii() and text.isprintable():
        return [Run(text)]
    pieces: list[Run] = []
    for cluster in clusters(text):
        pieces.append(_piece(cluster, pieces[-1].file if pieces else None))
    _join_words(pieces)
    merged = [
        Run("".join(piece.text for piece in alike), *style)
        for style, alike in groupby(pieces, key=lambda piece: piece[1:])
    ]
    ordered: list[Run] = []
    for backwards, stretch in groupby(merged, key=lambda run: run.right_to_left):
        ordered += list(stretch)[:: -1 if backwards else 1]
    return ordered


def clusters(text: str) -> list[str]:
    """Each letter with the marks that sit on it. What cannot be seen is dropped."""
    found: list[str] = []
    for letter in unicodedata.normalize("NFC", text):
        category = unicodedata.category(letter)
        if _is_variant_choice(letter):
            continue
        if category.startswith("M") or letter in _JOINERS:
            if found and len(found[-1]) <= _MOST_MARKS:
                found[-1] += letter
        elif category == "Zs" or letter in "\t\n":
            found.append(" ")
        elif category not in _UNDRAWN:
            found.append(letter)
    return found


def _is_variant_choice(letter: str) -> bool:
    return "\ufe00" <= letter <= "\ufe0f" or "\U000e0100" <= letter <= "\U000e01ef"


def _piece(cluster: str, neighbour: Path | None) -> Run:
    base = cluster[0]
    if unicodedata.category(base) == "Cs":
        return Run("?", missing=True)
    visible = "".join(letter for letter in cluster if letter not in _JOINERS)
    script = fonts.script_of(base)
    if script != "greek" and all(map(fonts.in_nunito, visible)):  # a stray μ would not match its word
        return Run(visible)
    backwards = unicodedata.bidirectional(base) in ("R", "AL")
    tag = _SCRIPT_TAGS.get(script, "Zyyy")
    if len(cluster) == 1 and fonts.is_ideograph(base) and (file := fonts.system_file_for(base)):
        return Run(base, file=file, script=IDEOGRAPHS)
    # Staying in one font keeps a word in one style.
    if neighbour and tag == "Zyyy" and base.isalpha() and fonts.has_letters(neighbour, visible):
        return Run(cluster, file=neighbour, script=tag, right_to_left=backwards)
    if file := fonts.system_file_for(visible):
        return Run(cluster, file=file, script=tag, right_to_left=backwards)
    if fonts.in_nunito(base):
        return Run(base)
    if file := fonts.system_file_for(base):
        return Run(base, file=file, script=tag, right_to_left=backwards)
    return Run("?", right_to_left=backwards, missing=True)


def _join_words(pieces: list[Run]) -> None:
    """Spaces and hyphens inside a name take its font and direction. A comma or a number ends the name."""
    foreign = [index for index, piece in enumerate(pieces) if piece.file or piece.missing]
    for before, after in pairwise(foreign):
        word, next_word, between = pieces[before], pieces[after], range(before + 1, after)
        if not all(pieces[index].text in _INSIDE_NAMES for index in between):
            continue
        for index in between:
            text = pieces[index].text
            is_one_run = word[1:] == next_word[1:] and word.script != IDEOGRAPHS
            if word.file and is_one_run and fonts.has_letters(word.file, text):
                pieces[index] = word._replace(text=text)
            else:
                pieces[index] = Run(text, right_to_left=word.right_to_left and next_word.right_to_left)
