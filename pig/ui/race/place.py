"""The stall itself: everything that would be there if the pigs went home."""

from typing import NamedTuple

from pig.match.setup import Setup
from pig.timeline.beats import Act
from pig.timeline.drama import Mishap
from pig.timeline.frame import Frame
from pig.timeline.wording import game_name
from pig.ui.fair.art import joinery, sky
from pig.ui.fair.art.fence import fence
from pig.ui.fair.art.lights import bulb
from pig.ui.fair.art.stalls import Stall
from pig.ui.framework import theme
from pig.ui.framework.drawing.canvas import TOP_LEFT
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page
from pig.ui.framework.theme import Space, TextSize
from pig.ui.race import acting
from pig.ui.race.art import wheel
from pig.ui.race.art.ground import ground
from pig.ui.race.layout import Layout

_HORIZON = 14  # above the fence
_TALLEST_SKYLINE = 0.24  # of the window's width
_BEHIND_AWNING = 6  # how far the skyline may reach up behind it

# The big wheel. Lengths are in its radii.
_WHEEL_RADIUS = 0.44  # of the skyline's height
_HUB_HEIGHT = 1.25
_STAND_HEIGHT = 1.5
_STAND_HUB = (0.5, 0.1)  # where the hub is, in the stand's picture
_CAR_DISTANCE = 0.96
_CAR_SIZE = 0.3
_CAR_HOOK = (0.5, 0.05)  # where a car hangs from, in its picture
_WHEEL_SPOKES_A_SECOND = 0.6

_PROP_SIZE = 0.05  # of the window's width
_PROP_INSET = 0.6  # from the side of the window to a prop's middle, in its own sizes

_POST_RISE = 1  # from the middle of the rail
_POST = (38, 20)
_PLAIN_POST = (46, 23)  # for larger figures
_PLAIN_POST_RADIUS = 5  # round ends would cut into three of them
_GOAL_POST = (56, 26)
_GOAL_POST_RIM = 2

_BULB_SIZE = 22
_BULB_Y = 21
_BULB_STEPS_A_SECOND = 2.5
_BULBS_TO_A_GAP = 3

_TITLE_PADDING = 14


class _Pixels(NamedTuple):
    """An area of the window, in pixels."""

    x: int
    y: int
    w: int
    h: int


def _pixels(page: Page, box: Box) -> _Pixels:
    """Round a box by its edges, so that neighbouring bands meet with no gap."""
    left, top, right, bottom = (round(edge * page.scale) for edge in (box.x, box.y, box.right, box.bottom))
    return _Pixels(left, top, max(1, right - left), max(1, bottom - top))


# The sky.


def draw_sky(page: Page, layout: Layout, frame: Frame) -> None:
    draw_skyline(page, layout.stall, layout.sky)


def draw_skyline(page: Page, stall: Stall, box: Box) -> None:
    """Draw the sky and the distant rides, in a box that begins at the top left of the window."""
    area = _pixels(page, box)
    horizon = box.bottom - _HORIZON
    height = min(_TALLEST_SKYLINE * page.area.w, horizon - joinery.AWNING_HEIGHT + _BEHIND_AWNING)
    skyline = sky.skyline(stall, area.w, area.h, page.scale, horizon=horizon, tallest=height)
    page.put(skyline, (0, 0), anchor=TOP_LEFT)
    _draw_wheel(page, stall, horizon, radius=height * _WHEEL_RADIUS)


def _draw_wheel(page: Page, stall: Stall, horizon: float, radius: float) -> None:
    x = page.area.w * stall.wheel_across
    y = horizon - radius * _HUB_HEIGHT
    turned = page.state.time * _WHEEL_SPOKES_A_SECOND
    phase = int(turned * wheel.PHASES) % wheel.PHASES
    page.put(wheel.wheel(stall, page.px(2 * radius), phase), (x, y))
    page.put(wheel.stand(stall, page.px(_STAND_HEIGHT * radius)), (x, y), anchor=_STAND_HUB)
    car_size = page.px(radius * _CAR_SIZE)
    for car, spoke in enumerate(range(0, wheel.SPOKES, 2)):
        across, down = wheel.on_spoke(spoke + turned, radius * _CAR_DISTANCE)
        colour = stall.accent if car % 2 else stall.stripes[0]
        page.put(wheel.car(colour, car_size), (x + across, y + down), anchor=_CAR_HOOK)


# The ground and the counter.


def draw_ground(page: Page, layout: Layout, frame: Frame) -> None:
    """Draw the fence, the track, and the stall's prop in each far corner."""
    page.reuse_or_draw(_draw_ground, layout)


def _draw_ground(page: Page, layout: Layout) -> None:
    stall = layout.stall
    course = layout.course
    area = _pixels(page, layout.fence)
    page.put(fence(stall, area.w, area.h, page.scale), (0, layout.fence.y), anchor=TOP_LEFT)
    for_any_turn = course._replace(mover=0)  # so that one picture lasts the game
    track = ground(stall, for_any_turn, _pixels(page, course.box), page.scale, is_plain=page.is_plain)
    page.put(track, (course.box.x, course.box.y), anchor=TOP_LEFT)
    if page.is_plain:
        return
    size = course.box.w * _PROP_SIZE
    inset = size * _PROP_INSET
    for x in (inset, course.box.right - inset):
        page.picture(f"race/props/{stall.prop}", Box.around((x, course.box.y + 2), size, size))


def draw_counter(page: Page, layout: Layout, frame: Frame) -> None:
    """Draw the near rail, and the counter in front of it."""
    page.reuse_or_draw(_draw_counter, layout)


def _draw_counter(page: Page, layout: Layout) -> None:
    bands = (
        (joinery.rail, layout.rail),
        (joinery.counter_top, layout.counter),
        (joinery.counter_front, layout.counter_front),
    )
    for draw, box in bands:
        area = _pixels(page, box)
        page.put(draw(layout.stall, area.w, area.h, page.scale), (0, box.y), anchor=TOP_LEFT)


def draw_posts(page: Page, layout: Layout, frame: Frame) -> None:
    """Draw the distance posts and the goal on the near rail, where no pig can hide them."""
    page.reuse_or_draw(_draw_posts, layout)


def _draw_posts(page: Page, layout: Layout) -> None:
    course = layout.course
    y = layout.rail.centre[1] - _POST_RISE
    size = _PLAIN_POST if page.is_plain else _POST
    for points in course.posts:
        plate = Box.around((course.along(points), y), *size)
        radius = _PLAIN_POST_RADIUS if page.is_plain else plate.h / 2
        page.panel(plate, fill=theme.CREAM, radius=radius, edge=theme.INK)
        page.text(str(points), plate, TextSize.BODY, colour=theme.INK)
    if course.has_finish:
        plate = Box.around((course.finish, y), *_GOAL_POST)
        page.panel(plate.inset(-_GOAL_POST_RIM), fill=theme.GOLD, radius=plate.h, edge=theme.INK)
        page.panel(plate.inset(_GOAL_POST_RIM), fill=theme.RED, radius=plate.h)
        page.text(str(course.goal), plate.inset(_GOAL_POST_RIM + 1), TextSize.LABEL)


# The awning.


def draw_awning(page: Page, layout: Layout, frame: Frame) -> None:
    """Draw the awning and its bulbs. Dark gaps chase along them, and a disaster puts them all out."""
    if page.is_plain:
        return
    if acting.mishap(frame) is Mishap.DISASTER:
        dark = tuple(range(_BULBS_TO_A_GAP))
    elif page.state.is_reduced or frame.beat.act is Act.WIN:
        dark = ()
    else:
        dark = (int(page.state.time * _BULB_STEPS_A_SECOND) % _BULBS_TO_A_GAP,)
    page.reuse_or_draw(_draw_awning, layout.stall, dark)


def _draw_awning(page: Page, stall: Stall, dark: tuple[int, ...]) -> None:
    """Draw a bulb between each pair of scallops. `dark` says which of each group of bulbs are out."""
    page.put(joinery.awning(stall, page.px(page.area.w), page.scale), (0, 0), anchor=TOP_LEFT)
    stripe = page.px(2 * joinery.STRIPE) / page.scale / 2  # as the awning's tiles round it
    each_side = int(page.area.w / 2 / stripe)
    for number in range(-each_side, each_side + 1):
        is_lit = number % _BULBS_TO_A_GAP not in dark
        x = page.area.centre[0] + number * stripe
        page.put(bulb(theme.GOLD, page.px(_BULB_SIZE), is_lit=is_lit), (x, _BULB_Y))


def draw_title(page: Page, layout: Layout, frame: Frame) -> None:
    """Draw the plaque with the game's name."""
    page.reuse_or_draw(_draw_title, layout, frame.setup)


def _draw_title(page: Page, layout: Layout, setup: Setup) -> None:
    draw_plaque(page, layout, game_name(setup))


def draw_plaque(page: Page, layout: Layout, name: str) -> None:
    """Draw the stall's emblem and a name, on a plaque as long as they need."""
    emblem_width = layout.title.h + Space.SNUG
    wanted = page.width_of(name, TextSize.SMALL) + emblem_width + _TITLE_PADDING
    plaque = layout.title.left_strip(min(layout.title.w, wanted))
    page.panel(plaque, fill=theme.INK, radius=plaque.h / 2, edge=theme.GOLD, line=1.5)
    emblem, words = plaque.cut_left(emblem_width)
    page.picture(layout.stall.emblem, emblem.square().inset(2).moved(3, 0))
    page.text(name, words.without_right(Space.SNUG), TextSize.SMALL)
