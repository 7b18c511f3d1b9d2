"""The stall itself: everything that would be there if the pigs went home."""

from pig.match.setup import Setup
from pig.timeline import drama
from pig.timeline.beats import Act
from pig.timeline.frame import Frame
from pig.timeline.wording import game_name
from pig.ui.fair.art import joinery, sky
from pig.ui.fair.art.fence import fence
from pig.ui.fair.art.lights import bulb
from pig.ui.fair.art.stalls import Stall
from pig.ui.framework import theme
from pig.ui.framework.drawing.canvas import SMALLEST_TEXT
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page
from pig.ui.race import acting
from pig.ui.race.art import wheel
from pig.ui.race.art.ground import CHEQUER, ground
from pig.ui.race.layout import Layout

Pixels = tuple[int, int, int, int]

_GROUND_SLICES = 6  # each is quick enough to draw within a frame
_HORIZON = 14  # above the fence
_TALLEST_SKYLINE = 0.24  # of the window's width
_WHEEL_SPOKES_A_SECOND = 0.6
_BULB_STEPS_A_SECOND = 2.5
_BULBS_TO_A_GAP = 3
_POST = (36, 20)
_GOAL_POST = (58, 30)
_TITLE_SIZE = 15


def _pixels(page: Page, box: Box) -> Pixels:
    """Rounded by its edges, so that neighbouring bands meet with no gap."""
    left, top, right, bottom = (round(edge * page.scale) for edge in (box.x, box.y, box.right, box.bottom))
    return left, top, max(1, right - left), max(1, bottom - top)


def draw_sky(page: Page, layout: Layout, frame: Frame) -> None:
    draw_skyline(page, layout.stall, layout.sky)


def draw_skyline(page: Page, stall: Stall, box: Box) -> None:
    """The box begins at the top left of the window."""
    width, height = _pixels(page, box)[2:]
    horizon = box.bottom - _HORIZON
    skyline = min(_TALLEST_SKYLINE * page.area.w, horizon - joinery.AWNING_HEIGHT + 6)
    page.put(
        sky.skyline(stall, width, height, page.scale, horizon=horizon, tallest=skyline), (0, 0), anchor=(0, 0)
    )
    _draw_wheel(page, stall, horizon, skyline)


def _draw_wheel(page: Page, stall: Stall, horizon: float, skyline: float) -> None:
    radius = skyline * 0.44
    x, y = page.area.w * stall.wheel_across, horizon - radius * 1.25
    turned = page.state.time * _WHEEL_SPOKES_A_SECOND
    phase = int(turned * wheel.PHASES) % wheel.PHASES
    page.put(wheel.wheel(stall, page.px(2 * radius), phase), (x, y))
    page.put(wheel.stand(stall, page.px(1.5 * radius)), (x, y), anchor=(0.5, 0.1))
    for spoke in range(0, wheel.SPOKES, 2):
        across, down = wheel.on_spoke(spoke + turned, radius * 0.96)
        car = wheel.car(stall.accent if spoke % 4 else stall.stripes[0], page.px(radius * 0.3))
        page.put(car, (x + across, y + down), anchor=(0.5, 0.05))


def draw_ground(page: Page, layout: Layout, frame: Frame) -> None:
    page.reuse_or_draw(_draw_ground, layout)


def _draw_ground(page: Page, layout: Layout) -> None:
    stall, course = layout.stall, layout.course
    page.put(fence(stall, *_pixels(page, layout.fence)[2:], page.scale), (0, layout.fence.y), anchor=(0, 0))
    for part in course.box.columns(_GROUND_SLICES):
        page.put(ground(stall, course, _pixels(page, part), page.scale), (part.x, part.y), anchor=(0, 0))
    size = course.mover_size * 0.38
    for x in (size * 0.6, course.box.right - size * 0.6):
        page.picture(f"race/props/{stall.prop}", Box.around((x, course.box.y + 2), size, size))


def draw_counter(page: Page, layout: Layout, frame: Frame) -> None:
    page.reuse_or_draw(_draw_counter, layout)


def _draw_counter(page: Page, layout: Layout) -> None:
    bands = (
        (joinery.rail, layout.rail),
        (joinery.counter_top, layout.counter),
        (joinery.counter_front, layout.counter_front),
    )
    for draw, box in bands:
        page.put(draw(layout.stall, *_pixels(page, box)[2:], page.scale), (0, box.y), anchor=(0, 0))


def draw_posts(page: Page, layout: Layout, frame: Frame) -> None:
    if frame.beat.act is not Act.WIN:
        page.reuse_or_draw(draw_numbered_posts, layout)


def draw_numbered_posts(page: Page, layout: Layout) -> None:
    """They are on the near rail, where no pig can stand in front of them."""
    course, y = layout.course, layout.rail.centre[1] - 2
    for points in course.posts:
        plate = Box.around((course.along(points), y), *_POST)
        page.panel(plate, fill=theme.CREAM, radius=plate.h / 2, edge=theme.INK)
        page.text(str(points), plate, 15, colour=theme.INK)
    if not course.has_finish:
        return
    plate = Box.around((course.finish + CHEQUER, y), *_GOAL_POST)
    page.panel(plate.inset(-2), fill=theme.GOLD, radius=plate.h, edge=theme.INK)
    page.panel(plate.inset(2), fill=theme.RED, radius=plate.h)
    page.text(str(course.goal), plate, 22)


def draw_awning(page: Page, layout: Layout, frame: Frame) -> None:
    """With a bulb between each pair of scallops, and a gap that chases along them."""
    if acting.mishap(frame) is drama.Mishap.DISASTER:
        dark = tuple(range(_BULBS_TO_A_GAP))
    elif page.state.is_reduced or frame.beat.act is Act.WIN:
        dark = ()
    else:
        dark = (int(page.state.time * _BULB_STEPS_A_SECOND) % _BULBS_TO_A_GAP,)
    page.reuse_or_draw(_draw_awning, layout, dark)


def _draw_awning(page: Page, layout: Layout, dark: tuple[int, ...]) -> None:
    page.put(joinery.awning(layout.stall, page.px(page.area.w), page.scale), (0, 0), anchor=(0, 0))
    stripe = page.px(2 * joinery.STRIPE) / page.scale / 2
    each_side = int(page.area.w / 2 / stripe)
    for number in range(-each_side, each_side + 1):
        is_lit = number % _BULBS_TO_A_GAP not in dark
        page.put(bulb(theme.GOLD, page.px(22), is_lit=is_lit), (page.area.centre[0] + number * stripe, 21))


def draw_title(page: Page, layout: Layout, frame: Frame) -> None:
    page.reuse_or_draw(_draw_title, layout, frame.setup)


def _draw_title(page: Page, layout: Layout, setup: Setup) -> None:
    draw_plaque(page, layout, game_name(setup))


def draw_plaque(page: Page, layout: Layout, name: str) -> None:
    emblem_width = layout.title.h + 6
    wanted = page.width_of(name, _TITLE_SIZE) + emblem_width + SMALLEST_TEXT
    plaque = layout.title.left_strip(min(layout.title.w, wanted))
    page.panel(plaque, fill=theme.INK, radius=plaque.h / 2, edge=theme.GOLD, line=1.5)
    emblem, words = plaque.cut_left(emblem_width)
    page.picture(layout.stall.emblem, emblem.square().inset(2).moved(3, 0))
    page.text(name, words.without_right(6), _TITLE_SIZE)
