"""The crowd behind the fence, which follows the mover and feels what it feels."""

import math
from functools import lru_cache, partial

from pig.timeline.beats import Act
from pig.timeline.drama import BIG_BANK, Mishap
from pig.timeline.frame import NERVOUS_STAKE, Frame
from pig.ui.framework.easing import arc, part, scatter
from pig.ui.framework.pages.page import Page
from pig.ui.race import acting
from pig.ui.race.art.crowd import ANIMALS, Feeling, back_row, spectator
from pig.ui.race.layout import Layout

_WIDTH = 38
_SPACING = 37
_BACK_ROW_HEIGHT = 40
_HIDDEN = 9  # how much of each animal is below the top of the fence, and so how high it can jump
_JUMP_STEPS = 2  # few, so that only a few animals need repainting in any frame
_JUMP_STEP = 4
_JUMPS_A_SECOND = 2.4
_JUMPY = Feeling.CHEERING, Feeling.GASPING

# How far along the fence a moment is felt, in units either side of the mover.
_NEARBY = 130
_EVERYWHERE = math.inf


def reaction(frame: Frame) -> tuple[Feeling, float]:
    """What the crowd feels, and how far from the mover it is felt."""
    act = frame.beat.act
    if (size := acting.mishap(frame)) is not None:
        return Feeling.GASPING, _EVERYWHERE if size is Mishap.DISASTER else size * _NEARBY
    if act in (Act.WIN, Act.FINISH):
        return Feeling.CHEERING, _EVERYWHERE
    if act is Act.BANK:
        return Feeling.CHEERING, _EVERYWHERE if frame.beat.earlier.turn_total >= BIG_BANK else _NEARBY
    if frame.suspense or act is Act.CHOICE:
        return Feeling.LEANING, _EVERYWHERE
    if act in (Act.BONUS, Act.SPARED):
        return Feeling.CHEERING, _NEARBY
    return Feeling.LEANING, frame.stake // NERVOUS_STAKE * 1.5 * _NEARBY


def draw_crowd(page: Page, layout: Layout, frame: Frame) -> None:
    feeling, reach = reaction(frame)
    movers_x = layout.course.spot(acting.furthest(frame), frame.position.seat)[0]
    poses = []
    for number, (_, x, _) in enumerate(_front_row(page.area.w)):
        own = feeling if abs(x - movers_x) < reach else Feeling.WATCHING
        jump = round(_JUMP_STEPS * _jump(page, frame, own, number)) if own in _JUMPY else 0
        poses.append((own, 1 if x < movers_x else -1, jump))
    page.reuse_or_draw(_draw_posed, layout, poses)


def _draw_posed(page: Page, layout: Layout, poses: list[tuple[Feeling, int, int]]) -> None:
    stall, top, width = layout.stall, layout.fence.y, page.px(_WIDTH)
    page.put(back_row(stall, page.px(page.area.w), page.px(_BACK_ROW_HEIGHT)), (0, top + 1), anchor=(0, 1))
    for number, (animal, x, sunk) in enumerate(_front_row(page.area.w)):
        feeling, facing, jump = poses[number]
        draw = partial(spectator, stall, animal, feeling, facing, width)
        feet = x, top + sunk - _JUMP_STEP * jump
        page.put(page.picture_or_last((animal, number), draw, width=width), feet, anchor=(0.5, 1))


@lru_cache(maxsize=1)
def _front_row(width: float) -> list[tuple[str, float, float]]:
    """Each animal, how far along the fence it stands, and how far down behind it."""
    return [
        (
            ANIMALS[(number * 2 + number // len(ANIMALS)) % len(ANIMALS)],
            (number + 0.2 + 0.4 * scatter(number, 1)) * _SPACING,
            _HIDDEN + 4 * scatter(number, 2),
        )
        for number in range(math.ceil(width / _SPACING))
    ]


def _jump(page: Page, frame: Frame, feeling: Feeling, number: int) -> float:
    """From 0 on the ground to 1."""
    if frame.is_tense or frame.beat.act is Act.WIN:  # the dice, or the fireworks, need the time
        return 0.0
    if feeling is Feeling.CHEERING:
        bounce = abs(math.sin(math.pi * (page.state.time * _JUMPS_A_SECOND + scatter(number, 3))))
        return bounce * page.state.liveliness
    start = 0.15 + 0.15 * scatter(number, 3)
    return arc(part(frame.travel, start, start + 0.3))
