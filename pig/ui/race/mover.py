"""The pig whose turn it is, in its spotlight, with whatever is protecting or threatening it."""

import math
from typing import NamedTuple

from pig.rules.risk import Loss, at_risk
from pig.timeline.beats import Act
from pig.timeline.cues import Mood
from pig.timeline.frame import Frame
from pig.ui.fair import sprites
from pig.ui.fair.pigs import pigs
from pig.ui.framework import theme
from pig.ui.framework.easing import ease_out, part, scatter
from pig.ui.framework.geometry import Box, Point
from pig.ui.framework.pages.page import Page
from pig.ui.race import acting, lanes, lighting, tower
from pig.ui.race.course import stand
from pig.ui.race.layout import Layout

# In pig sizes.
BADGE = 0.42
_BUBBLE = 1.22
_DUST_PUFFS = (0.24, 0.17, 0.11)  # the nearest to the pig first
_SHARD = 0.2
_SHARDS_FLY = 0.4
_SHARDS_FALL = 0.3
_SPARKLE = 0.2
_SPARKLES_START = 0.3  # from the pig's middle
_SPARKLES_FLY = 0.4

_FEWEST_LANES_TO_LIGHT = 4
_LANE_LIGHT = 0.5

_SHARDS = 10
_SPARKLES = 6
_SPARKLES_BURST = (0.35, 1.0)  # of a bank's travel
_SPARKLES_SHRINK = 0.7  # of their flight


class Pose(NamedTuple):
    """All that picks the mover's picture."""

    mood: Mood
    stride: int | None
    somersault_step: int  # 0 while it is upright


def pose(frame: Frame) -> Pose:
    runner = acting.runner(frame)
    step = round(runner.somersault * pigs.TURN_STEPS) % pigs.TURN_STEPS
    return Pose(runner.mood, runner.stride, step)


def movers_box(layout: Layout, frame: Frame) -> Box:
    """Return the square that the mover fills, on the ground or in the air."""
    feet, size = _feet_and_size(layout, frame)
    return stand(feet, size).moved(0, -acting.runner(frame).lift * size)


def _feet_and_size(layout: Layout, frame: Frame) -> tuple[Point, float]:
    seat = frame.position.seat
    feet = layout.course.spot(acting.runner(frame).place, seat)
    return feet, layout.course.mover_size


# Layers.


def draw_lit_lane(page: Page, layout: Layout, frame: Frame) -> None:
    """Light the mover's whole lane, when there are so many that a spotlight alone would be missed."""
    if frame.beat.act is not Act.WIN and layout.course.lanes >= _FEWEST_LANES_TO_LIGHT:
        lane = layout.course.lane(frame.position.seat)
        page.panel(lane, fill=theme.CREAM, radius=1, opacity=_LANE_LIGHT)


def draw_spotlight(page: Page, layout: Layout, frame: Frame) -> None:
    if frame.beat.act is not Act.WIN:
        feet, size = _feet_and_size(layout, frame)
        lighting.shine_on(page, layout.course, feet, size)


def draw_suspense(page: Page, layout: Layout, frame: Frame) -> None:
    """Turn the lights down for a drum roll, and shine the spotlight again over the dark."""
    if lighting.is_dimmed_for_suspense(page, frame):
        lighting.dim_for_suspense(page, layout, frame)
        draw_spotlight(page, layout, frame)


def draw_bubble(page: Page, layout: Layout, frame: Frame) -> None:
    """Draw the shield's bubble, which goes behind the pig and its dice so as not to tint them."""
    if at_risk(frame.position).is_safe:
        pig = movers_box(layout, frame)
        page.picture("race/bubble", Box.around(pig.centre, pig.w * _BUBBLE, pig.w * _BUBBLE))


def draw_load(page: Page, layout: Layout, frame: Frame) -> None:
    """Draw the tower, which goes behind every pig so that however tall it grows it hides none."""
    if frame.beat.act is not Act.WIN and not pose(frame).somersault_step:
        tower.draw_tower(page, layout, frame, movers_box(layout, frame))


def draw_total(page: Page, layout: Layout, frame: Frame) -> None:
    if frame.beat.act is not Act.WIN:
        tower.draw_total(page, layout, frame, movers_box(layout, frame))


def draw_mover(page: Page, layout: Layout, frame: Frame) -> None:
    """Draw the pig, with its dust, its sparkles and its badge."""
    if frame.beat.act is Act.WIN:
        return
    player = frame.setup.seats[frame.position.seat]
    mood, stride, somersault_step = pose(frame)
    feet, size = _feet_and_size(layout, frame)
    box = movers_box(layout, frame)
    if stride is not None:
        _draw_dust(page, feet, pig_size=size, travel=frame.travel)
    if somersault_step:
        tumbling = pigs.somersaulting(
            player.look, player.level, page.px(size), step=somersault_step, outfit=player.outfit
        )
        page.put(tumbling, box.moved(0, size / 10).centre)
    else:
        lanes.draw_pig(page, player, mood, box, stride=stride, is_still=frame.is_tense)

    risk = at_risk(frame.position)
    if risk.is_safe:
        page.picture("shield", badge_box(box))
    elif frame.beat.act is Act.SPARED:
        _draw_shards(page, box, frame.travel)
    if frame.beat.act is Act.BANK:
        _draw_sparkles(page, box, part(frame.travel, *_SPARKLES_BURST))
    if frame.position.is_second_chance:
        page.picture("reroll", badge_box(box))
    elif risk.usual is Loss.EVERYTHING:
        page.picture("wipe", badge_box(box))


def draw_usual_poses(page: Page, layout: Layout, frame: Frame) -> None:
    """Draw what most turns need, for prewarming before the first throw: a tumble leaves less time."""
    player = frame.setup.seats[frame.position.seat]
    box = movers_box(layout, frame)
    for stride in acting.TROT:
        sprites.pig(page, player, Mood.KEEN, box, stride=stride)
    for mood in (Mood.NERVOUS, Mood.PROUD, Mood.STUMBLING):
        sprites.pig(page, player, mood, box)


# What goes with the pig.


def badge_box(pig: Box) -> Box:
    """Return where the sign of what the next roll holds would go, in front of the pig's chest."""
    centre = (pig.right + pig.w * 0.04, pig.bottom - pig.h * 0.24)
    return Box.around(centre, pig.w * BADGE, pig.w * BADGE)


def _draw_dust(page: Page, feet: Point, *, pig_size: float, travel: float) -> None:
    """Draw the puffs behind a running pig, which fall back and rise as it goes."""
    x, y = feet
    for number, puff in enumerate(_DUST_PUFFS):
        behind = pig_size * (0.42 + 0.17 * number + 0.14 * travel)
        rise = pig_size * (0.07 + 0.05 * number * travel)
        page.picture("race/dust", Box.around((x - behind, y - rise), pig_size * puff, pig_size * puff))


def _draw_shards(page: Page, pig: Box, progress: float) -> None:
    """Draw the shield's bubble shattering, when it has saved the pig."""
    if progress >= 1:
        return
    x, y = pig.centre
    reach = pig.w * (_BUBBLE / 2 + _SHARDS_FLY * ease_out(progress))
    fall = pig.h * _SHARDS_FALL * progress**2
    for number in range(_SHARDS):
        angle = math.tau * (number + scatter(number)) / _SHARDS
        centre = (x + reach * math.cos(angle), y + reach * math.sin(angle) + fall)
        page.picture("race/shard", Box.around(centre, pig.w * _SHARD, pig.w * _SHARD))


def _draw_sparkles(page: Page, pig: Box, progress: float) -> None:
    """Draw the sparkles that burst from the pig's slot as the last coin goes in."""
    if not 0 < progress < 1:
        return
    x, y = pig.centre
    reach = pig.w * (_SPARKLES_START + _SPARKLES_FLY * ease_out(progress))
    size = pig.w * (_SPARKLE if progress < _SPARKLES_SHRINK else _SPARKLE / 2)
    for number in range(_SPARKLES):
        angle = math.pi * (number + 0.5) / _SPARKLES
        centre = (x + reach * math.cos(angle), y - reach * math.sin(angle))
        page.picture("sparkle", Box.around(centre, size, size))
