"""Chinese and Japanese letters, made bold enough to stand beside Nunito.

Each fills a square and none changes its neighbours, so a line is put together from letters drawn once.
"""

import math
from functools import lru_cache
from pathlib import Path

import pygame
from pygame import SRCALPHA, Color, Surface, freetype

from pig.ui.framework.drawing.cache import cached_briefly
from pig.ui.framework.text import fonts
from pig.ui.framework.text.fonts import BLACK, BOLD, Weight

# In ems.
_SIZE = 0.96
_MIDDLE = 0.37  # how far above the baseline the middle of the square is
_THICKENING = {BOLD: 0.022, BLACK: 0.042}  # more would fill the gaps between strokes
_BOLD_FACE = 0.03  # how much of that a bold face has already

_SMALL_PX = 26  # below this the gaps are less than a pixel, so strokes are thickened less
_FINE_PX = 64  # smaller letters are drawn large and shrunk
_MOST_FACES = 48


def step(px: int) -> int:
    """The width of every letter."""
    return max(1, round(px * _SIZE))


@cached_briefly
def letter(text: str, file: Path, px: int, height: int, colour: str, weight: Weight) -> Surface:
    """One letter, in the middle of a line of this height."""
    shrink = min(4, math.ceil(_FINE_PX / px))
    em, face = step(px) * shrink, _face(file)
    face.strength = max(0.0, _THICKENING[weight] * min(1, px / _SMALL_PX) - _BOLD_FACE * _is_bold(face))
    face.strong = face.strength > 0
    glyph, ink = face.render(text, colour, size=em * (1 - face.strength))
    large = Surface((em, height * shrink), SRCALPHA)
    large.fill((*Color(colour)[:3], 0))
    baseline = large.height / 2 + _MIDDLE * em
    large.blit(glyph, (ink.left, round(baseline - ink.top)), special_flags=pygame.BLEND_RGBA_MAX)
    return pygame.transform.smoothscale(large, (step(px), height)) if shrink > 1 else large


@lru_cache(maxsize=4)
def _face(file: Path) -> freetype.Font:
    """A file may hold many faces, and its first is often the Japanese or the lightest."""
    fonts.start()
    pygame.register_quit(_face.cache_clear)
    faces = [freetype.Font(file)]
    for index in range(1, _MOST_FACES):
        try:
            faces.append(freetype.Font(file, font_index=index))
        except (pygame.error, OSError):
            break
    return max(faces, key=lambda face: ("SC" in face.name.split(), _is_bold(face)))


def _is_bold(face: freetype.Font) -> bool:
    return any(word in face.style_name.lower() for word in ("bold", "black", "heavy", "w6"))
