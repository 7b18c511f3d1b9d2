"""Pigs, dice, banners and decorations, placed on a page. This is how scenes use the fair's pictures."""

import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pig.match.setup import Seat
from pig.rules.risk import Loss, risks_in
from pig.rules.variant import Finish, Variant
from pig.timeline.cues import Mood
from pig.ui.fair import colours
from pig.ui.fair.art import props
from pig.ui.fair.art.lights import bulb
from pig.ui.fair.dice.icons import flat_face
from pig.ui.fair.pigs import pigs
from pig.ui.framework import theme
from pig.ui.framework.drawing import shapes
from pig.ui.framework.drawing.canvas import BOTTOM_MIDDLE, CENTRE, MIDDLE_LEFT
from pig.ui.framework.easing import arc, scatter
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page
from pig.ui.framework.theme import Space, TextSize

# Pigs. A pig's size is the side of the square that it fills.


class _Bounce(NamedTuple):
    """How a happy pig hops on the spot."""

    height: float  # in pig sizes
    hops_a_second: float


_BOUNCES = {
    Mood.CHEERING: _Bounce(height=0.07, hops_a_second=2.2),
    Mood.URGING: _Bounce(height=0.04, hops_a_second=2.8),
    Mood.CLAPPING: _Bounce(height=0.015, hops_a_second=2.6),
    Mood.KEEN: _Bounce(height=0.015, hops_a_second=1.6),
}
_TREMBLES = {Mood.NERVOUS: 0.003, Mood.SCARED: 0.008, Mood.HIDING: 0.008}  # in pig sizes
_TREMBLE_SPEED = 55  # radians a second
_BLINK_EVERY = 3.4  # seconds
_BLINK_SECONDS = 0.13
# Each look is this far ahead of the last, so that no two pigs hop or blink together.
_HOPS_OUT_OF_STEP = 0.37
_BLINKS_OUT_OF_STEP = 0.9

_LARGEST_PIG = 230
_MOST_IN_A_ROW = 4
_CLOSEST_STEP = 0.8  # in pig sizes, from one to the next in a row of three or more
_WIDEST_STEP = 1.05
_PIGS_ACROSS_A_CROWD = 3.6
_FRONT_ROW_SHARE = 0.64  # of the box's height
_BACK_ROW_RISE = 0.56  # in rows' heights
_BACK_ROW_INSET = 0.08  # of the box's width


def pig(
    page: Page,
    seat: Seat,
    mood: Mood,
    box: Box,
    *,
    stride: int | None = None,
    faces_left: bool = False,
    is_still: bool = False,
) -> None:
    """Draw a pig on the bottom of the box. It fidgets while the screen is lively, unless it `is_still`."""
    time = page.state.time
    liveliness = page.state.liveliness
    size = min(box.w, box.h)
    fidget = 0 if is_still else size * liveliness
    x = box.centre[0]
    y = box.bottom
    if bounce := _BOUNCES.get(mood):
        hops = time * bounce.hops_a_second + seat.look * _HOPS_OUT_OF_STEP
        y -= bounce.height * abs(math.sin(hops * math.pi)) * fidget
    if tremble := _TREMBLES.get(mood):
        x += tremble * math.sin(time * _TREMBLE_SPEED) * fidget
    is_time_to_blink = (time + seat.look * _BLINKS_OUT_OF_STEP) % _BLINK_EVERY < _BLINK_SECONDS
    if mood is Mood.CALM and is_time_to_blink and liveliness == 1:  # or it could come to rest with shut eyes
        mood = Mood.BLINK

    px = page.px(size)
    draw = partial(
        pigs.pig, seat.look, seat.level, mood, px, stride=stride, faces_left=faces_left, outfit=seat.outfit
    )
    picture = page.picture_or_last(("pig", seat.look, seat.outfit.has_key, faces_left), draw, width=px)
    page.put(picture, (x, y), anchor=BOTTOM_MIDDLE)


def line_up(page: Page, seats: Sequence[Seat], box: Box, mood: Mood) -> None:
    """Draw pigs shoulder to shoulder, facing the middle. A crowd stands in two rows."""
    if len(seats) <= _MOST_IN_A_ROW:
        _row_of_pigs(page, seats, box, mood)
        return
    front = box.bottom_strip(min(box.h * _FRONT_ROW_SHARE, box.w / _PIGS_ACROSS_A_CROWD))
    back = front.moved(0, -_BACK_ROW_RISE * front.h).inset(box.w * _BACK_ROW_INSET, 0)
    half = len(seats) // 2
    _row_of_pigs(page, seats[:half], back, mood)
    _row_of_pigs(page, seats[half:], front, mood)


def _row_of_pigs(page: Page, seats: Sequence[Seat], box: Box, mood: Mood) -> None:
    count = len(seats)
    pigs_across = 1 + _CLOSEST_STEP * (count - 1) if count > 2 else count
    size = min(box.h, box.w / pigs_across, _LARGEST_PIG)
    step = min(size * _WIDEST_STEP, (box.w - size) / max(1, count - 1))
    is_alone_in_a_tall_box = count == 1 and box.h >= 2 * size
    floor = box.centre[1] + size * 0.7 if is_alone_in_a_tall_box else box.bottom
    for index, seat in enumerate(seats):
        from_middle = index - (count - 1) / 2
        stand = Box(box.centre[0] + from_middle * step - size / 2, floor - size, size, size)
        shadow(page, stand)
        pig(page, seat, mood, stand, faces_left=from_middle > 0)


def shadow(page: Page, box: Box) -> None:
    """Draw the shadow of a pig that stands in this box."""
    size = min(box.w, box.h)
    under_feet = (box.centre[0], box.bottom - size * 0.03)
    page.fill(Box.around(under_feet, w=size * 0.86, h=size * 0.13), shapes.shadow)


def portrait(page: Page, seat: Seat, box: Box, *, mood: Mood = Mood.CALM) -> None:
    """Draw a pig's head and hat."""
    px = page.px(min(box.w, box.h))
    draw = partial(pigs.portrait, seat.look, seat.level, mood, px, outfit=seat.outfit)
    subject = ("portrait", seat.look, seat.outfit.has_key)
    page.put(page.picture_or_last(subject, draw, width=px), box.centre)


# Dice.

_SMALLEST_FACE = 16
_ROUNDING = 0.01  # so that a row that was sized to fit exactly does fit
# In faces.
_GAP_BETWEEN_FACES = 0.14
_GAP_BETWEEN_PAIRS = 0.3
_ARROW_ROOM = 0.6
_EMBLEM_ROOM = 1.1


def faces(page: Page, throws: Sequence[Sequence[int]], box: Box, *, align: float = CENTRE) -> None:
    """Draw a row of throws, pairs kept together. A long row shrinks, and then shows only the latest."""
    if not throws:
        return
    dice = len(throws[0])
    spacing = _GAP_BETWEEN_PAIRS if dice > 1 else _GAP_BETWEEN_FACES
    faces_across = len(throws) * (dice + spacing) - spacing
    size = min(box.h, max(_SMALLEST_FACE, box.w / faces_across))
    gap = size * spacing

    shown = 0
    width = 0.0  # of those, with a gap after each
    while shown < len(throws) and width + dice * size <= box.w + _ROUNDING:
        width += dice * size + gap
        shown += 1

    x = box.x + align * (box.w - width + gap)
    for throw in throws[len(throws) - shown :]:
        for face in throw:
            page.put(flat_face(face, page.px(size)), (x, box.centre[1]), anchor=MIDDLE_LEFT)
            x += size
        x += gap


def variant_picture(page: Page, variant: Variant, box: Box) -> None:
    """Draw the variant's special throw, an arrow, and what comes of it."""
    faces_across = variant.dice + _ARROW_ROOM + _EMBLEM_ROOM
    size = min(box.h, box.w / faces_across)
    row = box.at_most(size * faces_across, size)
    dice, arrow, emblem = row.columns((variant.dice, _ARROW_ROOM, _EMBLEM_ROOM))
    faces(page, [variant.example], dice.at_most(dice.w, size * 0.86))
    page.picture("icons/right", arrow.at_most(size * 0.4, size * 0.4), tint=theme.GOLD)
    page.picture(_emblem(variant), emblem.square())


def _emblem(variant: Variant) -> str:
    """Return the picture of what sets a variant apart. It is found from the rules, so a new one has one."""
    if variant.finish is not Finish.REACH:
        return "target" if variant.finish is Finish.EXACT else "stopwatch"
    risks = risks_in(variant)
    if any(risk.usual is Loss.CHOICE for risk in risks):
        return "reroll"
    if any(risk.is_safe for risk in risks):
        return "shield"
    if variant.can_wipe:
        return "skunk"
    return "wipe" if any(risk.worst is Loss.EVERYTHING for risk in risks) else "bank"


# Banners and decorations.

_RIBBON_STEP = 40  # its length goes up in these steps, so that few ribbons are drawn
# In the ribbon's heights.
_RIBBON_TAIL = 0.8
_RIBBON_FACE = 0.8

_SWAG_WIDTH = 160
_BULBS_A_SWAG = 6
_BULB_SIZE = 26
_BULB_COLOURS = colours.SEATS[:5]
_BULBS_TO_A_GAP = 4
_BULB_STEPS_A_SECOND = 2.5
_WIRE_HEIGHT = 15
_HIGHEST_BULB = 7
_DEEPEST_SAG = 13.5

_TWINKLES = 3
_TWINKLE_SECONDS = 1.3
_TWINKLE_SIZES = 9  # few, since each is a picture
_TWINKLE_STEP = 3

_SCRAPS = 72
_SCRAP_SIZE = 13
_SCRAP_COLOURS = colours.SEATS[:7]
_SCRAP_TURNS_A_SECOND = 9
_FIRING_SECONDS = 0.5
_DRAG = 3.2  # how fast the air stops a scrap
# Shares of the window's height, from the top.
_CANNON_HEIGHT = 0.85
_OUT_OF_SIGHT = 1.05


def banner(page: Page, box: Box, text: str, colour: str, *, size: float = TextSize.LARGE) -> None:
    """Draw a ribbon as long as its words need."""
    tail = _RIBBON_TAIL * box.h
    wanted = page.width_of(text, size) + 2 * tail + Space.WIDE
    ribbon = box.at_most(math.ceil(wanted / _RIBBON_STEP) * _RIBBON_STEP, box.h)
    page.fill(ribbon, lambda w, h: props.ribbon(w, h, colour))
    page.text(text, ribbon.inset(tail, 0).top_strip(ribbon.h * _RIBBON_FACE), size, colour=theme.INK)


def fairy_lights(page: Page) -> None:
    """Draw swags of bulbs along the top of the window, with dark gaps that chase slowly along them."""
    if page.is_plain:
        return
    width = page.area.w
    count = _BULBS_A_SWAG * max(1, round(width / _SWAG_WIDTH))
    sags = tuple(round(abs(math.sin((index + 0.5) / _BULBS_A_SWAG * math.pi)), 2) for index in range(count))
    page.fill(page.area.top_strip(_WIRE_HEIGHT), lambda w, h: props.wire(w, h, sags))
    chase = int(page.state.time * _BULB_STEPS_A_SECOND)
    for index, sag in enumerate(sags):
        is_lit = page.state.is_reduced or (index - chase) % _BULBS_TO_A_GAP > 0
        colour = _BULB_COLOURS[index % len(_BULB_COLOURS)]
        centre = ((index + 0.5) / count * width, _HIGHEST_BULB + _DEEPEST_SAG * sag)
        page.put(bulb(colour, page.px(_BULB_SIZE), is_lit=is_lit), centre)


def twinkles(page: Page, box: Box) -> None:
    """Draw sparkles that come and go over a sign, each time in a new place."""
    if page.is_plain:
        return
    for index in range(_TWINKLES):
        turn, progress = divmod(page.state.time / _TWINKLE_SECONDS + index / _TWINKLES, 1)
        if size := _TWINKLE_STEP * round(_TWINKLE_SIZES * arc(progress) * page.state.liveliness):
            x = box.x + box.w * scatter(int(turn), index)
            y = box.y + box.h * scatter(int(turn), index + 5)
            page.picture("sparkle", Box.around((x, y), size, size))


def confetti(page: Page, age: float) -> None:
    """Draw confetti fired `age` seconds ago from each side. It has all fallen within four and a half."""
    if page.state.is_reduced or page.is_plain:
        return
    for number in range(_SCRAPS):
        seconds = age - _FIRING_SECONDS * scatter(number, 1) ** 2
        if seconds <= 0:
            continue
        flight = 1 - math.exp(-_DRAG * seconds)  # how much of its shot it has covered
        reach = 0.05 + 0.6 * scatter(number, 2)
        rise = 0.55 + 0.55 * scatter(number, 3)
        flutter = 0.012 * math.sin(seconds * 4 + number)
        fall = seconds * seconds * 0.06 + seconds * 0.12
        from_side = flight * reach + flutter
        down = _CANNON_HEIGHT - flight * rise + fall
        if down < _OUT_OF_SIGHT:
            across = from_side if number % 2 else 1 - from_side
            colour = _SCRAP_COLOURS[number % len(_SCRAP_COLOURS)]
            phase = int(seconds * _SCRAP_TURNS_A_SECOND + number) % props.CONFETTI_PHASES
            scrap = props.confetti(colour, page.px(_SCRAP_SIZE), phase)
            page.put(scrap, (page.area.w * across, page.area.h * down))
