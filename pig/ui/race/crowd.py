"""The crowd behind the fence, which follows the mover and feels what it feels."""

import math
from functools import lru_cache, partial
from typing import NamedTuple

from pig.timeline.beats import Act
from pig.timeline.drama import BIG_BANK, Mishap
from pig.timeline.frame import NERVOUS_STAKE, Frame
from pig.ui.framework.drawing.canvas import BOTTOM_LEFT, BOTTOM_MIDDLE
from pig.ui.framework.easing import arc, part, scatter
from pig.ui.framework.pages.page import Page
from pig.ui.race import acting
from pig.ui.race.art.crowd import ANIMALS, Feeling, back_row, spectator
from pig.ui.race.layout import Layout

_ANIMAL_WIDTH = 38
_SPACING = 37
_BACK_ROW_HEIGHT = 40
_LEAST_HIDDEN = 9  # how much of each animal is below the top of the fence, and so how high it can jump
_HEIGHT_SPREAD = 4

_JUMPY = (Feeling.CHEERING, Feeling.GASPING)
_JUMP_STEPS = 2  # few, so that only a few animals need repainting in any frame
_JUMP_STEP = 4
_JUMPS_A_SECOND = 2.4
# Of a beat's travel, for the one jump of a gasp.
_GASP_DELAY = 0.15  # up to twice this, so that they do not all jump together
_GASP_LASTS = 0.3

# How far along the fence a moment is felt, either side of the mover.
_NEARBY = 130
_EVERYWHERE = math.inf
_STAKE_REACH = 1.5 * _NEARBY  # for each stake large enough to make a pig nervous


class Reaction(NamedTuple):
    """What the crowd feels, and how far from the mover it is felt. Those further off only watch."""

    feeling: Feeling
    reach: float


class _Onlooker(NamedTuple):
    """One animal in the front row."""

    animal: str
    x: float
    hidden: float  # how much of it is below the top of the fence


# An onlooker's feeling, its gaze (-1 left, 1 right) and how many steps high it is jumping.
_Pose = tuple[Feeling, int, int]


def reaction(frame: Frame) -> Reaction:
    act = frame.beat.act
    if (size := acting.mishap(frame)) is not None:
        return Reaction(Feeling.GASPING, _EVERYWHERE if size is Mishap.DISASTER else size * _NEARBY)
    if act is Act.WIN and not frame.is_party:
        return Reaction(Feeling.CHEERING, 0)
    if act in (Act.WIN, Act.FINISH):
        return Reaction(Feeling.CHEERING, _EVERYWHERE)
    if act is Act.BANK:
        is_big = frame.beat.earlier.turn_total >= BIG_BANK
        return Reaction(Feeling.CHEERING, _EVERYWHERE if is_big else _NEARBY)
    if frame.suspense or act is Act.CHOICE:
        return Reaction(Feeling.LEANING, _EVERYWHERE)
    if act in (Act.BONUS, Act.SPARED):
        return Reaction(Feeling.CHEERING, _NEARBY)
    return Reaction(Feeling.LEANING, frame.stake // NERVOUS_STAKE * _STAKE_REACH)


def draw_crowd(page: Page, layout: Layout, frame: Frame) -> None:
    if page.is_plain:
        return
    shared_feeling, reach = reaction(frame)
    movers_x = layout.course.along(acting.furthest(frame))
    poses: list[_Pose] = []
    for number, onlooker in enumerate(_front_row(page.area.w)):
        feeling = shared_feeling if abs(onlooker.x - movers_x) < reach else Feeling.WATCHING
        gaze = 1 if onlooker.x < movers_x else -1
        jump = round(_JUMP_STEPS * _jump(page, frame, feeling, number)) if feeling in _JUMPY else 0
        poses.append((feeling, gaze, jump))
    page.reuse_or_draw(_draw_posed, layout, poses)


def _draw_posed(page: Page, layout: Layout, poses: list[_Pose]) -> None:
    fence_top = layout.fence.y
    shadows = back_row(layout.stall, page.px(page.area.w), page.px(_BACK_ROW_HEIGHT))
    page.put(shadows, (0, fence_top + 1), anchor=BOTTOM_LEFT)
    width = page.px(_ANIMAL_WIDTH)
    for number, onlooker in enumerate(_front_row(page.area.w)):
        feeling, gaze, jump = poses[number]
        draw = partial(spectator, layout.stall, onlooker.animal, feeling, gaze=gaze, width=width)
        picture = page.picture_or_last((onlooker.animal, number), draw, width=width)
        feet = (onlooker.x, fence_top + onlooker.hidden - _JUMP_STEP * jump)
        page.put(picture, feet, anchor=BOTTOM_MIDDLE)


@lru_cache(maxsize=1)
def _front_row(width: float) -> list[_Onlooker]:
    """Return enough animals to fill this width, a little uneven in kind, place and height."""
    row = []
    for number in range(math.ceil(width / _SPACING)):
        kind = number * 2 + number // len(ANIMALS)  # so that the order changes each time round
        place = number + 0.2 + 0.4 * scatter(number, 1)
        hidden = _LEAST_HIDDEN + _HEIGHT_SPREAD * scatter(number, 2)
        row.append(_Onlooker(ANIMALS[kind % len(ANIMALS)], x=place * _SPACING, hidden=hidden))
    return row


def _jump(page: Page, frame: Frame, feeling: Feeling, number: int) -> float:
    """Return how high an animal is, from 0 to 1. A cheer keeps it bouncing, and a gasp is one jump."""
    if frame.is_tense or frame.beat.act is Act.WIN:  # the dice, or the fireworks, need the time
        return 0.0
    lateness = scatter(number, 3)
    if feeling is Feeling.CHEERING:
        bounce = abs(math.sin(math.pi * (page.state.time * _JUMPS_A_SECOND + lateness)))
        return bounce * page.state.liveliness
    start = _GASP_DELAY + _GASP_DELAY * lateness
    return arc(part(frame.travel, start, start + _GASP_LASTS))
