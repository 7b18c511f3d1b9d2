"""A pig-out: the puddle, the splash, the flying coins and the number lost, all in proportion to the loss."""

import math
from typing import NamedTuple

from pig import i18n
from pig.timeline.beats import Act
from pig.timeline.drama import SPLASH, Mishap
from pig.timeline.frame import Frame
from pig.ui.framework import theme
from pig.ui.framework.drawing.canvas import MIDDLE_LEFT
from pig.ui.framework.drawing.svg import picture
from pig.ui.framework.easing import arc, blend, ease_out, part, scatter
from pig.ui.framework.geometry import Box, Point
from pig.ui.framework.pages.page import Page
from pig.ui.framework.theme import TextSize
from pig.ui.race import acting, finish, in_view, tower, trail
from pig.ui.race.art import markers
from pig.ui.race.art.coin import COIN_PHASES, spinning_coin
from pig.ui.race.course import stand
from pig.ui.race.layout import Layout


class _Mess(NamedTuple):
    """How much mess a loss of one size makes."""

    puddle: float  # its width, in pig sizes
    throw: float  # how far coins and mud fly, in pig sizes
    drops: int
    figure_size: float  # of the number lost


class _Slip(NamedTuple):
    """A pig-out that is under way."""

    mess: _Mess
    spot: Point  # where the pig slips
    pig_size: float
    reach: float  # how far coins and mud fly
    travel: float  # how far the fall has got


_MESSES = {
    Mishap.STUMBLE: _Mess(puddle=0.95, throw=0.7, drops=5, figure_size=TextSize.HEADING),
    Mishap.FALL: _Mess(puddle=1.3, throw=1.3, drops=10, figure_size=TextSize.BANNER),
    Mishap.DISASTER: _Mess(puddle=1.75, throw=2.4, drops=18, figure_size=TextSize.BANNER),
}

# In pig sizes.
_SKID_DEPTH = 0.17
_FALLEN_COIN = 0.19
_FLYING_COIN = 0.26

_SMALLEST_THROWER = 80  # a smaller pig makes as wide a mess as one of this size

_SPLASH_LASTS = 0.24  # of the travel
_SPLASH_STEPS = 3
_SPLASH_WIDTHS = (0.45, 1.05)  # the least and the most, in puddles
_SPLASH_FOOT = (0.5, 0.95)  # where it meets the ground, in its picture

_SPLATS = 7
_SPLAT_SPREAD = 420  # along the fence
_SPLAT_SIZES = (20, 28, 36)
_DROP_SIZES = (8, 12, 16)
_COIN_MARGIN = 12  # the nearest that one lands to the track's edge
_COIN_SPIN = 14  # pictures, in a whole flight

# The number lost, on its burst.
_BURST_WIDTH = 1.5  # times the number's
_BURST_HEIGHT = 1.85
_OUTLINE = 3
_POP = 14
_POP_LASTS = 0.25  # of the travel


def _slip(layout: Layout, frame: Frame) -> _Slip | None:
    """Return the pig-out in this frame, or None if it has none that calls for mud."""
    size = acting.mishap(frame)
    if size is None or size is Mishap.SHRUG:
        return None
    seat = frame.position.seat
    return _Slip(
        mess=_MESSES[size],
        spot=layout.course.spot(acting.furthest(frame), seat),
        pig_size=layout.course.mover_size,
        reach=_MESSES[size].throw * max(layout.course.mover_size, _SMALLEST_THROWER),
        travel=acting.mishap_travel(frame),
    )


# Layers.


def draw_puddle(page: Page, layout: Layout, frame: Frame) -> None:
    """Draw what lies on the ground, under the pigs: the skid, the puddle and the coins that have landed."""
    if not (slip := _slip(layout, frame)):
        return
    x, feet = slip.spot
    y = feet - 2
    pigs_x, _feet = layout.course.spot(acting.runner(frame).place, frame.position.seat)
    if pigs_x < x and slip.travel > 0:
        skid = markers.skid(page.px(layout.course.box.w), page.px(slip.pig_size * _SKID_DEPTH))
        page.put(skid, (pigs_x, y), anchor=MIDDLE_LEFT, width=x - pigs_x)
    page.picture("race/puddle", Box.around((x, y), slip.pig_size * slip.mess.puddle, slip.pig_size))
    if acting.mishap(frame) is Mishap.DISASTER:
        _draw_splats(page, layout.fence, slip)
    _draw_coins(page, layout, frame, slip, have_landed=True)


def draw_splash(page: Page, layout: Layout, frame: Frame) -> None:
    """Draw the wave of mud that rises just behind the pig as it lands."""
    if not (slip := _slip(layout, frame)):
        return
    height = arc(part(slip.travel, SPLASH, SPLASH + _SPLASH_LASTS))
    if step := math.ceil(_SPLASH_STEPS * height):
        width = page.px(slip.pig_size * slip.mess.puddle * blend(*_SPLASH_WIDTHS, step / _SPLASH_STEPS))
        page.put(picture("race/splash", width, width), slip.spot, anchor=_SPLASH_FOOT)


def draw_debris(page: Page, layout: Layout, frame: Frame) -> None:
    """Draw what is in the air over the pigs, and the number lost."""
    if (slip := _slip(layout, frame)) and (burst := loss_box(page, layout, frame)):
        draw_flying(page, layout, frame)
        _draw_loss(page, frame, slip, burst)


def draw_flying(page: Page, layout: Layout, frame: Frame) -> None:
    """Draw the mud and the coins that are still in the air."""
    if slip := _slip(layout, frame):
        _draw_drops(page, slip)
        _draw_coins(page, layout, frame, slip, have_landed=False)


# Each particle takes its own timing and direction from `scatter`, so none needs any state.


def _draw_splats(page: Page, fence: Box, slip: _Slip) -> None:
    """Draw the mud that a disaster throws on the fence and the front row. The nearest lands first."""
    x, _y = slip.spot
    for number in range(_SPLATS):
        away = (number - _SPLATS // 2 + scatter(number, 4) - 0.5) / _SPLATS  # from -0.5 to 0.5
        lands = SPLASH + 0.08 + 0.3 * abs(away)
        if slip.travel > lands:
            size = _SPLAT_SIZES[number % len(_SPLAT_SIZES)]
            centre = (x + away * _SPLAT_SPREAD, fence.y + 14 - 26 * scatter(number, 5))
            page.picture("race/splat", Box.around(centre, size, size))


def _draw_drops(page: Page, slip: _Slip) -> None:
    x, y = slip.spot
    reach = slip.reach
    for number in range(slip.mess.drops):
        lands = 0.6 + 0.25 * scatter(number, 6)
        flight = part(slip.travel, SPLASH, lands)
        if 0 < flight < 1:
            across = reach * (2 * scatter(number, 7) - 1)
            up = reach * (0.3 + 0.4 * scatter(number, 8))
            size = _DROP_SIZES[number % len(_DROP_SIZES)]
            page.picture("race/mud-drop", Box.around((x + across * flight, y - up * arc(flight)), size, size))


def _draw_coins(page: Page, layout: Layout, frame: Frame, slip: _Slip, *, have_landed: bool) -> None:
    """Draw either the coins that have landed or those in the air. Each leaves its own place in the tower."""
    if slip.travel == 0 and acting.runner(frame).load:  # the pig is still running into the tape with them
        return
    size = slip.pig_size
    in_tower = tower.coin_places(layout, stand(slip.spot, size), acting.points_lost(frame))
    for number, (from_x, from_y) in enumerate(in_tower):
        lands = 0.45 + 0.4 * scatter(number, 1)
        flight = part(slip.travel, 0, lands)
        if (flight == 1) != have_landed:
            continue
        to_x, to_y = _landing_place(layout.course.box, slip, number)
        if have_landed:
            page.picture("stacked-coin", Box.around((to_x, to_y), size * _FALLEN_COIN, size * _FALLEN_COIN))
        else:
            height = slip.reach * (0.25 + 0.35 * scatter(number, 4)) * arc(flight)
            phase = int(flight * _COIN_SPIN + number) % COIN_PHASES
            centre = (blend(from_x, to_x, ease_out(flight)), blend(from_y, to_y, flight) - height)
            page.put(spinning_coin(page.px(size * _FLYING_COIN), phase), centre)


def _landing_place(track: Box, slip: _Slip, coin: int) -> Point:
    x, y = slip.spot
    x += slip.reach * (2 * scatter(coin, 2) - 1)
    y += slip.pig_size * (0.5 * scatter(coin, 3) - 0.4)
    return (
        min(track.right - _COIN_MARGIN, max(track.x + _COIN_MARGIN, x)),
        min(track.bottom - _COIN_MARGIN, max(track.y + _COIN_MARGIN, y)),
    )


def loss_box(page: Page, layout: Layout, frame: Frame) -> Box | None:
    """Return where the number lost goes, if there is one: as near the slip as it can be and cover nothing."""
    if not (slip := _slip(layout, frame)):
        return None
    course = layout.course
    height = _figure_size(slip) * _BURST_HEIGHT
    width = _figure_width(page, frame, slip) * _BURST_WIDTH
    pig = stand(slip.spot, slip.pig_size)
    faces = trail.trail_box(course, frame)
    taken = (*in_view.pigs_and_flags(course, frame), pig, faces, finish.prize_box(course))
    ahead = Box(pig.right + 1, pig.y, width, height)
    return in_view.nearest_clear(course, ahead, taken, near=pig.centre)


def _figure_size(slip: _Slip) -> float:
    is_crowded = slip.pig_size < _SMALLEST_THROWER
    return min(slip.mess.figure_size, TextSize.HEADING) if is_crowded else slip.mess.figure_size


def _figure_width(page: Page, frame: Frame, slip: _Slip) -> float:
    return page.width_of(i18n.number(-acting.points_lost(frame)), _figure_size(slip)) + 2 * _OUTLINE + 2


def _draw_loss(page: Page, frame: Frame, slip: _Slip, burst: Box) -> None:
    """Draw the number lost on a red burst."""
    words = i18n.number(-acting.points_lost(frame))
    height = _figure_size(slip)
    width = _figure_width(page, frame, slip)
    burst = burst.moved(0, -_POP * arc(part(frame.travel, 0, _POP_LASTS)))
    page.fill(burst, lambda w, h: markers.jagged_burst(theme.RED, w, h))
    page.text(words, Box.around(burst.centre, width, height), height, colour=theme.CREAM, outline=_OUTLINE)
    if frame.beat.act is Act.WIPE:
        corner = (burst.x + height * 0.3, burst.y + height * 0.3)
        page.picture("wipe", Box.around(corner, height, height))
