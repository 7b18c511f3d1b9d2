"""Pigs, dice and banners, placed on a page."""

import math
from collections.abc import Sequence
from functools import partial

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
from pig.ui.framework.drawing.canvas import CENTRE
from pig.ui.framework.easing import arc, scatter
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page

_BOUNCE = {  # height in pigs, and hops a second
    Mood.CHEERING: (0.07, 2.2),
    Mood.CLAPPING: (0.015, 2.6),
    Mood.KEEN: (0.015, 1.6),
}
_BLINK_EVERY, _BLINK_SECONDS = 3.4, 0.13
_LARGEST_PIG = 230
_SMALLEST_FACE = 16
_TREMBLE = {Mood.NERVOUS: 0.003, Mood.SCARED: 0.008}


def pig(
    page: Page,
    seat: Seat,
    mood: Mood,
    box: Box,
    stride: int | None = None,
    faces_left: bool = False,
    is_still: bool = False,
) -> None:
    """Draw a pig on the bottom of the box. It fidgets while the screen is lively."""
    state, size = page.state, min(box.w, box.h)
    sway = 0 if is_still else size * state.liveliness
    height, rate = _BOUNCE.get(mood, (0, 0))
    lift = height * abs(math.sin((state.time * rate + seat.look * 0.37) * math.pi)) * sway
    shiver = _TREMBLE.get(mood, 0) * math.sin(state.time * 55) * sway
    is_blinking = (state.time + seat.look * 0.9) % _BLINK_EVERY < _BLINK_SECONDS
    if mood is Mood.CALM and state.liveliness == 1 and is_blinking:
        mood = Mood.BLINK
    px = page.px(size)
    draw = partial(
        pigs.pig, seat.look, seat.level, mood, px, stride=stride, faces_left=faces_left, outfit=seat.outfit
    )
    surface = page.picture_or_last(("pig", seat.look, faces_left), draw, width=px)
    page.put(surface, (box.centre[0] + shiver, box.bottom - lift), anchor=(0.5, 1))


def line_up(page: Page, seats: Sequence[Seat], box: Box, mood: Mood) -> None:
    """Draw pigs shoulder to shoulder, facing the middle. A crowd stands in two rows."""
    if len(seats) > 4:
        half = len(seats) // 2
        height = min(box.h * 0.64, box.w / 3.6)
        front = box.bottom_strip(height)
        line_up(page, seats[:half], front.moved(0, -0.56 * height).inset(box.w * 0.08, 0), mood)
        line_up(page, seats[half:], front, mood)
        return
    pigs_across = 1 + 0.8 * (len(seats) - 1) if len(seats) > 2 else len(seats)  # three or more overlap
    size = min(box.h, box.w / pigs_across, _LARGEST_PIG)
    step = min(size * 1.05, (box.w - size) / max(1, len(seats) - 1))
    floor = box.bottom if box.h < 2 * size or len(seats) > 1 else box.centre[1] + size * 0.7
    for index, seat in enumerate(seats):
        stand = Box(
            box.centre[0] + (index - (len(seats) - 1) / 2) * step - size / 2, floor - size, size, size
        )
        shadow(page, stand)
        pig(page, seat, mood, stand, faces_left=index > (len(seats) - 1) / 2)


def shadow(page: Page, box: Box) -> None:
    """Draw the shadow of a pig that stands in this box."""
    size = min(box.w, box.h)
    oval = Box.around((box.centre[0], box.bottom - size * 0.03), size * 0.86, size * 0.13)
    page.fill(oval, shapes.shadow)


def portrait(page: Page, seat: Seat, box: Box, mood: Mood = Mood.CALM) -> None:
    px = page.px(min(box.w, box.h))
    draw = partial(pigs.portrait, seat.look, seat.level, mood, px, seat.outfit)
    page.put(page.picture_or_last(("portrait", seat.look), draw, width=px), box.centre)


def faces(page: Page, throws: Sequence[Sequence[int]], box: Box, align: float = CENTRE) -> None:
    """Draw a row of throws, pairs kept together. A long row shrinks, and then shows only the latest."""
    if not throws:
        return
    spacing = 0.3 if len(throws[0]) > 1 else 0.14
    fitting = box.w / (len(throws) * (len(throws[0]) + spacing) - spacing)
    size = min(box.h, max(_SMALLEST_FACE, fitting))
    gap, shown, width = size * spacing, 0, 0.0
    while shown < len(throws) and width + len(throws[0]) * size <= box.w + 0.01:
        width += len(throws[0]) * size + gap
        shown += 1
    x = box.x + align * (box.w - width + gap)
    for throw in throws[len(throws) - shown :]:
        for face in throw:
            page.put(flat_face(face, page.px(size)), (x, box.centre[1]), anchor=(0, 0.5))
            x += size
        x += gap


def banner(page: Page, box: Box, text: str, colour: str, size: float = 26) -> None:
    """Draw a ribbon as long as its words need."""
    wanted = page.width_of(text, size) + 1.6 * box.h + 16
    box = box.at_most(math.ceil(wanted / 40) * 40, box.h)  # in steps, so that the ribbon is drawn once
    page.fill(box, lambda w, h: props.ribbon(w, h, colour))
    page.text(text, box.inset(0.8 * box.h, 0).top_strip(box.h * 0.8), size, colour=theme.INK)


def variant_picture(page: Page, variant: Variant, box: Box) -> None:
    """Draw the variant's special throw, and what comes of it."""
    size = min(box.h, box.w / (variant.dice + 1.7))
    dice, arrow, result = box.at_most(size * (variant.dice + 1.7), size).columns((variant.dice, 0.6, 1.1))
    faces(page, [variant.example], dice.at_most(dice.w, size * 0.86))
    page.picture("icons/right", arrow.at_most(size * 0.4, size * 0.4), tint=theme.GOLD)
    page.picture(_emblem(variant), result.square())


def _emblem(variant: Variant) -> str:
    if variant.finish is not Finish.REACH:
        return "target" if variant.finish is Finish.EXACT else "stopwatch"
    risks = risks_in(variant)
    if any(risk.usual is Loss.CHOICE for risk in risks):
        return "reroll"
    if any(risk.is_safe for risk in risks):
        return "shield"
    return "wipe" if any(risk.worst is Loss.EVERYTHING for risk in risks) else "bank"


def fairy_lights(page: Page, over: Box | None = None) -> None:
    """Draw swags along the top, with a light that chases slowly along them."""
    span = over or page.area
    count = 6 * max(1, round(span.w / 160))
    sags = tuple(round(abs(math.sin((index + 0.5) / 6 * math.pi)), 2) for index in range(count))
    chase = int(page.state.time * 2.5)
    page.fill(Box(span.x, 0, span.w, 15), lambda w, h: props.wire(w, h, sags))
    for index, sag in enumerate(sags):
        is_lit = page.state.is_reduced or (index - chase) % 4 > 0
        at = span.x + (index + 0.5) / count * span.w, 7 + 13.5 * sag
        page.put(bulb(colours.SEATS[index % 5], page.px(26), is_lit=is_lit), at)


def twinkles(page: Page, box: Box) -> None:
    """Draw sparkles that come and go over a sign."""
    for index in range(3 if page.state.liveliness else 0):
        turn, progress = divmod(page.state.time / 1.3 + index / 3, 1)
        size = 3 * round(9 * arc(progress) * page.state.liveliness)
        if size:
            at = box.x + box.w * scatter(int(turn), index), box.y + box.h * scatter(int(turn), index + 5)
            page.picture("sparkle", Box.around(at, size, size))


def confetti(page: Page, age: float) -> None:
    """Draw confetti from two cannons. It has all fallen within four and a half seconds."""
    if page.state.is_reduced:
        return
    area = page.area
    for piece in range(72):
        time = age - 0.5 * scatter(piece, 1) ** 2
        if time <= 0:
            continue
        flight = 1 - math.exp(-3.2 * time)
        across = flight * (0.05 + 0.6 * scatter(piece, 2)) + 0.012 * math.sin(time * 4 + piece)
        down = 0.85 - flight * (0.55 + 0.55 * scatter(piece, 3)) + time * time * 0.06 + time * 0.12
        if down < 1.05:
            phase = int(time * 9 + piece) % props.CONFETTI_PHASES
            scrap = props.confetti(colours.SEATS[piece % 7], page.px(13), phase)
            page.put(scrap, (area.w * (across if piece % 2 else 1 - across), area.h * down))
