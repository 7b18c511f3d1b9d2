"""What is in each lane: the carpet of banked points, the flag at its end, and the pig who is watching."""

from dataclasses import replace
from functools import lru_cache, partial

from pig.match.setup import Seat
from pig.timeline.beats import Act
from pig.timeline.cues import Mood
from pig.timeline.drama import FLAG_PLANTED
from pig.timeline.frame import Frame
from pig.ui.fair import colours, sprites
from pig.ui.framework import theme
from pig.ui.framework.drawing.canvas import MIDDLE_LEFT
from pig.ui.framework.easing import part
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page
from pig.ui.race import acting
from pig.ui.race.art import markers
from pig.ui.race.course import NOSE, Course
from pig.ui.race.layout import Layout

_SMALLEST_HALO = 56
_MOST_LANES_WITH_ROOM_FOR_HATS = 5

_DEEPEST_CARPET = 19
_CARPET_SHARE = 0.42  # of its lane's depth
# In the carpet's depths.
_CARPET_BEHIND_FEET = 0.15
_MAT_DEPTH = 1.1
_ROLLED_END = 1.35

# In pig sizes.
_MAT_WIDTH = 0.72
_HALO = 1.15
_SITTING_FORWARD = 0.12  # a sitting pig is narrower, so this keeps its face at its score
_SITTING = (Mood.CHEERING, Mood.CLAPPING, Mood.HIDING, Mood.SHRUGGING, Mood.URGING)

# A flag is in front of every pig, so it is short and on its lane's near edge, below a passing face.
_FLAG_HEIGHT = 0.3  # in pig sizes
_SMALL_PIGS_FLAG_HEIGHT = 0.49
_SMALL_FLAG = 18  # a flag that would be shorter than this takes the larger share
_FLAG_WAVES_A_SECOND = 1.5
_DUST = (0.55, 0.4)  # in flags' heights
_DUST_DRIFT = 0.5


# Carpets.


def draw_carpets(page: Page, layout: Layout, frame: Frame) -> None:
    course = layout.course
    position = frame.position
    players = frame.setup.seats
    page.reuse_or_draw(_draw_watchers_carpets, course, players, position.scores, position.seat)
    colour = colours.SEATS[players[position.seat].look]
    may_grow = frame.beat.act is not Act.WIN
    draw_carpet(page, course, position.seat, acting.runner(frame).carpet, colour=colour, may_grow=may_grow)


def _draw_watchers_carpets(
    page: Page, course: Course, players: tuple[Seat, ...], scores: tuple[int, ...], mover: int
) -> None:
    for seat, player in enumerate(players):
        if seat != mover:
            draw_carpet(page, course, seat, scores[seat], colour=colours.SEATS[player.look], may_grow=False)


def draw_carpet(page: Page, course: Course, seat: int, score: float, *, colour: str, may_grow: bool) -> None:
    """Draw a lane's start mat, and its carpet as far as the score. One that `may_grow` has a rolled end."""
    depth = _carpet_depth(course)
    y = course.feet(seat) - depth * _CARPET_BEHIND_FEET
    mat_width = course.usual_size * _MAT_WIDTH
    mat = Box.around((course.start - course.usual_size * NOSE, y), mat_width, depth * _MAT_DEPTH)
    page.fill(mat, lambda w, h: markers.start_mat(colour, w, h))
    if score <= 0:
        return
    end = course.along(score)
    whole = markers.carpet(colour, page.px(course.end - course.start), page.px(depth))
    page.put(whole, (course.start, y), anchor=MIDDLE_LEFT, width=end - course.start)
    if may_grow:
        roll = markers.carpet_roll(colour, page.px(depth * _ROLLED_END))
        page.put(roll, (end, y), anchor=markers.ROLL_END)


def _carpet_depth(course: Course) -> float:
    return min(_DEEPEST_CARPET, course.lane_depth * _CARPET_SHARE)


# Pigs.


def draw_pig(
    page: Page, player: Seat, mood: Mood, box: Box, *, stride: int | None = None, is_still: bool = False
) -> None:
    """Draw a pig in the square that the course gives it, with its face at the front whatever its pose."""
    if mood in _SITTING and stride is None:
        box = box.moved(box.w * _SITTING_FORWARD, 0)
    sprites.pig(page, player, mood, box, stride=stride, is_still=is_still)


def watchers_box(course: Course, frame: Frame, seat: int) -> Box:
    """Return the square that a pig fills while it is not its turn."""
    return course.pig_box(frame.position.scores[seat], seat, is_mover=False)


def is_celebrating(frame: Frame, seat: int) -> bool:
    """Whether the game is over and this pig has passed the line, so that the victory draws it."""
    return frame.beat.act is Act.WIN and frame.position.scores[seat] >= frame.position.goal


def draw_halos(page: Page, layout: Layout, frame: Frame) -> None:
    """Light a disc behind each pig that is cheering, so that its person sees what their press did."""
    for cheer in frame.cheers:
        pig = watchers_box(layout.course, frame, cheer.seat)
        colour = colours.SEATS[frame.setup.seats[cheer.seat].look]
        page.dot(pig.centre, max(_SMALLEST_HALO, pig.w * _HALO), theme.CREAM, edge=colour)


def draw_far_watchers(page: Page, layout: Layout, frame: Frame) -> None:
    """Draw the pigs in the lanes behind the mover's."""
    _draw_watchers(page, layout.course, frame, range(frame.position.seat))


def draw_near_watchers(page: Page, layout: Layout, frame: Frame) -> None:
    """Draw the pigs in the lanes in front of the mover's."""
    _draw_watchers(page, layout.course, frame, range(frame.position.seat + 1, layout.course.lanes))


def _draw_watchers(page: Page, course: Course, frame: Frame, seats: range) -> None:
    for seat in seats:
        if is_celebrating(frame, seat):
            continue
        box = watchers_box(course, frame, seat)
        sprites.shadow(page, box)
        player = frame.setup.seats[seat]
        if course.lanes > _MOST_LANES_WITH_ROOM_FOR_HATS and not frame.position.scores[seat]:
            player = _bareheaded(player)
        draw_pig(page, player, acting.watcher_mood(frame, seat), box, is_still=frame.is_tense)


@lru_cache(maxsize=8)
def _bareheaded(player: Seat) -> Seat:
    """Return a pig as it waits on a crowded start line, where its hat would hide the snout behind it."""
    return replace(player, outfit=player.outfit._replace(is_bareheaded=True))


# Flags.


def flag_box(course: Course, points: float, seat: int) -> Box:
    """Return what a flag takes up. Its pole is at the score, and it flies on ahead of a pig that is there."""
    size = course.usual_size
    height = max(size * _FLAG_HEIGHT, min(_SMALL_FLAG, size * _SMALL_PIGS_FLAG_HEIGHT))
    width = height * markers.FLAG_WIDTH
    foot_across, foot_down = markers.FLAG_FOOT
    foot_y = course.lane(seat).bottom
    left = min(course.along(points) - width * foot_across, course.box.right - width)
    return Box(left, foot_y - height * foot_down, width, height)


def draw_watchers_flags(page: Page, layout: Layout, frame: Frame) -> None:
    position = frame.position
    page.reuse_or_draw(_draw_watchers_flags, layout.course, frame.setup.seats, position.scores, position.seat)


def _draw_watchers_flags(
    page: Page, course: Course, players: tuple[Seat, ...], scores: tuple[int, ...], mover: int
) -> None:
    for seat in range(course.lanes):
        if seat != mover:
            _draw_flag(page, players[seat].look, flag_box(course, scores[seat], seat), is_waving=False)


def draw_movers_flag(page: Page, layout: Layout, frame: Frame) -> None:
    course = layout.course
    runner = acting.runner(frame)
    seat = frame.position.seat
    planted = flag_box(course, runner.flag, seat)
    box = planted.moved(0, -runner.flag_lift * course.mover_size)
    _draw_flag(page, frame.setup.seats[seat].look, box, is_waving=not frame.is_tense)
    if frame.beat.act is Act.BANK:
        _draw_landing_dust(page, planted, progress=part(frame.travel, FLAG_PLANTED, 1))


def _draw_landing_dust(page: Page, flag: Box, *, progress: float) -> None:
    """Draw a puff that drifts off to each side of a flag that has just been planted."""
    if not 0 < progress < 1:
        return
    width, height = (flag.h * share for share in _DUST)
    drift = flag.h * _DUST_DRIFT * (1 + progress)
    for x in (flag.x - drift, flag.x + drift):
        page.picture("race/dust", Box.around((x, flag.bottom - height / 2), width, height))


def _draw_flag(page: Page, look: int, box: Box, *, is_waving: bool) -> None:
    phase = int(page.state.time * _FLAG_WAVES_A_SECOND * markers.FLAG_PHASES) if is_waving else 0
    size = page.px(box.h)
    draw = partial(markers.flag, look, size, phase % markers.FLAG_PHASES)
    page.put(page.picture_or_last(("flag", look), draw, width=size), box.centre)
