"""Chinese and Japanese letters, made bold enough to stand beside Nunito.

Each fills a square and none changes its neighbours, so a line is put together from letters drawn once.
"""

from functools import lru_cache
from pathlib import Path

import pygame
from pygame import SRCALPHA, Color, Surface, freetype

from pig.ui.art.cache import cached_briefly
from pig.ui.text import fonts
from pig.ui.text.fonts import BLACK, BOLD, Weight

# In ems.
_SIZE = 0.96
_MIDDLE = 0.37  # how far above the baseline the middle of the square is
_THICKENING = {BOLD: 0.014, BLACK: 0.028}  # for a face that is not bold already; more would fill the gaps

_FINE_PX = 64  # smaller letters are drawn large and shrunk
_MOST_FACES = 48


def step(px: int) -> int:
    """The width of every letter."""
    return max(1, round(px * _SIZE))


@cached_briefly
def letter(text: str, file: Path, px: int, height: int, colour: str, weight: Weight) -> Surface:
    """One letter, in the middle of a line of this height."""
    shrink = min(4, -(-_FINE_PX // px))
    em, face = step(px) * shrink, _face(file)
    face.strong, face.strength = not _is_bold(face), _THICKENING[weight]
    glyph, ink = face.render(text, colour, size=em * (1 - face.strength * face.strong))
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
