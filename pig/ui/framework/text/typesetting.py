"""Fitting words into a space: smaller first, then narrower, and cut short only as a last resort."""

from functools import lru_cache
from typing import NamedTuple

from pig.ui.framework.text.breaking import clauses, pieces
from pig.ui.framework.text.fonts import Weight
from pig.ui.framework.text.lettering import text_width
from pig.ui.framework.text.runs import clusters

LEADING = 1.2
_SPARE_LEADING = 0.12  # of a line: the space above the first and below the last may be borrowed
NARROWEST = 0.8  # of the letters' own width


class Fitted(NamedTuple):
    lines: tuple[str, ...]
    px: int
    narrowing: float = 1.0
    is_cut: bool = False


@lru_cache(maxsize=1024)
def fit_line(text: str, width: int, largest: int, smallest: int, weight: Weight) -> Fitted:
    px = max(largest, smallest)
    while px > smallest and (needed := text_width(text, px, weight)) > width:
        px = max(smallest, min(px - 1, px * width // needed))
    return _squeezed([text], width, px, weight)


@lru_cache(maxsize=256)
def fit_paragraph(text: str, width: int, height: int, largest: int, smallest: int, weight: Weight) -> Fitted:
    px = max(largest, smallest)
    while px > smallest and not _fits(text, width, height, px, weight):
        px = max(smallest, px - max(1, px // 16))
    room = max(1, int(height / (px * LEADING) + _SPARE_LEADING))
    lines = wrapped(text, width, px, weight)
    if len(lines) <= room:
        return _squeezed(_balanced(text, width, px, weight, lines), width, px, weight)
    for narrowing in (0.93, 0.86, NARROWEST):
        lines = wrapped(text, int(width / narrowing), px, weight)
        if len(lines) <= room:
            break
    lines[room - 1 :] = ["".join(lines[room - 1 :])]
    return _squeezed(lines, width, px, weight)


def wrapped(text: str, width: int, px: int, weight: Weight, also_after: str = "") -> list[str]:
    """The text in lines, each with the space that ended it."""
    return _filled(pieces(text, also_after=also_after), width, px, weight)


def _filled(parts: list[str], width: int, px: int, weight: Weight) -> list[str]:
    lines = [""]
    for piece in parts:
        if lines[-1] and text_width((lines[-1] + piece).rstrip(), px, weight) > width:
            lines.append("")
        lines[-1] += piece
    return lines


def _fits(text: str, width: int, height: int, px: int, weight: Weight) -> bool:
    lines = wrapped(text, width, px, weight)
    widest = max(text_width(line.rstrip(), px, weight) for line in lines)
    return widest <= width and len(lines) * px * LEADING <= height


def _balanced(text: str, width: int, px: int, weight: Weight, lines: list[str]) -> list[str]:
    """Avoid splitting a clause that has no spaces, or a last line with one lonely word on it."""
    if len(lines) == 1:
        return lines
    whole = _filled(clauses(text), width, px, weight)
    if len(whole) == len(lines) and all(text_width(line, px, weight) <= width for line in whole):
        return whole
    if len(pieces(lines[-1])) == 1:
        narrower = wrapped(text, width * 5 // 6, px, weight)
        return narrower if len(narrower) == len(lines) else lines
    return lines


def _squeezed(lines: list[str], width: int, px: int, weight: Weight) -> Fitted:
    """Narrow the letters until the widest line fits, and shorten any line that still does not."""
    whole = tuple(line.rstrip() for line in lines)
    widest = max(text_width(line, px, weight) for line in whole)
    if widest <= width:
        return Fitted(whole, px)
    narrowing = max(NARROWEST, width / widest)
    kept = tuple(_shortened(line, round(width / narrowing), px, weight) for line in whole)
    return Fitted(kept, px, narrowing=narrowing, is_cut=kept != whole)


def _shortened(text: str, width: int, px: int, weight: Weight) -> str:
    """Cut from the middle, because the end is what tells Alexandria from Alexandria 2."""
    letters = clusters(text)  # so that no mark is parted from its letter
    line, kept = text, len(letters)
    while kept > 0 and text_width(line, px, weight) > width:
        kept -= 1
        ending = max(1, kept // 3) if kept > 1 else 0
        line = "".join([*letters[: kept - ending], "…", *letters[len(letters) - ending :]])
    return line
