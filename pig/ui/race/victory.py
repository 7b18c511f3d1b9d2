"""The win: the lights go down, the winners leap to the middle with the cup, and fireworks fill the sky."""

from pig.timeline.beats import Act
from pig.timeline.cues import Mood
from pig.timeline.frame import Frame
from pig.ui.fair import sprites
from pig.ui.fair.art import lights
from pig.ui.framework.easing import arc, blend, ease_in_out, ease_out, part, scatter
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page
from pig.ui.race import lanes, lighting
from pig.ui.race.layout import Layout

# Seconds into the beat.
_LIGHTS_DOWN = 0.2
_LEAP = 0.55
_STILL_MOMENT = 1.3  # the moment of the display that reduced motion shows

_STAGES = (
    0.5,
    0.62,
    0.72,
    0.84,
    0.38,
    0.28,
)  # where the winners may stand, across the window; the best first
_SHOULDER_TO_SHOULDER = 0.8  # in pig sizes
_CUP = 0.7
_RAYS = 2.1

_FIREWORKS = 14
_FIREWORK_COLOURS = ("#ffc93c", "#ff6aa8", "#5cf0ff")
_FIREWORK_SIZE = 160
_FIREWORK_GAP = 0.36  # seconds between one pair and the next, which keeps under three flashes a second
_ROCKET_SECONDS = 0.25
_BURST_SECONDS = (0.9, 1.1)  # a pair is out of step, so that both seldom need repainting at once
_GOLDEN_STEP = 0.382  # of the window's width; it spreads any run of bursts evenly


def _age(page: Page, frame: Frame) -> float:
    return _STILL_MOMENT if page.state.is_reduced else frame.age


def draw_fireworks(page: Page, layout: Layout, frame: Frame) -> None:
    if frame.beat.act is not Act.WIN:
        return
    age = _age(page, frame)
    lighting.dim(page, layout, part(age, 0, _LIGHTS_DOWN))
    for number in range(_FIREWORKS):
        since_burst = age - number // 2 * _FIREWORK_GAP
        burst = since_burst / _BURST_SECONDS[number % 2]
        climb = 1 + since_burst / _ROCKET_SECONDS
        x = page.area.w * blend(0.05, 0.95, (0.1 + number * _GOLDEN_STEP) % 1)
        is_under_a_sign = any(sign.x < x < sign.right for sign in layout.signs)
        highest = layout.callouts.centre[1] if is_under_a_sign else layout.sky.h / 2
        y = blend(highest, layout.sky.bottom - 24, scatter(number, 2) ** 2)
        if 0 <= burst < 1:
            colour = _FIREWORK_COLOURS[number % len(_FIREWORK_COLOURS)]
            phase = int(burst * lights.FIREWORK_PHASES)
            page.put(lights.firework(colour, page.px(_FIREWORK_SIZE), phase), (x, y))
        elif 0 < climb < 1:
            page.picture("sparkle", Box.around((x, blend(layout.rail.y, y, ease_out(climb))), 18, 18))


def _stage(layout: Layout, frame: Frame, width: float) -> float:
    """The middle of a stretch of track where the winners hide nobody, and are ahead if they can be."""
    course, position = layout.course, frame.position
    others = [
        lanes.watchers_feet(course, seat, score)[0]
        for seat, score in enumerate(position.scores)
        if seat not in position.winners
    ]
    places = [x for share in _STAGES if width / 2 <= (x := course.box.w * share) <= course.box.w - width / 2]
    reach = (width + course.watcher_size) / 2

    def faults(x: float) -> tuple[int, bool]:
        return sum(abs(other - x) < reach for other in others), any(other > x for other in others)

    return min(places or [course.box.w / 2], key=faults)


def draw_winners(page: Page, layout: Layout, frame: Frame) -> None:
    if frame.beat.act is not Act.WIN:
        return
    course, winners = layout.course, frame.position.winners
    length = len(winners) * _SHOULDER_TO_SHOULDER + _CUP  # in pig sizes
    size = min(course.pig_size(0, is_mover=True), course.box.w * 0.9 / length)
    middle, floor = _stage(layout, frame, length * size), course.near_feet + 8
    row = Box.around((middle, floor), length * size, 0)
    cup, places = row.cut_right(_CUP * size)
    leap = part(_age(page, frame), 0, _LEAP)

    if leap == 1:
        page.put(lights.rays(page.px(size * _RAYS)), (places.centre[0], floor - size * 0.62))
    drop = size * (1 - ease_out(leap))
    page.picture("trophy", Box(cup.x, floor - cup.w - drop, cup.w, cup.w))
    for seat, place in zip(winners, places.columns(len(winners)), strict=True):
        from_x, from_y = course.spot(course.goal, seat)
        feet = blend(from_x, place.centre[0], ease_in_out(leap)), blend(from_y, floor, leap)
        lighting.shine_on(page, layout, feet, size, has_beam=len(winners) == 1)
        box = lanes.stand(feet, size).moved(0, -size * 0.15 * arc(leap))
        sprites.pig(page, frame.setup.seats[seat], Mood.CHEERING, box)


def draw_confetti(page: Page, layout: Layout, frame: Frame) -> None:
    if frame.beat.act is Act.WIN:
        sprites.confetti(page, frame.age)
