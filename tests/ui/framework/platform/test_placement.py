"""Where a new window goes."""

import pytest
from pygame import Rect

from pig.storage.settings import WindowPlace
from pig.ui.framework.platform.placement import first_place, on_screen
from pig.ui.framework.platform.sdl import Borders, Monitor

MAIN = Monitor(Rect(0, 0, 1920, 1080), Rect(0, 0, 1920, 1040))
LEFT = Monitor(Rect(-1280, 0, 1280, 1024), Rect(-1280, 0, 1280, 1024))
FRAME = Borders(top=22, left=1, bottom=5, right=1)


@pytest.mark.parametrize(
    ("monitors", "left_at", "expected"),
    [
        ([MAIN], WindowPlace(), (320, 160, 1280, 720)),
        ([MAIN, LEFT], WindowPlace(-1000, 50, 900, 600), (-1000, 50, 900, 600)),
        ([MAIN], WindowPlace(-1000, 50, 900, 600), (510, 220, 900, 600)),
        ([MAIN], WindowPlace(0, 0, 3000, 2000), (320, 160, 1280, 720)),
        ([MAIN], WindowPlace(5, 5, 1, 1), (320, 160, 1280, 720)),
    ],
)
def test_a_window_comes_back_where_it_was_if_that_fits(monitors, left_at, expected):
    area, _monitor = first_place(monitors, MAIN, left_at)
    assert area == expected


@pytest.mark.parametrize("size", [(800, 480), (1280, 720), (1097, 617), (640, 480)])
def test_the_frame_is_on_a_small_desktop_too(size):
    monitor = Monitor(Rect((0, 0), size), Rect((0, 0), size))
    area, _monitor = first_place([monitor], monitor, WindowPlace())
    area = on_screen(area, FRAME, monitor, may_shrink=True)
    assert monitor.usable.contains(area.x - 1, area.y - 22, area.w + 2, area.h + 27)


def test_a_size_that_was_asked_for_is_kept_with_its_title_bar_in_reach():
    assert on_screen(Rect(-40, -60, 2000, 1200), FRAME, MAIN, may_shrink=False) == (1, 22, 2000, 1200)
