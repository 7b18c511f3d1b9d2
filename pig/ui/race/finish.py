"""The finish: the tape between its posts, and the prize beside the far one."""

from pig.rules.variant import Finish
from pig.timeline.beats import Act
from pig.timeline.drama import TAPE_BREAKS
from pig.timeline.frame import Frame
from pig.ui.fair.art import spotlight
from pig.ui.framework.drawing.canvas import TOP_LEFT
from pig.ui.framework.easing import part
from pig.ui.framework.geometry import Box, Point
from pig.ui.framework.pages.page import Page
from pig.ui.race.art import markers
from pig.ui.race.course import Course
from pig.ui.race.layout import Layout

_TAPE_HEIGHT = 22  # above the ground
_POST_WIDTH = 11
_POST_HEIGHT = _TAPE_HEIGHT + 12
_FAR_POST_INSET = 4  # from the fence

_PRIZE_SIZE = 0.5  # in pig sizes
_SMALLEST_PRIZE = 36
_LARGEST_PRIZE = 46
_GLOW_SPREAD = 0.35  # in the prize's sizes

_PRIZES = {Finish.REACH: "trophy", Finish.EXACT: "target", Finish.ROUND: "stopwatch"}


def tape_phase(frame: Frame) -> int:
    """Return which picture of the tape to show: 0 while it is whole, and the last once it has fallen."""
    fallen = markers.TAPE_PHASES - 1
    if max(frame.beat.earlier.scores) >= frame.position.goal:
        return fallen
    if frame.beat.act is Act.FINISH and frame.travel > TAPE_BREAKS:
        return 1 + int((fallen - 1) * part(frame.travel, TAPE_BREAKS, 1))
    return 0


def prize_box(course: Course) -> Box:
    """Return where the prize stands: by the far post, where no pig comes until it has finished."""
    size = max(_SMALLEST_PRIZE, min(_LARGEST_PRIZE, course.mover_size * _PRIZE_SIZE))
    return Box(course.finish + _POST_WIDTH / 2, max(course.ceiling, course.box.y - size), size, size)


def draw_tape(page: Page, layout: Layout, frame: Frame) -> None:
    """Draw the finish from the back to the front. At the win the prize has gone to the winners."""
    course = layout.course
    far_y = course.box.y + _FAR_POST_INSET
    near_y = course.box.bottom
    if frame.beat.act is not Act.WIN:
        prize = prize_box(course)
        page.fill(prize.inset(-prize.w * _GLOW_SPREAD), spotlight.prize_glow)
        page.picture(_PRIZES[frame.setup.variant.finish], prize)

    page.fill(_post((course.finish, far_y)), markers.finish_post)
    tape = markers.tape(near_y - far_y, scale=page.scale, phase=tape_phase(frame))
    corner = (course.finish - markers.TAPE_MARGIN, far_y - _TAPE_HEIGHT - markers.TAPE_MARGIN)
    page.put(tape, corner, anchor=TOP_LEFT)
    page.fill(_post((course.finish, near_y)), markers.finish_post)


def _post(foot: Point) -> Box:
    x, y = foot
    return Box(x - _POST_WIDTH / 2, y - _POST_HEIGHT, _POST_WIDTH, _POST_HEIGHT)
