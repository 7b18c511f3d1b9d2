"""The finish: the tape between its posts, and the prize on top of the far one."""

from pig.rules.variant import Finish
from pig.timeline import drama
from pig.timeline.beats import Act
from pig.timeline.frame import Frame
from pig.ui.fair.art import spotlight
from pig.ui.framework.easing import part
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page
from pig.ui.race.art import markers
from pig.ui.race.layout import Layout

_TAPE_HEIGHT = 0.3  # in pig sizes
_POST_WIDTH = 11
_PRIZES = {Finish.REACH: "trophy", Finish.EXACT: "target", Finish.ROUND: "stopwatch"}


def tape_phase(frame: Frame) -> int:
    """0 while the tape is whole."""
    last, goal = markers.TAPE_PHASES - 1, frame.position.goal
    if max(frame.beat.earlier.scores) >= goal:
        return last
    if frame.beat.act is Act.FINISH and frame.travel > drama.TAPE_BREAKS:
        return 1 + int((last - 1) * part(frame.travel, drama.TAPE_BREAKS, 1))
    return 0


def draw_tape(page: Page, layout: Layout, frame: Frame) -> None:
    course = layout.course
    height = course.mover_size * _TAPE_HEIGHT
    far_x, far_y = course.project(course.finish, course.box.y + 4)
    near_x, near_y = course.finish, course.box.bottom
    far_post = Box(far_x - _POST_WIDTH / 2, far_y - height * 1.5, _POST_WIDTH, height * 1.5)
    near_post = Box(near_x - _POST_WIDTH / 2, near_y - height - 12, _POST_WIDTH, height + 12)
    prize = Box.around((far_x, far_post.y - height * 0.4), height * 1.3, height * 1.3)
    page.fill(far_post, markers.finish_post)
    if frame.beat.act is not Act.WIN:
        page.fill(prize.inset(-height * 0.45), spotlight.prize_glow)
        page.picture(_PRIZES[frame.setup.variant.finish], prize)
    tape = markers.tape(near_x - far_x, near_y - far_y, page.scale, tape_phase(frame))
    page.put(
        tape, (min(far_x, near_x) - markers.TAPE_MARGIN, far_y - height - markers.TAPE_MARGIN), anchor=(0, 0)
    )
    page.fill(near_post, markers.finish_post)
