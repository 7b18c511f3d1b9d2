"""The finish: the tape between its posts, and the prize on top of the far one."""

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
from pig.ui.race.layout import Layout

_TAPE_HEIGHT = 0.3  # above the ground, in pig sizes
_POST_WIDTH = 11
_FAR_POST_INSET = 4  # from the fence
_NEAR_POST_KNOB = 12  # above the tape

# In the tape's heights.
_FAR_POST_HEIGHT = 1.5
_PRIZE_SIZE = 1.3
_PRIZE_LIFT = 0.4  # from the top of its post to its middle
_GLOW_SPREAD = 0.45

_PRIZES = {Finish.REACH: "trophy", Finish.EXACT: "target", Finish.ROUND: "stopwatch"}


def tape_phase(frame: Frame) -> int:
    """Return which picture of the tape to show: 0 while it is whole, and the last once it has fallen."""
    fallen = markers.TAPE_PHASES - 1
    if max(frame.beat.earlier.scores) >= frame.position.goal:
        return fallen
    if frame.beat.act is Act.FINISH and frame.travel > TAPE_BREAKS:
        return 1 + int((fallen - 1) * part(frame.travel, TAPE_BREAKS, 1))
    return 0


def draw_tape(page: Page, layout: Layout, frame: Frame) -> None:
    """Draw the finish from the back to the front. At the win the prize has gone to the winners."""
    course = layout.course
    height = course.mover_size * _TAPE_HEIGHT
    far_x, far_y = course.project(course.finish, course.box.y + _FAR_POST_INSET)
    near_x = course.finish
    near_y = course.box.bottom

    far_post = _post((far_x, far_y), height * _FAR_POST_HEIGHT)
    page.fill(far_post, markers.finish_post)
    if frame.beat.act is not Act.WIN:
        size = height * _PRIZE_SIZE
        prize = Box.around((far_x, far_post.y - height * _PRIZE_LIFT), size, size)
        page.fill(prize.inset(-height * _GLOW_SPREAD), spotlight.prize_glow)
        page.picture(_PRIZES[frame.setup.variant.finish], prize)

    tape = markers.tape(near_x - far_x, near_y - far_y, scale=page.scale, phase=tape_phase(frame))
    corner = (min(far_x, near_x) - markers.TAPE_MARGIN, far_y - height - markers.TAPE_MARGIN)
    page.put(tape, corner, anchor=TOP_LEFT)
    page.fill(_post((near_x, near_y), height + _NEAR_POST_KNOB), markers.finish_post)


def _post(foot: Point, height: float) -> Box:
    x, y = foot
    return Box(x - _POST_WIDTH / 2, y - height, _POST_WIDTH, height)
