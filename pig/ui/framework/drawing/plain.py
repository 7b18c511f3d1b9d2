"""The plain look, for low vision: no decoration, larger words, and the strongest contrast.

A canvas that `is_plain` applies all of this itself, so a scene need do nothing to honour it. Art that is only
there to be pretty is marked `@decorative` where it is drawn, and is then left out wherever it is put.
"""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import ParamSpec
from weakref import WeakSet

from pygame import Color, Surface

from pig.ui.framework.drawing.cache import cached
from pig.ui.framework.drawing.svg import mix

P = ParamSpec("P")

BACKGROUND = "#0c0a14"
SURFACE = "#26233a"  # of whatever must be told from the background, such as a board
ENLARGEMENT = 1.3  # of words, as far as their boxes allow

_BLACK = "#000000"
_WHITE = "#ffffff"

# Luminances, which are chosen so that words have a contrast of at least 7 to 1 with a panel.
_MID_TONE = 0.18  # what is darker than this is made darker still, and what is lighter, lighter
_PALE_WORDS = 0.9
_DARK_PANEL = 0.05
_PALE_PANEL = 0.35
_MIXING_STEPS = 20

_decorations: WeakSet[Surface] = WeakSet()


def decorative(draw: Callable[P, Surface]) -> Callable[P, Surface]:
    """Mark a drawing function whose pictures tell the player nothing. It goes under `@cached`."""

    @wraps(draw)
    def draw_and_mark(*args: P.args, **kwargs: P.kwargs) -> Surface:
        picture = draw(*args, **kwargs)
        _decorations.add(picture)
        return picture

    return draw_and_mark


def is_decoration(picture: Surface) -> bool:
    return picture in _decorations


@cached
def backdrop(width: int, height: int) -> Surface:
    """Return what is behind every scene."""
    whole = Surface((width, height), depth=32)
    whole.fill(BACKGROUND)
    return whole


def luminance(colour: str | Color) -> float:
    """Return how light a colour looks, from 0 to 1, as WCAG measures it."""
    red, green, blue, _alpha = (
        share / 12.92 if share <= 0.04045 else ((share + 0.055) / 1.055) ** 2.4
        for share in Color(colour).normalized
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@lru_cache(maxsize=256)
def for_words(colour: str) -> str:
    """Return black for dark words. Pale ones are made paler, and keep a tint of their colour."""
    return _BLACK if luminance(colour) < _MID_TONE else _lightened(colour, to=_PALE_WORDS)


@lru_cache(maxsize=256)
def for_panel(colour: str) -> str:
    """Return a panel's colour, moved away from the middle tones on which no words stand out."""
    if luminance(colour) < _MID_TONE:
        return next(shade for shade in _towards(_BLACK, colour) if luminance(shade) <= _DARK_PANEL)
    return _lightened(colour, to=_PALE_PANEL)


def _lightened(colour: str, *, to: float) -> str:
    return next(tint for tint in _towards(_WHITE, colour) if luminance(tint) >= to)


def _towards(end: str, start: str) -> list[str]:
    return [mix(start, end, step / _MIXING_STEPS) for step in range(_MIXING_STEPS + 1)]
