"""One line of text as a picture, in any script, with an optional ink outline."""

import math
import re
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple
from unicodedata import combining

import pygame
from pygame import BLEND_RGBA_MAX, Rect, Surface
from pygame.transform import smoothscale

from pig.ui.framework import theme
from pig.ui.framework.drawing.cache import cached_briefly
from pig.ui.framework.drawing.svg import quick_to_blit
from pig.ui.framework.text import fonts, ideographs, surfaces
from pig.ui.framework.text.fonts import Weight
from pig.ui.framework.text.runs import IDEOGRAPHS, Run, runs

# In ems.
LINE = 1.25  # the height of every line's picture
_CAPITAL_HEIGHT = 0.71
_SYSTEM_SIZE = 0.92  # most fonts look larger than Nunito
_THICKENING = 0.014  # thin strokes look lost beside Nunito's
_UNDER_ACCENT = 0.04  # the gap between an accent and its letter

# A placeholder is a rounded box with a dot in it. These are in ems too.
_PLACEHOLDER_WIDTH = 0.7
_BOX_LEFT = 0.08
_BOX_WIDTH = 0.54
_BOX_LINE = 0.09
_BOX_CORNER = 0.16
_DOT_RADIUS = 0.08

_MARK_ABOVE = 230  # a Unicode combining class
_LARGEST_KEPT_GLYPH = 2 * surfaces.FINE_PX


class _Drawn(NamedTuple):
    """A run's picture, and how far down it the baseline lies."""

    picture: Surface
    baseline: int


@lru_cache(maxsize=2048)
def text_width(text: str, px: int, weight: Weight) -> int:
    """Return the width of `lettering` without an outline."""
    return sum(_run_width(run, max(1, px), weight) for run in runs(text))


@cached_briefly.in_parts
def lettering(
    text: str, px: int, colour: str, weight: Weight, *, outline: int = 0, narrowing: float = 1.0
) -> Surface:
    """Draw a line, with `outline` pixels of ink all round, at `narrowing` times its own width."""
    line = surfaces.blank(text_width(text, px, weight), _line_height(px), colour)
    px = max(1, px)
    left = 0
    for run in runs(text):
        drawn = _draw_run(run, px, colour, weight)
        line.blit(drawn.picture, (left, _baseline(px) - drawn.baseline))
        left += _run_width(run, px, weight)
    if narrowing < 1 and line.width:
        line = smoothscale(line, (math.floor(line.width * narrowing), line.height))
    return surfaces.outlined(line, outline) if outline > 0 else line


def _line_height(px: int) -> int:
    return round(px * LINE)


def _baseline(px: int) -> int:
    """Return how far down a line the letters stand, for capitals to be centred in it."""
    return round((_line_height(px) + px * _CAPITAL_HEIGHT) / 2)


def _run_width(run: Run, px: int, weight: Weight) -> int:
    if run.missing:
        return len(run.text) * _placeholder_width(px)
    if run.script == IDEOGRAPHS:
        return len(run.text) * ideographs.letter_width(px)
    if run.file:  # only drawing it tells how its letters join
        return _in_system_font(run, run.file, px, theme.CREAM).picture.width
    return _nunito_width(run.text, px, weight)


def _draw_run(run: Run, px: int, colour: str, weight: Weight) -> _Drawn:
    if run.missing:
        picture = _placeholders(len(run.text), px, colour)
    elif run.file and run.script == IDEOGRAPHS:
        picture = _ideographs(run.text, run.file, px=px, colour=colour, weight=weight)
    elif run.file:
        return _in_system_font(run, run.file, px, colour)
    elif " " in run.text and not any(map(combining, run.text)):
        picture = _word_by_word(run.text, px, colour, weight)
    else:
        picture = _letter_by_letter(run.text, px, colour, weight)
    return _Drawn(picture, _baseline(px))


# Nunito


@lru_cache(maxsize=256)
def _pen_stops(text: str, weight: Weight) -> tuple[float, ...]:
    """Return where each letter starts and the last one ends, in ems. Combining marks take no room."""
    letters = [letter for letter in text if not combining(letter)]
    if not letters:
        return (0.0,)
    # A first j or a last f hangs over its own space, and would be cut off.
    stops = [fonts.spacing(letters[0], weight).left_overhang]
    for letter, following in zip(letters, [*letters[1:], None], strict=True):
        spacing = fonts.spacing(letter, weight)
        gap = fonts.kerning(letter, following) if following else spacing.right_overhang
        stops.append(stops[-1] + spacing.advance + gap)
    return tuple(stops)


def _nunito_width(text: str, px: int, weight: Weight) -> int:
    return math.ceil(_pen_stops(text, weight)[-1] * px)


def _word_by_word(text: str, px: int, colour: str, weight: Weight) -> Surface:
    """Put a sentence together from cached words. Most are old, so that is far quicker than drawing it."""
    stops = _pen_stops(text, weight)
    line = surfaces.blank(_nunito_width(text, px, weight), _line_height(px), colour)
    for found in re.finditer(r"\S+", text):
        word = found.group()
        left = stops[found.start()] - fonts.spacing(word[0], weight).left_overhang
        line.blit(_word(word, px, colour, weight), (round(left * px), 0), special_flags=BLEND_RGBA_MAX)
    return line


@cached_briefly
def _word(text: str, px: int, colour: str, weight: Weight) -> Surface:
    return _letter_by_letter(text, px, colour, weight)


def _letter_by_letter(text: str, px: int, colour: str, weight: Weight) -> Surface:
    width = _nunito_width(text, px, weight)
    height = _line_height(px)
    enlargement = surfaces.enlargement(px)
    em = px * enlargement
    baseline = _baseline(px) * enlargement
    draw_glyph = _kept_glyph if em <= _LARGEST_KEPT_GLYPH else _glyph

    large = surfaces.blank(width * enlargement, height * enlargement, colour)
    stops = iter(_pen_stops(text, weight))
    last_letter = Rect()  # which is what a combining mark sits on
    for letter in text:
        glyph, ink = draw_glyph(letter, em, colour, weight)
        place = glyph.get_rect(top=baseline - ink.top)
        if combining(letter):
            place.centerx = last_letter.centerx
            if combining(letter) == _MARK_ABOVE:
                place.bottom = min(place.bottom, last_letter.top - round(em * _UNDER_ACCENT))
        else:
            place.left = round(next(stops) * em) + ink.left
            last_letter = place
        if place.top < 0 < place.bottom:  # a tall stack of accents, as in Vietnamese, is squeezed to fit
            glyph = smoothscale(glyph, (place.width, place.bottom))
            place.top = 0
        large.blit(glyph, place, special_flags=BLEND_RGBA_MAX)
    return smoothscale(large, (width, height)) if enlargement > 1 and width else large


def _glyph(letter: str, em: int, colour: str, weight: Weight) -> tuple[Surface, Rect]:
    """Draw one letter, and return it with the place of its ink, measured up from the baseline."""
    picture, ink = fonts.nunito(weight).render(letter, colour, size=em)
    return quick_to_blit(picture), ink


_kept_glyph = lru_cache(maxsize=256)(_glyph)


# The system's fonts


def _ideographs(text: str, file: Path, *, px: int, colour: str, weight: Weight) -> Surface:
    width = ideographs.letter_width(px)
    line = surfaces.blank(len(text) * width, _line_height(px), colour)
    try:
        for index, letter in enumerate(text):
            picture = ideographs.letter(letter, file, px=px, height=line.height, colour=colour, weight=weight)
            line.blit(picture, (index * width, 0), special_flags=BLEND_RGBA_MAX)
    except (pygame.error, OSError, ValueError):  # a damaged font
        return _placeholders(len(text), px, colour)
    return line


def _in_system_font(run: Run, file: Path, px: int, colour: str) -> _Drawn:
    """Have SDL_ttf shape and draw a whole run."""
    try:
        font = fonts.system_font(file, math.ceil(px * _SYSTEM_SIZE))
        font.set_script(run.script)
        font.set_direction(pygame.DIRECTION_RTL if run.right_to_left else pygame.DIRECTION_LTR)
        picture = font.render(run.text, antialias=True, color=colour)
    except (pygame.error, OSError, ValueError):  # a damaged font, or letters with no width
        return _Drawn(_placeholders(1, px, colour), _baseline(px))
    thickening = 0 if fonts.looks_bold(file) else round(px * _THICKENING)
    if thickening:
        picture = surfaces.grown(picture, thickening)
    return _kept_within_line(_Drawn(picture, font.get_ascent() + thickening), px)


def _kept_within_line(drawn: _Drawn, px: int) -> _Drawn:
    """Shrink and shift a tall script, or an emoji that comes in one size, until it fits the line."""
    height = _line_height(px)
    ink = drawn.picture.get_bounding_rect()
    picture = drawn.picture.subsurface(0, ink.top, drawn.picture.width, ink.height)
    baseline = drawn.baseline - ink.top
    if ink.height > height:
        scale = height / ink.height
        picture = smoothscale(picture, (math.ceil(picture.width * scale), height))
        baseline = round(baseline * scale)
    top_when_level = _baseline(px) - baseline
    top = max(0, min(top_when_level, height - picture.height))
    return _Drawn(picture, _baseline(px) - top)


# What no font has


def _placeholder_width(px: int) -> int:
    return math.ceil(px * _PLACEHOLDER_WIDTH)


def _placeholders(count: int, px: int, colour: str) -> Surface:
    width = _placeholder_width(px)
    height = _line_height(px)
    enlargement = surfaces.MOST_ENLARGEMENT
    em = px * enlargement

    large = surfaces.blank(width * enlargement, height * enlargement, colour)
    box = Rect(_BOX_LEFT * em, 0, _BOX_WIDTH * em, _CAPITAL_HEIGHT * em)
    box.bottom = _baseline(px) * enlargement
    pygame.draw.rect(
        large, colour, box, width=math.ceil(_BOX_LINE * em), border_radius=round(_BOX_CORNER * em)
    )
    pygame.draw.circle(large, colour, box.center, radius=_DOT_RADIUS * em)
    placeholder = smoothscale(large, (width, height))

    row = surfaces.blank(width * count, height, colour)
    for index in range(count):
        row.blit(placeholder, (width * index, 0))
    return row
