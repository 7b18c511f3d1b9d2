"""Draws a frame of the race: everything on the play screen that cannot be pressed."""

from collections.abc import Callable

from pig.timeline.advice import Remark
from pig.timeline.frame import Frame, Tray
from pig.ui.framework.pages.page import Page
from pig.ui.race import finish, lanes, mover, mud, place, victory
from pig.ui.race.callouts import draw_callouts
from pig.ui.race.crowd import draw_crowd
from pig.ui.race.layout import Layout, race_layout
from pig.ui.race.signs import draw_signs
from pig.ui.race.trail import draw_trail
from pig.ui.race.tray import draw_dice

Layer = Callable[[Page, Layout, Frame], None]

# From the back to the front. Each is given every frame, and draws nothing when it has no part in it.
_LAYERS: tuple[Layer, ...] = (
    place.draw_sky,
    draw_crowd,
    place.draw_ground,
    mover.draw_lit_lane,
    mover.draw_spotlight,
    lanes.draw_carpets,
    mud.draw_puddle,
    finish.draw_tape,
    victory.draw_fireworks,
    mover.draw_suspense,
    victory.draw_limelight,
    place.draw_counter,
    place.draw_posts,
    draw_trail,
    lanes.draw_halos,
    mover.draw_bubble,
    mover.draw_load,
    lanes.draw_far_watchers,
    mud.draw_splash,
    mover.draw_mover,
    lanes.draw_near_watchers,
    lanes.draw_watchers_flags,
    lanes.draw_movers_flag,
    victory.draw_winners,
    mover.draw_total,
    mud.draw_debris,
    victory.draw_confetti,
    place.draw_awning,
    draw_signs,
    place.draw_title,
)

# These are reused from the last page while they stand still, which leaves the frame's time to the dice.
_STILL_BETWEEN_BEATS = {
    mover.draw_spotlight,
    lanes.draw_carpets,
    finish.draw_tape,
    draw_trail,
    mover.draw_total,
    draw_signs,
}
_STILL_IN_A_TUMBLE = _STILL_BETWEEN_BEATS | {draw_crowd, lanes.draw_far_watchers, lanes.draw_near_watchers}

_CALLOUT_PATIENCE = 4  # frames: new words are slow to draw, and nobody reads them so soon
_LONG_AFTERWARDS = 60.0  # seconds into a beat
_ANY_TUMBLE = Tray(faces=(), seed=0, progress=0.0)
_ANY_REST = Tray(faces=(), seed=0, progress=1.0)


def draw_race(page: Page, frame: Frame, *, remark: Remark | None = None) -> Layout:
    """Draw the race, and return where the caller's controls go."""
    layout = race_layout(page, frame.setup, mover=frame.position.seat)
    draw_track(page, layout, frame)
    page.reuse_or_draw(draw_callouts, layout, _held_still(frame), remark, patience=_CALLOUT_PATIENCE)
    draw_dice(page, layout, frame)
    return layout


def draw_track(page: Page, layout: Layout, frame: Frame) -> None:
    """Draw the race without its dice and its words."""
    page.has_scenery = True
    still_layers = _STILL_IN_A_TUMBLE if frame.is_tense else _STILL_BETWEEN_BEATS
    still_frame = _held_still(frame)
    for draw in _LAYERS:
        if draw in still_layers:
            page.reuse_or_draw(draw, layout, still_frame)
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
