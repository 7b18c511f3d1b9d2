"""Draws a frame of the race: everything on the play screen that cannot be pressed."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial

from pig.timeline.advice import Remark
from pig.timeline.beats import Act
from pig.timeline.frame import Frame, Tray
from pig.ui.framework.pages.page import Page
from pig.ui.framework.pages.prewarm import Job
from pig.ui.framework.pages.replay import Replay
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

_STILL_UNTIL_THE_WIN = {place.draw_ground, place.draw_counter, place.draw_title}
_STILL_BETWEEN_BEATS = {mover.draw_spotlight, lanes.draw_carpets, finish.draw_tape, draw_trail, draw_signs}
_STILL_IN_A_TUMBLE = {draw_crowd, lanes.draw_watchers}
_REPLAYS: defaultdict[object, Replay] = defaultdict(Replay)
_CALLOUTS = Replay(patience=4)  # new words are slow to draw, and nobody reads them in their first frames
_NO_DICE = Tray((), 0, 1.0)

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
    callouts = partial(draw_callouts, page, layout, frame, remark)
    _CALLOUTS.draw(page, (_still(layout, frame), remark), callouts)
    draw_dice(page, layout, frame)
    return layout


def _still(layout: Layout, frame: Frame) -> object:
    """All that the layers which stand still between two beats can tell about a frame."""
    return layout, frame._replace(age=frame.travel, tray=_NO_DICE), frame.is_lingering, frame.is_tense


def draw_track(page: Page, layout: Layout, frame: Frame) -> None:
    """The race without its dice and its words."""
    page.has_scenery = True
    still, stall = _still(layout, frame), (layout, frame.setup, frame.beat.act is Act.WIN)
    for draw in _LAYERS:
        if draw in _STILL_UNTIL_THE_WIN:
            _REPLAYS[draw].draw(page, stall, partial(draw, page, layout, frame))
        elif draw in _STILL_BETWEEN_BEATS or (draw in _STILL_IN_A_TUMBLE and frame.is_tense):
            _REPLAYS[draw].draw(page, still, partial(draw, page, layout, frame))
        else:
            draw(page, layout, frame)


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
