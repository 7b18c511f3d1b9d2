"""One line of text as a picture, in any script, with an optional ink outline."""

import math
import re
from functools import lru_cache
from pathlib import Path
from unicodedata import combining

import pygame
from pygame import BLEND_RGBA_MAX, SRCALPHA, Color, Rect, Surface

from pig.ui.framework import theme
from pig.ui.framework.drawing.cache import cached_briefly
from pig.ui.framework.text import fonts, ideographs
from pig.ui.framework.text.fonts import Weight
from pig.ui.framework.text.runs import IDEOGRAPHS, Run, runs

LINE = 1.25

# In ems.
_CAPITAL_HEIGHT = 0.71
_SYSTEM_SIZE = 0.92  # most fonts look larger than Nunito
_THICKENING = 0.014  # thin strokes look lost beside Nunito's
_PLACEHOLDER_WIDTH = 0.7

# Small letters are drawn large and shrunk, so that they can stand between whole pixels.
_FINE_PX = 64
_MOST_SHRINK = 4

_MARK_ABOVE = 230  # a Unicode combining class


@lru_cache(maxsize=2048)
def text_width(text: str, px: int, weight: Weight) -> int:
    """The width of `lettering` without an outline."""
    return sum(_run_width(run, max(1, px), weight) for run in runs(text))


@cached_briefly.in_parts
def lettering(
    text: str, px: int, colour: str, weight: Weight, outline: int = 0, narrowing: float = 1.0
) -> Surface:
    """A line `px` to the em in Nunito, with `outline` pixels of ink all round."""
    line = _clear((text_width(text, px, weight), round(px * LINE)), colour)
    px = max(1, px)
    left = 0
    for run in runs(text):
        picture, baseline = _run_picture(run, px, colour, weight)
        line.blit(picture, (left, _baseline(px) - baseline))
        left += _run_width(run, px, weight)
    if narrowing < 1 and line.width:
        line = pygame.transform.smoothscale(line, (math.floor(line.width * narrowing), line.height))
    return _outlined(line, outline) if outline > 0 else line


def _baseline(px: int) -> int:
    """Where the letters stand for capitals to be centred in the line."""
    return round((round(px * LINE) + px * _CAPITAL_HEIGHT) / 2)


def _clear(size: tuple[int, int], colour: str) -> Surface:
    """Transparent, but in the letters' colour, so that scaling leaves no dark fringe."""
    surface = Surface(size, SRCALPHA)
    surface.fill((*Color(colour)[:3], 0))
    return surface


def _run_width(run: Run, px: int, weight: Weight) -> int:
    if run.missing:
        return len(run.text) * math.ceil(px * _PLACEHOLDER_WIDTH)
    if run.script == IDEOGRAPHS:
        return len(run.text) * ideographs.step(px)
    if run.file:
        return _system_picture(run, run.file, px, theme.CREAM)[0].width
    return math.ceil(_pen_stops(run.text, weight)[-1] * px)


def _run_picture(run: Run, px: int, colour: str, weight: Weight) -> tuple[Surface, int]:
    """The run, and how far down the picture its baseline lies."""
    if run.missing:
        return _placeholders(len(run.text), px, colour), _baseline(px)
    if run.file and run.script == IDEOGRAPHS:
        return _letter_by_letter(run.text, run.file, px, colour, weight), _baseline(px)
    if run.file:
        return _system_picture(run, run.file, px, colour)
    if " " in run.text and not any(map(combining, run.text)):
        return _word_by_word(run.text, px, colour, weight), _baseline(px)
    return _nunito_picture(run.text, px, colour, weight), _baseline(px)


def _word_by_word(text: str, px: int, colour: str, weight: Weight) -> Surface:
    """A new sentence is mostly old words, so it is far quicker to put together than to draw."""
    stops = _pen_stops(text, weight)
    line = _clear((math.ceil(stops[-1] * px), round(px * LINE)), colour)
    for word in re.finditer(r"\S+", text):
        left = stops[word.start()] - fonts.overhang(word[0][0], weight)[0]
        line.blit(_word(word[0], px, colour, weight), (round(left * px), 0), special_flags=BLEND_RGBA_MAX)
    return line


def _letter_by_letter(text: str, file: Path, px: int, colour: str, weight: Weight) -> Surface:
    step, height = ideographs.step(px), round(px * LINE)
    line = _clear((len(text) * step, height), colour)
    try:
        for index, letter in enumerate(text):
            picture = ideographs.letter(letter, file, px, height, colour, weight)
            line.blit(picture, (index * step, 0), special_flags=BLEND_RGBA_MAX)
    except (pygame.error, OSError, ValueError):  # a damaged font
        return _placeholders(len(text), px, colour)
    return line


@cached_briefly
def _word(text: str, px: int, colour: str, weight: Weight) -> Surface:
    return _nunito_picture(text, px, colour, weight)


@lru_cache(maxsize=256)
def _pen_stops(text: str, weight: Weight) -> tuple[float, ...]:
    """Where each letter starts and the last one ends, in ems. Combining marks take no room."""
    letters = "".join(letter for letter in text if not combining(letter))
    # A first j or a last f hangs over its own space, and would be cut off.
    stops = [fonts.overhang(letters[0], weight)[0] if letters else 0.0]
    for index, letter in enumerate(letters):
        pair = letters[index : index + 2]
        gap = fonts.kerning(pair) if len(pair) == 2 else fonts.overhang(letter, weight)[1]
        stops.append(stops[-1] + fonts.advance(letter, weight) + gap)
    return tuple(stops)


def _glyph(letter: str, colour: str, em: int, weight: Weight) -> tuple[Surface, Rect]:
    return fonts.nunito(weight).render(letter, colour, size=em)


_small_glyph = lru_cache(maxsize=256)(_glyph)


def _nunito_picture(text: str, px: int, colour: str, weight: Weight) -> Surface:
    stops = _pen_stops(text, weight)
    width, height = math.ceil(stops[-1] * px), round(px * LINE)
    shrink = min(_MOST_SHRINK, math.ceil(_FINE_PX / px))
    em, baseline = px * shrink, _baseline(px) * shrink
    large = _clear((width * shrink, height * shrink), colour)
    pen, base = iter(stops), Rect()
    for letter in text:
        glyph, ink = (_small_glyph if em <= 2 * _FINE_PX else _glyph)(letter, colour, em, weight)
        place = glyph.get_rect(top=baseline - ink.top)
        if combining(letter):
            place.centerx = base.centerx
            if combining(letter) == _MARK_ABOVE:
                place.bottom = min(place.bottom, base.top - round(em * 0.04))
        else:
            place.left = round(next(pen) * em) + ink.left
            base = place
        if place.top < 0 < place.bottom:  # a tall stack of accents, as in Vietnamese, is squeezed to fit
            glyph, place.top = pygame.transform.smoothscale(glyph, (place.width, place.bottom)), 0
        large.blit(glyph, place, special_flags=BLEND_RGBA_MAX)
    return pygame.transform.smoothscale(large, (width, height)) if shrink > 1 and width else large


def _system_picture(run: Run, file: Path, px: int, colour: str) -> tuple[Surface, int]:
    try:
        font = fonts.system_font(file, math.ceil(px * _SYSTEM_SIZE))
        font.set_script(run.script)
        font.set_direction(pygame.DIRECTION_RTL if run.right_to_left else pygame.DIRECTION_LTR)
        picture = font.render(run.text, True, colour)
    except (pygame.error, OSError, ValueError):  # a damaged font, or letters with no width
        return _placeholders(1, px, colour), _baseline(px)
    weight = 0 if fonts.looks_bold(file.name) else round(px * _THICKENING)
    return _fitted(_grown(picture, weight) if weight else picture, font.get_ascent() + weight, px)


def _fitted(picture: Surface, baseline: int, px: int) -> tuple[Surface, int]:
    """Tall scripts, and emoji that come in one size, are shrunk and nudged until they fit the line."""
    height = round(px * LINE)
    ink = picture.get_bounding_rect()
    picture, baseline = picture.subsurface(0, ink.top, picture.width, ink.height), baseline - ink.top
    if ink.height > height:
        scale = height / ink.height
        picture = pygame.transform.smoothscale(picture, (math.ceil(picture.width * scale), height))
        baseline = round(baseline * scale)
    top = max(0, min(_baseline(px) - baseline, height - picture.height))
    return picture, _baseline(px) - top


def _placeholders(count: int, px: int, colour: str) -> Surface:
    step, height = math.ceil(px * _PLACEHOLDER_WIDTH), round(px * LINE)
    em = px * _MOST_SHRINK
    large = _clear((step * _MOST_SHRINK, height * _MOST_SHRINK), colour)
    box = Rect(0.08 * em, 0, 0.54 * em, _CAPITAL_HEIGHT * em)
    box.bottom = _baseline(px) * _MOST_SHRINK
    pygame.draw.rect(large, colour, box, math.ceil(0.09 * em), round(0.16 * em))
    pygame.draw.circle(large, colour, box.center, 0.08 * em)
    one = pygame.transform.smoothscale(large, (step, height))
    row = _clear((step * count, height), colour)
    row.fblits([(one, (step * index, 0)) for index in range(count)])
    return row


def _outlined(line: Surface, radius: int) -> Surface:
    picture = _clear((line.width + 2 * radius, line.height + 2 * radius), theme.INK)
    inked = line.get_bounding_rect()
    shape = Surface(inked.size, SRCALPHA)
    shape.fill(theme.INK)
    shape.blit(line, (0, 0), inked, pygame.BLEND_RGBA_MIN)
    picture.blit(_grown(shape, radius), inked, special_flags=BLEND_RGBA_MAX)
    picture.blit(line, inked.move(radius, radius), inked)
    return picture


def _grown(shape: Surface, radius: int) -> Surface:
    """Smearing a shape along each side of a 16-sided polygon in turn grows it by that polygon."""
    slanted = int(0.178 * radius + 0.2)
    diagonal = min(round(0.586 * radius) - 2 * slanted, radius - 3 * slanted - 1)
    straight = 2 * (radius - diagonal - 3 * slanted)
    sides = [((1, 0), straight), ((0, 1), straight), ((1, 1), diagonal), ((1, -1), diagonal)]
    sides += [(step, slanted) for step in ((2, 1), (2, -1), (1, 2), (1, -2))]

    grown = Surface((shape.width + 2 * radius, shape.height + 2 * radius), SRCALPHA)
    grown.blit(shape, (0, diagonal + 3 * slanted), special_flags=BLEND_RGBA_MAX)  # the leftmost corner
    for (dx, dy), steps in sides:
        done = 0
        while done < steps:
            stride = min(done + 1, steps - done)  # each pass doubles the smear
            grown.blit(grown.copy(), (dx * stride, dy * stride), special_flags=BLEND_RGBA_MAX)
            done += stride
    return grown
