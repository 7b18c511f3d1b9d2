"""What is in each lane: the carpet of banked points, the flag at its end, and the pig who is watching."""

from pig.timeline import drama
from pig.timeline.beats import Act
from pig.timeline.frame import Frame
from pig.ui.art.race import markers
from pig.ui.art.race.course import Course
from pig.ui.basics import theme
from pig.ui.basics.easing import blend, ease_in_out, part
from pig.ui.basics.geometry import Box, Point
from pig.ui.kit.page import Page
from pig.ui.views import sprites
from pig.ui.views.race import acting
from pig.ui.views.race.layout import Layout

_WIDEST_CARPET = 19
_FLAG_HEIGHT = 0.86  # in pig sizes
_WATCHERS_FLAG = 1.3  # larger, to fly clear of a small pig's back
_OFF_THE_LINE = 0.62
_STAGGER = 0.66
_MOST_FILES = 3
_NECK_AND_NECK = (0.85, 0.5)  # in pig sizes: from where a rival begins to be hidden, to where it most is
_FLAG_WAVES_A_SECOND = 1.5
_MOST_SEATS_WITH_FLAGS = 3  # on a fuller track only the mover's is shown


def stand(feet: Point, size: float) -> Box:
    """The square that a pig fills."""
    return Box(feet[0] - size / 2, feet[1] - size * 0.96, size, size)


def draw_carpets(page: Page, layout: Layout, frame: Frame) -> None:
    position = frame.position
    for seat, player in enumerate(frame.setup.seats):
        score = acting.runner(frame).carpet if seat == position.seat else position.scores[seat]
        _draw_carpet(page, layout.course, seat, theme.SEATS[player.look], score, seat == position.seat)


def _draw_carpet(page: Page, course: Course, lane: int, colour: str, score: float, has_roll: bool) -> None:
    start, y = course.spot(0, lane)
    depth = min(_WIDEST_CARPET, course.lane_depth * 0.85) * course.scale(y)
    y -= depth * 0.1
    if score > 0:
        end = course.spot(score, lane)[0]
        whole = markers.carpet(colour, page.px(course.spot(course.goal, lane)[0] - start), page.px(depth))
        page.put(whole, (start, y), (0, 0.5), end - start)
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


def stepping_aside(course: Course, frame: Frame) -> Point | None:
    """Where a lone rival in the far lane backs away to, when the mover would otherwise hide it."""
    if course.lanes != 2 or frame.position.seat != 0 or frame.beat.act is Act.WIN:
        return None
    x, y = watchers_feet(course, 1, frame.position.scores[1])
    gap = abs(x - course.spot(acting.runner(frame).place, 0)[0]) / course.mover_size
    shyness = ease_in_out(part(gap, *_NECK_AND_NECK))
    if frame.beat.act is Act.TURN:
        shyness *= frame.travel
    return (x, blend(y, course.box.y + 3, shyness)) if shyness else None


def draw_watchers(page: Page, layout: Layout, frame: Frame) -> None:
    """From the back of the track to the front."""
    course, position = layout.course, frame.position
    for seat, player in reversed(list(enumerate(frame.setup.seats))):
        if seat == position.seat or (frame.beat.act is Act.WIN and seat in position.winners):
            continue
        score, size = position.scores[seat], course.pig_size(seat, is_mover=False)
        feet = watchers_feet(course, seat, score)
        if course.lanes <= _MOST_SEATS_WITH_FLAGS and 0 < score < position.goal:
            _draw_flag(page, player.look, feet, size * _WATCHERS_FLAG, is_waving=False)
        if not page.is_upright and (aside := stepping_aside(course, frame)):
            feet = aside
        sprites.shadow(page, stand(feet, size))
        sprites.pig(
            page, player, acting.watcher_mood(frame, seat), stand(feet, size), is_still=frame.is_tense
        )


def draw_movers_flag(page: Page, layout: Layout, frame: Frame) -> None:
    course, seat, runner = layout.course, frame.position.seat, acting.runner(frame)
    if frame.beat.act is Act.WIN or runner.flag == 0:
        return
    (x, y), size = course.spot(runner.flag, seat), course.pig_size(seat, is_mover=True)
    _draw_flag(page, frame.setup.seats[seat].look, (x, y - runner.flag_lift * size), size, not frame.is_tense)
    settling = part(frame.travel, drama.FLAG_PLANTED, 1)
    if frame.beat.act is Act.BANK and 0 < settling < 1:
        for side in (-1, 1):
            puff = Box.around((x + side * size * (0.4 + 0.2 * settling), y - 6), size * 0.24, size * 0.18)
            page.picture("race/dust", puff)


def _draw_flag(page: Page, look: int, foot: Point, pig_size: float, is_waving: bool) -> None:
    """It stands on the far side of the carpet, just behind the end."""
    phase = int(page.state.time * _FLAG_WAVES_A_SECOND * markers.FLAG_PHASES) if is_waving else 0
    flag = markers.flag(look, page.px(pig_size * _FLAG_HEIGHT), phase % markers.FLAG_PHASES)
    page.put(flag, (foot[0] - pig_size * 0.16, foot[1] - pig_size * 0.06), markers.FLAG_FOOT)
