"""A pig-out: the puddle, the splash, the flying coins and the number lost, all in proportion to the loss."""

import math
from typing import NamedTuple

from pig.i18n import number as figure
from pig.timeline.beats import Act
from pig.timeline.drama import SPLASH, Mishap
from pig.timeline.frame import Frame
from pig.ui.framework import theme
from pig.ui.framework.drawing.svg import picture
from pig.ui.framework.easing import arc, blend, ease_out, part, scatter
from pig.ui.framework.geometry import Box, Point
from pig.ui.framework.pages.page import Page
from pig.ui.race import acting, tower
from pig.ui.race.art import markers
from pig.ui.race.art.coin import COIN_PHASES, spinning_coin
from pig.ui.race.lanes import stand
from pig.ui.race.layout import Layout


class _Drama(NamedTuple):
    """Lengths are in pig sizes."""

    puddle: float
    throw: float  # how far coins and mud fly
    drops: int
    figure_size: float  # in units


_DRAMAS = {
    Mishap.STUMBLE: _Drama(puddle=0.95, throw=0.7, drops=5, figure_size=28),
    Mishap.FALL: _Drama(puddle=1.3, throw=1.3, drops=10, figure_size=38),
    Mishap.DISASTER: _Drama(puddle=1.75, throw=2.4, drops=18, figure_size=48),
}
_SPLASH_LASTS = 0.24  # of the travel
_SPLASH_STEPS = 3
_SPLATS = 7
_BURST = (1.5, 1.85)  # times the size of the number on it
_OUTLINE = 3
_POP = 14


def _scene(layout: Layout, frame: Frame) -> tuple[_Drama, Point, float] | None:
    """How much drama, where the pig slips and how large it is; or None if no mud is called for."""
    size, course, seat = acting.mishap(frame), layout.course, frame.position.seat
    if size is None or size is Mishap.SHRUG:
        return None
    return _DRAMAS[size], course.spot(acting.furthest(frame), seat), course.pig_size(seat, is_mover=True)


def draw_puddle(page: Page, layout: Layout, frame: Frame) -> None:
    """What lies on the ground, under the pigs."""
    if not (scene := _scene(layout, frame)):
        return
    drama, (x, y), size = scene
    course, seat = layout.course, frame.position.seat
    pigs_x = course.spot(acting.runner(frame).place, seat)[0]
    if pigs_x < x and acting.mishap_travel(frame) > 0:
        skid = markers.skid(page.px(course.box.w), page.px(size * 0.17))
        page.put(skid, (pigs_x, y - 2), anchor=(0, 0.5), width=x - pigs_x)
    page.picture("race/puddle", Box.around((x, y - 2), size * drama.puddle, size))
    if acting.mishap(frame) is Mishap.DISASTER:
        _draw_splats(page, layout, acting.mishap_travel(frame), x)
    _draw_coins(page, layout, frame, scene, are_down=True)


def _draw_splats(page: Page, layout: Layout, travel: float, x: float) -> None:
    """A disaster reaches the fence, and the front row."""
    for number in range(_SPLATS):
        away = (number - _SPLATS // 2 + scatter(number, 4) - 0.5) / _SPLATS
        if travel > SPLASH + 0.08 + 0.3 * abs(away):
            size = 20 + 8 * (number % 3)
            at = x + away * 420, layout.fence.y + 14 - 26 * scatter(number, 5)
            page.picture("race/splat", Box.around(at, size, size))


def draw_splash(page: Page, layout: Layout, frame: Frame) -> None:
    """The wave of mud that rises just behind the pig as it lands."""
    rising = part(acting.mishap_travel(frame), SPLASH, SPLASH + _SPLASH_LASTS)
    step = math.ceil(_SPLASH_STEPS * arc(rising))
    if step and (scene := _scene(layout, frame)):
        drama, feet, size = scene
        width = page.px(size * drama.puddle * blend(0.45, 1.05, step / _SPLASH_STEPS))
        page.put(picture("race/splash", width, width), feet, anchor=(0.5, 0.95))


def draw_debris(page: Page, layout: Layout, frame: Frame) -> None:
    """What is in the air, over the pigs."""
    draw_flying(page, layout, frame)
    if scene := _scene(layout, frame):
        _draw_loss(page, layout, frame, scene)


def draw_flying(page: Page, layout: Layout, frame: Frame) -> None:
    if not (scene := _scene(layout, frame)):
        return
    drama, (x, y), size = scene
    travel = acting.mishap_travel(frame)
    for number in range(drama.drops):
        flight = part(travel, SPLASH, 0.6 + 0.25 * scatter(number, 6))
        if 0 < flight < 1:
            reach = size * drama.throw
            across, up = 2 * scatter(number, 7) - 1, 0.3 + 0.4 * scatter(number, 8)
            drop = 8 + 4 * (number % 3)
            at = x + reach * across * flight, y - reach * up * arc(flight)
            page.picture("race/mud-drop", Box.around(at, drop, drop))
    _draw_coins(page, layout, frame, scene, are_down=False)


def _draw_coins(
    page: Page, layout: Layout, frame: Frame, scene: tuple[_Drama, Point, float], are_down: bool
) -> None:
    """Each leaves its own place in the tower, and ends on the ground. Draws the fallen or the flying."""
    drama, (x, y), size = scene
    travel, track = acting.mishap_travel(frame), layout.course.box
    if travel == 0 and acting.runner(frame).load:
        return
    places = tower.coin_places(layout, stand((x, y), size), acting.points_lost(frame))
    for number, (from_x, from_y) in enumerate(places):
        flight = part(travel, 0, 0.45 + 0.4 * scatter(number, 1))
        to_x = min(track.right - 12, max(12, x + size * drama.throw * (2 * scatter(number, 2) - 1)))
        to_y = min(track.bottom - 12, max(track.y + 12, y + size * (0.5 * scatter(number, 3) - 0.4)))
        if flight == 1 and are_down:
            page.picture("stacked-coin", Box.around((to_x, to_y), size * 0.19, size * 0.19))
        elif flight < 1 and not are_down:
            height = size * drama.throw * (0.25 + 0.35 * scatter(number, 4)) * arc(flight)
            coin = spinning_coin(page.px(size * 0.26), int(flight * 14 + number) % COIN_PHASES)
            page.put(coin, (blend(from_x, to_x, ease_out(flight)), blend(from_y, to_y, flight) - height))


def _draw_loss(page: Page, layout: Layout, frame: Frame, scene: tuple[_Drama, Point, float]) -> None:
    """On a red burst, clear of the pig's whole fall: ahead of it if there is room, or else above it."""
    drama, (x, y), size = scene
    words, height = figure(-acting.points_lost(frame)), drama.figure_size
    width = page.width_of(words, height) + 2 * _OUTLINE + 2
    burst = Box(x + size * 0.48, y + size * 0.16 - height * _BURST[1], width * _BURST[0], height * _BURST[1])
    if burst.right > page.area.right:
        burst = burst._replace(x=page.area.right - burst.w, y=y - size * 0.62 - burst.h)
    highest = layout.callouts.bottom - (burst.h - height) / 2
    burst = burst._replace(y=max(highest, burst.y - _POP * arc(part(frame.travel, 0, 0.25))))
    page.fill(burst, lambda w, h: markers.jagged_burst(theme.RED, w, h))
    page.text(words, Box.around(burst.centre, width, height), height, colour=theme.CREAM, outline=_OUTLINE)
    if frame.beat.act is Act.WIPE:
        page.picture("wipe", Box.around((burst.x + height * 0.3, burst.y + height * 0.3), height, height))
