"""Where a new window goes, and whether one fills its monitor."""

from collections.abc import Sequence

from pygame import Rect

from pig.storage.settings import WindowPlace
from pig.ui.framework.geometry import LONG_SIDE, SHORT_SIDE, Size
from pig.ui.framework.platform.sdl import Borders, Monitor

SMALLEST_SIZE = (320, 240)
_USUAL_WIDTH = 1280
_USUAL_HEIGHT = 720
# How much of a small monitor a window of the usual shape may take.
_MOST_OF_WIDTH = 0.95
_MOST_OF_HEIGHT = 0.9
# The strip beside a Mac's camera, in points, is taller than a title bar but less than that and the menu bar.
_NOTCH_HEIGHTS = range(33, 49)


def first_place(monitors: Sequence[Monitor], chosen: Monitor, left_at: WindowPlace) -> tuple[Rect, Monitor]:
    """Return where the window was left, if that still fits a monitor, or else the chosen one's middle."""
    area = Rect(left_at.x, left_at.y, left_at.width, left_at.height)
    least_width, least_height = SMALLEST_SIZE
    is_remembered = area.w >= least_width and area.h >= least_height
    if is_remembered:
        for monitor in monitors:
            if monitor.whole.collidepoint(area.center) and _fits(area, monitor):
                return area, monitor
    size = area.size if is_remembered and _fits(area, chosen) else _usual_size(chosen.usable)
    return centred(size, chosen), chosen


def centred(size: Size, monitor: Monitor) -> Rect:
    return Rect((0, 0), size).move_to(center=monitor.usable.center)


def on_screen(area: Rect, borders: Borders, monitor: Monitor, *, may_shrink: bool) -> Rect:
    """Return the nearest place where the frame is on the monitor too, or failing that the title bar."""
    usable = monitor.usable
    room = Rect(
        usable.x + borders.left,
        usable.y + borders.top,
        usable.w - borders.left - borders.right,
        usable.h - borders.top - borders.bottom,
    )
    width = min(area.w, room.w) if may_shrink else area.w
    height = min(area.h, room.h) if may_shrink else area.h
    x = max(room.x, min(area.x, room.right - width))
    y = max(room.y, min(area.y, room.bottom - height))
    return Rect(x, y, width, height)


def is_mac_full_screen(size: Size, monitor: Monitor) -> bool:
    """Whether a window of this size fills a Mac's monitor, apart from any strip beside its camera."""
    width, height = size
    uncovered = monitor.whole.h - height
    return width == monitor.whole.w and (uncovered == 0 or uncovered in _NOTCH_HEIGHTS)


def _fits(area: Rect, monitor: Monitor) -> bool:
    return area.w <= monitor.usable.w and area.h <= monitor.usable.h


def _usual_size(usable: Rect) -> Size:
    """Return the usual size, or as much of it as a small screen can show."""
    share = min(1.0, _MOST_OF_WIDTH * usable.w / _USUAL_WIDTH, _MOST_OF_HEIGHT * usable.h / _USUAL_HEIGHT)
    width = max(LONG_SIDE, round(_USUAL_WIDTH * share))
    height = max(SHORT_SIDE, round(_USUAL_HEIGHT * share))
    return min(usable.w, width), min(usable.h, height)
