"""Many pigs running at once. Each lane tells its own story, with the layers that the race has for a mover.

A `RoundFrame` has a `Frame` for each lane, in which that lane's pig is the mover, and a shared one for what
belongs to nobody. A pig stands while it is still rolling in a round, and sits once it has banked.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pig.timeline.beats import Act
from pig.timeline.cues import Mood
from pig.timeline.frame import Frame
from pig.timeline.rounds.frame import RoundFrame
from pig.ui.fair import colours, sprites
from pig.ui.fair.art import spotlight
from pig.ui.framework.pages.page import Page
from pig.ui.framework.prewarmer import Job
from pig.ui.race import acting, finish, lanes, lighting, mover, mud, place, victory
from pig.ui.race.ahead import changing_layers, new_poses
from pig.ui.race.crowd import draw_crowd
from pig.ui.race.layout import Layout
from pig.ui.race.race import Layer
from pig.ui.race.rounds import photo_finish

# In pig sizes.
_POOL_WIDTH = 1.25
_POOL_DEPTH = 0.26
_TALLEST_TOWER = 0.95  # from the ground, so that it stays clear of the lanes behind


class RoundPicture(NamedTuple):
    """How one of the two games is drawn."""

    layout: Callable[[Page, RoundFrame], Layout]
    draw: Callable[[Page, RoundFrame], object]


def draw_herd(page: Page, layout: Layout, frame: RoundFrame) -> None:
    """Draw the stall and the pigs, from the back to the front."""
    shared = frame.shared
    course = layout.course
    is_close = course.has_finish and shared.beat.act is Act.WIN and shared.position.is_won_by_a_nose
    page.has_scenery = True

    place.draw_sky(page, layout, shared)
    draw_crowd(page, layout, shared)
    place.draw_ground(page, layout, shared)
    if lighting.is_dimmed_for_suspense(page, shared):
        lighting.dim_for_suspense(page, layout, shared)
    for lane in frame.lanes:
        _draw_under_pig(page, layout, frame, lane)
    if course.has_finish:
        finish.draw_tape(page, layout, shared)
    victory.draw_fireworks(page, layout, shared)
    if is_close:
        photo_finish.draw_light(page, course, shared)

    elif course.has_finish:
        victory.draw_limelight(page, layout, shared)
    place.draw_counter(page, layout, shared)
    place.draw_posts(page, layout, shared)

    for lane in frame.lanes:
        _draw_tower(page, layout, lane)
    for lane in frame.lanes:
        _draw_pig(page, layout, frame, lane)
    if is_close:
        photo_finish.draw_verdict(page, course, shared)
    for lane in frame.lanes:
        lanes.draw_movers_flag(page, layout, lane)
        mud.draw_flying(page, layout, lane)
    if course.has_finish and not is_close:
        victory.draw_winners(page, layout, shared)

    victory.draw_confetti(page, layout, shared)
    place.draw_awning(page, layout, shared)


def has_sat(frame: RoundFrame, lane: Frame) -> bool:
    """Whether a lane's pig has banked in this round, and has finished acting that out."""
    is_still_banking = lane.beat.act is Act.BANK and lane.travel < 1
    return lane.position.seat in frame.kept and not is_still_banking


def _draw_under_pig(page: Page, layout: Layout, frame: RoundFrame, lane: Frame) -> None:
    """Draw a lane's carpet and mud. A pig that is still standing has a pool of light."""
    course = layout.course
    seat = lane.position.seat
    runner = acting.runner(lane)
    is_standing = frame.is_standing(seat)
    if is_standing:
        size = course.mover_size
        pool = spotlight.pool(page.px(size * _POOL_WIDTH), page.px(size * _POOL_DEPTH))
        page.put(pool, course.spot(runner.place, seat))
    colour = colours.SEATS[lane.setup.seats[seat].look]
    lanes.draw_carpet(page, course, seat, runner.carpet, colour=colour, may_grow=is_standing)
    mud.draw_puddle(page, layout, lane)


def _draw_tower(page: Page, layout: Layout, lane: Frame) -> None:
    """Draw the coins on a pig's back. With more than two lanes, they are packed to the pig's own height."""
    course = layout.course
    if course.lanes > 2:
        ceiling = course.feet(lane.position.seat) - course.mover_size * _TALLEST_TOWER
        layout = layout._replace(course=course._replace(ceiling=ceiling))
    mover.draw_load(page, layout, lane)


def _draw_pig(page: Page, layout: Layout, frame: RoundFrame, lane: Frame) -> None:
    course = layout.course
    seat = lane.position.seat
    if course.has_finish and lanes.is_celebrating(frame.shared, seat):
        return
    is_over = frame.shared.beat.act is Act.WIN
    box = course.pig_box(acting.runner(lane).place, seat, is_mover=True)
    sprites.shadow(page, box)
    if is_over and seat in frame.now.winners:
        lanes.draw_pig(page, lane.setup.seats[seat], Mood.CHEERING, box)
    elif is_over or has_sat(frame, lane):
        _draw_sitting(page, layout, lane)
    else:
        mud.draw_splash(page, layout, lane)
        mover.draw_mover(page, layout, lane)


def _draw_sitting(page: Page, layout: Layout, lane: Frame) -> None:
    seat = lane.position.seat
    box = layout.course.pig_box(lane.position.score, seat, is_mover=True)
    lanes.draw_pig(page, lane.setup.seats[seat], Mood.CLAPPING, box, is_still=True)


def prewarm_jobs(frame: RoundFrame, picture: RoundPicture) -> list[Job]:
    """Return jobs that draw the beat that is about to begin, so that its pictures are cached by then."""

    def draw_ending(page: Page) -> None:
        ended_lanes = tuple(acting.ending(lane) for lane in frame.lanes)
        picture.draw(page, frame._replace(shared=acting.ending(frame.shared), lanes=ended_lanes))

    def draw_poses(lane: Frame, page: Page) -> None:
        layout = picture.layout(page, frame)
        for moment in new_poses(lane):
            mover.draw_mover(page, layout, moment)
        # The pig may bank next, and a bank has no tumble to be prepared in.
        player = lane.setup.seats[lane.position.seat]
        sprites.pig(page, player, Mood.PROUD, mover.movers_box(layout, lane))
        _draw_sitting(page, layout, lane)

    def draw_layer(draw: Layer, moment: Frame, page: Page) -> None:
        draw(page, picture.layout(page, frame), moment)

    lanes_with_a_new_beat = [lane for lane in frame.lanes if lane.age == 0]
    return [
        draw_ending,
        *(partial(draw_poses, lane) for lane in lanes_with_a_new_beat),
        *(partial(draw_layer, draw, moment) for draw, moment in changing_layers(frame.shared)),
    ]
