"""Where a new window goes."""

from collections.abc import Sequence

from pygame import Rect

from pig.storage.settings import WindowPlace
from pig.ui.framework.geometry import LONG_SIDE, SHORT_SIDE, Size
from pig.ui.framework.platform.sdl import Borders, Monitor

SMALLEST_SIZE = (320, 240)
_USUAL_SIZE = (1280, 720)
_MOST_OF_WIDTH, _MOST_OF_HEIGHT = 0.95, 0.9


def first_place(monitors: Sequence[Monitor], chosen: Monitor, left_at: WindowPlace) -> tuple[Rect, Monitor]:
    """Where it was left, if that still fits a monitor. Otherwise the middle of the chosen one."""
    area = Rect(left_at.x, left_at.y, left_at.width, left_at.height)
    is_remembered = area.w >= SMALLEST_SIZE[0] and area.h >= SMALLEST_SIZE[1]
    if is_remembered:
        for monitor in monitors:
            if monitor.whole.collidepoint(area.center) and _fits(area, monitor):
                return area, monitor
    size = area.size if is_remembered and _fits(area, chosen) else _usual_size(chosen.usable)
    return centred(size, chosen), chosen


def centred(size: Size, monitor: Monitor) -> Rect:
    return Rect((0, 0), size).move_to(center=monitor.usable.center)


def on_screen(area: Rect, borders: Borders, monitor: Monitor, may_shrink: bool) -> Rect:
    """The nearest place where the frame is on the monitor too. If it cannot all be, the title bar is."""
    usable = monitor.usable
    room = Rect(
        usable.x + borders.left,
        usable.y + borders.top,
        usable.w - borders.left - borders.right,
        usable.h - borders.top - borders.bottom,
    )
    width, height = (min(area.w, room.w), min(area.h, room.h)) if may_shrink else area.size
    x = max(room.x, min(area.x, room.right - width))
    y = max(room.y, min(area.y, room.bottom - height))
    return Rect(x, y, width, height)


def _fits(area: Rect, monitor: Monitor) -> bool:
    return area.w <= monitor.usable.w and area.h <= monitor.usable.h


def _usual_size(usable: Rect) -> Size:
    """The usual size, or as much of it as a small screen can show."""
    share = min(1.0, _MOST_OF_WIDTH * usable.w / _USUAL_SIZE[0], _MOST_OF_HEIGHT * usable.h / _USUAL_SIZE[1])
    width, height = (round(side * share) for side in _USUAL_SIZE)
    return min(usable.w, max(LONG_SIDE, width)), min(usable.h, max(SHORT_SIDE, height))
