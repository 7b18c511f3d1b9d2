"""A win by a nose: several pigs have passed the line, and only the furthest has won.

Nobody leaves the track, so it can be seen who is ahead. A gold line is ruled across the lanes at the winner's
nose, and each pig that passed the finish has its score beside it. The winner's is gold, with the cup.
"""

from pig.rules.position import Position
from pig.timeline.frame import Frame
from pig.ui.fair import colours, sprites
from pig.ui.fair.art import lights
from pig.ui.framework import theme
from pig.ui.framework.easing import ease_out, part
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page
from pig.ui.framework.theme import Space, TextSize
from pig.ui.race import lanes, lighting
from pig.ui.race.course import Course

_RULING_SECONDS = 0.55
_LINE_WIDTH = 7
_RAYS = 2.1  # in pig sizes
_TALLEST_PLATE = 40
# In a plate's heights.
_PLATE_WIDTH = 2.2
_CUP = 1.6


def _past_the_line(position: Position) -> list[int]:
    return [seat for seat, score in enumerate(position.scores) if score >= position.goal]


def draw_light(page: Page, course: Course, frame: Frame) -> None:
    """Light up the carpets that passed the line, and draw the rays and the pool behind the winners."""
    position = frame.position
    for seat in _past_the_line(position):
        colour = colours.SEATS[frame.setup.seats[seat].look]
        lanes.draw_carpet(page, course, seat, position.scores[seat], colour=colour, may_grow=False)
    if not frame.is_party:
        return
    for seat in position.winners:
        feet = course.spot(position.scores[seat], seat)
        lighting.shine_on(page, course, feet, course.mover_size, has_beam=False)
        box = course.pig_box(position.scores[seat], seat, is_mover=True)
        page.put(lights.rays(page.px(box.w * _RAYS)), box.centre)


def draw_verdict(page: Page, course: Course, frame: Frame) -> None:
    """Draw the line as it is ruled from the far side to the near, the winners, and the scores."""
    position = frame.position
    progress = 1 if page.state.is_reduced else part(frame.age, 0, _RULING_SECONDS)
    best = max(position.scores)
    whole_line = Box(course.along(best) - _LINE_WIDTH / 2, course.box.y, _LINE_WIDTH, course.box.h)
    for piece in whole_line.rows(course.lanes)[: round(course.lanes * ease_out(progress))]:
        page.panel(piece, fill=theme.GOLD, radius=2, edge=theme.INK, line=1.5)
    passed = _past_the_line(position)
    for seat in range(course.lanes):
        if seat in passed:
            box = course.pig_box(position.scores[seat], seat, is_mover=True)
            sprites.shadow(page, box)
            lanes.draw_pig(page, frame.setup.seats[seat], frame.mood(seat), box)
    for seat in passed:
        plate = _plate(course, position, seat)
        has_won = seat in position.winners
        page.panel(plate, fill=theme.GOLD if has_won else theme.CREAM, radius=plate.h / 2, edge=theme.INK)
        page.text(str(position.scores[seat]), plate.inset(Space.TIGHT, 1), TextSize.HEADING, colour=theme.INK)
        if has_won:
            page.picture("trophy", _cup(plate))


def _plate(course: Course, position: Position, seat: int) -> Box:
    """Return where a score goes. All are in one column behind the pigs, to be compared."""
    height = min(_TALLEST_PLATE, course.lane_depth - 1)
    width = height * _PLATE_WIDTH
    last = min(position.scores[each] for each in _past_the_line(position))
    right = course.pig_box(last, seat, is_mover=True).x
    return Box(right - width, course.feet(seat) - height, width, height)


def _cup(plate: Box) -> Box:
    size = plate.h * _CUP
    return Box(plate.x - size, plate.bottom - size, size, size)
