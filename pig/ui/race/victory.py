"""The win: the lights go down, the winners leap to the front with the cup, and fireworks fill the sky.

A rival that has beaten all the people only comes forward with the cup.
"""

from pig.timeline.beats import Act
from pig.timeline.frame import Frame
from pig.ui.fair import sprites
from pig.ui.fair.art import lights
from pig.ui.framework.easing import arc, blend, ease_in_out, ease_out, part, scatter
from pig.ui.framework.geometry import Box, Point
from pig.ui.framework.pages.page import Page
from pig.ui.race import in_view, lanes, lighting
from pig.ui.race.course import Course, stand
from pig.ui.race.layout import Layout

# Seconds into the beat.
_LIGHTS_DOWN = 0.2
_LEAP = 0.55
_STILL_MOMENT = 1.3  # the moment of the display that reduced motion shows

_STAGES = 24  # how many places across the window the winners choose from
_WIDEST_STAGE = 0.9  # of the window's width
_STAGE_MARGIN = 6  # from the rail
_WINNERS_SIZE = 118  # at the least, if there is room for all of them

# In pig sizes.
_SHOULDER_TO_SHOULDER = 0.8
_CUP = 0.7
_RAYS = 2.1
_RAYS_HEIGHT = 0.62
_LEAP_HEIGHT = 0.15

_FIREWORKS = 14
_FIREWORK_COLOURS = ("#ffc93c", "#ff6aa8", "#5cf0ff")
_FIREWORK_SIZE = 160
_FIREWORK_GAP = 0.36  # seconds between one pair and the next, which keeps under three flashes a second
_BURST_SECONDS = (0.9, 1.1)  # a pair is out of step, so that both seldom need repainting at once
_LOWEST_BURST = 24  # above the fence
_GOLDEN_STEP = 0.382  # of the window's width; it spreads any run of bursts evenly
_ROCKET_SECONDS = 0.25
_ROCKET_SIZE = 18


def _age(page: Page, frame: Frame) -> float:
    return _STILL_MOMENT if page.state.is_reduced else frame.age


def draw_fireworks(page: Page, layout: Layout, frame: Frame) -> None:
    """Turn the lights down, and send up rockets in pairs."""
    if not frame.is_party or page.is_plain:
        return
    age = _age(page, frame)
    lighting.dim(page, layout, part(age, 0, _LIGHTS_DOWN))
    for number in range(_FIREWORKS):
        pair, place_in_pair = divmod(number, 2)
        since_burst = age - pair * _FIREWORK_GAP
        burst = since_burst / _BURST_SECONDS[place_in_pair]
        climb = 1 + since_burst / _ROCKET_SECONDS
        x, y = _burst_place(page, layout, number)
        if 0 <= burst < 1:
            colour = _FIREWORK_COLOURS[number % len(_FIREWORK_COLOURS)]
            phase = int(burst * lights.FIREWORK_PHASES)
            page.put(lights.firework(colour, page.px(_FIREWORK_SIZE), phase), (x, y))
        elif 0 < climb < 1:
            rocket = (x, blend(layout.rail.y, y, ease_out(climb)))
            page.picture("sparkle", Box.around(rocket, _ROCKET_SIZE, _ROCKET_SIZE))


def _burst_place(page: Page, layout: Layout, number: int) -> Point:
    """Return where a firework bursts. Most burst high, but none behind a sign."""
    x = page.area.w * blend(0.05, 0.95, (0.1 + number * _GOLDEN_STEP) % 1)
    is_under_a_sign = any(sign.x < x < sign.right and sign.y < layout.sky.h for sign in layout.signs)
    highest = layout.callouts.centre[1] if is_under_a_sign else layout.sky.h / 2
    return x, blend(highest, layout.sky.bottom - _LOWEST_BURST, scatter(number, 2) ** 2)


def draw_limelight(page: Page, layout: Layout, frame: Frame) -> None:
    """Draw the light on the winners. It goes behind the rail, so that the posts can still be read."""
    if not frame.is_party:
        return
    course = layout.course
    stage = _stage(course, frame)
    leap = _leap(page, frame)
    if leap == 1:
        middle_x, _middle_y = stage.without_right(_CUP * stage.h).centre
        page.put(lights.rays(page.px(stage.h * _RAYS)), (middle_x, stage.bottom - stage.h * _RAYS_HEIGHT))
    winners_feet = _winners_feet(course, frame, stage, leap=leap)
    for feet in winners_feet:
        lighting.shine_on(page, course, feet, stage.h, has_beam=len(winners_feet) == 1)


def draw_winners(page: Page, layout: Layout, frame: Frame) -> None:
    """Draw the winners leaping from the finish to the front of the track, as the cup drops beside them."""
    if frame.beat.act is not Act.WIN:
        return
    course = layout.course
    stage = _stage(course, frame)
    size = stage.h
    leap = _leap(page, frame)
    cup = stage.right_strip(_CUP * size).bottom_strip(_CUP * size)
    left_to_drop = size * (1 - ease_out(leap))
    page.picture("trophy", cup.moved(0, -left_to_drop))
    for seat, feet in zip(
        frame.position.winners, _winners_feet(course, frame, stage, leap=leap), strict=True
    ):
        box = stand(feet, size).moved(0, -size * _LEAP_HEIGHT * arc(leap))
        sprites.pig(page, frame.setup.seats[seat], frame.mood(seat), box)


def _leap(page: Page, frame: Frame) -> float:
    """Return how far the winners have got towards the stage, from 0 to 1."""
    return part(_age(page, frame), 0, _LEAP)


def _winners_feet(course: Course, frame: Frame, stage: Box, *, leap: float) -> list[Point]:
    """Return the ground under each winner, on the way from its lane to its place on the stage."""
    position = frame.position
    places = stage.without_right(_CUP * stage.h).columns(len(position.winners))
    feet = []
    for seat, place in zip(position.winners, places, strict=True):
        from_x, from_y = course.spot(position.scores[seat], seat)
        feet.append((blend(from_x, place.centre[0], ease_in_out(leap)), blend(from_y, stage.bottom, leap)))
    return feet


def _stage(course: Course, frame: Frame) -> Box:
    """Return what the winners and the cup take up: as near the finish as they can be and hide nobody."""
    position = frame.position
    pigs_across = len(position.winners) * _SHOULDER_TO_SHOULDER + _CUP
    size = min(max(_WINNERS_SIZE, course.mover_size), course.box.w * _WIDEST_STAGE / pigs_across)
    width = pigs_across * size
    top = course.box.bottom - _STAGE_MARGIN - size
    from_the_finish = (1 - step / _STAGES for step in range(_STAGES + 1))
    places = [Box((course.box.w - width) * share, top, width, size) for share in from_the_finish]
    losers = [seat for seat in range(course.lanes) if seat not in position.winners]
    taken = [lanes.watchers_box(course, frame, seat) for seat in losers]
    return places[in_view.clearest(places, taken)]


def draw_confetti(page: Page, layout: Layout, frame: Frame) -> None:
    if frame.is_party:
        sprites.confetti(page, frame.age)
