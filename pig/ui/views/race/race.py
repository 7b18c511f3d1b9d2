"""Draws a frame of the race: everything on the play screen that cannot be pressed."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pig.timeline.advice import Remark
from pig.timeline.beats import Act
from pig.timeline.frame import Frame
from pig.ui.kit.page import Page
from pig.ui.views.race import acting, finish, lanes, mover, mud, place, victory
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
    mover.draw_bubble,
    draw_trail,
    mover.draw_mover,
    mud.draw_debris,
    victory.draw_confetti,
    place.draw_awning,
    draw_signs,
    place.draw_title,
)

# Layers whose pictures change from beat to beat, but not within one.
_STEADY = (draw_dice, draw_callouts, lanes.draw_watchers, draw_crowd, draw_signs, draw_trail)
_MOMENTS = 40  # of a beat, searched for the mover's poses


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
    act = frame.beat.act
    moments = [frame._replace(age=frame.beat.motion * step / _MOMENTS) for step in range(_MOMENTS + 1)]
    ending = moments[-1:]
    work: list[tuple[Layer, list[Frame]]] = [(draw, ending) for draw in _STEADY]
    work.append((mover.draw_mover, list({mover.pose(moment): moment for moment in moments}.values())))
    if act is Act.TURN:
        work += [(lanes.draw_movers_flag, ending), (mover.draw_usual_poses, ending)]
    elif act is Act.SCORE:  # a bank may follow, and has no tumble to be prepared in
        banked = [ending[0]._replace(beat=replace(frame.beat, act=Act.BANK))]
        work += [(draw, banked) for draw in (mover.draw_mover, lanes.draw_watchers, draw_crowd)]
    elif acting.mishap(frame):
        work += [(mud.draw_puddle, ending), (mud.draw_splash, moments), (mud.draw_debris, moments[::8])]
    elif act is Act.FINISH:
        work.append((finish.draw_tape, moments[::3]))
    elif act is Act.WIN:
        display = [frame._replace(age=tenths / 10) for tenths in range(22)]
        work += [(victory.draw_winners, display[-1:]), (victory.draw_fireworks, display)]
    return [partial(_draw_each, draw, frames) for draw, frames in work]


def _draw_each(draw: Layer, frames: list[Frame], page: Page) -> None:
    for frame in frames:
        draw(page, race_layout(page, frame.setup), frame)
