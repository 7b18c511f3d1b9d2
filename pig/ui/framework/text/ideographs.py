"""Chinese and Japanese letters, made bold enough to stand beside Nunito.

Each fills a square and none changes its neighbours, so a line is put together from letters drawn once.
"""

from functools import lru_cache
from pathlib import Path

import pygame
from pygame import BLEND_RGBA_MAX, Surface, freetype

from pig.ui.framework.drawing.cache import cached_briefly
from pig.ui.framework.drawing.svg import quick_to_blit
from pig.ui.framework.text import fonts, surfaces
from pig.ui.framework.text.fonts import BLACK, BOLD, Weight

# In ems.
_SIZE = 0.96
_MIDDLE = 0.37  # how far above the baseline the middle of the square is
_THICKENING = {BOLD: 0.022, BLACK: 0.042}  # more would fill the gaps between strokes
_BOLD_FACE = 0.03  # how much of that a bold face has already

_SMALL_PX = 26  # below this the gaps are less than a pixel, so strokes are thickened less
_MOST_FACES = 48
_BOLD_STYLES = ("bold", "black", "heavy", "w6")


def letter_width(px: int) -> int:
    return max(1, round(px * _SIZE))


@cached_briefly
def letter(text: str, file: Path, *, px: int, height: int, colour: str, weight: Weight) -> Surface:
    """Draw one letter, in the middle of a line of this height."""
    enlargement = surfaces.enlargement(px)
    em = letter_width(px) * enlargement
    face = _best_face(file)
    face.strength = _thickening(face, px, weight)
    face.strong = face.strength > 0
    glyph, ink = face.render(text, colour, size=em * (1 - face.strength))  # thickening makes it larger

    large = surfaces.blank(em, height * enlargement, colour)
    baseline = large.height / 2 + _MIDDLE * em
    large.blit(quick_to_blit(glyph), (ink.left, round(baseline - ink.top)), special_flags=BLEND_RGBA_MAX)
    if enlargement == 1:
        return large
    return pygame.transform.smoothscale(large, (letter_width(px), height))


def _thickening(face: freetype.Font, px: int, weight: Weight) -> float:
    """Return how much to add to this face's strokes, in ems."""
    wanted = _THICKENING[weight] * min(1, px / _SMALL_PX)
    built_in = _BOLD_FACE if _is_bold(face) else 0.0
    return max(0.0, wanted - built_in)


@lru_cache(maxsize=4)
def _best_face(file: Path) -> freetype.Font:
    """Choose among the faces in a font file, whose first is often the Japanese or the lightest."""
    fonts.start()
    pygame.register_quit(_best_face.cache_clear)
    faces = [freetype.Font(file)]
    for index in range(1, _MOST_FACES):
        try:
            faces.append(freetype.Font(file, font_index=index))
        except (pygame.error, OSError):  # there are no more
            break
    return max(faces, key=lambda face: (_is_simplified_chinese(face), _is_bold(face)))


def _is_simplified_chinese(face: freetype.Font) -> bool:
    return "SC" in face.name.split()


def _is_bold(face: freetype.Font) -> bool:
    return any(word in face.style_name.lower() for word in _BOLD_STYLES)
