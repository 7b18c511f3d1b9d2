"""The pig whose turn it is, in its spotlight, with whatever is protecting or threatening it."""

import math

from pig.rules.risk import Loss, at_risk
from pig.timeline.beats import Act
from pig.timeline.cues import Mood
from pig.timeline.frame import Frame
from pig.ui.fair import sprites
from pig.ui.fair.pigs import pigs
from pig.ui.framework.easing import ease_out, part, scatter
from pig.ui.framework.geometry import Box, Point
from pig.ui.framework.pages.page import Page
from pig.ui.race import acting, lighting, tower
from pig.ui.race.lanes import stand
from pig.ui.race.layout import Layout

# In pig sizes.
BADGE = 0.42
_BUBBLE = 1.22

_LIGHTS_DOWN = 0.2  # of the tumble
_SHARDS = 10
_SPARKLES = 6


def _feet(layout: Layout, frame: Frame) -> tuple[Point, float]:
    """Where the mover meets the ground, and its size."""
    course, seat = layout.course, frame.position.seat
    return course.spot(acting.runner(frame).place, seat), course.pig_size(seat, is_mover=True)


def movers_box(layout: Layout, frame: Frame) -> Box:
    feet, size = _feet(layout, frame)
    return stand(feet, size).moved(0, -acting.runner(frame).lift * size)


def pose(frame: Frame) -> tuple[Mood, int | None, int]:
    """What picks the mover's picture: its mood, its stride and its step through a somersault."""
    runner = acting.runner(frame)
    return runner.mood, runner.stride, round(runner.somersault * pigs.TURN_STEPS) % pigs.TURN_STEPS


def draw_spotlight(page: Page, layout: Layout, frame: Frame) -> None:
    if frame.beat.act is not Act.WIN:
        lighting.shine_on(page, layout, *_feet(layout, frame))


def draw_bubble(page: Page, layout: Layout, frame: Frame) -> None:
    """The shield's bubble, which goes behind the pig and its dice so as not to tint them."""
    if at_risk(frame.position).is_safe:
        pig = movers_box(layout, frame)
        page.picture("race/bubble", Box.around(pig.centre, pig.w * _BUBBLE, pig.w * _BUBBLE))


def draw_suspense(page: Page, layout: Layout, frame: Frame) -> None:
    """With reduced motion the wait is so short that dimming would be a flicker."""
    if frame.suspense and not page.state.is_reduced:
        lighting.dim(page, layout, part(frame.tray.progress, 0, _LIGHTS_DOWN))
        draw_spotlight(page, layout, frame)


def draw_mover(page: Page, layout: Layout, frame: Frame) -> None:
    if frame.beat.act is Act.WIN:
        return
    draw_runner(page, layout, frame)
    tower.draw_total(page, layout, frame, movers_box(layout, frame))


def draw_runner(page: Page, layout: Layout, frame: Frame) -> None:
    """The pig and all that it carries, without the number."""
    player = frame.setup.seats[frame.position.seat]
    mood, stride, step = pose(frame)
    feet, size = _feet(layout, frame)
    box = movers_box(layout, frame)
    if stride is not None:
        _draw_dust(page, frame, feet, size)
    if step:
        page.put(
            pigs.somersaulting(player.look, player.level, page.px(size), step=step, outfit=player.outfit),
            box.moved(0, size / 10).centre,
        )
    else:
        tower.draw_tower(page, layout, frame, box)
        sprites.pig(page, player, mood, box, stride=stride, is_still=frame.is_tense)
    _draw_shield(page, frame, box)
    if frame.beat.act is Act.BANK:
        _draw_sparkles(page, part(frame.travel, 0.35, 1), box)
    if frame.position.is_second_chance:
        page.picture("reroll", _held_out(box))
    elif at_risk(frame.position).usual is Loss.EVERYTHING:
        page.picture("wipe", _held_out(box))


def draw_usual_poses(page: Page, layout: Layout, frame: Frame) -> None:
    """Draw what most turns need, for prewarming before the first throw: a tumble leaves less time."""
    player, box = frame.setup.seats[frame.position.seat], movers_box(layout, frame)
    for stride in acting.TROT:
        sprites.pig(page, player, Mood.KEEN, box, stride=stride)
    for mood in (Mood.NERVOUS, Mood.PROUD, Mood.STUMBLING):
        sprites.pig(page, player, mood, box)


def _held_out(pig: Box) -> Box:
    """A place for a badge, in front of the pig's chest."""
    return Box.around((pig.right + pig.w * 0.04, pig.bottom - pig.h * 0.24), pig.w * BADGE, pig.w * BADGE)


def _draw_dust(page: Page, frame: Frame, feet: Point, size: float) -> None:
    for number, puff in enumerate((0.24, 0.17, 0.11)):
        behind = size * (0.42 + 0.17 * number + 0.14 * frame.travel)
        rise = size * (0.07 + 0.05 * number * frame.travel)
        page.picture("race/dust", Box.around((feet[0] - behind, feet[1] - rise), size * puff, size * puff))


def _draw_shield(page: Page, frame: Frame, pig: Box) -> None:
    """It is there only while the next roll is safe, and shatters when it has saved the pig."""
    x, y = pig.centre
    if at_risk(frame.position).is_safe:
        page.picture("shield", _held_out(pig))
    elif frame.beat.act is Act.SPARED and frame.travel < 1:
        reach = pig.w * (_BUBBLE / 2 + 0.4 * ease_out(frame.travel))
        for number in range(_SHARDS):
            angle = math.tau * (number + scatter(number)) / _SHARDS
            at = x + reach * math.cos(angle), y + reach * math.sin(angle) + pig.h * 0.3 * frame.travel**2
            page.picture("race/shard", Box.around(at, pig.w * 0.2, pig.w * 0.2))


def _draw_sparkles(page: Page, progress: float, pig: Box) -> None:
    """They burst from the slot as the last coin goes in."""
    if 0 < progress < 1:
        reach, size = pig.w * (0.3 + 0.4 * ease_out(progress)), pig.w * (0.2 if progress < 0.7 else 0.1)
        for number in range(_SPARKLES):
            angle = math.pi * (number + 0.5) / _SPARKLES
            at = pig.centre[0] + reach * math.cos(angle), pig.centre[1] - reach * math.sin(angle)
            page.picture("sparkle", Box.around(at, size, size))
