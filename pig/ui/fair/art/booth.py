"""The pictures of a booth, in two layers, so that something can stand inside it."""

from pygame import Surface

from pig.ui.fair.art.paint import disc, flat, outlined, oval, path, stroke, wash
from pig.ui.framework import theme
from pig.ui.framework.drawing.cache import cached
from pig.ui.framework.drawing.svg import mix, rect, render

BOOTH = (120, 120)  # the grid that a booth is drawn on, which the next two are parts of
BOOTH_WINDOW = (14, 46, 92, 46)
BOOTH_BOARD = (5, 96, 110, 21)

_WALL = (12, 35, 96, 58)  # its edges are behind the posts, the roof and the sill
_ROOF_STRIPES = 6
_SHUT_SHADE = "#4a3d80"
_BULB = "#fff3a0"


@cached
def booth_back(width: int, height: int, sky: tuple[str, ...]) -> Surface:
    """Return a booth's shadow and back wall, for its holder to stand in front of."""
    shadow = oval((60, 116), 60, 4, flat(theme.GROOVE, opacity=0.4))
    back = render(shadow, width, height, (0, 0, *BOOTH))
    grid_width, grid_height = BOOTH
    x, y, across, down = _WALL
    wall = wash(round(across * width / grid_width), round(down * height / grid_height), *sky)
    back.blit(wall, (x * width / grid_width, y * height / grid_height))
    return back


@cached
def booth_front(width: int, height: int, stripes: tuple[str, str], *, is_open: bool) -> Surface:
    """Return posts, a striped roof and a name board. A shut booth is dull, and has its curtains drawn."""
    cloths = [colour if is_open else mix(colour, _SHUT_SHADE, 0.5) for colour in stripes]
    curtains = "" if is_open else _curtains(mix(stripes[0], theme.RAISED, 0.55))
    posts = "".join(rect(x, 36, 6, 58, radius=1, style=outlined(cloths[1])) for x in (9, 105))
    pennant = path("M60 14 V2") + path("M60 2 l14 4 l-14 4Z", outlined(theme.GOLD, line=1.4))
    roof = _roof(cloths, has_bulbs=is_open)
    name_board = rect(3, 93, 114, 25, radius=3, style=outlined(theme.CREAM if is_open else theme.RAISED))
    sill = rect(1, 90, 118, 6, radius=3, style=outlined(cloths[0]))
    markup = curtains + posts + pennant + roof + name_board + sill
    return render(markup, width, height, (0, 0, *BOOTH), outline=1.8)


def _roof(cloths: list[str], *, has_bulbs: bool) -> str:
    """Return the markup of stripes that fall from the peak, each to a scallop."""
    step = 116 / _ROOF_STRIPES
    stripes = ""
    bulbs = ""
    for number in range(_ROOF_STRIPES):
        left = 2 + number * step
        right = 2 + (number + 1) * step
        down_left_side = f"M60 12 Q{(left + 60) / 2} 27 {left} 34"
        scallop = f"v3 a{step / 2} 7 0 0 0 {step} 0 v-3"
        up_right_side = f"Q{(right + 60) / 2} 27 60 12Z"
        stripes += path(f"{down_left_side} {scallop} {up_right_side}", outlined(cloths[number % 2], line=1.4))
        bulbs += disc((2 + (number + 0.5) * step, 45), 2.3, outlined(_BULB, line=0.9))
    return stripes + bulbs if has_bulbs else stripes


def _curtains(colour: str) -> str:
    cloth = rect(12, 34, 96, 58, radius=0, style=outlined(colour))
    folds = " ".join(f"M{x} 40 V92" for x in range(24, 100, 12))
    return cloth + path(folds, stroke(theme.INK, 2.5, opacity=0.35))
