"""Reads the values of flags as people type them.

Each reader here is for argparse's `type=`. It takes the text that was typed, and raises ArgumentTypeError
with a message that names the value and what is allowed.
"""

import os
import re
import sys
from argparse import ArgumentTypeError
from collections.abc import Callable, Iterable
from typing import TypeVar

from pig.i18n import languages
from pig.match.names import LONGEST_NAME, clean_name, is_undecoded, loses_letters
from pig.match.pace_pigs import check_rules
from pig.rules.position import SEAT_COUNTS
from pig.rules.registry import find_variant
from pig.rules.variant import Variant
from pig.strategy.levels import Level
from pig.strategy.wind_up import Rule

T = TypeVar("T")
S = TypeVar("S", bound=str)

_LEVELS = {level.value: level for level in Level}
_WIDTHS = range(320, 7681)
_HEIGHTS = range(240, 7681)


def integer(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise ArgumentTypeError(f"{text!r} is not a whole number") from None


def whole(allowed: range) -> Callable[[str], int]:
    """Make a reader of whole numbers in this range. Thousands may be marked, as in 10,000."""

    def read(text: str) -> int:
        digits = text.strip()
        if re.fullmatch(r"\d{1,3}(,\d{3})+", digits):
            digits = digits.replace(",", "")
        if not re.fullmatch(r"\+?\d{1,12}", digits) or int(digits) not in allowed:
            raise ArgumentTypeError(f"{text!r} is not a whole number from {allowed[0]} to {allowed[-1]:,}")
        return int(digits)

    return read


def one_of(choices: Iterable[S]) -> Callable[[str], S]:
    """Make a reader of these words, in any letter case."""
    known = {str(choice): choice for choice in choices}

    def read(text: str) -> S:
        word = text.strip().casefold()
        if word not in known:
            raise ArgumentTypeError(f"{text!r} is not one of {', '.join(known)}")
        return known[word]

    return read


def several(read: Callable[[str], T]) -> Callable[[str], tuple[T, ...]]:
    """Make a reader of a list with commas between its items."""
    return lambda text: tuple(read(item.strip()) for item in text.split(","))


def seats(read: Callable[[str], T]) -> Callable[[str], tuple[T, ...]]:
    """Make a reader of a list with one item for each seat of a game."""

    def read_all(text: str) -> tuple[T, ...]:
        players = several(read)(text)
        if len(players) not in SEAT_COUNTS:
            allowed = f"{SEAT_COUNTS[0]} to {SEAT_COUNTS[-1]}"
            raise ArgumentTypeError(f"{text!r} must name {allowed} players, separated by commas")
        return players

    return read_all


def rivals(read: Callable[[str], T]) -> Callable[[str], tuple[T, ...]]:
    """Make a reader of a list with one score for each of a player's rivals."""
    most_rivals = SEAT_COUNTS[-1] - 1

    def read_all(text: str) -> tuple[T, ...]:
        if len(text.split(",")) > most_rivals:
            raise ArgumentTypeError(f"{text!r} must list 1 to {most_rivals} scores")
        return several(read)(text)

    return read_all


def _check_decoded(text: str) -> None:
    """Refuse bytes in another encoding, which would otherwise be dropped as if they were not there."""
    if is_undecoded(text):
        # Python holds the byte EB as the character U+DCEB. Show it as the byte that it was.
        written = re.sub(r"\\udc([89a-f][0-9a-f])", r"\\x\1", repr(text))
        encoding = sys.getfilesystemencoding().upper()
        raise ArgumentTypeError(
            f"{written} is not {encoding} text; use UTF-8 for your terminal, script and locale"
        )


def player(text: str) -> str | Level:
    """Read a computer's level, or else a person's name."""
    _check_decoded(text)
    name = clean_name(text)
    if not name or loses_letters(text):
        levels = ", ".join(Level)
        raise ArgumentTypeError(
            f"{text!r} is not a name of 1 to {LONGEST_NAME} characters, or one of {levels}"
        )
    return _LEVELS.get(name.casefold(), name)


def strategy(text: str) -> Level | Rule:
    """Read a computer's level, or else a wind-up rule such as "hold-20+dash-25"."""
    _check_decoded(text)
    word = text.casefold()
    if word in _LEVELS:
        return _LEVELS[word]
    try:
        return Rule.parse(text)
    except ValueError as error:
        raise ArgumentTypeError(f"{text!r} is not one of {', '.join(Level)}, or a rule: {error}") from None


def pace_pigs(text: str) -> tuple[Rule, ...]:
    """Read the rules of the class game's pace pigs. A number by itself is the total that one sits at."""
    _check_decoded(text)

    def read(item: str) -> Rule:
        return Rule.parse(f"hold-{item}" if item.isdecimal() else item)

    try:
        rules = several(read)(text)
        check_rules(rules)
    except ValueError as error:
        raise ArgumentTypeError(f"{text!r} is not a list of rules like hold-20,rolls-3: {error}") from None
    return rules


def variant(text: str) -> Variant:
    _check_decoded(text)
    try:
        return find_variant(text)
    except ValueError as error:
        raise ArgumentTypeError(str(error)) from None


def language(text: str) -> str:
    """Read a language as its code, or the word that means the system's language."""
    return languages.find(text) or one_of((languages.SYSTEM, *languages.codes()))(text)


def language_code(text: str) -> str:
    """Read a language as its code, however its locale is spelt."""
    return languages.find(text) or one_of(languages.codes())(text)


def path(text: str) -> str:
    # An unset shell variable must not send a demonstration's games to the real saves.
    if not text.strip():
        raise ArgumentTypeError(f"{text!r} is not a path")
    return os.path.expanduser(text)  # noqa: PTH111 - Path.expanduser raises on an unknown user


def size(text: str) -> tuple[int, int]:
    """Read a window's width and height."""
    if found := re.fullmatch(r"\s*(\d{1,5})\s*[xX×*,]\s*(\d{1,5})\s*", text):
        width, height = map(int, found.groups())
        if width in _WIDTHS and height in _HEIGHTS:
            return width, height
    limits = f"{_WIDTHS[0]}x{_HEIGHTS[0]} to {_WIDTHS[-1]}x{_HEIGHTS[-1]}"
    raise ArgumentTypeError(f"{text!r} is not a size like 1280x720, from {limits}")
