"""The finish: the tape between its posts, and the fireworks when someone has won."""

from pig.rules.variant import Finish
from pig.timeline.beats import Act
from pig.timeline.frame import Frame
from pig.ui.art.race import lights, markers
from pig.ui.basics.easing import blend, ease_out, part, scatter
from pig.ui.basics.geometry import Box
from pig.ui.kit.page import Page
from pig.ui.views import sprites
from pig.ui.views.race import acting
from pig.ui.views.race.layout import Layout

FIREWORK_GAP = 0.2  # seconds between one burst and the next

_TAPE_HEIGHT = 0.3  # in pig sizes
_POST_WIDTH = 11
_PRIZES = {Finish.REACH: "trophy", Finish.EXACT: "target", Finish.ROUND: "stopwatch"}

_FIREWORKS = 12
_FIREWORK_COLOURS = ("#ffc93c", "#ff6aa8", "#5cf0ff")
_FIREWORK_SIZE = 150
_ROCKET_SECONDS = 0.25
_BURST_SECONDS = 0.95
_STILL_MOMENT = 1.15  # the seconds into the display that reduced motion shows
_GOLDEN_STEP = 0.382  # of the window's width; it spreads any run of bursts evenly


def tape_phase(frame: Frame) -> int:
    """0 while the tape is whole."""
    last, goal = markers.TAPE_PHASES - 1, frame.position.goal
    if max(frame.beat.earlier.scores) >= goal:
        return last
    if frame.beat.act is Act.FINISH and frame.travel > acting.TAPE_BREAKS:
        return 1 + int((last - 1) * part(frame.travel, acting.TAPE_BREAKS, 1))
    return 0


def draw_tape(page: Page, layout: Layout, frame: Frame) -> None:
    course = layout.course
    height = course.mover_size * _TAPE_HEIGHT
    far_x, far_y = course.project(course.finish, course.box.y + 4)
    near_x, near_y = course.finish, course.box.bottom
    far_post = Box(far_x - _POST_WIDTH / 2, far_y - height * 1.5, _POST_WIDTH, height * 1.5)
    near_post = Box(near_x - _POST_WIDTH / 2, near_y - height - 12, _POST_WIDTH, height + 12)
    prize = Box.around((far_x, far_post.y - height * 0.4), height * 1.3, height * 1.3)
    page.fill(prize.inset(-height * 0.45), lambda w, h: lights.glow("#ffd870", w, h))
    page.fill(far_post, markers.finish_post)
    page.picture(_PRIZES[frame.setup.variant.finish], prize)
    tape = markers.tape(near_x - far_x, near_y - far_y, page.scale, tape_phase(frame))
    page.put(tape, (far_x - markers.TAPE_MARGIN, far_y - height - markers.TAPE_MARGIN), (0, 0))
    page.fill(near_post, markers.finish_post)


def draw_fireworks(page: Page, layout: Layout, frame: Frame) -> None:
    if frame.beat.act is not Act.WIN:
        return
    age = _STILL_MOMENT if page.state.is_reduced else frame.age + _ROCKET_SECONDS
    for number in range(_FIREWORKS):
        since_launch = age - number * FIREWORK_GAP
        x = page.area.w * blend(0.06, 0.94, (0.1 + number * _GOLDEN_STEP) % 1)
        y = layout.sky.h * blend(0.45, 0.72, scatter(number, 2))
        if 0 < since_launch < _ROCKET_SECONDS:
            climb = ease_out(since_launch / _ROCKET_SECONDS)
            page.picture("sparkle", Box.around((x, blend(layout.sky.bottom, y, climb)), 16, 16))
        elif 0 <= (burst := (since_launch - _ROCKET_SECONDS) / _BURST_SECONDS) < 1:
            colour = _FIREWORK_COLOURS[number % len(_FIREWORK_COLOURS)]
            page.put(lights.firework(colour, page.px(_FIREWORK_SIZE), int(burst * lights.FIREWORK_PHASES)), (x, y))


def draw_confetti(page: Page, layout: Layout, frame: Frame) -> None:
    if frame.beat.act is Act.WIN:
        sprites.confetti(page, frame.age)
