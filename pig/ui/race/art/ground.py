"""The track itself: a stall's ground, with the lanes, the start and the finish painted on it."""

from itertools import pairwise

from pygame import Surface

from pig.ui.fair.art.paint import fade, flat, outlined, path, stroke, wash
from pig.ui.fair.art.stalls import Stall
from pig.ui.framework import theme
from pig.ui.framework.drawing import plain
from pig.ui.framework.drawing.cache import cached
from pig.ui.framework.drawing.easel import Easel
from pig.ui.framework.geometry import Box
from pig.ui.race.art.patches import patch, row_edges
from pig.ui.race.art.textures import paint_texture
from pig.ui.race.course import Course

# In units.
_CHEQUER = 13  # the side of one square of the finish line
_SIDE_SHADE = 130  # how far in from each side the floodlights fall off
_FENCE_SHADE = 14

_MOST_LANES_WITH_THICK_CHALK = 4


@cached
def ground(
    stall: Stall, course: Course, area: tuple[int, int, int, int], scale: float, *, is_plain: bool
) -> Surface:
    """Return the track, opaque. `area` is in the window's pixels, and `scale` pixels a unit."""
    x, y, width, height = area
    soil = (plain.SURFACE, plain.SURFACE) if is_plain else stall.soil
    easel = Easel(wash(width, height, *soil), scale, corner=(x / scale, y / scale))
    if not is_plain:
        paint_texture(easel, stall, course)
    _chalk_lanes(easel, course)
    _chalk_distances(easel, course)
    if course.has_finish:
        _paint_finish_line(easel, course)
    if not is_plain:
        _shade(easel, course.box)
    return easel.picture


def _chalk_lanes(easel: Easel, course: Course) -> None:
    """Paint every other lane paler, and a line between each two, unless they change depth with the turn."""
    lanes = [] if course.movers_extra else [course.lane(seat) for seat in range(course.lanes)]
    weight = 2.4 if course.lanes <= _MOST_LANES_WITH_THICK_CHALK else 1.2
    for lane in lanes[1::2]:
        easel.tint(lane, theme.CREAM, opacity=0.13)
    for lane in lanes[1:]:
        line = path(f"M0 {lane.y} h{lane.w}", stroke(theme.CREAM, weight, opacity=0.5))
        easel.paint_rows(line, within=lane.top_strip(0).inset(0, -weight))


def _chalk_distances(easel: Easel, course: Course) -> None:
    """Paint a line across the track at the start, and a fainter one at each post."""
    box = course.box
    for points in course.posts:
        x = course.along(points)
        weight, opacity = (1.6, 0.45) if points else (5, 0.85)
        line = path(f"M{x} {box.y} v{box.h}", stroke(theme.CREAM, weight, opacity=opacity))
        easel.paint_columns(line, within=Box(x - weight, box.y, 2 * weight, box.h))


def _paint_finish_line(easel: Easel, course: Course) -> None:
    """Paint a chequered band, two squares wide, whose near edge is the goal."""
    band = Box(course.finish, course.box.y, 2 * _CHEQUER, course.box.h)
    pale = patch(band.x, width=band.w, top=band.y, bottom=band.bottom)
    dark_squares = " ".join(
        patch(band.x + row % 2 * _CHEQUER, width=_CHEQUER, top=top, bottom=bottom)
        for row, (top, bottom) in enumerate(pairwise(row_edges(course, _CHEQUER)))
    )
    markup = path(pale, outlined(theme.CREAM, line=1.5)) + path(dark_squares, flat(theme.INK))
    easel.paint(markup, within=band.inset(-1))


def _shade(easel: Easel, box: Box) -> None:
    """Paint the darkness that the floodlights leave at the sides and at the foot of the fence."""
    all_over = path(patch(-1, width=box.w + 2, top=box.y - 1, bottom=box.bottom + 1), flat("url(#shade)"))
    for side, outer, inner in (
        (box.left_strip(_SIDE_SHADE), 0, _SIDE_SHADE),
        (box.right_strip(_SIDE_SHADE), box.w, box.w - _SIDE_SHADE),
    ):
        inwards = fade("shade", (outer, 0), (inner, 0), theme.INK, opacities=(0.42, 0.14, 0))
        easel.paint_columns(inwards + all_over, within=side)
    foot = box.top_strip(_FENCE_SHADE)
    downwards = fade("shade", (0, foot.y), (0, foot.bottom), theme.INK, opacities=(0.45, 0))
    easel.paint_rows(downwards + all_over, within=foot)
