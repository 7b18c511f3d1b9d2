"""Every face of this turn, lying on the ground in the mover's lane."""

import math
from functools import lru_cache

from pig.timeline.beats import Act
from pig.timeline.frame import Frame
from pig.ui.fair.dice.icons import dropped_face
from pig.ui.framework.easing import arc, part, scatter
from pig.ui.framework.geometry import Box, Point
from pig.ui.framework.pages.page import Page
from pig.ui.race import acting, in_view
from pig.ui.race.course import Course
from pig.ui.race.layout import Layout

_LARGEST_FACE = 26
_SMALLEST_FACE = 14
_FACE_TO_LANE = 0.82  # at the most
_LONGEST_ROW = 0.45  # of the track's length, so that it fits either ahead of the pig or behind it
_AHEAD = 0.4  # in pig sizes, which clears its badge and the flag that a bank would plant
_MARGIN = 5
_BELOW_FEET = 3

# In faces.
_GAPS = {1: 0.14, 2: 0.36}  # between throws, by the number of dice
_PAIR_PITCH = 0.96  # the two of a pair just overlap

_TILTS = (-8, 5, -3, 9)  # degrees
_HOP = 12  # of the newest throw
_HOP_LASTS = 0.5  # of the beat's travel


def draw_trail(page: Page, layout: Layout, frame: Frame) -> None:
    if not frame.trail or frame.beat.act is Act.WIN:
        return
    places, size = face_places(layout.course, frame)
    has_new_throw = frame.beat.act not in (Act.TURN, Act.BANK)
    for number, faces in enumerate(frame.trail):
        x, y = places[number]
        if has_new_throw and number == len(places) - 1:
            y -= _HOP * arc(part(frame.travel, 0, _HOP_LASTS))
        for index, face in enumerate(faces):
            tilt = _TILTS[int(scatter(number, index) * len(_TILTS))]
            from_middle = index - (len(faces) - 1) / 2
            page.put(dropped_face(face, page.px(size), tilt=tilt), (x + from_middle * size * _PAIR_PITCH, y))


def face_places(course: Course, frame: Frame) -> tuple[list[Point], int]:
    """Return the middle of each throw, oldest first, and the size of a face."""
    size, in_a_row = _size_and_row(course, frame)
    block = trail_box(course, frame)
    step = block.w / in_a_row
    places = []
    for number in range(len(frame.trail)):
        row, column = divmod(number, in_a_row)
        places.append((block.x + (column + 0.5) * step, block.y + (row + 0.5) * size))
    return places, size


def trail_box(course: Course, frame: Frame) -> Box:
    """Return what the faces take up: just ahead of the mover, or else the nearest ground that is clear."""
    size, in_a_row = _size_and_row(course, frame)
    width = in_a_row * size * _pitch(frame)
    height = size * math.ceil(len(frame.trail) / in_a_row)
    others = in_view.pigs_and_flags(course, frame)
    reach = acting.furthest(frame)
    return _clear_ground(course, others, seat=frame.position.seat, reach=reach, extent=(width, height))


@lru_cache(maxsize=4)
def _clear_ground(course: Course, others: tuple[Box, ...], *, seat: int, reach: float, extent: Point) -> Box:
    """Return a place of this width and height in a lane whose pig gets as far as `reach`."""
    width, height = extent
    top = max(course.box.y, course.feet(seat) + _BELOW_FEET - height)

    taken = [*others, course.pig_box(reach, seat, is_mover=True)]
    taken.append(Box(course.finish, course.box.y, course.box.right - course.finish, course.box.h))
    ahead = course.along(reach) + course.mover_size * _AHEAD + _MARGIN
    in_the_row = [box for box in taken if box.y < top + height and top < box.bottom]
    beside_others = [left for box in in_the_row for left in (box.right + _MARGIN, box.x - _MARGIN - width)]

    def distance(left: float) -> float:
        return max(left - ahead, ahead - left - width)

    lefts = [
        ahead,
        *sorted((left for left in beside_others if not ahead - width < left < ahead), key=distance),
    ]
    places = [in_view.above_the_rail(course, Box(left, top, width, height)) for left in lefts]
    return places[in_view.clearest(places, in_the_row)]


def _pitch(frame: Frame) -> float:
    """Return the distance from one throw to the next, in faces."""
    dice = frame.setup.variant.dice
    return dice + _GAPS[dice]


def _size_and_row(course: Course, frame: Frame) -> tuple[int, int]:
    """Return the size of a face and the throws in a row. A long turn's faces shrink, then take more rows."""
    count = max(1, len(frame.trail))
    room = (course.finish - course.start) * _LONGEST_ROW
    depth = course.lane(frame.position.seat).h
    fitting = min(room / (count * _pitch(frame)), depth * _FACE_TO_LANE, _LARGEST_FACE)
    size = max(_SMALLEST_FACE, 2 * int(fitting / 2))  # even, so that there are fewer sizes to draw
    return size, min(count, int(room / (size * _pitch(frame))))
