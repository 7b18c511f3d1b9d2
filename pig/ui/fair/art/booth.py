"""The pictures that a booth is made of. They are separate, so that something can stand inside it."""

from pygame import Surface

from pig.ui.fair.art.paint import darker, disc, flat, outlined, oval, path, wash
from pig.ui.framework import theme
from pig.ui.framework.drawing.cache import cached
from pig.ui.framework.drawing.shapes import widened
from pig.ui.framework.drawing.svg import View, mix, placed, rect, render

GRID = (120, 120)  # a booth is drawn on this, and the rest are parts of it
WINDOW: View = (14, 46, 92, 46)
NAME: View = (5, 96, 110, 21)
SHADOW: View = (0, 112, 120, 8)
WALL: View = (12, 35, 96, 58)  # its edges are behind the posts, the roof and the sill
POSTS: tuple[View, ...] = ((8, 35, 8, 60), (104, 35, 8, 60))
ROOF: View = (0, 0, 120, 49)
COUNTER: View = (0, 89, 120, 31)

_LINE = 1.8
_ROOF_STRIPES = 6
_FOLDS = 8
_FOLD_WIDTH = 2.5
_COUNTER_END = 8
_SHUT_SHADE = "#4a3d80"
_BULB = "#fff3a0"


def cloths(stripes: tuple[str, str], *, is_open: bool) -> tuple[str, str]:
    """Return the two colours of a booth's roof, which are dull if it is shut."""
    dark, pale = stripes
    return stripes if is_open else (mix(dark, _SHUT_SHADE, 0.5), mix(pale, _SHUT_SHADE, 0.5))


@cached
def shadow(width: int, height: int) -> Surface:
    return render(oval((60, 116), 60, 4, flat(theme.GROOVE, opacity=0.4)), width, height, SHADOW)


@cached
def wall(width: int, height: int, shades: tuple[str, ...]) -> Surface:
    return wash(width, height, *shades)


@cached
def curtains(width: int, height: int, stripe: str) -> Surface:
    """Return the drawn curtains of a shut booth, which cover its wall."""
    colour = mix(stripe, theme.RAISED, 0.55)
    cloth = wash(width, height, colour, colour)
    _x, _y, across, _down = WALL
    thickness = max(1, round(_FOLD_WIDTH * width / across))
    for fold in range(1, _FOLDS):
        cloth.fill(darker(colour, 0.35), (fold * width / _FOLDS - thickness / 2, 0, thickness, height))
    return cloth


@cached
def post(width: int, height: int, colour: str) -> Surface:
    pole = rect(9, 36, 6, 58, radius=1, style=outlined(colour))
    return render(pole, width, height, POSTS[0], outline=_LINE)


@cached
def roof(width: int, height: int, colours: tuple[str, str], *, has_bulbs: bool) -> Surface:
    """Return stripes that fall from a pennant at the peak, each to a scallop."""
    step = 116 / _ROOF_STRIPES
    markup = path("M60 14 V2") + path("M60 2 l14 4 l-14 4Z", outlined(theme.GOLD, line=1.4))
    for number in range(_ROOF_STRIPES):
        left = 2 + number * step
        right = 2 + (number + 1) * step
        down_left_side = f"M60 12 Q{(left + 60) / 2} 27 {left} 34"
        scallop = f"v3 a{step / 2} 7 0 0 0 {step} 0 v-3"
        up_right_side = f"Q{(right + 60) / 2} 27 60 12Z"
        markup += path(f"{down_left_side} {scallop} {up_right_side}", outlined(colours[number % 2], line=1.4))
        if has_bulbs:
            markup += disc((left + step / 2, 45), 2.3, outlined(_BULB, line=0.9))
    return render(markup, width, height, ROOF, outline=_LINE)


@cached
def counter(width: int, height: int, colour: str, *, is_open: bool) -> Surface:
    """Return a sill over a blank name board."""
    _x, top, whole_across, down = COUNTER
    stretch = width / whole_across
    board = theme.CREAM if is_open else theme.RAISED

    def markup(pixels_across: int) -> str:
        across = pixels_across / stretch
        return placed(
            f"scale({stretch} {height / down}) translate(0 {-top})",
            rect(3, 93, across - 6, 25, radius=3, style=outlined(board, line=_LINE)),
            rect(1, 90, across - 2, 6, radius=3, style=outlined(colour, line=_LINE)),
        )

    return widened(markup, width, height, round(_COUNTER_END * stretch))
