"""What is in each lane: the carpet of banked points, the flag at its end, and the pig who is watching."""

from pig.timeline.beats import Act
from pig.timeline.drama import FLAG_PLANTED
from pig.timeline.frame import Frame
from pig.ui.fair import colours, sprites
from pig.ui.framework.drawing.canvas import MIDDLE_LEFT
from pig.ui.framework.easing import blend, part
from pig.ui.framework.geometry import Box, Point
from pig.ui.framework.pages.page import Page
from pig.ui.race import acting
from pig.ui.race.art import markers
from pig.ui.race.course import Course
from pig.ui.race.layout import Layout

_DEEPEST_CARPET = 19
_CARPET_SHARE = 0.85  # of its lane's depth
# In the carpet's depths.
_MAT_WIDTH = 2.6
_MAT_DEPTH = 1.2
_ROLLED_END = 1.35

# In pig sizes.
_FEET = 0.96  # how far down its square a pig meets the ground
_MOVERS_FLAG = 0.52
_WATCHERS_FLAG = 0.94  # larger, to fly clear of a small pig's back
_FLAG_BEHIND = 0.36  # the pig that stands at it, so as to fly clear of its tail
_FLAG_BEYOND = 0.06  # the pig's feet, which puts it on the far side of the carpet
_OFF_THE_LINE = 0.62  # how far a pig waits behind the start, or beyond the finish
_STAGGER = 0.66  # how much further off each file of them waits
_INSIDE_WINDOW = 0.48  # the least from the window's edge to a pig's middle
_ELBOW_ROOM = 0.62  # between the middles of the mover and a pig that is level with it
_CLEAR_IN_FRONT = 0.6  # a watcher that is this much nearer than the mover is seen anyway

_MOST_FILES = 3
_KEPT_SPACING = 0.35  # of their distance from the mover, so that several who give way do not share one spot
_FLAG_WAVES_A_SECOND = 1.5
_MOST_SEATS_WITH_FLAGS = 3  # on a fuller track only the mover's is shown


def stand(feet: Point, size: float) -> Box:
    """Return the square that a pig fills when it stands here."""
    x, y = feet
    return Box(x - size / 2, y - size * _FEET, size, size)


# Carpets.


def draw_carpets(page: Page, layout: Layout, frame: Frame) -> None:
    if frame.beat.act is Act.WIN:  # the track is a stage now, and no place on it means a score
        return
    position = frame.position
    for seat, player in enumerate(frame.setup.seats):
        is_mover = seat == position.seat
        score = acting.runner(frame).carpet if is_mover else position.scores[seat]
        draw_carpet(page, layout.course, seat, score, colour=colours.SEATS[player.look], may_grow=is_mover)


def draw_carpet(page: Page, course: Course, lane: int, score: float, *, colour: str, may_grow: bool) -> None:
    """Draw a lane's start mat, and its carpet as far as the score. One that `may_grow` has a rolled end."""
    start, feet = course.spot(0, lane)
    end = course.x_of(score, lane)
    depth = min(_DEEPEST_CARPET, course.lane_depth * _CARPET_SHARE) * course.scale(feet)
    y = feet - depth * 0.1
    if score > 0:
        full_length = course.x_of(course.goal, lane) - start
        whole = markers.carpet(colour, page.px(full_length), page.px(depth))
        page.put(whole, (start, y), anchor=MIDDLE_LEFT, width=end - start)
    mat = Box.around((start, y), depth * _MAT_WIDTH, depth * _MAT_DEPTH)
    page.fill(mat, lambda w, h: markers.start_mat(colour, w, h))
    if score > 0 and may_grow:
        page.put(markers.carpet_roll(colour, page.px(depth * _ROLLED_END)), (end, y - depth * 0.15))


# Watchers.


def watchers_feet(course: Course, lane: int, score: int) -> Point:
    """Return where a watcher with this score belongs.

    Pigs with no points wait behind the start, and finishers beyond the line, staggered so as to be seen.
    """
    x, y = course.spot(score, lane)
    size = course.pig_size(lane, is_mover=False)
    files = min(_MOST_FILES, course.lanes // 2)
    aside = size * (_OFF_THE_LINE + _STAGGER * (lane % files))
    if score == 0:
        return max(size * _INSIDE_WINDOW, x - aside), y
    if score >= course.goal:
        return min(course.box.right - size * _INSIDE_WINDOW, x + aside), y
    return x, y


def watchers_place(course: Course, frame: Frame, seat: int) -> Point:
    """Return where a watcher stands now. It steps along its lane, on its own side, to give the mover room."""
    position = frame.position
    score = position.scores[seat]
    x, y = watchers_feet(course, seat, score)
    if frame.beat.act is Act.WIN or not 0 < score < position.goal:
        return x, y

    movers_points = acting.runner(frame).place
    movers_x, movers_y = course.spot(movers_points, position.seat)
    if y - movers_y > _CLEAR_IN_FRONT * course.watcher_size:
        return x, y
    distance = abs(course.x_of(score, position.seat) - movers_x)
    step = _ELBOW_ROOM * course.mover_size + distance * _KEPT_SPACING - distance
    if step <= 0:
        return x, y

    side = blend(-1, 1, part(score - movers_points, 0, 1))  # it changes sides as it is caught
    half = course.pig_size(seat, is_mover=False) / 2
    furthest_right = max(x, course.tape_x(y) - half)
    aside = min(max(half, x + side * step), furthest_right)
    progress = frame.travel if frame.beat.act is Act.TURN else 1
    return blend(x, aside, progress), y


def draw_watchers(page: Page, layout: Layout, frame: Frame) -> None:
    """Draw the pigs that are neither moving nor celebrating, from the back of the track to the front."""
    course = layout.course
    position = frame.position
    is_over = frame.beat.act is Act.WIN
    drawn_elsewhere = position.winners if is_over else (position.seat,)
    has_flags = course.lanes <= _MOST_SEATS_WITH_FLAGS and not is_over
    for seat in sorted(range(course.lanes), key=course.feet):
        if seat in drawn_elsewhere:
            continue
        player = frame.setup.seats[seat]
        score = position.scores[seat]
        feet = watchers_place(course, frame, seat)
        size = course.pig_size(seat, is_mover=False)
        if has_flags and 0 < score < position.goal:
            foot = min(
                feet, course.spot(score, seat)
            )  # it goes back with a pig that gives way, never forward
            _draw_flag(page, player.look, foot, pig_size=size, height=_WATCHERS_FLAG, is_waving=False)
        box = stand(feet, size)
        sprites.shadow(page, box)
        sprites.pig(page, player, acting.watcher_mood(frame, seat), box, is_still=frame.is_tense)


# Flags.


def draw_movers_flag(page: Page, layout: Layout, frame: Frame) -> None:
    runner = acting.runner(frame)
    if frame.beat.act is Act.WIN or runner.flag == 0:
        return
    seat = frame.position.seat
    x, y = layout.course.spot(runner.flag, seat)
    size = layout.course.pig_size(seat, is_mover=True)
    foot = (x, y - runner.flag_lift * size)
    look = frame.setup.seats[seat].look
    _draw_flag(page, look, foot, pig_size=size, height=_MOVERS_FLAG, is_waving=not frame.is_tense)
    if frame.beat.act is Act.BANK:
        _draw_landing_dust(page, (x, y), pig_size=size, progress=part(frame.travel, FLAG_PLANTED, 1))


def _draw_landing_dust(page: Page, foot: Point, *, pig_size: float, progress: float) -> None:
    """Draw a puff that drifts off to each side of a flag that has just been planted."""
    if not 0 < progress < 1:
        return
    x, y = foot
    drift = pig_size * (0.4 + 0.2 * progress)
    for puff_x in (x - drift, x + drift):
        page.picture("race/dust", Box.around((puff_x, y - 6), pig_size * 0.24, pig_size * 0.18))


def _draw_flag(
    page: Page, look: int, foot: Point, *, pig_size: float, height: float, is_waving: bool
) -> None:
    """Draw the flag of a pig that would stand at `foot`. Its `height` is in pig sizes."""
    phase = int(page.state.time * _FLAG_WAVES_A_SECOND * markers.FLAG_PHASES) if is_waving else 0
    flag = markers.flag(look, page.px(pig_size * height), phase % markers.FLAG_PHASES)
    x, y = foot
    page.put(flag, (x - pig_size * _FLAG_BEHIND, y - pig_size * _FLAG_BEYOND), anchor=markers.FLAG_FOOT)
