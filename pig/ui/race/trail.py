"""Every face of this turn, lying on the ground between the flag and the pig."""

import math

from pig.timeline.beats import Act
from pig.timeline.frame import Frame
from pig.ui.fair.dice.icons import dropped_face
from pig.ui.framework.easing import arc, part, scatter
from pig.ui.framework.geometry import Box, Point
from pig.ui.framework.pages.page import Page
from pig.ui.race import acting
from pig.ui.race.art.course import Course
from pig.ui.race.lanes import stand, watchers_place
from pig.ui.race.layout import Layout

_LARGEST_FACE = 24
_SMALLEST_FACE = 14
_MARGIN = 5
_GAP = {1: 0.14, 2: 0.36}  # between throws, in faces, by the number of dice
_TILTS = (-8, 5, -3, 9)  # degrees


def face_places(layout: Layout, frame: Frame) -> tuple[list[Point], int]:
    """The middle of each throw, oldest first, and the size of a face. A very long turn takes more rows."""
    course, seat, count = layout.course, frame.position.seat, len(frame.trail)
    dice, room = frame.setup.variant.dice, course.box.w - 2 * _MARGIN
    pitch = dice + _GAP[dice]
    largest = min(_LARGEST_FACE, round(course.mover_size / 5))
    size = max(_SMALLEST_FACE, min(largest, 2 * int(room / (count * pitch) / 2)))
    in_a_row = min(count, int(room / (size * pitch)))
    rows = math.ceil(count / in_a_row)

    flag, y = course.spot(frame.beat.earlier.score, seat)
    tail = course.spot(min(acting.furthest(frame), course.goal - 1), seat)[0]
    length = max(tail - flag, in_a_row * size * pitch)
    left = max(_MARGIN, tail - length)
    front = course.box.bottom - _MARGIN - size * (rows - 0.5)
    top = min(y + size * 0.6, front)
    if _would_cover_a_pig(course, frame, Box(left, top - size / 2, length, rows * size)):
        top = front
    step = length / in_a_row
    return [(left + (n % in_a_row + 0.5) * step, top + n // in_a_row * size) for n in range(count)], size


def _would_cover_a_pig(course: Course, frame: Frame, row: Box) -> bool:
    """If so, the faces lie along the front of the track instead of in their own lane."""
    for seat in range(course.lanes):
        pig = stand(watchers_place(course, frame, seat), course.pig_size(seat, is_mover=False))
        is_level = row.y < pig.bottom and pig.y < row.bottom
        if seat != frame.position.seat and is_level and row.x < pig.right and pig.x < row.right:
            return True
    return False


def draw_trail(page: Page, layout: Layout, frame: Frame) -> None:
    if not frame.trail or frame.beat.act is Act.WIN:
        return
    places, size = face_places(layout, frame)
    is_new = frame.beat.act not in (Act.TURN, Act.BANK)
    for number, (faces, (x, y)) in enumerate(zip(frame.trail, places, strict=True)):
        hop = 12 * arc(part(frame.travel, 0, 0.5)) if is_new and number == len(places) - 1 else 0
        for index, face in enumerate(faces):
            tilt = _TILTS[int(scatter(number, index) * len(_TILTS))]
            across = (index - (len(faces) - 1) / 2) * size * 0.96
            page.put(dropped_face(face, page.px(size), tilt=tilt), (x + across, y - hop))
