"""Finds a font for each letter: Nunito where it can, and otherwise one of the system's."""

import os
import sys
import unicodedata
from collections.abc import Iterator
from enum import IntEnum
from functools import cache, lru_cache
from pathlib import Path

import fontpkg_nunito  # type: ignore[import-untyped]
import pygame
from pygame import freetype


class Weight(IntEnum):
    """The numbers are those of named instances in Nunito's variable font."""

    BOLD = 6
    BLACK = 8


BOLD, BLACK = Weight.BOLD, Weight.BLACK
_MEASURING_PX = 250  # FreeType draws a letter in order to measure it, so larger is much slower
_KERNING_PX = 1000

# Parts of file names, best first. A font named after the letter's own script comes before all of these.
_WIDE_COVERAGE = (
    *("notosans-", "segoeui", "dejavusans-", "dejavusans.", "notosanscjk", "wqy-"),
    *(
        "msyh",
        "yugoth",
        "malgun",
        "nirmala",
        "leela",
        "ebrima",
        "pingfang",
        "hiragino",
        "heiti",
        "applesdgothic",
    ),
    *("geeza", "thonburi", "kohinoor", "arial", "emoji", "seguiemj", "seguisym", "symbol", "fallback"),
)
_SIMPLIFIED_CHINESE = ("sanscjksc", "sanssc", "sanscn", "sanscjk", "wqy-", "msyh", "pingfang", "sans gb")
_MOST_FONTS_TRIED = 60  # so that a letter nobody has does not open every font on the machine


@cache
def start() -> None:
    freetype.init()
    pygame.font.init()
    pygame.register_quit(_forget_open_fonts)


def _forget_open_fonts() -> None:
    """A font does not survive pygame.quit()."""
    for opened in (start, nunito, _kerning_font, system_font, _probe):
        opened.cache_clear()


def nunito_file() -> Path:
    return Path(fontpkg_nunito.__file__).parent / "files" / "Nunito[wght].ttf"


@cache
def nunito(weight: Weight) -> freetype.Font:
    """One object for each weight serves every size."""
    start()
    font = freetype.Font(nunito_file(), 16, font_index=weight << 16)
    font.origin = True
    return font


@lru_cache(maxsize=4096)
def in_nunito(letter: str) -> bool:
    return _covers(nunito(BOLD), letter)


@lru_cache(maxsize=4096)
def advance(letter: str, weight: Weight) -> float:
    """How far a Nunito letter moves the pen, in ems."""
    return nunito(weight).get_metrics(letter, size=_MEASURING_PX)[0][4] / _MEASURING_PX


@lru_cache(maxsize=4096)
def overhang(letter: str, weight: Weight) -> tuple[float, float]:
    """How far a Nunito letter's ink sticks out to the left and right of its advance, in ems."""
    ink = nunito(weight).get_rect(letter, size=_MEASURING_PX)
    return max(0, -ink.left / _MEASURING_PX), max(0, ink.right / _MEASURING_PX - advance(letter, weight))


@lru_cache(maxsize=4096)
def kerning(pair: str) -> float:
    """How much Nunito adjusts the gap in a pair of letters, in ems.

    Only pygame.Font reads kerning tables, and it can open only the lightest weight, which is close enough.
    """
    font = _kerning_font()
    before, after = pair[0], pair[1]
    # The bars keep overhanging ink out of the measure; the non-joiner keeps "fi" from becoming one glyph.
    together = font.size(f"|{before}\u200c{after}|")[0] + font.size("||")[0]
    apart = font.size(f"|{before}|")[0] + font.size(f"|{after}|")[0]
    return (together - apart) / _KERNING_PX


@cache
def _kerning_font() -> pygame.Font:
    start()
    return pygame.Font(nunito_file(), _KERNING_PX)


@lru_cache(maxsize=12)
def system_font(file: Path, px: int) -> pygame.Font:
    start()
    return pygame.Font(file, px)


@lru_cache(maxsize=1024)
def system_file_for(letters: str) -> Path | None:
    """A system font that has all of these letters, if there is one."""
    return next((file for file in _candidates(script_of(letters[0])) if has_letters(file, letters)), None)


@lru_cache(maxsize=4096)
def has_letters(file: Path, letters: str) -> bool:
    font = _probe(file)
    return font is not None and _covers(font, letters)


def is_ideograph(letter: str) -> bool:
    """Or else kana, or the punctuation that goes with them."""
    return "\u3001" <= letter <= "\u30ff" or "\u3400" <= letter <= "\u9fff" or "\uff01" <= letter <= "\uff60"


def script_of(letter: str) -> str:
    """The first word of the letter's Unicode name, which for most letters is the script: "thai", "arabic"."""
    if is_ideograph(letter):
        return "cjk"  # so that the commas and full stops come from the same font as the words
    return unicodedata.name(letter, "unknown").split()[0].lower()


def _covers(font: freetype.Font, letters: str) -> bool:
    try:
        # A bitmap font, as most colour emoji are, answers only at one of its own sizes.
        size = 16 if font.scalable else font.get_sizes()[0][3]
        return all(font.get_metrics(letters, size=size))
    except (pygame.error, IndexError, ValueError):
        return False


@lru_cache(maxsize=_MOST_FONTS_TRIED)
def _probe(file: Path) -> freetype.Font | None:
    start()
    try:
        return freetype.Font(file)
    except (pygame.error, OSError, ValueError):
        return None


@lru_cache(maxsize=64)
def _candidates(script: str) -> tuple[Path, ...]:
    files = _system_files()
    own = (f"sans{script}", script) if len(script) > 2 else ()
    hints = [*(_SIMPLIFIED_CHINESE if script == "cjk" else own), *_WIDE_COVERAGE]
    likely = (file for hint in hints for file in [file for name, file in files if hint in name][:3])
    return tuple(dict.fromkeys([*likely, *(file for _, file in files)]))[:_MOST_FONTS_TRIED]


@cache
def _system_files() -> list[tuple[str, Path]]:
    """Upright fonts with their file names in lower case, bold ones first. Listing folders takes a few ms."""
    found = [
        (name.lower(), Path(folder, name))
        for root in _font_folders()
        for folder, _, names in os.walk(root)
        for name in names
        if name.lower().endswith((".ttf", ".otf", ".ttc"))
        and not any(slant in name.lower() for slant in ("italic", "oblique"))
    ]
    return sorted(found, key=lambda entry: (not looks_bold(entry[0]), len(entry[0]), entry[0]))


def looks_bold(name: str) -> bool:
    """Windows marks its bold files with a letter or two at the end."""
    stem = name.lower().rpartition(".")[0]
    return "bold" in stem or stem.endswith(("bd", "uib", "gothb", "nirmalab"))


def _font_folders() -> Iterator[Path]:
    home = Path(os.environ.get("HOME", "/"))
    if sys.platform == "win32":
        yield Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts")
        yield Path(os.environ.get("LOCALAPPDATA", "C:/"), "Microsoft/Windows/Fonts")
    elif sys.platform == "darwin":
        yield from (Path("/System/Library/Fonts"), Path("/Library/Fonts"), home / "Library/Fonts")
    else:
        shared = os.environ.get("XDG_DATA_DIRS", "").split(":")
        roots = dict.fromkeys(["/usr/share", "/usr/local/share", *filter(None, shared)])
        yield from (Path(root, "fonts") for root in roots)
        yield from (home / ".local/share/fonts", home / ".fonts")
