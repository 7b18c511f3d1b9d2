"""What each kind of ground is made of, as markup in layout units.

A texture is given a dark and a light shade of its stall's soil. Most are small marks strewn about: `spacing`
is the area of ground to each mark, and `salt` picks one of the many fixed ways to scatter them.
"""

from collections.abc import Callable, Iterator
from itertools import pairwise

from pig.ui.fair.art.paint import WHITE, darker, disc, flat, lighter, outlined, oval, path, stroke
from pig.ui.fair.art.stalls import Ground, Stall
from pig.ui.framework import theme
from pig.ui.framework.easing import scatter
from pig.ui.framework.geometry import Point
from pig.ui.race.art.patches import column_edges, patch, row_edges
from pig.ui.race.course import Course

_STRAW = "#ffe28a"
_FALLEN_LEAF = "#ff9432"
_MOSS = "#a8e84c"
_ORANGE_LEAF = "#f4a444"
_RED_LEAF = "#c8502c"
_YELLOW_LEAF = "#ffd870"
_KERB_RED = "#e8485c"

_STONE_WIDTH = 56
_STONE_DEPTH = 22
_PLANK = 150  # long
_PLANK_DEPTH = 13
_KERB_STRIPE = 24
_KERB_DEPTH = 9


def texture(stall: Stall, course: Course) -> str:
    """Return the markup that goes over the stall's bare soil."""
    dark = darker(stall.soil[0], 0.35)
    light = lighter(stall.soil[1], 0.45)
    return _TEXTURES[stall.ground](course, dark, light)


def _spots(course: Course, *, spacing: float, salt: int) -> Iterator[Point]:
    box = course.box
    for number in range(round(box.w * box.h / spacing)):
        yield box.x + box.w * scatter(number, salt), box.y + box.h * scatter(number, salt + 1)


def _strewn(course: Course, steps: str, style: str, *, spacing: float, salt: int) -> str:
    """Return one small shape, given in relative steps, all over the ground. One path is quick to draw."""
    marks = (f"M{x:.1f} {y:.1f} {steps}" for x, y in _spots(course, spacing=spacing, salt=salt))
    return path(" ".join(marks), style)


def _pebbles(course: Course, dark: str, light: str) -> str:
    style = f"{outlined(light)} {stroke(dark, 1, opacity=0.7)}"
    return _strewn(course, "a4 3 0 0 1 8 0 q-4 2 -8 0Z", style, spacing=5200, salt=11)


def _sawdust(course: Course, dark: str, light: str) -> str:
    hollow = "q30 -9 70 0 q-30 8 -70 0Z"
    rake_marks = "q22 -3 46 0 m-38 4 q16 -2 34 0"
    pale_chip = "l5 -1.5"
    dark_chip = "l3 1"
    straws = "l11 -3 m-8 -2 l9 5"
    return (
        _strewn(course, hollow, flat(dark, opacity=0.1), spacing=5000, salt=1)
        + _strewn(course, rake_marks, stroke(dark, 1, opacity=0.16), spacing=2600, salt=3)
        + _strewn(course, pale_chip, stroke(light, 1.4, opacity=0.7), spacing=900, salt=5)
        + _strewn(course, dark_chip, stroke(dark, 1.6, opacity=0.35), spacing=1300, salt=7)
        + _strewn(course, straws, stroke(_STRAW, 1.3), spacing=4500, salt=9)
        + _pebbles(course, dark, light)
    )


def _clay(course: Course, dark: str, light: str) -> str:
    dry_patch = "q40 -10 84 0 q-40 9 -84 0Z"
    crack = "l10 3 l9 -4 l12 2 m-12 -2 l3 -5 m-12 9 l-2 5"
    hoofprint = "c-9 -9 15 -9 7 0"
    grit = "h2"
    return (
        _strewn(course, dry_patch, flat(light, opacity=0.13), spacing=4000, salt=1)
        + _strewn(course, crack, stroke(dark, 1.2, opacity=0.5), spacing=3000, salt=3)
        + _strewn(course, hoofprint, stroke(dark, 2.4, opacity=0.45), spacing=9000, salt=5)
        + _strewn(course, grit, stroke(light, 1.5, opacity=0.5), spacing=1000, salt=7)
        + _pebbles(course, dark, light)
    )


def _grass(course: Course, dark: str, light: str) -> str:
    tuft = "l-3 -5 m5 5 v-7 m2 7 l3 -5"
    daisies = "".join(
        oval(spot, 3.4, 2.4, flat(WHITE, opacity=0.9)) + disc(spot, 1.2, flat(theme.GOLD))
        for spot in _spots(course, spacing=5000, salt=7)
    )
    return (
        _strewn(course, tuft, stroke(dark, 1.3, opacity=0.45), spacing=1500, salt=1)
        + _strewn(course, tuft, stroke(light, 1.2, opacity=0.5), spacing=2200, salt=3)
        + daisies
    )


def _flagstones(course: Course, dark: str, light: str) -> str:
    stones = []
    for row, (top, bottom) in enumerate(pairwise(row_edges(course, _STONE_DEPTH))):
        stagger = row % 2 * _STONE_WIDTH / 2
        for x in column_edges(course, _STONE_WIDTH):
            left = x + stagger + 2  # each is a little smaller than its place, which leaves the joints
            stones.append(patch(left, width=_STONE_WIDTH - 4, top=top + 1.5, bottom=bottom - 1.5))
    pale_stones = [stone for number, stone in enumerate(stones) if scatter(number) < 0.35]
    leaf = "q4 -7 12 -4 q-2 7 -12 4Z"
    moss = "q8 -5 20 0 q-8 4 -20 0Z"
    return (
        path(" ".join(stones), stroke(dark, 1.6, opacity=0.45))
        + path(" ".join(pale_stones), flat(light, opacity=0.12))
        + _strewn(course, leaf, flat(_FALLEN_LEAF, opacity=0.85), spacing=5000, salt=1)
        + _strewn(course, moss, flat(_MOSS, opacity=0.4), spacing=7000, salt=3)
    )


def _boards(course: Course, dark: str, light: str) -> str:
    """Return planks that run along the track, so that their edges are not taken for distance lines."""
    planks = []
    nail_heads = []
    for row, (top, bottom) in enumerate(pairwise(row_edges(course, _PLANK_DEPTH))):
        for x in column_edges(course, _PLANK):
            left = x + _PLANK * scatter(row, 5)
            planks.append(patch(left, width=_PLANK, top=top, bottom=bottom))
            nail_heads.append(f"M{left - 5:.1f} {(top + bottom) / 2:.1f} h.4 m10 0 h.4")
    dark_planks = [plank for number, plank in enumerate(planks) if scatter(number, 1) < 0.35]
    pale_planks = [plank for number, plank in enumerate(planks) if scatter(number, 1) > 0.75]
    return (
        path(" ".join(dark_planks), flat(dark, opacity=0.13))
        + path(" ".join(pale_planks), flat(light, opacity=0.16))
        + path(" ".join(planks), stroke(dark, 1.1, opacity=0.35))
        + path(" ".join(nail_heads), stroke(dark, 2, opacity=0.6))
    )


def _ice(course: Course, dark: str, light: str) -> str:
    gleam = "l26 -26 h16 l-26 26Z"
    fresh_skate_mark = "q40 14 96 -4"
    old_skate_mark = "q30 -10 70 2"
    glint = "h6 m-3 -3 v6"
    # The remainders make each drift of snow along the fence a different size.
    drifts = "".join(f"a{12 + x % 9} {7 + x % 5} 0 0 0 {24 + x % 9 * 2} 0" for x in column_edges(course, 25))
    return (
        _strewn(course, gleam, flat(WHITE, opacity=0.22), spacing=6000, salt=1)
        + _strewn(course, fresh_skate_mark, stroke(WHITE, 1.1, opacity=0.6), spacing=4200, salt=3)
        + _strewn(course, old_skate_mark, stroke(dark, 1, opacity=0.2), spacing=6500, salt=5)
        + _strewn(course, glint, stroke(WHITE, 1.2), spacing=3500, salt=7)
        + path(f"M0 {course.box.y} v4 {drifts} v-4Z", flat(light))
    )


def _tarmac(course: Course, dark: str, light: str) -> str:
    top = course.box.y
    tyre_marks = "q60 10 130 -3 m-130 10 q60 10 130 -3"
    pale_grit = "h1"
    dark_grit = "h2"
    kerb = f"M0 {top} h{course.box.w} v{_KERB_DEPTH} H0Z"
    kerb_stripes = " ".join(
        patch(x, width=_KERB_STRIPE, top=top, bottom=top + _KERB_DEPTH)
        for x in column_edges(course, 2 * _KERB_STRIPE)
    )
    return (
        _strewn(course, tyre_marks, stroke(theme.INK, 3, opacity=0.22), spacing=9000, salt=1)
        + _strewn(course, pale_grit, stroke(light, 1.3, opacity=0.4), spacing=600, salt=3)
        + _strewn(course, dark_grit, stroke(dark, 1.5, opacity=0.6), spacing=900, salt=5)
        + path(kerb, flat(theme.CREAM))
        + path(kerb_stripes, flat(_KERB_RED))
    )


def _leaves(course: Course, dark: str, light: str) -> str:
    moss = "q34 -11 76 0 q-34 10 -76 0Z"
    twig = "l14 -2 m-6 1 l4 -4"
    rising_leaf = "q3 -8 13 -5 q-2 8 -13 5Z"
    falling_leaf = "q9 -4 14 4 q-9 4 -14 -4Z"
    return (
        _strewn(course, moss, flat(light, opacity=0.14), spacing=4000, salt=1)
        + _strewn(course, twig, stroke(dark, 1.4, opacity=0.6), spacing=4500, salt=3)
        + _strewn(course, rising_leaf, flat(_ORANGE_LEAF, opacity=0.8), spacing=2400, salt=5)
        + _strewn(course, falling_leaf, flat(_RED_LEAF, opacity=0.8), spacing=2400, salt=7)
        + _strewn(course, falling_leaf, flat(_YELLOW_LEAF, opacity=0.6), spacing=3600, salt=9)
    )


_TEXTURES: dict[Ground, Callable[[Course, str, str], str]] = {
    Ground.SAWDUST: _sawdust,
    Ground.CLAY: _clay,
    Ground.GRASS: _grass,
    Ground.FLAGSTONES: _flagstones,
    Ground.BOARDS: _boards,
    Ground.ICE: _ice,
    Ground.TARMAC: _tarmac,
    Ground.LEAVES: _leaves,
}
