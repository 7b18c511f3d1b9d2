"""Draws a frame of the race: everything on the play screen that cannot be pressed."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pig.timeline.advice import Remark
from pig.timeline.beats import Act
from pig.timeline.frame import Frame
from pig.ui.kit.page import Page
from pig.ui.views.race import finish, lanes, mover, mud, place, victory
from pig.ui.views.race.callouts import draw_callouts
from pig.ui.views.race.crowd import draw_crowd
from pig.ui.views.race.layout import Layout, race_layout
from pig.ui.views.race.signs import draw_signs
from pig.ui.views.race.trail import draw_trail
from pig.ui.views.race.tray import draw_dice

Layer = Callable[[Page, Layout, Frame], None]

# From the back to the front.
_LAYERS: tuple[Layer, ...] = (
    place.draw_sky,
    draw_crowd,
    place.draw_ground,
    mover.draw_spotlight,
    lanes.draw_carpets,
    mud.draw_puddle,
    finish.draw_tape,
    victory.draw_fireworks,
    lanes.draw_movers_flag,
    lanes.draw_watchers,
    mover.draw_suspense,
    victory.draw_winners,
    place.draw_counter,
    mud.draw_splash,
    draw_trail,
    mover.draw_mover,
    mud.draw_debris,
    victory.draw_confetti,
    place.draw_awning,
    draw_signs,
    place.draw_title,
)

# Layers whose pictures change from beat to beat, most needed first, and those that change within a beat.
_CHANGING = (draw_dice, place.draw_counter, lanes.draw_watchers, draw_crowd, draw_signs, draw_callouts)
_MOVING = (mover.draw_mover, lanes.draw_movers_flag, mud.draw_splash, mud.draw_debris, finish.draw_tape)
_MOMENTS = 12


def draw_race(page: Page, frame: Frame, remark: Remark | None = None) -> Layout:
    """Draw the race, and return where the caller's controls go."""
    layout = race_layout(page, frame.setup)
    page.has_scenery = True
    for draw in _LAYERS:
        draw(page, layout, frame)
    draw_callouts(page, layout, frame, remark)
    draw_dice(page, layout, frame)
    return layout


def prewarm_jobs(frame: Frame) -> list[Callable[[Page], object]]:
    """Small jobs that each draw part of a coming beat, so that its pictures are cached before it begins."""
    motion = frame.beat.motion
    ending = [frame._replace(age=motion)]
    throughout = [frame._replace(age=motion * step / _MOMENTS) for step in range(_MOMENTS + 1)]
    jobs = [partial(_draw_each, draw, ending) for draw in _CHANGING]
    jobs += [partial(_draw_each, draw, throughout if motion else ending) for draw in _MOVING]
    if frame.beat.act is Act.SCORE:  # a bank may follow, and has no tumble to be prepared in
        banked = [frame._replace(beat=replace(frame.beat, act=Act.BANK), age=motion)]
        jobs += [
            partial(_draw_each, draw, banked) for draw in (mover.draw_mover, lanes.draw_watchers, draw_crowd)
        ]
    if frame.beat.act is Act.WIN:
        display = [frame._replace(age=tenth / 10) for tenth in range(15)]
        jobs += [
            partial(_draw_each, draw, display) for draw in (victory.draw_winners, victory.draw_fireworks)
        ]
    return list(jobs)


def _draw_each(draw: Layer, frames: list[Frame], page: Page) -> None:
    for frame in frames:
        draw(page, race_layout(page, frame.setup), frame)
