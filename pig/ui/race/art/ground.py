"""The track itself: a stall's ground, with the lanes, the start and the finish painted on it."""

from itertools import pairwise

from pygame import Surface

from pig.ui.fair.art.paint import fade, flat, outlined, path, stroke, wash
from pig.ui.fair.art.stalls import Stall
from pig.ui.framework import theme
from pig.ui.framework.drawing import plain
from pig.ui.framework.drawing.cache import cached
from pig.ui.framework.drawing.svg import placed, render
from pig.ui.race.art.patches import line_across, patch, row_edges
from pig.ui.race.art.textures import texture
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
    finish_line = _finish_line(course) if course.has_finish else ""
    markup = _chalk(course) + finish_line
    if is_plain:
        soil = wash(width, height, plain.SURFACE, plain.SURFACE)
    else:
        soil = wash(width, height, *stall.soil)
        markup = texture(stall, course) + markup + _shade(course)
    view = (x / scale, y / scale, width / scale, height / scale)
    soil.blit(render(markup, width, height, view))
    return soil


def _chalk(course: Course) -> str:
    """Return the lanes, every other one paler, and the lines across them at the start and at each post.

    Lanes that change depth with the turn are not chalked.
    """
    strips = [] if course.movers_extra else [course.lane(seat) for seat in range(course.lanes)]
    pale = " ".join(patch(0, width=lane.w, top=lane.y, bottom=lane.bottom) for lane in strips[1::2])
    between = " ".join(f"M0 {lane.y:.1f} h{lane.w}" for lane in strips[1:])
    start, *posts = (line_across(course, course.along(points)) for points in course.posts)
    weight = 2.4 if course.lanes <= _MOST_LANES_WITH_THICK_CHALK else 1.2
    return (
        path(pale, flat(theme.CREAM, opacity=0.13))
        + path(between, stroke(theme.CREAM, weight, opacity=0.5))
        + path(" ".join(posts), stroke(theme.CREAM, 1.6, opacity=0.45))
        + path(start, stroke(theme.CREAM, 5, opacity=0.85))
    )


def _finish_line(course: Course) -> str:
    """Return a chequered band, two squares wide, whose near edge is the goal."""
    left = course.finish
    band = patch(left, width=2 * _CHEQUER, top=course.box.y, bottom=course.box.bottom)
    dark_squares = " ".join(
        patch(left + row % 2 * _CHEQUER, width=_CHEQUER, top=top, bottom=bottom)
        for row, (top, bottom) in enumerate(pairwise(row_edges(course, _CHEQUER)))
    )
    return path(band, outlined(theme.CREAM, line=1.5)) + path(dark_squares, flat(theme.INK))


def _shade(course: Course) -> str:
    """Return the darkness that the floodlights leave at the sides and at the foot of the fence."""
    box = course.box
    left = fade("side", (0, 0), (_SIDE_SHADE, 0), theme.INK, opacities=(0.42, 0.14, 0))
    left += path(f"M0 {box.y} h{_SIDE_SHADE} v{box.h} H0Z", flat("url(#side)"))
    right = placed(f"translate({box.w} 0) scale(-1 1)", left)
    fence = fade("fence", (0, box.y), (0, box.y + _FENCE_SHADE), theme.INK, opacities=(0.45, 0))
    fence += path(f"M0 {box.y - 1} h{box.w} v{_FENCE_SHADE + 1} H0Z", flat("url(#fence)"))
    return left + right + fence
