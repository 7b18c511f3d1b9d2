"""The track itself: each stall's ground, with the lanes, the start and the finish painted on it."""

from collections.abc import Callable, Iterator
from itertools import pairwise

from pygame import Surface

from pig.ui.fair.art.paint import disc, fade, flat, oval, path, stroke, through, wash
from pig.ui.fair.art.stalls import Ground, Stall
from pig.ui.framework import theme
from pig.ui.framework.drawing.cache import cached
from pig.ui.framework.drawing.svg import mix, placed, render
from pig.ui.framework.easing import blend, scatter
from pig.ui.framework.geometry import Point
from pig.ui.race.art.course import Course

# In units.
CHEQUER = 13  # the width of one square of the finish line
_BEYOND_TAPE = 17  # any closer, and the tape would be lost against the squares
_SIDE_SHADE = 130  # how far in from each side the floodlights fall off
_FENCE_SHADE = 14
_OVERHANG = 100  # patterns start this far outside the window, because the far edge is narrower


@cached
def ground(stall: Stall, course: Course, area: tuple[int, int, int, int], scale: float) -> Surface:
    """One opaque slice of the track. `area` is in the window's pixels, and `scale` is pixels per unit."""
    x, y, width, height = area
    scene = wash(width, height, *stall.soil)
    view = (x / scale, y / scale, width / scale, height / scale)
    scene.blit(render(_markup(stall, course), width, height, view))
    return scene


def _markup(stall: Stall, course: Course) -> str:
    dark, light = mix(stall.soil[0], theme.INK, 0.35), mix(stall.soil[1], "#ffffff", 0.45)
    texture = _TEXTURES[stall.ground](course, dark, light)
    return texture + _lines(course) + (_finish_line(course) if course.has_finish else "") + _shade(course)


def _strewn(course: Course, square_units_each: float, salt: int) -> Iterator[Point]:
    box = course.box
    for number in range(round(box.w * box.h / square_units_each)):
        yield box.x + box.w * scatter(number, salt), box.y + box.h * scatter(number, salt + 1)


def _repeated(course: Course, square_units_each: float, salt: int, steps: str, style: str) -> str:
    """One small shape, given in relative steps, all over the ground. A single path is quick to draw."""
    return path(
        " ".join(f"M{x:.1f} {y:.1f} {steps}" for x, y in _strewn(course, square_units_each, salt)), style
    )


def _across(course: Course, near_x: float) -> tuple[Point, Point]:
    """The two ends of a line across the track."""
    return course.project(near_x, course.box.y), course.project(near_x, course.box.bottom)


def _strip(course: Course, left: float, right: float, top: float, bottom: float) -> str:
    corners = ((left, top), (right, top), (right, bottom), (left, bottom))
    return through(*(course.project(x, y) for x, y in corners)) + "Z"


def _columns(course: Course, step: int) -> range:
    return range(-_OVERHANG - round(course.slant), round(course.box.right) + _OVERHANG, step)


def _rows(course: Course, depth: float) -> list[float]:
    """Heights that divide the track into rows, which get deeper towards the viewer."""
    count = round(course.box.h / depth)
    return [course.box.y + course.box.h * (row / count) ** 1.2 for row in range(count + 1)]


def _pebbles(course: Course, dark: str, light: str) -> str:
    pebble = "a4 3 0 0 1 8 0 q-4 2 -8 0Z"
    return _repeated(course, 5200, 11, pebble, f'fill="{light}" {stroke(dark, 1, opacity=0.7)}')


def _sawdust(course: Course, dark: str, light: str) -> str:
    return (
        _repeated(course, 5000, 1, "q30 -9 70 0 q-30 8 -70 0Z", flat(dark, opacity=0.1))
        + _repeated(course, 2600, 3, "q22 -3 46 0 m-38 4 q16 -2 34 0", stroke(dark, 1, opacity=0.16))
        + _repeated(course, 900, 5, "l5 -1.5", stroke(light, 1.4, opacity=0.7))
        + _repeated(course, 1300, 7, "l3 1", stroke(dark, 1.6, opacity=0.35))
        + _repeated(course, 4500, 9, "l11 -3 m-8 -2 l9 5", stroke("#ffe28a", 1.3))
        + _pebbles(course, dark, light)
    )


def _clay(course: Course, dark: str, light: str) -> str:
    crack = "l10 3 l9 -4 l12 2 m-12 -2 l3 -5 m-12 9 l-2 5"
    return (
        _repeated(course, 4000, 1, "q40 -10 84 0 q-40 9 -84 0Z", flat(light, opacity=0.13))
        + _repeated(course, 3000, 3, crack, stroke(dark, 1.2, opacity=0.5))
        + _repeated(course, 9000, 5, "c-9 -9 15 -9 7 0", stroke(dark, 2.4, opacity=0.45))
        + _repeated(course, 1000, 7, "h2", stroke(light, 1.5, opacity=0.5))
        + _pebbles(course, dark, light)
    )


def _grass(course: Course, dark: str, light: str) -> str:
    top, bottom = course.box.y, course.box.bottom
    mown = " ".join(_strip(course, x, x + 45, top, bottom) for x in _columns(course, 90))
    daisies = "".join(
        oval(spot, 3.4, 2.4, flat("#ffffff", opacity=0.9)) + disc(spot, 1.2, flat(theme.GOLD))
        for spot in _strewn(course, 5000, 7)
    )
    tuft = "l-3 -5 m5 5 v-7 m2 7 l3 -5"
    return (
        path(mown, flat(light, opacity=0.14))
        + _repeated(course, 1500, 1, tuft, stroke(dark, 1.3, opacity=0.45))
        + _repeated(course, 2200, 3, tuft, stroke(light, 1.2, opacity=0.5))
        + daisies
    )


def _flagstones(course: Course, dark: str, light: str) -> str:
    stones = [
        _strip(course, x + row % 2 * 28 + 2, x + row % 2 * 28 + 54, top + 1.5, bottom - 1.5)
        for row, (top, bottom) in enumerate(pairwise(_rows(course, 22)))
        for x in _columns(course, 56)
    ]
    pale = [stone for number, stone in enumerate(stones) if scatter(number) < 0.35]
    return (
        path(" ".join(stones), stroke(dark, 1.6, opacity=0.45))
        + path(" ".join(pale), flat(light, opacity=0.12))
        + _repeated(course, 5000, 1, "q4 -7 12 -4 q-2 7 -12 4Z", flat("#ff9432", opacity=0.85))
        + _repeated(course, 7000, 3, "q8 -5 20 0 q-8 4 -20 0Z", flat("#a8e84c", opacity=0.4))
    )


def _boards(course: Course, dark: str, light: str) -> str:
    top, bottom = course.box.y, course.box.bottom
    edges = _columns(course, 26)
    planks = [_strip(course, x, x + 26, top, bottom) for x in edges]
    nails = [course.project(x + inset, y) for x in edges for inset in (7, 19) for y in (top + 12, bottom - 9)]
    butts = [(x, blend(top, bottom, scatter(x, 5))) for x in edges]
    joins = [through(course.project(x, y), course.project(x + 26, y)) for x, y in butts]
    return (
        path(
            " ".join(plank for n, plank in enumerate(planks) if scatter(n, 1) < 0.35),
            flat(dark, opacity=0.13),
        )
        + path(
            " ".join(plank for n, plank in enumerate(planks) if scatter(n, 1) > 0.75),
            flat(light, opacity=0.2),
        )
        + path(
            " ".join([through(*_across(course, x)) for x in edges] + joins), stroke(dark, 1.3, opacity=0.55)
        )
        + path(" ".join(f"M{x:.1f} {y:.1f} h.4" for x, y in nails), stroke(dark, 2, opacity=0.6))
    )


def _ice(course: Course, dark: str, light: str) -> str:
    box = course.box
    drifts = "".join(f"a{12 + x % 9} {7 + x % 5} 0 0 0 {24 + x % 9 * 2} 0" for x in _columns(course, 25))
    return (
        _repeated(course, 6000, 1, "l26 -26 h16 l-26 26Z", flat("#ffffff", opacity=0.22))
        + _repeated(course, 4200, 3, "q40 14 96 -4", stroke("#ffffff", 1.1, opacity=0.6))
        + _repeated(course, 6500, 5, "q30 -10 70 2", stroke(dark, 1, opacity=0.2))
        + _repeated(course, 3500, 7, "h6 m-3 -3 v6", stroke("#ffffff", 1.2))
        + path(f"M0 {box.y} v4 {drifts} v-4Z", flat(light))
    )


def _tarmac(course: Course, dark: str, light: str) -> str:
    top = course.box.y
    rumble = " ".join(_strip(course, x, x + 24, top, top + 9) for x in _columns(course, 48))
    return (
        _repeated(course, 9000, 1, "q60 10 130 -3 m-130 10 q60 10 130 -3", stroke(theme.INK, 3, opacity=0.22))
        + _repeated(course, 600, 3, "h1", stroke(light, 1.3, opacity=0.4))
        + _repeated(course, 900, 5, "h2", stroke(dark, 1.5, opacity=0.6))
        + path(f"M0 {top} h{course.box.w} v9 H0Z", flat(theme.CREAM))
        + path(rumble, flat("#e8485c"))
    )


_TEXTURES: dict[Ground, Callable[[Course, str, str], str]] = {
    Ground.SAWDUST: _sawdust,
    Ground.CLAY: _clay,
    Ground.GRASS: _grass,
    Ground.FLAGSTONES: _flagstones,
    Ground.BOARDS: _boards,
    Ground.ICE: _ice,
    Ground.TARMAC: _tarmac,
}


def _lines(course: Course) -> str:
    """Chalk between the lanes, and across them at each distance post."""
    between = [course.feet(lane) + course.lane_depth * 0.46 for lane in range(1, course.lanes)]
    lanes = " ".join(f"M0 {y:.1f} h{course.box.w}" for y in between)
    start, *posts = (through(*_across(course, course.along(points))) for points in course.posts)
    weight = 2.4 if course.lanes <= 4 else 0.8
    return (
        path(lanes, stroke(theme.CREAM, weight, opacity=0.55))
        + path(" ".join(posts), stroke(theme.CREAM, 1.3, opacity=0.35) + ' stroke-dasharray="4 6"')
        + path(start, stroke(theme.CREAM, 5, opacity=0.85))
    )


def _finish_line(course: Course) -> str:
    left, box = course.finish + _BEYOND_TAPE, course.box
    squares = " ".join(
        _strip(course, left + row % 2 * CHEQUER, left + (row % 2 + 1) * CHEQUER, top, bottom)
        for row, (top, bottom) in enumerate(pairwise(_rows(course, 10)))
    )
    whole = _strip(course, left, left + 2 * CHEQUER, box.y, box.bottom)
    return path(whole, f'fill="{theme.CREAM}" stroke-width="1.5"') + path(squares, flat(theme.INK))


def _shade(course: Course) -> str:
    """The floodlights leave the sides, and the foot of the fence, darker."""
    box = course.box
    side = fade("side", (0, 0), (_SIDE_SHADE, 0), theme.INK, opacities=(0.42, 0.14, 0))
    side += path(f"M0 {box.y} h{_SIDE_SHADE} v{box.h} H0Z", flat("url(#side)"))
    fence = fade("fence", (0, box.y), (0, box.y + _FENCE_SHADE), theme.INK, opacities=(0.45, 0))
    fence += path(f"M0 {box.y - 1} h{box.w} v{_FENCE_SHADE + 1} H0Z", flat("url(#fence)"))
    return side + placed(f"translate({box.w} 0) scale(-1 1)", side) + fence
