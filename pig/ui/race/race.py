"""Draws a frame of the race: everything on the play screen that cannot be pressed."""

from collections.abc import Callable
from functools import partial

from pig.timeline.advice import Remark
from pig.timeline.beats import Act
from pig.timeline.frame import Frame, Tray
from pig.ui.framework.pages.page import Page
from pig.ui.framework.prewarmer import Job
from pig.ui.race import acting, controls, finish, lanes, mover, mud, place, victory
from pig.ui.race.callouts import draw_callouts
from pig.ui.race.crowd import draw_crowd
from pig.ui.race.layout import Layout, race_layout
from pig.ui.race.signs import draw_signs
from pig.ui.race.trail import draw_trail
from pig.ui.race.tray import draw_dice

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
    place.draw_posts,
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

_STILL_BETWEEN_BEATS = {mover.draw_spotlight, lanes.draw_carpets, finish.draw_tape, draw_trail, draw_signs}
_STILL_IN_A_TUMBLE = {draw_crowd, lanes.draw_watchers}
_CALLOUT_PATIENCE = 4  # frames: new words are slow to draw, and nobody reads them so soon
_LONG_AFTERWARDS = 60.0  # seconds into a beat
_ANY_TUMBLE = Tray(faces=(), seed=0, progress=0.0)
_ANY_REST = Tray(faces=(), seed=0, progress=1.0)

_NEW_EACH_BEAT = (draw_dice, draw_callouts, lanes.draw_watchers, draw_crowd, draw_signs, draw_trail)
_MOMENTS = 24  # of a beat, searched for the mover's poses
_MUD = (mud.draw_splash, 20), (mud.draw_debris, 5)
_CHANGING: dict[Act, tuple[tuple[Layer, int], ...]] = {
    Act.LOSS: _MUD,
    Act.WIPE: _MUD,
    Act.FINISH: ((finish.draw_tape, 14),),
    Act.WIN: ((victory.draw_fireworks, 26),),
}


def draw_race(page: Page, frame: Frame, remark: Remark | None = None) -> Layout:
    """Draw the race, and return where the caller's controls go."""
    layout = race_layout(page, frame.setup)
    draw_track(page, layout, frame)
    page.reuse_or_draw(draw_callouts, layout, _held_still(frame), remark, patience=_CALLOUT_PATIENCE)
    draw_dice(page, layout, frame)
    return layout


def draw_track(page: Page, layout: Layout, frame: Frame) -> None:
    """Draw the race without its dice and its words."""
    page.has_scenery = True
    still = _held_still(frame)
    for draw in _LAYERS:
        if draw in _STILL_BETWEEN_BEATS or (draw in _STILL_IN_A_TUMBLE and frame.is_tense):
            page.reuse_or_draw(draw, layout, still)
        else:
            draw(page, layout, frame)


def _held_still(frame: Frame) -> Frame:
    """Return the frame with its clock and its dice stopped, once the beat's motion is over.

    It is then equal from one frame to the next, so the layers that are given it need not be laid out again.
    It still tells whether the dice are in the air, and whether the last call-out is lingering.
    """
    if frame.travel < 1:
        return frame
    return frame._replace(
        age=frame.beat.motion if frame.is_lingering else _LONG_AFTERWARDS,
        tray=_ANY_TUMBLE if frame.is_tense else _ANY_REST,
    )


def prewarm_jobs(frame: Frame, prompt: controls.Prompt) -> list[Job]:
    """Small jobs that each draw part of a coming beat, so that its pictures are cached before it begins."""

    def draw_buttons(page: Page, layout: Layout, frame: Frame) -> None:
        controls.draw_move_buttons(page, layout, frame, prompt, press=lambda button: None)

    act, ending = frame.beat.act, frame._replace(age=frame.beat.motion)
    layers: list[Layer] = [draw_buttons, *_NEW_EACH_BEAT]
    if act is Act.TURN:
        layers += [lanes.draw_movers_flag, mover.draw_usual_poses]
    elif acting.mishap(frame):
        layers.append(mud.draw_puddle)
    elif act is Act.WIN:
        layers.append(victory.draw_winners)
    drawn = [(mover.draw_mover, moment) for moment in new_poses(frame)] + [(draw, ending) for draw in layers]
    return [partial(_draw_layer, draw, moment) for draw, moment in drawn + throughout(frame)]


def new_poses(frame: Frame) -> list[Frame]:
    """One moment for each picture of the mover that this beat needs."""
    return list({mover.pose(moment): moment for moment in _moments(frame, _MOMENTS)}.values())


def throughout(frame: Frame) -> list[tuple[Layer, Frame]]:
    """The layers whose pictures change all through this beat, at enough moments to need them all."""
    layers = _CHANGING.get(frame.beat.act, ())
    return [(draw, moment) for draw, count in layers for moment in _moments(frame, count)]


def _draw_layer(draw: Layer, frame: Frame, page: Page) -> None:
    draw(page, race_layout(page, frame.setup), frame)


def _moments(frame: Frame, count: int) -> list[Frame]:
    return [frame._replace(age=frame.beat.motion * step / count) for step in range(count + 1)]
