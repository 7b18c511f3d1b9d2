"""The turn total: a tower of coins on the mover's back, with its number on top or beside it."""

import math

from pig.timeline.beats import Act
from pig.timeline.frame import NERVOUS_STAKE, Frame
from pig.ui.framework import theme
from pig.ui.framework.drawing.svg import picture
from pig.ui.framework.easing import arc, part, scatter, wobble
from pig.ui.framework.geometry import Box, Point
from pig.ui.framework.pages.page import Page
from pig.ui.framework.theme import Space, TextSize
from pig.ui.race import acting, finish, in_view, trail
from pig.ui.race.layout import Layout

# In pig sizes.
_SLOT_ACROSS = 0.27
_SLOT_DOWN = 0.42  # the tower is drawn behind the pig, so its first coin must clear the back
_COIN_WIDTH = 0.36
_COIN_THICKNESS = 0.047
_UNTIDINESS = 0.035  # how far out of line the coins are
_DROP = 0.5  # how far new coins fall
_TOTAL_LIFT = 0.11  # above the middle of the top coin
_HAT_BEGINS = 0.44  # from the left of the pig's square

_POINTS_A_COIN = 2
_MOST_COINS = 26
_FIRST_LANDING = 0.3  # of the beat's travel; the last new coin lands at twice this

# How far the top of the tallest tower overhangs, in its own heights. Below zero is backwards.
_LEAN = -0.42
_TEETERING_LEAN = _LEAN * 1.8  # while a second chance is being weighed
_SWAY = 0.16
_JOLT = 0.35
_SWAYS_A_SECOND = 0.8

# The number's size, for a small total and for one that makes a pig nervous.
_TOTAL_SIZES = (TextSize.HEADING, TextSize.BANNER)
_SMALL_PIGS_TOTAL_SIZES = (TextSize.LARGE, TextSize.HEADING)
_SMALL_PIG = 64
_OUTLINE = 4
_POP = 12
_POP_LASTS = 0.6  # of the beat's travel


def coin_count(points: float) -> int:
    return min(_MOST_COINS, math.ceil(points / _POINTS_A_COIN))


def coin_places(layout: Layout, pig: Box, points: float, *, lean: float = _LEAN) -> list[Point]:
    """Return the middle of each coin, bottom first. A tower that would reach the signs is packed tighter."""
    count = coin_count(points)
    slot_x = pig.x + pig.w * _SLOT_ACROSS
    slot_y = pig.y + pig.h * _SLOT_DOWN
    headroom = slot_y - layout.course.ceiling - Space.TIGHT
    thickness = min(pig.h * _COIN_THICKNESS, headroom / max(1, count))
    overhang = lean * count * thickness * count / _MOST_COINS  # a short tower leans less
    places = []
    for number in range(count):
        bend = overhang * (number / count) ** 2
        out_of_line = pig.w * _UNTIDINESS * (scatter(number) - 0.5)
        places.append((slot_x + bend + out_of_line, slot_y - number * thickness))
    return places


def tower_box(layout: Layout, pig: Box, points: float) -> Box:
    """Return what a tower of at least one coin takes up, at its usual lean."""
    places = coin_places(layout, pig, points)
    bottom_x, bottom_y = places[0]
    top_x, top_y = places[-1]
    middles = Box(top_x, top_y, bottom_x - top_x, bottom_y - top_y)
    return middles.inset(-pig.w * _COIN_WIDTH / 2, -pig.h * _TOTAL_LIFT)


def draw_tower(page: Page, layout: Layout, frame: Frame, pig: Box) -> None:
    """Draw the coins on the pig's back. Those that this beat adds drop on to it, one after another."""
    coin = picture("stacked-coin", page.px(pig.w * _COIN_WIDTH), page.px(pig.w))
    places = coin_places(layout, pig, acting.runner(frame).load, lean=_lean(page, frame))
    old_count = coin_count(frame.beat.earlier.turn_total)
    new_count = len(places) - old_count
    for number, (x, y) in enumerate(places):
        if number >= old_count:
            lands = _FIRST_LANDING + _FIRST_LANDING * (number - old_count + 1) / new_count
            left_to_fall = 1 - part(frame.travel, 0, lands) ** 2
            y -= left_to_fall * _DROP * pig.h
        page.put(coin, (x, y))


def _lean(page: Page, frame: Frame) -> float:
    """Return the tower's lean: backwards as a rule, more so when the pig sets off, and gently swaying."""
    act = frame.beat.act
    if frame.is_tense and not frame.suspense:  # it holds still with the pig, leaving the time to the dice
        sway = 0.0
    else:
        sway = _SWAY * math.sin(math.tau * page.state.time * _SWAYS_A_SECOND) * page.state.liveliness
    jolt = 0 if act is Act.BANK else _JOLT * wobble(frame.travel, swings=1)
    usual = _TEETERING_LEAN if act is Act.CHOICE else _LEAN
    return usual + sway - jolt


def total_shown(frame: Frame) -> int:
    """Return the number over the mover: this turn's points, until they are lost or the game is over."""
    if _is_being_kept(frame):
        return frame.position.score - frame.beat.earlier.score
    return frame.position.turn_total


def total_box(page: Page, layout: Layout, frame: Frame, pig: Box) -> Box | None:
    """Return where the number goes, if there is one.

    That is on top of the tower, or else wherever beside it the number covers no pig, flag or face. The side
    is chosen for how the beat ends, so that the number does not jump about while the pig runs.
    """
    total = total_shown(frame)
    if not total:
        return None
    course = layout.course
    small, large = _SMALL_PIGS_TOTAL_SIZES if pig.w < _SMALL_PIG else _TOTAL_SIZES
    height = large if total >= NERVOUS_STAKE else small
    width = page.width_of(f"+{total}", height) + 2 * _OUTLINE + 2

    at_rest = course.pig_box(acting.final_runner(frame).place, frame.position.seat, is_mover=True)
    coins = tower_box(layout, at_rest, total)
    # The pig's own square is not taken whole, since the tower stands in its empty corner.
    others = in_view.pigs_and_flags(course, frame, has_mover=False)
    head = at_rest.without_left(at_rest.w * _HAT_BEGINS)
    body = at_rest.bottom_strip(at_rest.h / 2)
    taken = (*others, head, body, coins, trail.trail_box(course, frame), finish.prize_box(course))
    left = min(coins.x + (at_rest.w * _COIN_WIDTH - width) / 2, head.x - width - 1)
    on_top = Box(left, coins.y - height - 1, width, height)
    place = in_view.nearest_clear(course, on_top, taken, near=coins.centre)

    pop = _POP * arc(part(frame.travel, 0, _POP_LASTS)) if frame.beat.act in (Act.SCORE, Act.BONUS) else 0
    return in_view.above_the_rail(course, place.moved(pig.x - at_rest.x, pig.y - at_rest.y - pop))


def draw_total(page: Page, layout: Layout, frame: Frame, pig: Box) -> None:
    if box := total_box(page, layout, frame, pig):
        colour = theme.GREEN if _is_being_kept(frame) else theme.GOLD
        page.text(f"+{total_shown(frame)}", box, box.h, colour=colour, outline=_OUTLINE)


def _is_being_kept(frame: Frame) -> bool:
    return frame.beat.act in (Act.BANK, Act.FINISH)
