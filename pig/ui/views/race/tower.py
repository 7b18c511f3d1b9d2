"""The turn total: a tower of coins on the mover's back, with its number on top."""

import math

from pig.timeline.beats import Act
from pig.timeline.frame import Frame
from pig.ui.art.svg import picture
from pig.ui.basics import theme
from pig.ui.basics.easing import arc, part, scatter, wobble
from pig.ui.basics.geometry import Box, Point
from pig.ui.kit.page import Page
from pig.ui.views.race import acting
from pig.ui.views.race.layout import Layout

# In pig sizes.
_SLOT = (0.27, 0.49)
_COIN_WIDTH = 0.36
_COIN_THICKNESS = 0.052
_DROP = 0.5  # how far new coins fall

_POINTS_A_COIN = 2
_MOST_COINS = 26
_TOTAL_SIZES = ((28, 44), (15, 38), (0, 32))  # the number is larger from each of these totals
_SWAYS_A_SECOND = 0.8


def coin_count(points: float) -> int:
    return min(_MOST_COINS, math.ceil(points / _POINTS_A_COIN))


def coin_places(page: Page, layout: Layout, frame: Frame, pig: Box, points: float) -> list[Point]:
    """From the bottom up. A tower that would reach the signs is packed tighter."""
    count = coin_count(points)
    x, y = pig.x + pig.w * _SLOT[0], pig.y + pig.h * _SLOT[1]
    thickness = min(pig.h * _COIN_THICKNESS, (y - layout.callouts.y - 8) / max(1, count))
    lean = _lean(page, frame) * count * thickness * count / _MOST_COINS
    return [
        (x + lean * (number / count) ** 2 + pig.w * 0.035 * (scatter(number) - 0.5), y - number * thickness)
        for number in range(count)
    ]


def _lean(page: Page, frame: Frame) -> float:
    """Backwards as a rule, more so when the pig sets off, and swaying while it stands."""
    sway = 0.12 * math.sin(math.tau * page.state.time * _SWAYS_A_SECOND) * page.state.liveliness
    jolt = 0.35 * wobble(frame.travel, 1) if frame.beat.act is not Act.BANK else 0
    return (-0.6 if frame.beat.act is Act.CHOICE else -0.28) + sway - jolt


def draw_tower(page: Page, layout: Layout, frame: Frame, pig: Box) -> None:
    coin = picture("stacked-coin", page.px(pig.w * _COIN_WIDTH), page.px(pig.w))
    places = coin_places(page, layout, frame, pig, acting.runner(frame).load)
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


def draw_total(page: Page, layout: Layout, frame: Frame, pig: Box) -> None:
    total = total_shown(frame)
    if not total:
        return
    is_banked = frame.beat.act in (Act.BANK, Act.FINISH)
    size = next(size for least, size in _TOTAL_SIZES if total >= least)
    x, y = coin_places(page, layout, frame, pig, total)[-1]
    pop = 10 * arc(part(frame.travel, 0, 0.6)) if frame.beat.act in (Act.SCORE, Act.BONUS) else 0
    ceiling = layout.callouts.bottom if page.is_upright else layout.callouts.y
    words = f"+{total}"
    width = page.width_of(words, size) + 10
    top = y - pig.h * 0.07 - size
    # With no room above the tower it stands behind it, and it always stays clear of the hat.
    is_beside = top < ceiling - size / 4
    right = pig.x + pig.w * 0.1 if is_beside else min(x + width / 2, pig.x + pig.w * 0.48)
    box = Box(max(0, right - width), max(ceiling, top - pop), width, size)
    page.text(words, box, size, theme.GREEN if is_banked else theme.GOLD, outline=4)
