"""What each kind of ground is made of, in layout units."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise

from pig.ui.fair.art.paint import WHITE, darker, disc, flat, lighter, outlined, oval, path, stroke
from pig.ui.fair.art.stalls import Ground, Stall
from pig.ui.framework import theme
from pig.ui.framework.drawing.easel import Easel
from pig.ui.framework.easing import scatter
from pig.ui.framework.geometry import Box, Point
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
_DEEPEST_DRIFT = 24


@dataclass(frozen=True)
class _Soil:
    """Bare ground that is being given its texture, with a dark and a light shade of its colour."""

    easel: Easel
    course: Course
    dark: str
    light: str

    def spots(self, *, spacing: float, salt: int) -> Iterator[Point]:
        """Yield a spot for each `spacing` of area. `salt` picks one of many fixed ways to scatter them."""
        box = self.course.box
        for number in range(round(box.w * box.h / spacing)):
            yield box.x + box.w * scatter(number, salt), box.y + box.h * scatter(number, salt + 1)

    def strew(self, steps: str, style: str, *, spacing: float, salt: int) -> None:
        """Paint one small shape, given in relative steps, all over the ground."""
        self.easel.stamp(path(f"M0 0 {steps}", style), self.spots(spacing=spacing, salt=salt))


def paint_texture(easel: Easel, stall: Stall, course: Course) -> None:
    """Paint what lies on the stall's bare soil."""
    soil = _Soil(easel, course, dark=darker(stall.soil[0], 0.35), light=lighter(stall.soil[1], 0.45))
    _TEXTURES[stall.ground](soil)


def _pebbles(soil: _Soil) -> None:
    style = f"{outlined(soil.light)} {stroke(soil.dark, 1, opacity=0.7)}"
    soil.strew("a4 3 0 0 1 8 0 q-4 2 -8 0Z", style, spacing=5200, salt=11)


def _sawdust(soil: _Soil) -> None:
    hollow = "q30 -9 70 0 q-30 8 -70 0Z"
    rake_marks = "q22 -3 46 0 m-38 4 q16 -2 34 0"
    pale_chip = "l5 -1.5"
    dark_chip = "l3 1"
    straws = "l11 -3 m-8 -2 l9 5"
    soil.strew(hollow, flat(soil.dark, opacity=0.1), spacing=5000, salt=1)
    soil.strew(rake_marks, stroke(soil.dark, 1, opacity=0.16), spacing=2600, salt=3)
    soil.strew(pale_chip, stroke(soil.light, 1.4, opacity=0.7), spacing=900, salt=5)
    soil.strew(dark_chip, stroke(soil.dark, 1.6, opacity=0.35), spacing=1300, salt=7)
    soil.strew(straws, stroke(_STRAW, 1.3), spacing=4500, salt=9)
    _pebbles(soil)


def _clay(soil: _Soil) -> None:
    dry_patch = "q40 -10 84 0 q-40 9 -84 0Z"
    crack = "l10 3 l9 -4 l12 2 m-12 -2 l3 -5 m-12 9 l-2 5"
    hoofprint = "c-9 -9 15 -9 7 0"
    grit = "h2"
    soil.strew(dry_patch, flat(soil.light, opacity=0.13), spacing=4000, salt=1)
    soil.strew(crack, stroke(soil.dark, 1.2, opacity=0.5), spacing=3000, salt=3)
    soil.strew(hoofprint, stroke(soil.dark, 2.4, opacity=0.45), spacing=9000, salt=5)
    soil.strew(grit, stroke(soil.light, 1.5, opacity=0.5), spacing=1000, salt=7)
    _pebbles(soil)


def _grass(soil: _Soil) -> None:
    tuft = "l-3 -5 m5 5 v-7 m2 7 l3 -5"
    daisy = oval((0, 0), 3.4, 2.4, flat(WHITE, opacity=0.9)) + disc((0, 0), 1.2, flat(theme.GOLD))
    soil.strew(tuft, stroke(soil.dark, 1.3, opacity=0.45), spacing=1500, salt=1)
    soil.strew(tuft, stroke(soil.light, 1.2, opacity=0.5), spacing=2200, salt=3)
    soil.easel.stamp(daisy, soil.spots(spacing=5000, salt=7))


def _flagstones(soil: _Soil) -> None:
    rows = row_edges(soil.course, _STONE_DEPTH)
    corners = [
        (x + row % 2 * _STONE_WIDTH / 2, top)
        for row, top in enumerate(rows[:-1])
        for x in column_edges(soil.course, _STONE_WIDTH)
    ]
    pale_corners = [corner for number, corner in enumerate(corners) if scatter(number) < 0.35]
    # Each is a little smaller than its place, which leaves the joints.
    stone = patch(2, width=_STONE_WIDTH - 4, top=1.5, bottom=rows[1] - rows[0] - 1.5)
    leaf = "q4 -7 12 -4 q-2 7 -12 4Z"
    moss = "q8 -5 20 0 q-8 4 -20 0Z"
    soil.easel.stamp(path(stone, stroke(soil.dark, 1.6, opacity=0.45)), corners)
    soil.easel.stamp(path(stone, flat(soil.light, opacity=0.12)), pale_corners)
    soil.strew(leaf, flat(_FALLEN_LEAF, opacity=0.85), spacing=5000, salt=1)
    soil.strew(moss, flat(_MOSS, opacity=0.4), spacing=7000, salt=3)


def _boards(soil: _Soil) -> None:
    """Lay planks along the track, so that their edges are not taken for distance lines."""
    planks = [
        Box(x + _PLANK * scatter(row, 5), top, _PLANK, bottom - top)
        for row, (top, bottom) in enumerate(pairwise(row_edges(soil.course, _PLANK_DEPTH)))
        for x in column_edges(soil.course, _PLANK)
    ]
    for number, plank in enumerate(planks):
        if scatter(number, 1) < 0.35:
            soil.easel.tint(plank, soil.dark, opacity=0.13)
        elif scatter(number, 1) > 0.75:
            soil.easel.tint(plank, soil.light, opacity=0.16)
    depth = planks[0].h
    joints = path(f"M0 {depth} V0 H{_PLANK}", stroke(soil.dark, 1.1, opacity=0.35))
    nail_heads = path(f"M-5 {depth / 2} h.4 m10 0 h.4", stroke(soil.dark, 2, opacity=0.6))
    soil.easel.stamp(joints + nail_heads, [(plank.x, plank.y) for plank in planks])


def _ice(soil: _Soil) -> None:
    gleam = "l26 -26 h16 l-26 26Z"
    fresh_skate_mark = "q40 14 96 -4"
    old_skate_mark = "q30 -10 70 2"
    glint = "h6 m-3 -3 v6"
    soil.strew(gleam, flat(WHITE, opacity=0.22), spacing=6000, salt=1)
    soil.strew(fresh_skate_mark, stroke(WHITE, 1.1, opacity=0.6), spacing=4200, salt=3)
    soil.strew(old_skate_mark, stroke(soil.dark, 1, opacity=0.2), spacing=6500, salt=5)
    soil.strew(glint, stroke(WHITE, 1.2), spacing=3500, salt=7)
    # The remainders make each drift of snow along the fence a different size.
    drifts = "".join(
        f"a{12 + x % 9} {7 + x % 5} 0 0 0 {24 + x % 9 * 2} 0" for x in column_edges(soil.course, 25)
    )
    edge = soil.course.box.top_strip(_DEEPEST_DRIFT)
    soil.easel.paint(path(f"M0 {edge.y} v4 {drifts} v-4Z", flat(soil.light)), within=edge)


def _tarmac(soil: _Soil) -> None:
    tyre_marks = "q60 10 130 -3 m-130 10 q60 10 130 -3"
    pale_grit = "h1"
    dark_grit = "h2"
    soil.strew(tyre_marks, stroke(theme.INK, 3, opacity=0.22), spacing=9000, salt=1)
    soil.strew(pale_grit, stroke(soil.light, 1.3, opacity=0.4), spacing=600, salt=3)
    soil.strew(dark_grit, stroke(soil.dark, 1.5, opacity=0.6), spacing=900, salt=5)
    kerb = soil.course.box.top_strip(_KERB_DEPTH)
    soil.easel.tint(kerb, theme.CREAM, opacity=1)
    for x in column_edges(soil.course, 2 * _KERB_STRIPE):
        soil.easel.tint(Box(x, kerb.y, _KERB_STRIPE, kerb.h), _KERB_RED, opacity=1)


def _leaves(soil: _Soil) -> None:
    moss = "q34 -11 76 0 q-34 10 -76 0Z"
    twig = "l14 -2 m-6 1 l4 -4"
    rising_leaf = "q3 -8 13 -5 q-2 8 -13 5Z"
    falling_leaf = "q9 -4 14 4 q-9 4 -14 -4Z"
    soil.strew(moss, flat(soil.light, opacity=0.14), spacing=4000, salt=1)
    soil.strew(twig, stroke(soil.dark, 1.4, opacity=0.6), spacing=4500, salt=3)
    soil.strew(rising_leaf, flat(_ORANGE_LEAF, opacity=0.8), spacing=2400, salt=5)
    soil.strew(falling_leaf, flat(_RED_LEAF, opacity=0.8), spacing=2400, salt=7)
    soil.strew(falling_leaf, flat(_YELLOW_LEAF, opacity=0.6), spacing=3600, salt=9)


_TEXTURES: dict[Ground, Callable[[_Soil], None]] = {
    Ground.SAWDUST: _sawdust,
    Ground.CLAY: _clay,
    Ground.GRASS: _grass,
    Ground.FLAGSTONES: _flagstones,
    Ground.BOARDS: _boards,
    Ground.ICE: _ice,
    Ground.TARMAC: _tarmac,
    Ground.LEAVES: _leaves,
}
