"""Finds a font for each letter: Nunito where it can, and otherwise one of the system's."""

import os
import sys
import unicodedata
from collections.abc import Iterator
from enum import IntEnum
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import fontpkg_nunito  # type: ignore[import-untyped]
import pygame
from pygame import freetype


class Weight(IntEnum):
    """How heavy the letters are. The numbers are those of named instances in Nunito's variable font."""

    BOLD = 6
    BLACK = 8


BOLD = Weight.BOLD
BLACK = Weight.BLACK


class Spacing(NamedTuple):
    """How far a letter moves the pen, and how far its ink sticks out on each side of that space, in ems."""

    advance: float
    left_overhang: float
    right_overhang: float


_ANY_PX = 16  # where a size must be given but makes no difference
_MEASURING_PX = 250  # FreeType draws a letter in order to measure it, so larger is much slower
_KERNING_PX = 1000
_INSTANCE_SHIFT = 16  # FreeType takes a named instance from the upper half of the face's index
_NON_JOINER = "\u200c"

# Parts of file names, best first. A font named after the letter's own script comes before all of these.
_WIDE_COVERAGE = (
    "notosans-", "segoeui", "dejavusans-", "dejavusans.", "notosanscjk", "wqy-",
    "msyh", "yugoth", "malgun", "nirmala", "leela", "ebrima",  # Windows has a font for each group of scripts
    "pingfang", "hiragino", "heiti", "applesdgothic", "geeza", "thonburi", "kohinoor",  # and so has macOS
    "arial", "emoji", "seguiemj", "seguisym", "symbol", "fallback",
)  # fmt: skip
_SIMPLIFIED_CHINESE = ("sanscjksc", "sanssc", "sanscn", "sanscjk", "wqy-", "msyh", "pingfang", "sans gb")
_BOLD_ENDINGS = ("bd", "uib", "gothb", "nirmalab")  # of file names on Windows
_FILES_PER_HINT = 3
_MOST_FONTS_TRIED = 60  # so that a letter nobody has does not open every font on the machine


@cache
def start() -> None:
    """Start pygame's two font modules, unless they are running."""
    freetype.init()
    pygame.font.init()
    pygame.register_quit(_forget_open_fonts)


def _forget_open_fonts() -> None:
    """Drop every open font, because none survives `pygame.quit`."""
    for remembered in (start, nunito, _kerning_font, system_font, _opened):
        remembered.cache_clear()


# Nunito


def nunito_file() -> Path:
    return Path(fontpkg_nunito.__file__).parent / "files" / "Nunito[wght].ttf"


@cache
def nunito(weight: Weight) -> freetype.Font:
    """Return Nunito in this weight. The one object serves every size."""
    start()
    font = freetype.Font(nunito_file(), _ANY_PX, font_index=weight << _INSTANCE_SHIFT)
    font.origin = True  # positions are measured from the baseline
    return font


@lru_cache(maxsize=4096)
def in_nunito(letter: str) -> bool:
    return _covers(nunito(BOLD), letter)


@lru_cache(maxsize=4096)
def spacing(letter: str, weight: Weight) -> Spacing:
    """Measure a Nunito letter."""
    metrics = nunito(weight).get_metrics(letter, size=_MEASURING_PX)[0]
    ink_left, ink_right, _ink_bottom, _ink_top, across, _down = (px / _MEASURING_PX for px in metrics)
    return Spacing(advance=across, left_overhang=max(0, -ink_left), right_overhang=max(0, ink_right - across))


@lru_cache(maxsize=4096)
def kerning(before: str, after: str) -> float:
    """Return how much Nunito adjusts the gap between two letters, in ems.

    Only pygame.Font reads kerning tables, and it can open only the lightest weight, which is close enough.
    """
    # The non-joiner keeps "fi" from becoming one glyph. Each side of the sum has two pairs of bars.
    together = _width_between_bars(before + _NON_JOINER + after) + _width_between_bars("")
    apart = _width_between_bars(before) + _width_between_bars(after)
    return (together - apart) / _KERNING_PX


@lru_cache(maxsize=4096)
def _width_between_bars(letters: str) -> int:
    """Measure letters for kerning. The bars keep overhanging ink out of the measure."""
    return _kerning_font().size(f"|{letters}|")[0]


@cache
def _kerning_font() -> pygame.Font:
    start()
    return pygame.Font(nunito_file(), _KERNING_PX)


# The system's fonts


@lru_cache(maxsize=12)
def system_font(file: Path, px: int) -> pygame.Font:
    """Open a system font with the module that can shape letters which join."""
    start()
    return pygame.Font(file, px)


@lru_cache(maxsize=1024)
def system_file_for(letters: str) -> Path | None:
    """Return a system font that has all of these letters, if there is one."""
    candidates = _candidates(script_of(letters[0]))
    return next((file for file in candidates if has_letters(file, letters)), None)


@lru_cache(maxsize=4096)
def has_letters(file: Path, letters: str) -> bool:
    font = _opened(file)
    return font is not None and _covers(font, letters)


def is_ideograph(letter: str) -> bool:
    """Whether this is a Chinese or Japanese letter, or the punctuation that goes with them."""
    is_kana_or_punctuation = "\u3001" <= letter <= "\u30ff"
    is_han = "\u3400" <= letter <= "\u9fff"
    is_full_width = "\uff01" <= letter <= "\uff60"
    return is_kana_or_punctuation or is_han or is_full_width


def script_of(letter: str) -> str:
    """Return the first word of the letter's Unicode name, which is usually its script, such as "thai"."""
    if is_ideograph(letter):
        return "cjk"  # so that the commas and full stops come from the same font as the words
    return unicodedata.name(letter, "unknown").split()[0].lower()


def looks_bold(file: Path) -> bool:
    """Whether the file's name says that the font is bold."""
    stem = file.stem.lower()
    return "bold" in stem or stem.endswith(_BOLD_ENDINGS)


def _covers(font: freetype.Font, letters: str) -> bool:
    """Whether the font has a glyph for each of the letters."""
    try:
        return all(font.get_metrics(letters, size=_usable_size(font)))
    except (pygame.error, IndexError, ValueError):
        return False


def _usable_size(font: freetype.Font) -> float:
    """Return a size that the font has. A bitmap font, as most colour emoji are, has only a few."""
    if font.scalable:
        return _ANY_PX
    _points, _width, _height, pixels_per_em, _upright_pixels_per_em = font.get_sizes()[0]
    return pixels_per_em


@lru_cache(maxsize=_MOST_FONTS_TRIED)
def _opened(file: Path) -> freetype.Font | None:
    """Open a system font with the module that can say which letters it lacks. A damaged one gives None."""
    start()
    try:
        return freetype.Font(file)
    except (pygame.error, OSError, ValueError):
        return None


@lru_cache(maxsize=64)
def _candidates(script: str) -> tuple[Path, ...]:
    """Return the system fonts that are worth trying for a script, the likeliest first."""
    files = _system_files()
    likely: list[Path] = []
    for hint in (*_hints_for(script), *_WIDE_COVERAGE):
        named_so = [file for file, name in files.items() if hint in name]
        likely += named_so[:_FILES_PER_HINT]
    each_once = tuple(dict.fromkeys([*likely, *files]))
    return each_once[:_MOST_FONTS_TRIED]


def _hints_for(script: str) -> tuple[str, ...]:
    """Return what the file name of a font made for this script might hold."""
    if script == "cjk":
        return _SIMPLIFIED_CHINESE
    is_too_short_to_tell = len(script) <= 2
    return () if is_too_short_to_tell else (f"sans{script}", script)


@cache
def _system_files() -> dict[Path, str]:
    """Return each upright font with its file name in lower case. Bold ones, then short names, come first."""
    found = []
    for root in _font_folders():
        for folder, _subfolders, names in os.walk(root):
            found += [Path(folder, name) for name in names if _is_upright_font(name.lower())]
    found.sort(key=lambda file: (not looks_bold(file), len(file.name), file.name.lower()))
    return {file: file.name.lower() for file in found}


def _is_upright_font(name: str) -> bool:
    is_slanted = "italic" in name or "oblique" in name
    return name.endswith((".ttf", ".otf", ".ttc")) and not is_slanted


def _font_folders() -> Iterator[Path]:
    home = Path(os.environ.get("HOME", "/"))
    if sys.platform == "win32":
        yield Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts")
        yield Path(os.environ.get("LOCALAPPDATA", "C:/"), "Microsoft/Windows/Fonts")
    elif sys.platform == "darwin":
        yield Path("/System/Library/Fonts")
        yield Path("/Library/Fonts")
        yield home / "Library/Fonts"
    else:
        named = [root for root in os.environ.get("XDG_DATA_DIRS", "").split(":") if root]
        for root in dict.fromkeys(["/usr/share", "/usr/local/share", *named]):
            yield Path(root, "fonts")
        yield home / ".local/share/fonts"
        yield home / ".fonts"
