"""The turn total: a tower of coins on the mover's back, with its number on top."""

import math

from pig.timeline.beats import Act
from pig.timeline.frame import Frame
from pig.ui.framework import theme
from pig.ui.framework.drawing.svg import picture
from pig.ui.framework.easing import arc, part, scatter, wobble
from pig.ui.framework.geometry import Box, Point
from pig.ui.framework.pages.page import Page
from pig.ui.race import acting
from pig.ui.race.layout import Layout

# In pig sizes.
_SLOT = (0.27, 0.49)
_COIN_WIDTH = 0.36
_COIN_THICKNESS = 0.047
_DROP = 0.5  # how far new coins fall

_POINTS_A_COIN = 2
_MOST_COINS = 26
_TOTAL_SIZES = ((28, 44), (15, 38), (0, 32))  # the number is larger from each of these totals
_LEAN = -0.42  # how far the top of the tallest tower overhangs, in its own heights
_OUTLINE = 4
_POP = 12
_SWAYS_A_SECOND = 0.8


def coin_count(points: float) -> int:
    return min(_MOST_COINS, math.ceil(points / _POINTS_A_COIN))


def coin_places(layout: Layout, pig: Box, points: float, lean: float = _LEAN) -> list[Point]:
    """From the bottom up. A tower that would reach the signs is packed tighter."""
    count = coin_count(points)
    x, y = pig.x + pig.w * _SLOT[0], pig.y + pig.h * _SLOT[1]
    thickness = min(pig.h * _COIN_THICKNESS, (y - layout.callouts.y - 8) / max(1, count))
    overhang = lean * count * thickness * count / _MOST_COINS
    return [
        (
            x + overhang * (number / count) ** 2 + pig.w * 0.035 * (scatter(number) - 0.5),
            y - number * thickness,
        )
        for number in range(count)
    ]


def _lean(page: Page, frame: Frame) -> float:
    """Backwards as a rule, more so when the pig sets off, and swaying while it stands."""
    sway = 0.16 * math.sin(math.tau * page.state.time * _SWAYS_A_SECOND) * page.state.liveliness
    if frame.is_tense and not frame.suspense:  # it holds still with the pig, leaving the time to the dice
        sway = 0
    jolt = 0.35 * wobble(frame.travel, 1) if frame.beat.act is not Act.BANK else 0
    return _LEAN * (1.8 if frame.beat.act is Act.CHOICE else 1) + sway - jolt


def draw_tower(page: Page, layout: Layout, frame: Frame, pig: Box) -> None:
    coin = picture("stacked-coin", page.px(pig.w * _COIN_WIDTH), page.px(pig.w))
    places = coin_places(layout, pig, acting.runner(frame).load, lean=_lean(page, frame))
    settled = coin_count(frame.beat.earlier.turn_total)
    for number, (x, y) in enumerate(places):
        lands = 0.3 + 0.3 * (number - settled + 1) / max(1, len(places) - settled)
        fall = 1 - part(frame.travel, 0, lands) ** 2 if number >= settled else 0
        page.put(coin, (x, y - fall * _DROP * pig.h))


def total_shown(frame: Frame) -> int:
    """The number over the mover: this turn's points, until they are lost or the game is over."""
    if frame.beat.act in (Act.BANK, Act.FINISH):
        return frame.position.score - frame.beat.earlier.score
    return frame.position.turn_total


def total_box(page: Page, layout: Layout, frame: Frame, pig: Box) -> Box | None:
    """Above the tower, or behind it when that would reach the signs. It is always clear of the hat."""
    total = total_shown(frame)
    if not total:
        return None
    size = next(size for least, size in _TOTAL_SIZES if total >= least)
    width = page.width_of(f"+{total}", size) + 2 * _OUTLINE + 2
    x, y = coin_places(layout, pig, total)[-1]
    top = y - pig.h * 0.06 - size
    ceiling = layout.callouts.bottom if page.is_upright else layout.callouts.y
    is_behind = top + pig.h * acting.runner(frame).lift < ceiling - size / 4
    right = x - pig.w * _COIN_WIDTH / 2 if is_behind else min(x + width / 2, pig.x + pig.w * 0.48)
    pop = _POP * arc(part(frame.travel, 0, 0.6)) if frame.beat.act in (Act.SCORE, Act.BONUS) else 0
    return Box(max(0, right - width), max(ceiling, top - pop), width, size)


def draw_total(page: Page, layout: Layout, frame: Frame, pig: Box) -> None:
    if box := total_box(page, layout, frame, pig):
        colour = theme.GREEN if frame.beat.act in (Act.BANK, Act.FINISH) else theme.GOLD
        page.text(f"+{total_shown(frame)}", box, box.h, colour=colour, outline=_OUTLINE)
