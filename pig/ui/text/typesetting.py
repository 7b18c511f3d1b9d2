"""Fitting words into a space: smaller first, and cut short only as a last resort."""

from functools import lru_cache

from pig.ui.text.fonts import Weight
from pig.ui.text.lettering import text_width

LEADING = 1.2


@lru_cache(maxsize=1024)
def fit_line(text: str, width: int, largest: int, smallest: int, weight: Weight) -> tuple[str, int]:
    px = max(largest, smallest)
    while px > smallest and (needed := text_width(text, px, weight)) > width:
        px = max(smallest, min(px - 1, px * width // needed))
    return shortened(text, width, px, weight), px


def shortened(text: str, width: int, px: int, weight: Weight) -> str:
    """Cut from the middle, because the end is what tells Alexandria from Alexandria 2."""
    line, kept = text, len(text) - 1
    while kept > 2 and text_width(line, px, weight) > width:
        kept -= 1
        ending = max(1, kept // 3)
        line = f"{text[: kept - ending]}…{text[-ending:]}"
    return line


@lru_cache(maxsize=256)
def fit_paragraph(
    text: str, width: int, height: int, largest: int, smallest: int, weight: Weight
) -> tuple[tuple[str, ...], int]:
    px = max(largest, smallest)
    while len(lines := _wrapped(text, width, px, weight)) * px * LEADING > height and px > smallest:
        px = max(smallest, px - max(1, px // 16))
    room = max(1, int(height / (px * LEADING) + 0.05))
    if len(lines) > room:
        lines[room - 1 :] = [" ".join(lines[room - 1 :])]
    else:
        lines = _balanced(text, width, px, weight, lines)
    return tuple(shortened(line, width, px, weight) for line in lines), px


def _wrapped(text: str, width: int, px: int, weight: Weight) -> list[str]:
    lines = [""]
    for word in text.split():
        longer = f"{lines[-1]} {word}".lstrip()
        if lines[-1] and text_width(longer, px, weight) > width:
            lines.append(word)
        else:
            lines[-1] = longer
    return lines


def _balanced(text: str, width: int, px: int, weight: Weight, lines: list[str]) -> list[str]:
    """Avoid a last line with one lonely word on it."""
    if len(lines) > 1 and " " not in lines[-1]:
        narrower = _wrapped(text, width * 5 // 6, px, weight)
        return narrower if len(narrower) == len(lines) else lines
    return lines
