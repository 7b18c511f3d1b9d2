"""Many pigs running at once. Each lane tells its own story, with the layers that the race has for a mover."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pig.timeline.beats import Act
from pig.timeline.cues import Mood
from pig.timeline.frame import Frame
from pig.timeline.rounds.frame import RoundFrame
from pig.ui.fair import colours, sprites
from pig.ui.fair.art import spotlight
from pig.ui.framework.easing import part
from pig.ui.framework.pages.page import Page
from pig.ui.framework.prewarmer import Job
from pig.ui.race import acting, finish, lanes, lighting, mover, mud, place, victory
from pig.ui.race.crowd import draw_crowd
from pig.ui.race.layout import Layout
from pig.ui.race.race import Layer, new_poses, throughout
from pig.ui.race.tray import draw_dice

_POOL = (1.25, 0.26)  # in pig sizes
_SITTING_SIZE = 0.84
_TALLEST_TOWER = 0.95  # in pig sizes from the ground, so that it hides no pig in the lanes behind
_WINNERS_SIZE = 118
_LIGHTS_DOWN = 0.2  # of the tumble
_MOST_LANES_WITH_FLAGS = 5


class RoundPicture(NamedTuple):
    """How one of the two games is drawn."""

    layout: Callable[[Page, RoundFrame], Layout]
    draw: Callable[[Page, RoundFrame], object]


def draw_herd(page: Page, layout: Layout, frame: RoundFrame) -> None:
    """Draw the stall, the pigs and the dice."""
    shared, course = frame.shared, layout.course
    back_to_front = frame.lanes[::-1]
    page.has_scenery = True
    place.draw_sky(page, layout, shared)
    draw_crowd(page, layout, shared)
    place.draw_ground(page, layout, shared)
    if shared.suspense and not page.state.is_reduced:
        lighting.dim(page, layout, part(shared.tray.progress, 0, _LIGHTS_DOWN))
    for lane in back_to_front:
        _draw_ground_of(page, layout, frame, lane)
    if course.has_finish:
        finish.draw_tape(page, layout, shared)
    victory.draw_fireworks(page, layout, shared)
    for lane in back_to_front:
        _draw_pig(page, layout, frame, lane)
    for lane in back_to_front:
        mud.draw_flying(page, layout, lane)
    if course.has_finish:
        victory.draw_winners(page, layout._replace(course=course._replace(mover_size=_WINNERS_SIZE)), shared)
    place.draw_counter(page, layout, shared)
    page.reuse_or_draw(place.draw_numbered_posts, layout)
    victory.draw_confetti(page, layout, shared)
    place.draw_awning(page, layout, shared)
    draw_dice(page, layout, shared)


def has_sat(frame: RoundFrame, lane: Frame) -> bool:
    """Its bank has been acted out, or was made before the game was taken up again."""
    return lane.position.seat in frame.kept and (lane.beat.act is not Act.BANK or lane.travel == 1)


def _draw_ground_of(page: Page, layout: Layout, frame: RoundFrame, lane: Frame) -> None:
    course, seat, runner = layout.course, lane.position.seat, acting.runner(lane)
    colour = colours.SEATS[lane.setup.seats[seat].look]
    if seat in frame.now.standing:
        size = course.pig_size(seat, is_mover=True)
        page.put(
            spotlight.pool(page.px(size * _POOL[0]), page.px(size * _POOL[1])),
            course.spot(runner.place, seat),
        )
    lanes.draw_carpet(page, course, seat, colour, runner.carpet, has_roll=seat in frame.now.standing)
    mud.draw_puddle(page, layout, lane)


def _draw_pig(page: Page, layout: Layout, frame: RoundFrame, lane: Frame) -> None:
    course, seat = layout.course, lane.position.seat
    is_over, is_winner = frame.shared.beat.act is Act.WIN, seat in frame.now.winners
    if is_over and is_winner and course.has_finish:
        return  # it has leapt to the front
    size = course.pig_size(seat, is_mover=True)
    feet = course.spot(acting.runner(lane).place, seat)
    if course.lanes <= _MOST_LANES_WITH_FLAGS and not is_over and not has_sat(frame, lane):
        lanes.draw_movers_flag(page, layout, lane)
    sprites.shadow(page, lanes.stand(feet, size))
    if is_over and is_winner:
        sprites.pig(page, lane.setup.seats[seat], Mood.CHEERING, lanes.stand(feet, size))
    elif is_over or has_sat(frame, lane):
        _draw_sitting(page, layout, lane)
    else:
        mud.draw_splash(page, layout, lane)
        ceiling = layout.callouts._replace(y=feet[1] - size * _TALLEST_TOWER)
        mover.draw_runner(page, layout._replace(callouts=ceiling) if course.lanes > 2 else layout, lane)


def _draw_sitting(page: Page, layout: Layout, lane: Frame) -> None:
    course, seat = layout.course, lane.position.seat
    box = lanes.stand(course.spot(lane.position.score, seat), course.pig_size(seat, True) * _SITTING_SIZE)
    sprites.pig(page, lane.setup.seats[seat], Mood.CLAPPING, box, is_still=True)


def prewarm_jobs(frame: RoundFrame, picture: RoundPicture) -> list[Job]:
    """Jobs that draw the beat that is about to begin, so that its pictures are cached by then."""

    def draw_ending(page: Page) -> None:
        ended = [lane._replace(age=lane.beat.motion) for lane in (frame.shared, *frame.lanes)]
        picture.draw(page, frame._replace(shared=ended[0], lanes=tuple(ended[1:])))

    def draw_poses(lane: Frame, page: Page) -> None:
        layout = picture.layout(page, frame)
        for moment in new_poses(lane):
            mover.draw_runner(page, layout, moment)
        # A bank has no tumble to be prepared in.
        player = lane.setup.seats[lane.position.seat]
        sprites.pig(page, player, Mood.PROUD, mover.movers_box(layout, lane))
        _draw_sitting(page, layout, lane)

    def draw_layer(draw: Layer, moment: Frame, page: Page) -> None:
        draw(page, picture.layout(page, frame), moment)

    jobs: list[Job] = [draw_ending, *(partial(draw_poses, lane) for lane in frame.lanes if lane.age == 0)]
    return jobs + [partial(draw_layer, draw, moment) for draw, moment in throughout(frame.shared)]
