"""Fits words into a space: smaller first, then narrower, and cut short only as a last resort."""

from functools import lru_cache
from typing import NamedTuple

from pig.ui.framework.text.breaking import clauses, pieces
from pig.ui.framework.text.fonts import Weight
from pig.ui.framework.text.lettering import text_width
from pig.ui.framework.text.runs import clusters

LEADING = 1.2  # ems from one line of a paragraph to the next
NARROWEST = 0.8  # of the letters' own width

_NARROWINGS_TRIED = (0.93, 0.86, NARROWEST)
_SPARE_LEADING = 0.12  # of a line: the space above the first and below the last may be borrowed
_SIZES_PER_STEP = 16  # a paragraph that is too large shrinks by a sixteenth at a time


class Fitted(NamedTuple):
    """How to draw some text so that it fits."""

    lines: tuple[str, ...]
    px: int
    narrowing: float = 1.0  # the share of their own width that the letters keep
    is_cut: bool = False  # whether any letters were left out


@lru_cache(maxsize=1024)
def fit_line(text: str, *, width: int, largest: int, smallest: int, weight: Weight) -> Fitted:
    """Fit the text on one line, at a size between `smallest` and `largest`."""
    px = max(largest, smallest)
    while px > smallest and (needed := text_width(text, px, weight)) > width:
        in_proportion = px * width // needed
        px = max(smallest, min(px - 1, in_proportion))
    return _squeezed([text], width=width, px=px, weight=weight)


@lru_cache(maxsize=256)
def fit_paragraph(
    text: str, *, width: int, height: int, largest: int, smallest: int, weight: Weight
) -> Fitted:
    """Fit the text on as many lines as the height allows, at a size between `smallest` and `largest`."""
    px = max(largest, smallest)
    while px > smallest and not _fits(text, width=width, height=height, px=px, weight=weight):
        step = max(1, px // _SIZES_PER_STEP)
        px = max(smallest, px - step)
    most_lines = max(1, int(height / (px * LEADING) + _SPARE_LEADING))
    lines = wrapped(text, width, px, weight)
    if len(lines) <= most_lines:
        lines = _balanced(lines, width=width, px=px, weight=weight)
    else:
        lines = _crammed(text, most_lines=most_lines, width=width, px=px, weight=weight)
    return _squeezed(lines, width=width, px=px, weight=weight)


def wrapped(text: str, width: int, px: int, weight: Weight, *, also_after: str = "") -> list[str]:
    """Break the text into lines, each of which keeps the space that ended it."""
    return _filled(pieces(text, also_after=also_after), width=width, px=px, weight=weight)


def _filled(parts: list[str], *, width: int, px: int, weight: Weight) -> list[str]:
    """Put as many of the parts on each line as fit. A part that is too wide gets a line to itself."""
    lines = [""]
    for part in parts:
        longer = lines[-1] + part
        if lines[-1] and text_width(longer.rstrip(), px, weight) > width:
            lines.append(part)
        else:
            lines[-1] = longer
    return lines


def _fits(text: str, *, width: int, height: int, px: int, weight: Weight) -> bool:
    lines = wrapped(text, width, px, weight)
    widest = max(text_width(line.rstrip(), px, weight) for line in lines)
    return widest <= width and len(lines) * px * LEADING <= height


def _balanced(lines: list[str], *, width: int, px: int, weight: Weight) -> list[str]:
    """Break the same number of lines better: between sentences or clauses, and not before a lonely word."""
    if len(lines) == 1:
        return lines
    text = "".join(lines)
    by_clause = _filled(clauses(text), width=width, px=px, weight=weight)
    widest = max(text_width(line.rstrip(), px, weight) for line in by_clause)
    if len(by_clause) == len(lines) and widest <= width:
        return by_clause
    ends_in_one_word = len(pieces(lines[-1])) == 1
    if ends_in_one_word:
        a_sixth_narrower = wrapped(text, width * 5 // 6, px, weight)
        if len(a_sixth_narrower) == len(lines):
            return a_sixth_narrower
    return lines


def _crammed(text: str, *, most_lines: int, width: int, px: int, weight: Weight) -> list[str]:
    """Break the text as if its letters were narrower. The last line takes whatever is still left over."""
    for narrowing in _NARROWINGS_TRIED:
        lines = wrapped(text, int(width / narrowing), px, weight)
        if len(lines) <= most_lines:
            break
    last = most_lines - 1
    return [*lines[:last], "".join(lines[last:])]


def _squeezed(lines: list[str], *, width: int, px: int, weight: Weight) -> Fitted:
    """Narrow the letters until the widest line fits, and shorten any line that still does not."""
    whole = tuple(line.rstrip() for line in lines)
    widest = max(text_width(line, px, weight) for line in whole)
    if widest <= width:
        return Fitted(whole, px)
    narrowing = max(NARROWEST, width / widest)
    room = round(width / narrowing)
    kept = tuple(_shortened(line, width=room, px=px, weight=weight) for line in whole)
    return Fitted(kept, px, narrowing=narrowing, is_cut=kept != whole)


def _shortened(text: str, *, width: int, px: int, weight: Weight) -> str:
    """Cut from the middle, because the end is what tells Alexandria from Alexandria 2."""
    letters = clusters(text)  # so that no mark is parted from its letter
    line = text
    kept = len(letters)
    while kept > 0 and text_width(line, px, weight) > width:
        kept -= 1
        kept_at_end = max(1, kept // 3) if kept > 1 else 0
        beginning = letters[: kept - kept_at_end]
        end = letters[len(letters) - kept_at_end :]
        line = "".join([*beginning, "…", *end])
    return line
