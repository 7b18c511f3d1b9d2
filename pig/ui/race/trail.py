"""Every face of this turn, lying on the ground between the flag and the pig."""

import math

from pig.timeline.beats import Act
from pig.timeline.frame import Frame
from pig.ui.fair.dice.icons import dropped_face
from pig.ui.framework.easing import arc, part, scatter
from pig.ui.framework.geometry import Box, Point
from pig.ui.framework.pages.page import Page
from pig.ui.race import acting
from pig.ui.race.course import Course
from pig.ui.race.lanes import stand, watchers_place
from pig.ui.race.layout import Layout

_LARGEST_FACE = 24
_SMALLEST_FACE = 14
_FACES_TO_A_PIG = 5  # at the least, so that they look small beside it
_MARGIN = 5

# In faces.
_GAPS = {1: 0.14, 2: 0.36}  # between throws, by the number of dice
_PAIR_PITCH = 0.96  # the two of a pair just overlap
_IN_FRONT_OF_FEET = 0.6

_TILTS = (-8, 5, -3, 9)  # degrees
_HOP = 12  # of the newest throw
_HOP_LASTS = 0.5  # of the beat's travel


def draw_trail(page: Page, layout: Layout, frame: Frame) -> None:
    if not frame.trail or frame.beat.act is Act.WIN:
        return
    places, size = face_places(layout, frame)
    has_new_throw = frame.beat.act not in (Act.TURN, Act.BANK)
    for number, faces in enumerate(frame.trail):
        x, y = places[number]
        if has_new_throw and number == len(places) - 1:
            y -= _HOP * arc(part(frame.travel, 0, _HOP_LASTS))
        for index, face in enumerate(faces):
            tilt = _TILTS[int(scatter(number, index) * len(_TILTS))]
            from_middle = index - (len(faces) - 1) / 2
            page.put(dropped_face(face, page.px(size), tilt=tilt), (x + from_middle * size * _PAIR_PITCH, y))


def face_places(layout: Layout, frame: Frame) -> tuple[list[Point], int]:
    """Return the middle of each throw, oldest first, and the size of a face.

    A long turn's faces shrink, and then take more rows. They lie in the mover's own lane, unless they would
    cover another pig there. Then they lie along the front of the track.
    """
    course = layout.course
    seat = frame.position.seat
    count = len(frame.trail)
    dice = frame.setup.variant.dice
    pitch = dice + _GAPS[dice]  # from one throw to the next, in faces
    room = course.box.w - 2 * _MARGIN

    fitting = 2 * int(room / (count * pitch) / 2)  # even, so that there are fewer sizes to draw
    size = max(_SMALLEST_FACE, min(fitting, _LARGEST_FACE, round(course.mover_size / _FACES_TO_A_PIG)))
    in_a_row = min(count, int(room / (size * pitch)))
    rows = math.ceil(count / in_a_row)

    flag_x, feet = course.spot(frame.beat.earlier.score, seat)
    pigs_x = course.x_of(min(acting.furthest(frame), course.goal - 1), seat)
    length = max(pigs_x - flag_x, in_a_row * size * pitch)
    left = max(_MARGIN, pigs_x - length)

    at_the_front = course.box.bottom - _MARGIN - size * (rows - 0.5)
    first_row = min(feet + size * _IN_FRONT_OF_FEET, at_the_front)
    if _would_cover_a_watcher(course, frame, Box(left, first_row - size / 2, length, rows * size)):
        first_row = at_the_front

    step = length / in_a_row
    places = []
    for number in range(count):
        row, column = divmod(number, in_a_row)
        places.append((left + (column + 0.5) * step, first_row + row * size))
    return places, size


def _would_cover_a_watcher(course: Course, frame: Frame, faces: Box) -> bool:
    for seat in range(course.lanes):
        if seat == frame.position.seat:
            continue
        pig = stand(watchers_place(course, frame, seat), course.pig_size(seat, is_mover=False))
        overlaps_down = faces.y < pig.bottom and pig.y < faces.bottom
        overlaps_across = faces.x < pig.right and pig.x < faces.right
        if overlaps_down and overlaps_across:
            return True
    return False
