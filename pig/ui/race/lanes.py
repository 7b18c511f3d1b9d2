"""What is in each lane: the carpet of banked points, the flag at its end, and the pig who is watching."""

from pig.timeline import drama
from pig.timeline.beats import Act
from pig.timeline.frame import Frame
from pig.ui.fair import colours, sprites
from pig.ui.framework.easing import blend, part
from pig.ui.framework.geometry import Box, Point
from pig.ui.framework.pages.page import Page
from pig.ui.race import acting
from pig.ui.race.art import markers
from pig.ui.race.art.course import Course
from pig.ui.race.layout import Layout

_WIDEST_CARPET = 19
_MOVERS_FLAG = 0.52  # high, in pig sizes
_WATCHERS_FLAG = 0.94  # larger, to fly clear of a small pig's back
_FLAG_BEHIND = 0.36  # the pig that stands at it, so as to fly clear of its tail
_OFF_THE_LINE = 0.62
_STAGGER = 0.66
_MOST_FILES = 3
_ELBOW_ROOM = 0.62  # between the middles of the mover and a pig that is level with it
_KEPT_SPACING = 0.35  # so that several who give way do not stand on one spot
_CLEAR_IN_FRONT = 0.6  # in watcher sizes: a pig this much nearer is seen anyway
_FLAG_WAVES_A_SECOND = 1.5
_MOST_SEATS_WITH_FLAGS = 3  # on a fuller track only the mover's is shown


def stand(feet: Point, size: float) -> Box:
    """The square that a pig fills."""
    return Box(feet[0] - size / 2, feet[1] - size * 0.96, size, size)


def draw_carpets(page: Page, layout: Layout, frame: Frame) -> None:
    position = frame.position
    if frame.beat.act is Act.WIN:  # the track is a stage now, and no place on it means a score
        return
    for seat, player in enumerate(frame.setup.seats):
        score = acting.runner(frame).carpet if seat == position.seat else position.scores[seat]
        draw_carpet(page, layout.course, seat, colours.SEATS[player.look], score, seat == position.seat)


def draw_carpet(page: Page, course: Course, lane: int, colour: str, score: float, has_roll: bool) -> None:
    start, y = course.spot(0, lane)
    depth = min(_WIDEST_CARPET, course.lane_depth * 0.85) * course.scale(y)
    y -= depth * 0.1
    if score > 0:
        end = course.spot(score, lane)[0]
        whole = markers.carpet(colour, page.px(course.spot(course.goal, lane)[0] - start), page.px(depth))
        page.put(whole, (start, y), anchor=(0, 0.5), width=end - start)
    mat = Box.around((start, y), depth * 2.6, depth * 1.2)
    page.fill(mat, lambda w, h: markers.start_mat(colour, w, h))
    if score > 0 and has_roll:
        page.put(markers.carpet_roll(colour, page.px(depth * 1.35)), (end, y - depth * 0.15))


def watchers_feet(course: Course, lane: int, score: int) -> Point:
    """Pigs with no points wait behind the start, and finishers beyond the line, staggered to be seen."""
    x, y = course.spot(score, lane)
    size = course.pig_size(lane, is_mover=False)
    files = min(_MOST_FILES, course.lanes // 2)
    aside = size * (_OFF_THE_LINE + _STAGGER * (lane % files))
    if score == 0:
        return max(size * 0.48, x - aside), y
    if score >= course.goal:
        return min(course.box.right - size * 0.48, x + aside), y
    return x, y


def watchers_place(course: Course, frame: Frame, seat: int) -> Point:
    """Where a waiting pig stands. It gives the mover room, staying in its lane and on its side."""
    position, score = frame.position, frame.position.scores[seat]
    x, y = watchers_feet(course, seat, score)
    if frame.beat.act is Act.WIN or not 0 < score < position.goal:
        return x, y
    place = acting.runner(frame).place
    movers_x, movers_y = course.spot(place, position.seat)
    if y - movers_y > _CLEAR_IN_FRONT * course.watcher_size:
        return x, y
    room = _ELBOW_ROOM * course.mover_size
    distance = abs(course.spot(score, position.seat)[0] - movers_x)
    reach = max(distance, room + distance * _KEPT_SPACING)
    if reach == distance:
        return x, y
    side = blend(-1, 1, part(score - place, 0, 1))  # it changes sides as it is caught
    half = course.pig_size(seat, is_mover=False) / 2
    aside = min(max(half, x + side * (reach - distance)), max(x, course.project(course.finish, y)[0] - half))
    return blend(x, aside, frame.travel if frame.beat.act is Act.TURN else 1), y


def draw_watchers(page: Page, layout: Layout, frame: Frame) -> None:
    """From the back of the track to the front."""
    course, position = layout.course, frame.position
    away = position.winners if frame.beat.act is Act.WIN else (position.seat,)
    places = {seat: watchers_place(course, frame, seat) for seat in range(course.lanes) if seat not in away}
    for seat, feet in sorted(places.items(), key=lambda entry: entry[1][1]):
        player, score = frame.setup.seats[seat], position.scores[seat]
        size = course.pig_size(seat, is_mover=False)
        has_flag = course.lanes <= _MOST_SEATS_WITH_FLAGS and frame.beat.act is not Act.WIN
        if has_flag and 0 < score < position.goal:
            _draw_flag(
                page, player.look, min(feet, course.spot(score, seat)), size, _WATCHERS_FLAG, is_waving=False
            )
        sprites.shadow(page, stand(feet, size))
        sprites.pig(
            page, player, acting.watcher_mood(frame, seat), stand(feet, size), is_still=frame.is_tense
        )


def draw_movers_flag(page: Page, layout: Layout, frame: Frame) -> None:
    course, seat, runner = layout.course, frame.position.seat, acting.runner(frame)
    if frame.beat.act is Act.WIN or runner.flag == 0:
        return
    (x, y), size = course.spot(runner.flag, seat), course.pig_size(seat, is_mover=True)
    _draw_flag(
        page,
        frame.setup.seats[seat].look,
        (x, y - runner.flag_lift * size),
        size,
        _MOVERS_FLAG,
        not frame.is_tense,
    )
    settling = part(frame.travel, drama.FLAG_PLANTED, 1)
    if frame.beat.act is Act.BANK and 0 < settling < 1:
        for side in (-1, 1):
            puff = Box.around((x + side * size * (0.4 + 0.2 * settling), y - 6), size * 0.24, size * 0.18)
            page.picture("race/dust", puff)


def _draw_flag(page: Page, look: int, foot: Point, pig_size: float, height: float, is_waving: bool) -> None:
    """It stands on the far side of the carpet, just behind the end."""
    phase = int(page.state.time * _FLAG_WAVES_A_SECOND * markers.FLAG_PHASES) if is_waving else 0
    flag = markers.flag(look, page.px(pig_size * height), phase % markers.FLAG_PHASES)
    page.put(flag, (foot[0] - pig_size * _FLAG_BEHIND, foot[1] - pig_size * 0.06), anchor=markers.FLAG_FOOT)
