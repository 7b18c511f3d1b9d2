"""Draws a coming beat out of sight while the dice tumble, so that its pictures are cached when it begins."""

from functools import partial

from pig.timeline.beats import Act
from pig.timeline.frame import Frame
from pig.ui.framework.pages.page import Page
from pig.ui.framework.prewarmer import Job
from pig.ui.race import acting, controls, finish, lanes, mover, mud, victory
from pig.ui.race.callouts import draw_callouts
from pig.ui.race.crowd import draw_crowd
from pig.ui.race.layout import Layout, race_layout
from pig.ui.race.race import Layer
from pig.ui.race.signs import draw_signs
from pig.ui.race.trail import draw_trail
from pig.ui.race.tray import draw_dice

_NEW_EACH_BEAT = (
    draw_dice,
    draw_callouts,
    mover.draw_total,
    lanes.draw_far_watchers,
    lanes.draw_near_watchers,
    draw_crowd,
    draw_signs,
    draw_trail,
)
_STEPS_FOR_POSES = 24  # how finely a beat is searched for the mover's poses

# The layers whose pictures change all through a beat, each with the steps that it takes to meet them all.
_MUD: dict[Layer, int] = {mud.draw_splash: 20, mud.draw_debris: 5}
_CHANGING: dict[Act, dict[Layer, int]] = {
    Act.LOSS: _MUD,
    Act.WIPE: _MUD,
    Act.FINISH: {finish.draw_tape: 14},
    Act.WIN: {victory.draw_fireworks: 26},
}


def prewarm_jobs(frame: Frame, prompt: controls.Prompt) -> list[Job]:
    """Return small jobs that each draw part of this beat, the most needed first."""

    def draw_buttons(page: Page, layout: Layout, frame: Frame) -> None:
        controls.draw_move_buttons(page, layout, frame, prompt, press=lambda button: None)

    layers: list[Layer] = [draw_buttons, *_NEW_EACH_BEAT]
    if frame.beat.act is Act.TURN:
        layers += [lanes.draw_movers_flag, mover.draw_load, mover.draw_usual_poses]
    elif acting.mishap(frame):
        layers.append(mud.draw_puddle)
    elif frame.beat.act is Act.WIN:
        layers += [victory.draw_limelight, victory.draw_winners]

    ending = acting.ending(frame)
    drawings = [
        *((mover.draw_mover, moment) for moment in new_poses(frame)),
        *((draw, ending) for draw in layers),
        *changing_layers(frame),
    ]
    return [partial(_draw_layer, draw, moment) for draw, moment in drawings]


def new_poses(frame: Frame) -> list[Frame]:
    """Return one moment for each picture of the mover that this beat needs."""
    by_pose = {mover.pose(moment): moment for moment in _moments(frame, _STEPS_FOR_POSES)}
    return list(by_pose.values())


def changing_layers(frame: Frame) -> list[tuple[Layer, Frame]]:
    """Return the layers whose pictures change all through this beat, at enough moments to need them all."""
    layers = _CHANGING.get(frame.beat.act, {})
    return [(draw, moment) for draw, steps in layers.items() for moment in _moments(frame, steps)]


def _draw_layer(draw: Layer, frame: Frame, page: Page) -> None:
    draw(page, race_layout(page, frame.setup, mover=frame.position.seat), frame)


def _moments(frame: Frame, steps: int) -> list[Frame]:
    """Return evenly spaced frames from the start of the beat's motion to its end."""
    return [frame._replace(age=frame.beat.motion * step / steps) for step in range(steps + 1)]
